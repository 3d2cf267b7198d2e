"""Days of the calendar as words name them: ways of finding days, which combine into further ways."""

from calendar import monthrange
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import NamedTuple

from hearthkeep.language.times.lengths import DAY, MONTH, WEEK, YEAR, Length
from hearthkeep.language.times.lexicon import MONTH_FIRST, SOUTHERN
from hearthkeep.language.times.when import Grain

GRAINS = {DAY: Grain.DAY, WEEK: Grain.WEEK, MONTH: Grain.MONTH, YEAR: Grain.YEAR}
_ONE_DAY = timedelta(1)
# Eight years can pass between one 29 February and the next.
_MOST_CYCLES = 9


class Days(NamedTuple):
    first: date
    last: date


@dataclass(frozen=True)
class View:
    """Where and when the words were said, and how to take them."""

    today: date
    ahead: bool
    country: str | None = None
    small_hours: bool = False
    soonest: bool = True
    """A bare "at 7" is the nearer of morning and evening, as in "I'll be back at 7" but not "school starts at 7"."""
    origin: date | None = None
    """The day from which to look for "Friday", when that is not simply today."""
    rival: bool = False
    """Wherever people differ, take the less likely reading."""
    repeating: bool = False
    """A day that a month lacks falls on its last."""

    def looking(self, origin: date, *, ahead: bool) -> "View":
        return replace(self, origin=origin, ahead=ahead)


@dataclass(frozen=True)
class Dates:
    """`find` raises ValueError if there is no such day. `cycle` is how often the name comes round, if it does."""

    grain: Grain
    find: Callable[[View], Days]
    cycle: Length | None = None
    relative: bool = True
    is_range: bool = False


def one(day: date) -> Days:
    return Days(day, day)


def whole(unit: Length, day: date) -> Days:
    """The day, week, month or year that a day lies in. A week starts on Monday."""
    if unit == WEEK:
        day -= timedelta(day.weekday())
    elif unit != DAY:
        day = day.replace(month=1 if unit == YEAR else day.month, day=1)
    return Days(day, unit.after_day(day) - _ONE_DAY)


def cyclic(grain: Grain, cycle: Length, pick: Callable[[date, View], Days]) -> Dates:
    """What comes once in a cycle, and is picked from the cycle's first day: the nearest in the view's direction."""

    def find(view: View) -> Days:
        origin, step = view.origin or view.today, 1 if view.ahead else -1
        start = whole(cycle, origin).first
        for count in range(-1, _MOST_CYCLES):
            with suppress(ValueError):
                days = pick((cycle * (count * step)).after_day(start), view)
                if days.last >= origin if view.ahead else days.first <= origin:
                    return days
        raise ValueError("no such day")

    return Dates(grain, find, cycle)


def fixed(unit: Length, year: int, month: int = 1, day: int = 1) -> Dates:
    return Dates(GRAINS[unit], lambda _: whole(unit, date(year, month, day)), relative=False)


def weekday(number: int) -> Dates:
    return cyclic(Grain.DAY, WEEK, lambda monday, _: one(monday + timedelta(number)))


def day_of_month(day: int) -> Dates:
    return cyclic(Grain.DAY, MONTH, lambda first, view: _numbered(day, first, view))


def day_of_year(month: int, day: int) -> Dates:
    return cyclic(Grain.DAY, YEAR, lambda first, view: _numbered(day, first.replace(month=month), view))


def month_of_year(month: int) -> Dates:
    return cyclic(Grain.MONTH, YEAR, lambda first, _: whole(MONTH, first.replace(month=month)))


def season(northern_month: int) -> Dates:
    """Three whole months, as weather offices count them."""

    def pick(january: date, view: View) -> Days:
        first = january.replace(month=(northern_month + 6 * (view.country in SOUTHERN) - 1) % 12 + 1)
        return Days(first, (MONTH * 3).after_day(first) - _ONE_DAY)

    return cyclic(Grain.SEASON, YEAR, pick)


def in_figures(a: int, b: int, year: int | None = None) -> Dates:
    """3/4, in the country's order unless only the other order makes a date."""

    def find(view: View) -> Days:
        month_first = b > 12 or (a <= 12 and (view.country in MONTH_FIRST) != view.rival)
        month, day = (a, b) if month_first else (b, a)
        return (fixed(DAY, year, month, day) if year else day_of_year(month, day)).find(view)

    return Dates(Grain.DAY, find, None if year else YEAR, relative=not year)


def current(unit: Length, step: int = 0) -> Dates:
    """This week, or one some steps away. Someone who is still up at half past midnight may mean the day before."""

    def find(view: View) -> Days:
        still_up = unit == DAY and view.small_hours and view.rival
        return whole(unit, (unit * (step - still_up)).after_day(view.today))

    return Dates(GRAINS[unit], find)


def not_today(dates: Dates) -> Dates:
    """ "Friday", said on a Friday, is a week away: people have a shorter word for today."""

    def find(view: View) -> Days:
        if view.origin or view.rival:
            return dates.find(view)
        return dates.find(view.looking(view.today + _ONE_DAY * (1 if view.ahead else -1), ahead=view.ahead))

    return replace(dates, find=find)


def stepped(dates: Dates, step: int) -> Dates:
    """ "Last", "this" or "next" of something that comes round.

    "Next Friday" is next week's, or to others the first to come. "Last Friday" is the latest, or to others last week's.
    """

    def find(view: View) -> Days:
        nearest = dates.find(view.looking(view.today, ahead=step > 0 if step else view.ahead))
        if not step:
            return nearest
        if nearest.first <= view.today <= nearest.last:
            return beyond(dates, nearest, view, ahead=step > 0)
        week = whole(WEEK, view.today)
        if dates.cycle != WEEK:
            further = False
        elif week.first <= nearest.first <= week.last:
            further = (step > 0) != view.rival
        else:
            # To some, a week starts on Sunday.
            further = view.rival and step > 0 and view.today == week.last
        return beyond(dates, nearest, view, ahead=step > 0) if further else nearest

    return Dates(dates.grain, find)


def coming(dates: Dates) -> Dates:
    return Dates(dates.grain, lambda view: beyond(dates, one(view.today), view, ahead=True))


def beyond(dates: Dates, days: Days, view: View, *, ahead: bool) -> Days:
    """The first occurrence after some days, or the last before them."""
    return dates.find(view.looking(days.last + _ONE_DAY if ahead else days.first - _ONE_DAY, ahead=ahead))


def derived(dates: Dates, grain: Grain, change: Callable[[Days, View], Days]) -> Dates:
    """Days that are worked out from others, and come round when those do."""

    def pick(start: date, view: View) -> Days:
        days = dates.find(view.looking(start, ahead=True))
        return change(days if days.first >= start else beyond(dates, days, view, ahead=True), view)

    if dates.cycle and dates.cycle != WEEK:
        return cyclic(grain, dates.cycle, pick)
    return replace(dates, grain=grain, find=lambda view: change(dates.find(view), view))


def within(inner: Dates, outer: Dates, nth: int = 1) -> Dates:
    """ "Friday next week", "Easter 2027", "the second Monday of May". An `nth` of -1 is the last."""

    def pick(bounds: Days, view: View) -> Days:
        ahead = nth > 0
        days = inner.find(view.looking(bounds.first if ahead else bounds.last, ahead=ahead))
        for _ in range(abs(nth) - 1 + (days.first < bounds.first)):
            days = beyond(inner, days, view, ahead=ahead)
        if not bounds.first <= days.first <= bounds.last:
            raise ValueError("no such day")
        return days

    return derived(outer, inner.grain, pick)


def shifted(dates: Dates, length: Length) -> Dates:
    return derived(dates, Grain.DAY, lambda days, _: one(length.after_day(days.first)))


def between(start: Dates, end: Dates) -> Dates:
    """The end that says more is found first, and the other from it: in "1 to 7 March", the 7th."""

    def find(view: View) -> Days:
        # Of two that say as much, a range of dates may be under way, but "Monday to Wednesday" is not.
        if _rarity(end) > _rarity(start) or (_rarity(end) == _rarity(start) and view.ahead != (end.cycle == WEEK)):
            last = end.find(view).last
            first = start.find(view.looking(last, ahead=False)).first
        else:
            first = start.find(view).first
            last = end.find(view.looking(first, ahead=True)).last
        if last < first:
            raise ValueError("it ends before it begins")
        return Days(first, last)

    rarer = max(start, end, key=_rarity)
    relative = rarer.relative or any(each.relative and not each.cycle for each in (start, end))
    return Dates(Grain.DAYS, find, rarer.cycle, relative, is_range=True)


def each(unit: Length) -> Dates:
    return cyclic(GRAINS[unit], unit, lambda first, _: whole(unit, first))


def _rarity(dates: Dates) -> timedelta:
    return dates.cycle.roughly() if dates.cycle else timedelta.max


def _numbered(day: int, month: date, view: View) -> Days:
    return one(month.replace(day=min(day, monthrange(month.year, month.month)[1]) if view.repeating else day))


def _working_day(day: date, _: View) -> Days:
    if day.weekday() >= 5:
        raise ValueError("a weekend")
    return one(day)


WEEKEND = cyclic(Grain.DAYS, WEEK, lambda monday, _: Days(monday + timedelta(5), monday + timedelta(6)))
WORKING_DAY = cyclic(Grain.DAY, DAY, _working_day)
