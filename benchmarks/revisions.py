"""How often a second statement is rightly taken as a rewording, a change, or a fact of its own."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from benchmarks.homes import CASES, empty_home, models, move_in
from hearthkeep.core.household.audience import audience_from
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.writing import Draft
from hearthkeep.core.search.revisions import revisions_by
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
    told = call_tool(home, caller.connection, "remember", {"text": pair.first, "audience": "household"})
    with home.database.read() as tx:
        found = revisions_by(caller, Draft(pair.second, audience_from(caller, "household")), home.indexes, tx)
    return next((each.bearing.value for each in found if each.earlier.id == told.fields["memory"]["id"]), "both")


def score(home: Home, pairs: Sequence[Pair]) -> Score:
    """Each pair is told in a new household. A doubt keeps both, and counts as that."""
    outcomes = [(outcome(home, _newcomer(home), pair), pair.expected) for pair in pairs]
    return Score(
        pairs=len(pairs),
        right=sum(got.replace("doubtful", "both") == expected for got, expected in outcomes),
        lost=sum(loses_a_fact(got, expected) for got, expected in outcomes),
        doubtful=sum(got == "doubtful" for got, _ in outcomes),
    )


def loses_a_fact(got: str, expected: str) -> bool:
    """Something new went unstored, or something still true was replaced."""
    return (got == "same" and expected != "same") or (got == "replaces" and expected == "both")


def main() -> None:
    print("Pairs of statements, each told in a household of its own.")
    for model in models():
        print(f"  Model: {model}")
        with empty_home(model) as home:
            for path in sorted(PAIRS.glob("*.tsv")):
                print(f"    {path.stem:<26} {score(home, pairs_in(path))}")


def _newcomer(home: Home) -> Caller:
    return move_in(home, f"pair {next(_households)}", ["Speaker"])["Speaker"]
