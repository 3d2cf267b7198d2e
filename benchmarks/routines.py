"""Whether routines found in a real home go on to hold, and whether any are found where there are none."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path
from statistics import fmean

from benchmarks.homes import public_data
from hearthkeep.features.habits.event_rows import read_events
from hearthkeep.features.habits.mining import Routine, Sighting, mine, minutes_of
from hearthkeep.features.habits.windows import DAY, EVERY_DAY, WEEKDAYS, WEEKENDS, weekday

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
    return _score(sightings, _CUT, DAYS - LEARNT_FROM)


def _score(sightings: Sequence[Sighting], today: date, days_ahead: int) -> Score:
    remaining = range(today.toordinal(), today.toordinal() + days_ahead)

    def held(routine: Routine) -> float:
        window, times = routine.window, [minutes_of(each.at) for each in sightings if each.what == routine.what]
        days = [day for day in remaining if weekday(day) in window.days]
        return fmean(any(window.start <= at - day * DAY < window.end for at in times) for day in days)

    return Score({routine: held(routine) for routine in mine(sightings, today)})


def false_alarms(sightings: Sequence[Sighting], hours: range = range(24)) -> int:
    """The runs that give any routine, when each event keeps its day and gets a random time within these hours."""

    def shuffled(chance: random.Random) -> list[Sighting]:
        return [replace(s, at=s.at.replace(hour=chance.choice(hours), minute=chance.randrange(60))) for s in sightings]

    return sum(bool(mine(shuffled(random.Random(seed)), _CUT)) for seed in range(RUNS))


def simulated(homes: int = 30) -> tuple[float, float, float]:
    """Six weeks of made-up homes, each with eight sensors that have a routine and eight that have none.

    Gives the share of the routines that are found, how well those hold for a fortnight, and the false ones per home.
    """
    found, held, false = 0, [], 0
    today = FIRST_DAY + timedelta(weeks=6)
    for seed in range(homes):
        sightings = list(_made_up_home(random.Random(seed)))
        routines = _score(sightings, today, 14).held
        found += len({routine.what for routine in routines if routine.what.startswith("habit")})
        false += sum(not routine.what.startswith("habit") for routine in routines)
        held += routines.values()
    return found / (8 * homes), fmean(held), false / homes


def _made_up_home(chance: random.Random) -> Iterator[Sighting]:
    """A routine is kept on nine days in ten, give or take 5 to 40 minutes, amid up to 4 stray events a day."""
    for sensor in range(16):
        what = f"{'habit' if sensor % 2 else 'noise'} {sensor}"
        days = chance.choice([EVERY_DAY, EVERY_DAY, WEEKDAYS, WEEKDAYS, WEEKENDS, {1, 3}, {5}])
        usual, spread, strays = chance.uniform(6, 25) * 60, chance.uniform(5, 40), chance.randint(0, 4)
        for day in (FIRST_DAY + timedelta(n) for n in range(56)):
            minutes = [chance.uniform(7, 23) * 60 for _ in range(chance.randint(0, strays))]
            if sensor % 2 and day.weekday() in days and chance.random() < 0.9:
                minutes.append(chance.gauss(usual, spread))
            yield from (Sighting(what, datetime.combine(day, time(), UTC) + timedelta(minutes=m)) for m in minutes)


def main() -> None:
    print(
        "Routines of made-up homes: {:.1%} found, which then hold on {:.1%}; {:.2f} false ones a home.".format(
            *simulated()
        )
    )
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
