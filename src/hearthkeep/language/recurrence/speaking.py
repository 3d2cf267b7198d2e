"""A schedule in words for the ear."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time, timedelta
from typing import TYPE_CHECKING

from hearthkeep.language.phrasing import counted, listed, spoken_date
from hearthkeep.language.recurrence.pattern import ANY_DAY, WEEKEND, WORKING_DAYS, Pattern
from hearthkeep.language.times import Grain
from hearthkeep.language.times.speaking import spoken_clock
from hearthkeep.language.vocabulary import MONTHS, WEEKDAYS

if TYPE_CHECKING:
    from hearthkeep.language.recurrence.schedule import Recurrence

_ONE_DAY = timedelta(1)
_RANKS = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth"}


def spoken(schedule: "Recurrence") -> str:
    rhythm = " ".join(_at_a_step(schedule, schedule.step) if schedule.step else _at_set_times(schedule))
    return ", ".join([rhythm, *_bounds(schedule)])


def _at_set_times(schedule: "Recurrence") -> Iterator[str]:
    yield _days(schedule)
    if schedule.times:
        yield "at " + listed([_clock(each) + " the next morning" * (each > _ONE_DAY) for each in schedule.times])


def _at_a_step(schedule: "Recurrence", step: timedelta) -> Iterator[str]:
    seconds = int(step.total_seconds())
    size, unit = next(each for each in ((3600, "hour"), (60, "minute"), (1, "second")) if seconds % each[0] == 0)
    yield f"every {unit}" if seconds == size else f"every {counted(seconds // size, unit, unit + 's')}"
    if schedule.window:
        yield f"from {_clock(schedule.window.start)} to {_clock(schedule.window.end)}"
    if schedule.interval > 1 or schedule.unit in (Grain.MONTH, Grain.YEAR):
        yield _days(schedule)
    elif schedule.days != ANY_DAY:
        yield _pattern(schedule.days)


def _days(schedule: "Recurrence") -> str:
    days, unit, interval = schedule.days, schedule.unit, schedule.interval
    every = {1: f"every {unit}", 2: f"every other {unit}"}.get(interval, f"every {interval} {unit}s")
    if unit is Grain.WEEK and interval == 1:
        every = "every weekday" if days.weekdays == WORKING_DAYS else f"every {_weekdays(days.weekdays)}"
        return f"{every} {_months(days)}".rstrip()
    if unit is Grain.WEEK and interval == 2 and len(days.weekdays) == 1:
        return f"every other {_weekdays(days.weekdays)} {_months(days)}".rstrip()
    return f"{every} {_pattern(days)}".rstrip()


def _pattern(days: Pattern) -> str:
    if days.positions:
        which = "weekday" if days.weekdays == WORKING_DAYS else f"of {_weekdays(days.weekdays)}"
        named = f"on the {listed([_rank(each) for each in days.positions])} {which}"
    elif days.ranked:
        named = "on the " + listed([f"{_rank(rank)} {_weekdays([day])}" for rank, day in days.ranked])
    elif numbers := days.month_days or days.year_days:
        named = f"on {_weekdays(days.weekdays)} the " if days.weekdays else "on the "
        named += listed([_nth(each) if each > 0 else _rank(each) for each in numbers])
        named += " day" * bool(days.year_days or numbers[-1] < 0)
    else:
        plural = {WORKING_DAYS: "weekdays", WEEKEND: "weekends"}.get(days.weekdays) or _weekdays(days.weekdays, "s")
        named = f"on {plural}" if days.weekdays else ""
    weeks = f"in week {listed([str(week) for week in days.weeks])}" if days.weeks else ""
    return " ".join(filter(None, [named, weeks, _months(days)]))


def _bounds(schedule: "Recurrence") -> Iterator[str]:
    start, end, steady = schedule.start, schedule.end, schedule.step and not schedule.window
    if schedule.deferred:
        yield f"starting {spoken_date(start, start)}" + (f" at {spoken_clock(start)}" if steady else "")
    if end and schedule.step and end.time() != time.max:
        yield f"until {spoken_date(end, start)} at {spoken_clock(end)}"
    elif end:
        yield f"until {spoken_date(end - min(schedule.times, default=timedelta()), start)}"
    exceptions = [_pattern(each) for each in schedule.skipped] + [
        f"on {spoken_date(first, start)}"
        if first == last
        else f"from {spoken_date(first, start)} to {spoken_date(last, start)}"
        for first, last in schedule.breaks
    ]
    if exceptions:
        yield f"except {listed(exceptions)}"


def _weekdays(days: Iterable[int], ending: str = "") -> str:
    names = [WEEKDAYS[day].title() + ending for day in days]
    return listed(names) if names else ""


def _months(days: Pattern) -> str:
    joint = "of" if days.month_days or days.ranked or days.positions else "in"
    return f"{joint} {listed([MONTHS[month - 1].title() for month in days.months])}" if days.months else ""


def _rank(rank: int) -> str:
    name = _RANKS.get(abs(rank)) or _nth(abs(rank))
    return name if rank > 0 else "last" if rank == -1 else f"{name} to last"


def _nth(number: int) -> str:
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _clock(at: timedelta) -> str:
    """Midnight ends a day, so the start of one has another name."""
    return spoken_clock(datetime.combine(date.min, time()) + at) if at else "12 am"
