"""Placing what was said on the household's calendar."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta, tzinfo
from functools import partial

from hearthkeep.language.times import dates
from hearthkeep.language.times.clocks import Hours, on_the_wall
from hearthkeep.language.times.dates import Dates, Days, View
from hearthkeep.language.times.lengths import DAY
from hearthkeep.language.times.said import Said
from hearthkeep.language.times.when import Edge, Grain, Period, Repeats, When

_ONE_DAY = timedelta(1)
_EVERY_DAY = dates.each(DAY)


def place(said: Said, span: tuple[int, int], now: datetime, view: View, *, soonest: bool) -> When:
    """`soonest` takes a bare "at 7" as the nearer of morning and evening. Raises ValueError for no such day."""
    when = partial(When, span, edge=said.edge or Edge.ON)
    if said.through:
        start = place(replace(said, through=None), span, now, view, soonest=soonest)
        end = place(said.through, span, now, view.looking(start.period.start.date(), ahead=True), soonest=soonest)
        period = Period(start.period.start, end.period.end)
        if period.end.timestamp() <= period.start.timestamp():
            raise ValueError("it ends before it begins")
        return when(period, Grain.HOURS, relative=start.relative or end.relative)
    if said.exact:
        period = said.exact(now)
        return when(period, Grain.HOURS if len(set(period.instants)) > 1 else Grain.MOMENT, relative=said.relative)

    repeats = said.repeats if said.dates or said.repeats in (None, Repeats.DAILY) else Repeats.OTHER
    if repeats is Repeats.DAILY and said.dates and said.dates.cycle != DAY:
        repeats = Repeats.WEEKLY
    days, readings = said.dates or _EVERY_DAY, _readings(said)
    view = replace(view, repeating=bool(repeats))
    if repeats or not said.dates:
        found = [(hours, _nearest(days, hours, now, view)) for hours in readings]
        if soonest and not repeats and all(hours and hours.waking for hours in readings):
            found.sort(key=lambda each: abs(each[1].start - now))
        rivals = []
    else:
        day = days.find(view)
        found = [(hours, _on(day, hours, now.tzinfo)) for hours in readings]
        # "Today at 7", said at noon of something still to come, is this evening.
        if day.first == view.today and all(hours and hours.waking for hours in readings):
            found.sort(key=lambda each: not _fits(each[1], now, view))
        rivals = _rivals(days, found[0][0], now, view)
    (hours, period), *others = found
    rivals += [_second_time_round(period), *(other for _, other in others)]
    if days.relative and _fits(period, now, view):
        rivals = [rival for rival in rivals if _fits(rival, now, view)]
    return when(
        period,
        _grain(days, hours),
        dated=bool(said.dates) or repeats is Repeats.DAILY,
        relative=bool(said.dates) and days.relative and repeats in (None, Repeats.OTHER),
        repeats=repeats,
        other=next((rival for rival in rivals if rival.instants != period.instants), None),
        around=partial(_around, days, hours, view, now.tzinfo) if repeats else None,
    )


def every_year(when: When, view: View) -> When:
    """The same day in each year, though in none before a year that was given."""
    first = when.period.start
    around = partial(
        _around, dates.day_of_year(first.month, first.day), None, replace(view, repeating=True), first.tzinfo
    )

    def anniversaries(period: Period) -> Iterator[Period]:
        return (each for each in around(period) if when.relative or each.end > first)

    return replace(when, repeats=Repeats.YEARLY, around=anniversaries)


def _readings(said: Said) -> tuple[Hours | None, ...]:
    if said.clock:
        return (said.clock.in_part(said.part) if said.part else said.clock).readings
    return (said.part.hours if said.part else None,)


def _grain(days: Dates, hours: Hours | None) -> Grain:
    if hours is None:
        return days.grain
    return Grain.MOMENT if hours.start == hours.end else Grain.HOURS


def _on(days: Days, hours: Hours | None, zone: tzinfo | None) -> Period:
    """The whole of some days, or some hours of the first."""
    start, end = hours or Hours(timedelta(), days.last - days.first + _ONE_DAY)
    first, last = on_the_wall(days.first, start, zone), on_the_wall(days.first, end, zone)
    return Period(first, max(first, last, key=datetime.timestamp))


def _fits(period: Period, now: datetime, view: View) -> bool:
    """Whether a period lies on the side of the present at which the words look."""
    (start, end), present = period.instants, now.timestamp()
    return (end > present or start == present) if view.ahead else start <= present


def _rivals(days: Dates, hours: Hours | None, now: datetime, view: View) -> list[Period]:
    with suppress(ValueError):
        return [_on(days.find(replace(view, rival=True)), hours, now.tzinfo)]
    return []


def _second_time_round(period: Period) -> Period:
    """The same time of day an hour later, on the night when the clocks go back."""
    if period.start != period.end:
        return period
    again = period.start.replace(fold=1)
    return Period(again, again)


def _nearest(days: Dates, hours: Hours | None, now: datetime, view: View) -> Period:
    # Last night may not be over yet.
    origin = view.today - _ONE_DAY if view.ahead else view.today
    occurrences = _occurrences(days, hours, view.looking(origin, ahead=view.ahead), now.tzinfo)
    return next(each for each in occurrences if _fits(each, now, view))


def _around(days: Dates, hours: Hours | None, view: View, zone: tzinfo | None, period: Period) -> Iterator[Period]:
    # The calendar ends somewhere, and so do the tables of feasts.
    with suppress(ValueError, OverflowError):
        origin = max(period.start.date(), date(1000, 1, 1)) - 3 * _ONE_DAY
        for each in _occurrences(days, hours, view.looking(origin, ahead=True), zone):
            if each.start.timestamp() > period.end.timestamp():
                return
            yield each


def _occurrences(days: Dates, hours: Hours | None, view: View, zone: tzinfo | None) -> Iterator[Period]:
    """Without end, in the view's direction. "Weekends at 9" is on both days."""
    found = days.find(view)
    while True:
        count = (found.last - found.first).days + 1
        each_day = [dates.one(found.first + timedelta(i)) for i in range(count)] if hours else [found]
        yield from (_on(day, hours, zone) for day in each_day[:: 1 if view.ahead else -1])
        previous, found = found, dates.beyond(days, found, view, ahead=view.ahead)
        if found <= previous if view.ahead else found >= previous:
            raise ValueError("it does not come round")
