"""Which days of the calendar a schedule falls on, in the terms of RFC 5545."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import MAXYEAR, date
from functools import lru_cache

from dateutil import rrule

WORKING_DAYS, WEEKEND = (0, 1, 2, 3, 4), (5, 6)
# Where nothing matches, rrule searches on to the year 9999. A stride that long stops it after one month.
_ONE_MONTH_ONLY = 12 * MAXYEAR


@dataclass(frozen=True)
class Pattern:
    """A day must meet every field that is not empty. A negative number counts from the end."""

    weekdays: tuple[int, ...] = ()
    ranked: tuple[tuple[int, int], ...] = ()
    """A rank in the month and a weekday: (-1, 4) is the last Friday."""
    month_days: tuple[int, ...] = ()
    months: tuple[int, ...] = ()
    year_days: tuple[int, ...] = ()
    weeks: tuple[int, ...] = ()
    positions: tuple[int, ...] = ()
    """Ranks among the month's days that meet the rest, as in "the last working day"."""

    def __contains__(self, day: date) -> bool:
        return day in _days_of_month(self, day.year, day.month)

    @property
    def days_named(self) -> int:
        """How many days it picks from each week, month or year."""
        return len(self.positions or self.ranked or self.month_days or self.year_days or self.weekdays)


ANY_DAY = Pattern()


@lru_cache(maxsize=1024)
def _days_of_month(pattern: Pattern, year: int, month: int) -> frozenset[date]:
    if pattern.months and month not in pattern.months:
        return frozenset()
    # What is due on the 31st of every month is still due in a shorter one.
    last = 31 if pattern.months or pattern.weekdays else monthrange(year, month)[1]
    rule = rrule.rrule(
        rrule.MONTHLY,
        date(year, month, 1),
        _ONE_MONTH_ONLY,
        wkst=rrule.MO,
        byweekday=[rrule.weekday(day, rank) for rank, day in pattern.ranked] or pattern.weekdays or range(7),
        bymonthday=[min(day, last) for day in pattern.month_days] or None,
        byyearday=pattern.year_days or None,
        byweekno=pattern.weeks or None,
        bysetpos=pattern.positions or None,
    )
    return frozenset(moment.date() for moment in rule)
