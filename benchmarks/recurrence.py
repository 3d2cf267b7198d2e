"""How often schedules are read as the tests of kvh/recurrent expect, and how often a request's timing is mistaken.

Run as a module, this lists the phrases that are declined or read wrong too.
"""

import csv
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

from dateutil.rrule import rrule, rrulestr

from benchmarks.homes import public_data
from hearthkeep.errors import Invalid
from hearthkeep.language.recurrence import Recurrence, read_recurrence, split_timing

VERDICTS = ("right", "declined", "wrong")

_REFERENCE = datetime(2010, 1, 1, tzinfo=UTC)
_COMPARED, _LAST_YEAR = 60, 2035
_BOUNDS = ("dtstart", "until", "count", "exrule")
_TIME_SLOT = re.compile(r"\[(time|date|timeofday|general_frequency) :")
_COMMANDS = ("iot_", "play_", "audio_", "takeaway_order")


def judged(folder: Path, *, from_the_reference: bool = False) -> dict[str, list[str]]:
    """Every phrase, under its verdict."""
    verdicts = defaultdict(list)
    for case in map(json.loads, (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines()):
        try:
            schedule = read_recurrence(case["text"], _REFERENCE, "US")
        except Invalid:
            verdicts["declined"].append(case["text"])
        else:
            right = _agrees(schedule, case["expected"], from_the_reference)
            verdicts["right" if right else "wrong"].append(case["text"])
    return verdicts


def untimed_commands(folder: Path, split: str) -> Counter[str]:
    """What becomes of commands in which the annotators of HWU64 marked no time. Each should be carried out now."""
    with (folder / "utterances.tsv").open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row["split"] == split]
    commands = (row for row in rows if row["intent"].startswith(_COMMANDS) and not _TIME_SLOT.search(row["annotated"]))
    return Counter(_fate(row["text"]) for row in commands)


def main(*, misses: bool = False) -> None:
    print("Schedules of kvh/recurrent, by their occurrences.")
    if not (folder := public_data("recurrence")):
        print("  Not run: set HEARTHKEEP_TEST_DATA to the folder that holds recurrence.")
        return
    verdicts, literal = judged(folder), judged(folder, from_the_reference=True)
    cases = sum(map(len, verdicts.values()))
    for name in VERDICTS:
        print(f"  {name:<9} {len(verdicts[name]):>3} of {cases}  {len(verdicts[name]) / cases:6.1%}")
        for phrase in verdicts[name] if misses and name != "right" else ():
            print(f"      {phrase}")
    print(f"  Wrong if intervals are counted from the reference day: {len(literal['wrong'])}")
    for split in ("train", "test") if (requests := public_data("hwu64")) else ():
        fates = untimed_commands(requests, split)
        mistaken = f"{fates['put off']} put off, {fates['declined']} declined"
        print(f"  HWU64, {split} split: of {fates.total()} commands with no time, {mistaken}")


def _agrees(schedule: Recurrence, expected: dict[str, Any], from_the_reference: bool) -> bool:
    timed = "byhour" in expected or expected["freq"] in ("hourly", "minutely", "secondly")
    wanted = _compared(_expected(expected, from_the_reference))
    return schedule.has_a_time == timed and _compared(_occurrences(schedule)) == wanted


def _compared(occurrences: Iterable[datetime]) -> list[datetime]:
    return list(islice(takewhile(lambda each: each.year <= _LAST_YEAR, occurrences), _COMPARED))


def _occurrences(schedule: Recurrence) -> Iterator[datetime]:
    moment: datetime | None = _REFERENCE
    while moment := moment and schedule.after(moment):
        yield moment


def _expected(expected: dict[str, Any], from_the_reference: bool) -> Iterator[datetime]:
    """Those after the reference time, from which a count is taken too."""
    text = ";".join(f"{name}={value}" for name, value in expected.items() if name not in _BOUNDS)
    start = _day(expected["dtstart"]) if "dtstart" in expected else _REFERENCE
    rule: rrule = rrulestr(text, dtstart=start)
    if "until" in expected:
        rule = rule.replace(until=_day(expected["until"]) + timedelta(1, -1))
    # The file does not say in which week "every other Monday" begins.
    if not from_the_reference and "dtstart" not in expected and expected.keys() & {"byday", "bymonthday", "byyearday"}:
        rule = rule.replace(dtstart=rule.replace(interval=1).after(_REFERENCE, inc=True))
    left_out = rrulestr(expected["exrule"], dtstart=start, cache=True) if "exrule" in expected else ()
    return islice((each for each in rule if each > _REFERENCE and each not in left_out), expected.get("count"))


def _day(written: str) -> datetime:
    return datetime.fromisoformat(written).replace(tzinfo=UTC)


def _fate(request: str) -> str:
    try:
        return "put off" if split_timing(request, _REFERENCE + timedelta(hours=14), "US").at else "now"
    except Invalid:
        return "declined"


if __name__ == "__main__":
    main(misses=True)
