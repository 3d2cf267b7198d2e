"""How often the built-in decider picks the option that a person's own words call for."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import mean
from zoneinfo import ZoneInfo

from hearthkeep.core.search.meanings import Meanings
from hearthkeep.language.choosing import Said, Scales, best_option
from hearthkeep.language.requests import Meaning
from hearthkeep.settings import DEFAULT_MODEL

CASES = Path(__file__).parent / "cases" / "decisions"
NOW = datetime(2026, 3, 10, 10, tzinfo=ZoneInfo("America/Chicago"))


@dataclass(frozen=True)
class Case:
    request: str
    memories: list[str]
    options: list[str]
    right: str


def cases_in(path: Path) -> list[Case]:
    cases = []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            (request,), memories, options = (part.split("; ") for part in line.split(" | "))
            right = next(option[1:] for option in options if option.startswith("*"))
            cases.append(Case(request, memories, [option.removeprefix("*") for option in options], right))
    return cases


def is_right(case: Case, meaning: Meaning = None) -> bool:
    """With the options in either order, so that a tie is never right by luck."""
    for options in (case.options, case.options[::-1]):
        scales = Scales(Said(case.request, NOW), options, "USD", "US", meaning)
        pulls = [scales.pull_of_the_request(), *(scales.pull_of(Said(memory, NOW)) for memory in case.memories)]
        if options[best_option(pulls)] != case.right:
            return False
    return True


def main() -> None:
    meanings = Meanings(DEFAULT_MODEL)
    meanings.load(download=True)
    print("The built-in decider: right with the embedding model, and with none")
    for path in sorted(CASES.glob("*.txt")):
        cases = cases_in(path)
        with_it, without = (mean(is_right(case, meaning) for case in cases) for meaning in (meanings.fitted, None))
        print(f"  {path.stem:12} {len(cases):3} decisions  {with_it:.0%}  {without:.0%}")
