"""Whether routines found in a real home go on to hold, and whether any are found where there are none."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from statistics import fmean

from benchmarks.homes import public_data
from hearthkeep.features.habits.event_rows import read_events
from hearthkeep.features.habits.mining import Routine, Sighting, mine, minutes_of
from hearthkeep.features.habits.windows import DAY, weekday

LOGS = {"sensors": "OrdonezA_Sensors.txt", "activities": "OrdonezA_ADLs.txt"}
FIRST_DAY, DAYS = date(2011, 11, 28), 14
LEARNT_FROM = DAYS * 2 // 3
RUNS = 100

_CUT = FIRST_DAY + timedelta(LEARNT_FROM)


@dataclass(frozen=True)
class Score:
    """For each routine, the share of its remaining days on which it held."""

    held: dict[Routine, float]

    @property
    def mean(self) -> float:
        return fmean(self.held.values())

    @property
    def widest(self) -> int:
        return max(routine.window.end - routine.window.start for routine in self.held)


def real_home() -> Path | None:
    return public_data("ordonez_adl")


def sightings_in(path: Path) -> list[Sighting]:
    """The file goes through the importer's reader as it is. An event is the start of a row."""
    found = read_events(path, datetime.now(UTC))
    return [Sighting(subject.name, at, subject.place) for subject, at in found.entries]


def score(sightings: Sequence[Sighting]) -> Score:
    remaining = range(_CUT.toordinal(), FIRST_DAY.toordinal() + DAYS)

    def held(routine: Routine) -> float:
        window, times = routine.window, [minutes_of(each.at) for each in sightings if each.what == routine.what]
        days = [day for day in remaining if weekday(day) in window.days]
        return fmean(any(window.start <= at - day * DAY < window.end for at in times) for day in days)

    return Score({routine: held(routine) for routine in mine(sightings, _CUT)})


def false_alarms(sightings: Sequence[Sighting], hours: range = range(24), today: date = _CUT) -> int:
    """The runs that give any routine, when each event keeps its day and gets a random time within these hours."""

    def shuffled(chance: random.Random) -> list[Sighting]:
        return [replace(s, at=s.at.replace(hour=chance.choice(hours), minute=chance.randrange(60))) for s in sightings]

    return sum(bool(mine(shuffled(random.Random(seed)), today)) for seed in range(RUNS))


def main() -> None:
    print(f"Routines of Ordóñez's home A, found in {LEARNT_FROM} days and tried on the next {DAYS - LEARNT_FROM}.")
    if not (folder := real_home()):
        print("  Not run: set HEARTHKEEP_TEST_DATA to the folder that holds ordonez_adl.")
        return
    for name, file in LOGS.items():
        sightings = sightings_in(folder / file)
        found = score(sightings)
        print(f"  {name}: {len(found.held)} routines, at most {found.widest} minutes wide, held on {found.mean:.1%}")
        for routine, held in found.held.items():
            hours = "-".join(
                "{:02}:{:02}".format(*divmod(m % DAY, 60)) for m in (routine.window.start, routine.window.end)
            )
            print(f"    {routine.what:<14} {hours}  on {routine.held} of {routine.of} days, then {held:.0%}")
        any_hour, daytime = false_alarms(sightings), false_alarms(sightings, range(7, 23))
        print(f"    At random times, {any_hour} of {RUNS} runs give any. With all between 07:00 and 23:00, {daytime}.")
