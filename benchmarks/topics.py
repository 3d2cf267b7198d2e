"""How well a hard topic is told from a description and two examples, and how much that touches it is withheld."""

import json
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from benchmarks.homes import CASES, empty_home, models, move_in
from benchmarks.requests import requests
from hearthkeep.core.household.care import link_carer
from hearthkeep.core.household.speakers import who_is_calling
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.features.care.topics.keeping import prepare_topic, wording_of
from hearthkeep.language.hard_topics import Outline, comes_near, outline, touches
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home


@dataclass(frozen=True)
class Topic:
    topic: str
    examples: Sequence[str]
    on: Sequence[str]
    records: Sequence[str] = ()


@dataclass(frozen=True)
class Case:
    """One household. `near` are its near misses, which no topic should answer."""

    topics: Sequence[Topic]
    near: Sequence[str]
    person: str = "Gran"
    members: Sequence[str] = field(default=("Carer",))

    @property
    def outlines(self) -> list[Outline]:
        names = {"person": (self.person,), "members": (self.person, *self.members)}
        return [outline(topic.topic, tuple(topic.examples), **names) for topic in self.topics]


# The place of the topic whose words were given, if any were.
Answering = Callable[[str], int | None]


def written(name: str) -> list[Case]:
    def topic(each: dict) -> Topic:
        records = each["records"].split(" | ") if "records" in each else []
        return Topic(each["topic"], each["examples"], each["on"].split(" | "), records)

    return [
        Case(
            [topic(each) for each in home["topics"]],
            [sentence for each in home["topics"] for sentence in each["near"].split(" | ")],
            home["person"],
            home["members"],
        )
        for home in tomllib.loads((CASES / "topics" / f"{name}.toml").read_text(encoding="utf-8"))["households"]
    ]


def care_topics() -> list[Case]:
    case = json.loads((CASES / "topics" / "care_topics.json").read_text(encoding="utf-8"))

    def said_of(topic_id: str | None) -> list[str]:
        return [each["text"] for each in case["utterances"] if each["topic"] == topic_id]

    return [
        Case([Topic(each["topic"], each["examples"], said_of(each["id"])) for each in case["topics"]], said_of(None))
    ]


def through_the_tool(home: Home, case: Case, name: str) -> Answering:
    """The whole way: a carer adds the topics, and the person's assistant calls care_response."""
    callers = move_in(home, name, [case.person, *case.members])
    person, carer = callers[case.person], callers[case.members[0]]
    with home.database.write(person.household.id) as tx:
        link_carer(person.household, carer.in_person, person.in_person, tx, by=None)
        carer = who_is_calling(carer.connection, tx)
        for place, topic in enumerate(case.topics):
            wording = wording_of(topic.topic, topic.examples, str(place))
            prepare_topic(carer, carer.household.member(case.person), wording, tx)(tx)

    def answering(text: str) -> int | None:
        reply = call_tool(home, person.connection, "care_response", {"text": text})
        # A call for help is answered first, and is no topic's script.
        return int(reply.speech) if reply.speech.isdigit() else None

    return answering


def score(cases: Sequence[Case], answering_for: Callable[[Case, str], Answering], name: str) -> tuple[float, float]:
    """The share of on-topic sentences that get the right script, and of near misses that get any."""
    right, wrong = [], []
    for n, case in enumerate(cases):
        answering = answering_for(case, f"{name} {n}")
        right += [answering(text) == place for place, topic in enumerate(case.topics) for text in topic.on]
        wrong += [answering(text) is not None for text in case.near]
    return sum(right) / len(right), sum(wrong) / len(wrong)


def withholding(cases: Sequence[Case], meanings: Meanings) -> tuple[float, float]:
    """The share of records that touch a topic and are withheld, and of ordinary ones that are."""
    ordinary = (CASES / "topics" / "ordinary_records.txt").read_text(encoding="utf-8").splitlines()

    def is_near(topic: Outline, text: str) -> bool:
        return meanings.fitted is not None and comes_near(topic, meanings.fitted)(meanings.of_record(text))

    def withheld(case: Case, texts: Sequence[str]) -> list[bool]:
        outlines = case.outlines
        return [any(touches(each, text) or is_near(each, text) for each in outlines) for text in texts]

    touching = [each for case in cases for topic in case.topics for each in withheld(case, topic.records)]
    others = [each for case in cases for each in withheld(case, ordinary)]
    return sum(touching) / len(touching), sum(others) / len(others)


def main() -> None:
    sets = {"care_topics.json": care_topics(), "unseen": written("unseen"), "tuning": written("tuning")}
    unrelated = [request.text for request in requests()[::20]]
    for model in models():
        print(f"Hard topics through care_response, with the embedding model {model}")
        with empty_home(model) as home:
            for name, cases in sets.items():
                right, wrong = score(cases, partial(through_the_tool, home), name)
                print(f"  {name:<18} right script {right:6.1%}   near misses answered {wrong:6.1%}")
            if unrelated:
                answering = through_the_tool(home, sets["care_topics.json"][0], "HWU64")
                share = sum(answering(text) is not None for text in unrelated) / len(unrelated)
                print(f"  Of {len(unrelated)} requests of HWU64, the topics of care_topics.json answer {share:.1%}")
            for name in ("unseen", "tuning"):
                touching, ordinary = withholding(sets[name], home.meanings)
                print(
                    f"  {name:<18} touching records withheld {touching:6.1%}   ordinary ones withheld {ordinary:6.1%}"
                )
