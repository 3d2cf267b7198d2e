"""The hours of the day in which something happens more reliably than luck would explain.

A time is a count of minutes on the wall clock, and a day is a date's ordinal.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

DAY = 24 * 60
EVERY_DAY, WEEKDAYS, WEEKENDS = frozenset(range(7)), frozenset(range(5)), frozenset({5, 6})
# Evidence goes back four weeks, or eight for what happens once a week.
WEEKS, WEEKS_IF_WEEKLY = 4, 8

_FEWEST_DAYS = 5
_MOST_DAYS = 0.6
_WIDTHS = (30, 60, 120, 180)
_STEP = 10
# There are about so many ways to pick some days of the week, and each gives luck another try.
_PICKING_DAYS = 10
# Little happens in the small hours, so luck has less than the whole day to spread events over.
_AWAKE = 20 * 60


@dataclass(frozen=True)
class Window:
    """`days` are days of the week, from Monday as 0. Its minutes count from their midnight, and may leave the day."""

    days: frozenset[int]
    start: int
    end: int

    def covers(self, at: int) -> bool:
        day, minute = divmod(at - self.start, DAY)
        return minute < self.end - self.start and weekday(day) in self.days


@dataclass(frozen=True)
class Calendar:
    """The first and the last day on which something could have been seen."""

    first: int
    last: int

    def days_of(self, days: frozenset[int]) -> list[int]:
        weeks = WEEKS if len(days) > 1 else WEEKS_IF_WEEKLY
        return [day for day in range(max(self.first, self.last + 1 - 7 * weeks), self.last + 1) if weekday(day) in days]


def weekday(day: int) -> int:
    return (day - 1) % 7


def minutes_apart(earlier: int, later: int) -> int:
    """Between two times of day, by the shorter way round the clock. Negative if `later` comes first."""
    return (later - earlier + DAY // 2) % DAY - DAY // 2


def unlikeliest_window(times: Sequence[int], calendar: Calendar, chance: float) -> Window | None:
    """Of those that luck would give with less than this chance. A weekly one counts only if no broader one does."""
    by_day: defaultdict[int, list[int]] = defaultdict(list)
    for at in times:
        by_day[at // DAY].append(at % DAY)
        # A window may run past midnight.
        if at % DAY < max(_WIDTHS):
            by_day[at // DAY - 1].append(at % DAY + DAY)
    weekly = [frozenset({day}) for day in range(7)]
    usual = frozenset().union(*(days for days in weekly if _is_most(by_day, calendar.days_of(days))))
    broad = dict.fromkeys([EVERY_DAY, WEEKDAYS, WEEKENDS, *[usual] * (len(usual) > 1)])
    for choices in (broad, weekly):
        found = [
            (luck if days == EVERY_DAY else luck * _PICKING_DAYS, window)
            for days in choices
            for luck, window in _best_of_each_width(days, by_day, calendar)
        ]
        luck, window = min(found, key=lambda each: each[0], default=(1, None))
        if luck < chance:
            return window
    return None


def _is_most(happened: Iterable[int], days: Sequence[int]) -> bool:
    return len(set(days).intersection(happened)) > _MOST_DAYS * len(days)


def _best_of_each_width(
    days: frozenset[int], by_day: dict[int, list[int]], calendar: Calendar
) -> Iterator[tuple[float, Window]]:
    """Each with the chance that so many days would agree on some window of that width, were the times random."""
    tried = calendar.days_of(days)
    enough = max(_FEWEST_DAYS, _MOST_DAYS * len(tried))
    active = [by_day[day] for day in tried if day in by_day]
    # One Friday says nothing about Fridays.
    if len(active) < enough or (days != EVERY_DAY and len(tried) < 2 * len(days)):
        return
    starts = np.arange(0, DAY, _STEP)
    waits = np.array([np.array([*minutes, 2 * DAY])[np.searchsorted(minutes, starts)] - starts for minutes in active])
    for width in _WIDTHS:
        agreeing = (waits < width).sum(axis=0)
        start, count = int(starts[agreeing.argmax()]), int(agreeing.max())
        if count >= enough:
            dawn = max(start + width - DAY, 0)
            one_day_each = ([minute for minute in minutes if dawn <= minute < dawn + DAY] for minutes in active)
            here = _chance_of_at_least(count, [_share_covered(minutes, width) for minutes in one_day_each])
            # Any one of the events could have opened the window, at any hour.
            yield here * count * _AWAKE / width, Window(days, start, start + width)


def _share_covered(minutes: Sequence[int], width: int) -> float:
    """The chance that a window put down at random catches one of a day's events."""
    return min((width + sum(min(later - earlier, width) for earlier, later in pairwise(minutes))) / _AWAKE, 1)


def _chance_of_at_least(count: int, chances: Iterable[float]) -> float:
    exactly = np.ones(1)
    for chance in chances:
        exactly = np.convolve(exactly, [1 - chance, chance])
    return float(exactly[count:].sum())
