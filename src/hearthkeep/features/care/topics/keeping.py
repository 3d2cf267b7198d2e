"""A carer's hard topics: adding, rewording and removing them, and how often each came up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import func, insert, select, update

from hearthkeep.core.household.audience import NOBODY
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.erasure import Plan, erase
from hearthkeep.core.records.hard_topics import HardTopic, Wording, topics_of
from hearthkeep.core.records.reading import visible_record
from hearthkeep.core.records.record import HARD_TOPIC
from hearthkeep.core.records.tables import hard_topics
from hearthkeep.core.records.withholding import survey_records, withhold_surveyed
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.errors import Invalid, NoRecord, NotAllowed
from hearthkeep.features.care.topics.tables import topic_mentions
from hearthkeep.language.words import as_heard, split_words, tidy
from hearthkeep.store.transaction import Transaction

MOST_TOPICS = 30
MOST_EXAMPLES = 50
LONGEST = {"description": 1000, "example": 300, "answer": 2000}
_WEEK = timedelta(days=7)


@dataclass(frozen=True)
class Tally:
    in_all: int = 0
    this_week: int = 0
    last_at: datetime | None = None


def wording_of(description: str, examples: Sequence[str], response: str) -> Wording:
    distinct = {as_heard(each): _checked(each, "example") for each in examples if tidy(each)}
    if len(distinct) > MOST_EXAMPLES:
        raise Invalid(f"A topic can have {MOST_EXAMPLES} examples. Take some out first.")
    return Wording(_checked(description, "description"), tuple(distinct.values()), _checked(response, "answer"))


def topics_for_carer(caller: Caller, person: Member, tx: Transaction) -> list[HardTopic]:
    _check_is_carer(caller, person, tx)
    return topics_of(caller.household, person, tx)


def one_topic(caller: Caller, person: Member, topic_id: str, tx: Transaction) -> HardTopic:
    for topic in topics_for_carer(caller, person, tx):
        if topic.id == topic_id:
            return topic
    raise NoRecord


def prepare_topic(
    caller: Caller, person: Member, wording: Wording, tx: Transaction, *, in_place_of: str | None = None
) -> Callable[[Transaction], HardTopic]:
    """In a read, since every record is looked through. What it returns saves the topic, in a write."""
    _check_is_carer(caller, person, tx)
    household = caller.household
    survey = survey_records(household, person, wording.outline(person, household), tx)

    def save(tx: Transaction) -> HardTopic:
        old = one_topic(caller, person, in_place_of, tx) if in_place_of else None
        _check_has_room(
            person, wording, [each for each in topics_for_carer(caller, person, tx) if each.id != in_place_of]
        )
        row = {"examples": list(wording.examples), "response": wording.response, "screened_to": 0}
        if old and old.wording.description == wording.description:
            topic_id = old.id
            tx.execute(update(hard_topics).filter_by(record_id=topic_id).values(row))
        else:
            topic_id = add_record(caller, Draft(wording.description, NOBODY.with_carers_of(person), HARD_TOPIC), tx).id
            tx.execute(
                insert(hard_topics).values(household_id=household.id, record_id=topic_id, person_id=person.id, **row)
            )
            if old:
                tx.execute(update(topic_mentions).filter_by(topic_id=old.id).values(topic_id=topic_id))
                remove_topic(caller, person, old.id, tx)
        topic = HardTopic(topic_id, person.id, wording)
        withhold_surveyed(household, topic, survey, tx)
        return topic

    return save


def remove_topic(caller: Caller, person: Member, topic_id: str, tx: Transaction) -> None:
    """Any of the person's carers may, whoever wrote it. What it withheld can be spoken again."""
    topic = one_topic(caller, person, topic_id, tx)
    erase(caller, Plan([visible_record(caller, topic.id, tx)], []), tx)


def count_mention(household_id: str, topic: HardTopic, at: datetime, tx: Transaction) -> None:
    """When, and never in what words. The topic may have been removed since it was matched."""
    if tx.execute(select(hard_topics.c.record_id).filter_by(record_id=topic.id)).first():
        tx.execute(insert(topic_mentions).values(household_id=household_id, topic_id=topic.id, at=at))


def tallies(topics: Sequence[HardTopic], tx: Transaction) -> dict[str, Tally]:
    at, topic_id = topic_mentions.c.at, topic_mentions.c.topic_id
    counts = select(topic_id, func.count(), func.count().filter(at > tx.now - _WEEK), func.max(at)).group_by(topic_id)
    rows = tx.execute(counts.where(topic_id.in_([topic.id for topic in topics])))
    return {topic.id: Tally() for topic in topics} | {row[0]: Tally(*row[1:]) for row in rows}


def _check_is_carer(caller: Caller, person: Member, tx: Transaction) -> None:
    if caller.in_person not in load_household(caller.household.id, tx).carers_of(person):
        raise NotAllowed(f"Only one of {person.name}'s carers can see or change their hard topics.")


def _check_has_room(person: Member, wording: Wording, others: Sequence[HardTopic]) -> None:
    if len(others) >= MOST_TOPICS:
        raise Invalid(f"{person.name} can have {MOST_TOPICS} hard topics. Remove one first.")
    for other in (each.wording for each in others):
        if as_heard(other.description) == as_heard(wording.description):
            raise Invalid(f"{person.name} has that topic already. Change or remove the one that is there.")
        if not set(map(as_heard, other.examples)).isdisjoint(map(as_heard, wording.examples)):
            raise Invalid("One of those is an example of another topic. A sentence can have only one answer.")


def _checked(text: str, what: str) -> str:
    text = tidy(text)
    if not split_words(text):
        raise Invalid(f"The {what} has no words in it. Write some, and try again.")
    if len(text) > LONGEST[what]:
        raise Invalid(f"The {what} is {len(text):,} characters long, and can have {LONGEST[what]:,}. Shorten it.")
    return text
