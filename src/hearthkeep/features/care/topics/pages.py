"""A carer's pages for hard topics: the list, where a sentence can be tried, and each topic."""

from dataclasses import dataclass

from hearthkeep.core.records.hard_topics import HardTopic, Wording
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import LOGGED, recency
from hearthkeep.core.records.withholding import withheld_over
from hearthkeep.errors import Invalid
from hearthkeep.features.care.days.calls import cry_of
from hearthkeep.features.care.relations import person_cared_for
from hearthkeep.features.care.topics.keeping import (
    LONGEST,
    one_topic,
    prepare_topic,
    remove_topic,
    tallies,
    topics_for_carer,
    wording_of,
)
from hearthkeep.features.care.topics.scripts import topic_raised
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import Change, MemberPage, Redirect, Screen, Visit, by_button, writing


@dataclass(frozen=True, repr=False)
class Trial:
    sentence: str
    topic: HardTopic | None
    is_a_cry: bool


def all_topics(visit: Visit, trial: Trial | None = None) -> Screen:
    person = person_cared_for(visit)
    topics = topics_for_carer(visit.caller, person, visit.tx)
    return Screen(
        "care/topics.html",
        person=person,
        topics=topics,
        tallies=tallies(topics, visit.tx),
        trial=trial,
        by_words_alone=visit.home.meanings.fitted is None,
    )


def try_sentence(visit: Visit) -> Screen:
    """Nothing is saved or counted."""
    person, sentence = person_cared_for(visit), visit.fields["sentence"]
    if not 0 < len(sentence) <= LONGEST["example"]:
        raise Invalid(f"Type one thing that {person.name} might say.")
    is_a_cry = cry_of(visit, person, sentence) is not None
    return all_topics(visit, Trial(sentence, topic_raised(visit, person, sentence), is_a_cry))


def add_example(visit: Visit) -> Change:
    topic = one_topic(visit.caller, person_cared_for(visit), visit.fields["topic"], visit.tx)
    old = topic.wording
    wording = wording_of(old.description, [*old.examples, visit.fields["sentence"]], old.response)
    return _saving(visit, wording, topic.id, "Added. Try it again to see what it gets now.")


def new_topic(visit: Visit) -> Screen:
    return Screen("care/topic.html", person=person_cared_for(visit), topic=None)


def topic_page(visit: Visit) -> Screen:
    person = person_cared_for(visit)
    topic = one_topic(visit.caller, person, visit.fields["topic"], visit.tx)
    seen = visible_by_id(visit.caller, withheld_over(topic, visit.tx), visit.tx)
    kept = [r for r in seen if r.kind not in LOGGED and r.audience.takes_in(person, visit.household)]
    return Screen(
        "care/topic.html",
        person=person,
        topic=topic,
        tally=tallies([topic], visit.tx)[topic.id],
        withheld=cards(visit, sorted(kept, key=recency, reverse=True)[:PAGE_SIZE]),
    )


def save(visit: Visit, topic_id: str | None = None) -> Change:
    person, fields = person_cared_for(visit), visit.fields
    wording = wording_of(fields["description"], fields["examples"].splitlines(), fields["response"])
    return _saving(visit, wording, topic_id, f"Saved. Try a few things that {person.name} might say.")


def reword(visit: Visit) -> Change:
    return save(visit, one_topic(visit.caller, person_cared_for(visit), visit.fields["topic"], visit.tx).id)


@writing
def remove(visit: Visit) -> Redirect:
    person = person_cared_for(visit)
    remove_topic(visit.caller, person, visit.fields["topic"], visit.tx)
    visit.tx.after_commit(visit.home.database.scrub)
    return Redirect(f"/care/{person.id}/topics", "The topic is erased.")


def _saving(visit: Visit, wording: Wording, topic_id: str | None, done: str) -> Change:
    person = person_cared_for(visit)
    store = prepare_topic(visit.caller, person, wording, visit.tx, in_place_of=topic_id)

    def change(visit: Visit) -> Redirect:
        store(visit.tx)
        return Redirect(f"/care/{person.id}/topics", done)

    return change


PAGES = [
    MemberPage("/care/{person}/topics", all_topics, by_button(test=try_sentence, example=add_example)),
    MemberPage("/care/{person}/topics/new", new_topic, save),
    MemberPage("/care/{person}/topics/{topic}", topic_page, by_button(save=reword, remove=remove)),
]
