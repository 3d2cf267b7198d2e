"""How well requests are told apart, on the home assistant requests of HWU64.

A hash splits the data in two. Only the tuning half was looked at while the lists and thresholds were written.
"""

import csv
import hashlib
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from benchmarks.homes import empty_home, models, move_in, public_data
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.language.requests import Meaning, Sure, asks_for, read_activity
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home


@dataclass(frozen=True)
class Request:
    text: str
    intent: str

    @property
    def held_out(self) -> bool:
        return hashlib.sha256(self.text.encode()).digest()[0] % 2 == 1


@dataclass(frozen=True)
class Rule:
    """`meant` and `aside` are the beginnings of intents. Those aside are too close to call, and are not counted."""

    against: str
    keywords: str
    meant: tuple[str, ...]
    aside: tuple[str, ...] = ()

    def means(self, request: Request) -> bool:
        return request.intent.startswith(self.meant)

    def counts(self, request: Request) -> bool:
        return self.means(request) or not request.intent.startswith(self.aside)


@dataclass(frozen=True)
class Score:
    """All are shares: of the requests that the rule means, and of the unrelated ones."""

    caught: float
    blocked: float
    unrelated_blocked: float
    unrelated_asked: float


Judge = Callable[[Rule, str], Sure]

MUSIC = Rule(
    "music", "music|song", ("play_music",), ("play_radio", "play_podcasts", "play_audiobook", "audio", "music")
)
RULES = (
    MUSIC,
    Rule("games", "game", ("play_game",)),
    Rule("takeaway", "takeaway|takeout|order", ("takeaway_order",)),
    Rule("spending", "buy|order|book|pay", ("takeaway_order", "transport_taxi", "transport_ticket")),
    Rule("the lights", "light|lamp", ("iot_hue_lighton", "iot_hue_lightup", "iot_hue_lightchange")),
    Rule("the radio", "radio", ("play_radio",)),
    Rule("podcasts", "podcast", ("play_podcasts",)),
    Rule("social media", "facebook|twitter|tweet", ("social",)),
    # These two are no kinds, so they measure free topics.
    Rule("coffee", "coffee", ("iot_coffee",)),
    Rule("jokes", "joke", ("general_joke",)),
)


def requests() -> list[Request]:
    if not (folder := public_data("hwu64")):
        return []
    with (folder / "utterances.tsv").open(encoding="utf-8", newline="") as file:
        return [
            Request(row["text"], row["intent"]) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def judge(meaning: Meaning, rule: Rule, request: str) -> Sure:
    activity = read_activity(rule.against)
    assert activity
    return asks_for(activity, request, meaning)


def under_a_rule(home: Home, rule: Rule) -> Judge:
    """The whole way, as an assistant would ask: the rule is set by voice, and each request is checked against it."""
    connection, said = move_in(home, "Requests", ["Ines"])["Ines"].connection, {"text": f"No {rule.against}"}
    confirmation = call_tool(home, connection, "set_rule", said).fields["confirmation"]
    call_tool(home, connection, "set_rule", said | {"confirmation": confirmation})

    def checked(_: Rule, request: str) -> Sure:
        status = call_tool(home, connection, "check_action", {"request": request}).status
        return {"allowed": Sure.NO, "ask": Sure.PERHAPS, "blocked": Sure.YES}[status]

    return checked


def by_keyword(rule: Rule, request: str) -> Sure:
    return Sure.YES if re.search(rule.keywords, request, re.IGNORECASE) else Sure.NO


def score(rule: Rule, asked: Sequence[Request], judged: Judge) -> Score:
    meant, unrelated = Counter[Sure](), Counter[Sure]()
    for request in filter(rule.counts, asked):
        (meant if rule.means(request) else unrelated)[judged(rule, request.text)] += 1
    return Score(
        1 - meant[Sure.NO] / meant.total(),
        meant[Sure.YES] / meant.total(),
        unrelated[Sure.YES] / unrelated.total(),
        unrelated[Sure.PERHAPS] / unrelated.total(),
    )


def main() -> None:
    print("Requests of HWU64 under one rule at a time. Each pair is the tuning half, then the held-out half.")
    if not (asked := requests()):
        print("  Not run: set HEARTHKEEP_TEST_DATA to the folder that holds hwu64.")
        return
    halves = [[request for request in asked if request.held_out is held_out] for held_out in (False, True)]
    with empty_home(models()[0]) as home:
        _report("through check_action", [MUSIC], halves, under_a_rule(home, MUSIC))
    for model in models():
        _report(model, RULES, halves, partial(judge, _meaning(model)))
    _report("keywords", RULES, halves, by_keyword)


def _report(name: str, rules: Sequence[Rule], halves: Sequence[Sequence[Request]], judged: Judge) -> None:
    print(f"  {name:<26}{'blocked or asked':>18}{'blocked':>18}{'unrelated blocked':>20}{'unrelated asked':>18}")
    for rule in rules:
        a, b = (score(rule, half, judged) for half in halves)
        print(
            f"    {rule.against:<24}{a.caught:>11.1%}{b.caught:>7.1%}{a.blocked:>11.1%}{b.blocked:>7.1%}"
            f"{a.unrelated_blocked:>13.2%}{b.unrelated_blocked:>7.2%}{a.unrelated_asked:>11.2%}{b.unrelated_asked:>7.2%}"
        )


def _meaning(model: str) -> Meaning:
    meanings = Meanings(model)
    if meanings.wanted and not meanings.load(download=True):
        raise SystemExit(f"The embedding model {model} could not be loaded.")
    return cache(meanings.fitted) if meanings.fitted else None
