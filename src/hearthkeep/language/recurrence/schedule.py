"""A schedule that repeats, and its occurrences on the household's clock."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta, tzinfo
from functools import cache
from itertools import islice

from pydantic import TypeAdapter

from hearthkeep.language.recurrence import speaking
from hearthkeep.language.recurrence.pattern import ANY_DAY, Pattern
from hearthkeep.language.times import Grain
from hearthkeep.language.times.clocks import Hours, on_the_wall
from hearthkeep.language.times.dates import Days

_ONE_DAY, _TICK = timedelta(1), timedelta(microseconds=1)
# Weekdays and leap years repeat every 28 years, so what has not come in that time is taken never to come.
_HORIZON = 28 * 366
_LAST_DAY = date.max.toordinal() - 3


@dataclass(frozen=True)
class Recurrence:
    """The days of a pattern in every so many days, weeks, months or years, at set times or at a steady step."""

    start: datetime
    """Nothing occurs before it. Its zone is the household's."""
    anchor: date
    """The day from whose week, month or year the interval is counted."""
    unit: Grain = Grain.DAY
    interval: int = 1
    days: Pattern = ANY_DAY
    times: tuple[timedelta, ...] = ()
    """On the wall clock, from the midnight that began the day. "Friday night at 1" is 25 hours."""
    step: timedelta | None = None
    """In real time, counted from `start`, or on each day from the opening of `window`."""
    window: Hours | None = None
    end: datetime | None = None
    """Nothing occurs after it. A count is kept as the moment of its last occurrence."""
    skipped: tuple[Pattern, ...] = ()
    breaks: tuple[Days, ...] = ()
    deferred: bool = False
    """Whether the words named a start."""

    @property
    def has_a_time(self) -> bool:
        """Without one, each occurrence is the start of its day."""
        return bool(self.times or self.step)

    @property
    def spoken(self) -> str:
        return speaking.spoken(self)

    @property
    def stored(self) -> str:
        return _json().dump_json(self, exclude_defaults=True).decode()

    @classmethod
    def from_stored(cls, stored: str, zone: tzinfo) -> "Recurrence":
        """If the household has changed its zone, 7 am is still 7 am."""
        read = _json().validate_json(stored)

        def local(moment: datetime) -> datetime:
            moved = moment.astimezone(zone)
            in_real_time = read.step and not read.window
            return moved if in_real_time or moved.utcoffset() == moment.utcoffset() else moment.replace(tzinfo=zone)

        return replace(read, start=local(read.start), end=read.end and local(read.end))

    def after(self, moment: datetime) -> datetime | None:
        """The next occurrence, or None when there are no more."""
        # In UTC throughout, since datetimes of one zone compare by the wall clock.
        earliest = max(moment.astimezone(UTC) + _TICK, self.start.astimezone(UTC))
        firsts = (self._first_on(day, earliest) for day in self.days_from(earliest))
        # One day's last time may lie past the next day's first.
        found = min(islice(filter(None, firsts), 2), default=None)
        return found.astimezone(self.start.tzinfo) if found and not (self.end and found > self.end) else None

    def days_from(self, moment: datetime) -> Iterator[date]:
        """From the day before, whose night may not be over."""
        first = max(moment.astimezone(self.start.tzinfo).toordinal() - 1, self.anchor.toordinal())
        last = min(first + _HORIZON, self.end.toordinal() if self.end else _LAST_DAY, _LAST_DAY)
        return filter(self._falls_on, map(date.fromordinal, range(first, last + 1)))

    def _falls_on(self, day: date) -> bool:
        return (
            (self._period(day) - self._period(self.anchor)) % self.interval == 0
            and day in self.days
            and not any(day in pattern for pattern in self.skipped)
            and not any(first <= day <= last for first, last in self.breaks)
        )

    def _period(self, day: date) -> int:
        match self.unit:
            case Grain.YEAR:
                return day.year
            case Grain.MONTH:
                return day.year * 12 + day.month
            case Grain.WEEK:
                return (day.toordinal() - self._week_begins) // 7
            case _:
                return day.toordinal()

    @property
    def _week_begins(self) -> int:
        """On Monday, unless that would cut a run of days in two, as in "every other Saturday to Tuesday"."""
        named = self.days.weekdays
        begins = next((day for day in range(7, 0, -1) if day % 7 in named and day - 1 not in named), 0)
        return 1 + (begins if {0, 6} <= {*named} else 0)

    def _first_on(self, day: date, earliest: datetime) -> datetime | None:
        def at(time: timedelta) -> datetime:
            return on_the_wall(day, time, self.start.tzinfo).astimezone(UTC)

        if not self.step:
            return min((each for each in map(at, self.times or [timedelta()]) if each >= earliest), default=None)
        opens, closes = map(at, self.window) if self.window else (at(timedelta()), at(_ONE_DAY) - _TICK)
        origin = opens if self.window else self.start.astimezone(UTC)
        earliest = max(earliest, opens)
        found = earliest + (origin - earliest) % self.step
        return found if found <= closes else None


@cache
def _json() -> TypeAdapter[Recurrence]:
    return TypeAdapter(Recurrence)
