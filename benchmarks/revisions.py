"""How often a second statement is rightly taken as a rewording, a change, or a fact of its own.

All the pairs in cases/revisions are model-written and model-labelled.
"""

import csv
import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from benchmarks.homes import CASES, FITTED_ON, HELD_OUT, empty_home, models, move_in
from hearthkeep.core.household.caller import Caller
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home

PAIRS = CASES / "revisions"
_households = count()


@dataclass(frozen=True)
class Pair:
    """`expected` is same, replaces or both."""

    first: str
    second: str
    expected: str


@dataclass(frozen=True)
class Score:
    pairs: int
    right: int
    lost: int
    doubtful: int

    def __str__(self) -> str:
        return f"of {self.pairs}, {self.right / self.pairs:.1%} right, {self.lost} lost, {self.doubtful} doubtful"


def pairs_in(path: Path) -> list[Pair]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [Pair(row["first"], row["second"], row["expected"]) for row in rows]


def outcome(home: Home, caller: Caller, pair: Pair) -> str:
    """What becomes of the first statement when the second is told: same, replaces, doubtful or both."""
    _tell(home, caller, pair.first)
    return _tell(home, caller, pair.second)


def score(home: Home, pairs: Sequence[Pair]) -> Score:
    """Each pair is told in a new household. A doubt keeps both, and counts as that."""
    outcomes = [(outcome(home, _newcomer(home), pair), pair.expected) for pair in pairs]
    return Score(
        pairs=len(pairs),
        right=sum(got.replace("doubtful", "both") == expected for got, expected in outcomes),
        lost=sum(loses_a_fact(got, expected) for got, expected in outcomes),
        doubtful=sum(got == "doubtful" for got, _ in outcomes),
    )


def false_alarms(home: Home, name: str) -> list[str]:
    """A household case's facts are all true together, so none should bear on those told before it."""
    case = json.loads((CASES / f"{name}.json").read_text(encoding="utf-8"))
    callers = move_in(home, name, case["members"])
    outcomes = [_tell(home, callers[fact["said_by"]], fact["text"]) for fact in case["facts"]]
    return [each for each in outcomes if each != "both"]


def loses_a_fact(got: str, expected: str) -> bool:
    """Something new went unstored, or something still true was replaced."""
    return (got == "same" and expected != "same") or (got == "replaces" and expected == "both")


def main() -> None:
    print("Pairs of statements, each told in a household of its own.")
    misleading = [PAIRS / "traps.tsv", PAIRS / "near_misses.tsv"]
    groups = {
        "revisions.tsv": [PAIRS / "revisions.tsv"],
        "written to mislead": misleading,
        "the others fitted on": sorted(set(PAIRS.glob("*.tsv")) - {PAIRS / "revisions.tsv", *misleading}),
        "held out": sorted(PAIRS.glob("held_out/*.tsv")),
    }
    for model in models():
        print(f"  Model: {model}")
        with empty_home(model) as home:
            for name, paths in groups.items():
                print(f"    {name:<26} {score(home, [pair for path in paths for pair in pairs_in(path)])}")
            alarms = [each for name in (*FITTED_ON, *HELD_OUT) for each in false_alarms(home, name)]
            doubts = alarms.count("doubtful")
            print(f"    {'households, fact by fact':<26} {len(alarms) - doubts} lost, {doubts} doubtful")


def _tell(home: Home, caller: Caller, text: str) -> str:
    reply = call_tool(home, caller.connection, "remember", {"text": text, "audience": "household"})
    if reply.status == "saved":
        return "doubtful" if reply.fields["conflicts"] else "both"
    return {"already_known": "same", "replaced": "replaces"}[reply.status]


def _newcomer(home: Home) -> Caller:
    return move_in(home, f"pair {next(_households)}", ["Speaker"])["Speaker"]
