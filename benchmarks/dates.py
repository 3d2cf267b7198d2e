"""How often times are read as the specifications of Microsoft's Recognizers-Text resolve them.

Each case's whole sentence goes through `times_in` or `durations_in`. Run as a module, this lists the misses too.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from benchmarks.homes import public_data
from hearthkeep.language.times import Grain, When, durations_in, times_in

SINGLE = ("DateParser", "TimeParser", "DateTimeParser", "DurationParser")
WITHOUT_A_TARGET = ("HolidayParser", "DatePeriodParser")

# For the cases that give no reference time. Their answers do not depend on the day.
_ANY_MIDNIGHT = "2016-11-07T00:00:00"
_NO_SUCH_DATE = "0001-01-01"

Case = dict[str, Any]


@dataclass(frozen=True)
class Score:
    cases: int
    left_out: int
    missed: list[str]

    @property
    def scored(self) -> int:
        return self.cases - self.left_out

    @property
    def right(self) -> int:
        return self.scored - len(self.missed)


def specifications() -> Path | None:
    return public_data("recognizers_datetime")


def score(folder: Path, name: str) -> Score:
    """A case is left out only if it marks a time and gives no value for it, so that there is nothing to compare."""
    cases = json.loads((folder / f"{name}.json").read_text(encoding="utf-8-sig"))
    scored = [
        case for case in cases if all(result.get("Value", {}).get("FutureResolution") for result in case["Results"])
    ]
    missed = [case["Input"] for case in scored if not _is_right(case, name)]
    return Score(len(cases), len(cases) - len(scored), missed)


def share_right(scores: list[Score]) -> float:
    return sum(each.right for each in scores) / sum(each.scored for each in scores)


def main(*, misses: bool = False) -> None:
    print("Dates, times and durations of Recognizers-Text, each found in its whole sentence.")
    if not (folder := specifications()):
        print("  Not run: set HEARTHKEEP_TEST_DATA to the folder that holds recognizers_datetime.")
        return
    scores = {name: score(folder, name) for name in SINGLE + WITHOUT_A_TARGET}
    for name, each in scores.items():
        print(
            f"  {name:<18} {each.right:>3} of {each.scored:>3}  {share_right([each]):6.1%}   {each.left_out} left out"
        )
        for sentence in each.missed if misses else ():
            print(f"      {sentence[:100]}")
    print(f"  The first four together: {share_right([scores[name] for name in SINGLE]):.1%}")


def _is_right(case: Case, name: str) -> bool:
    """All the times of the file's kind must be right and none extra, both looking ahead and looking back."""
    if name == "DurationParser":
        wanted = [timedelta(seconds=float(value["duration"])) for value in _values(case, "FutureResolution")]
        return durations_in(case["Input"]) == wanted
    now = datetime.fromisoformat(case.get("Context", {}).get("ReferenceDateTime", _ANY_MIDNIGHT)).replace(tzinfo=UTC)
    grains, agrees = _KINDS[name]
    # A time of day has no past or future, and its cases have no reference time, so it is read once.
    sides = {"FutureResolution": True} if name == "TimeParser" else {"FutureResolution": True, "PastResolution": False}
    for side, ahead in sides.items():
        found = [when for when in times_in(case["Input"], now, ahead=ahead, country="US") if when.grain in grains]
        wanted = [value for value in _values(case, side) if _NO_SUCH_DATE not in value.values()]
        if len(found) != len(wanted) or not all(map(agrees, found, wanted)):
            return False
    return True


def _values(case: Case, side: str) -> list[dict[str, str]]:
    return [result["Value"][side] for result in case["Results"]]


def _starts(key: str, form: str) -> Callable[[When, dict[str, str]], bool]:
    return lambda when, value: when.period.start.strftime(form) == value.get(key)


def _covers(when: When, value: dict[str, str]) -> bool:
    """The file ends some periods on their last day, and others on the day after it."""
    ends = {f"{when.period.end - timedelta(days):%Y-%m-%d}" for days in (0, 1)}
    return f"{when.period.start:%Y-%m-%d}" == value.get("startDate") and value.get("endDate") in ends


_KINDS = {
    "DateParser": ({Grain.DAY}, _starts("date", "%Y-%m-%d")),
    "HolidayParser": ({Grain.DAY}, _starts("date", "%Y-%m-%d")),
    "TimeParser": ({Grain.MOMENT}, _starts("time", "%H:%M:%S")),
    "DateTimeParser": ({Grain.MOMENT}, _starts("dateTime", "%Y-%m-%d %H:%M:%S")),
    "DatePeriodParser": ({Grain.DAYS, Grain.WEEK, Grain.MONTH, Grain.SEASON, Grain.YEAR}, _covers),
}

if __name__ == "__main__":
    main(misses=True)
