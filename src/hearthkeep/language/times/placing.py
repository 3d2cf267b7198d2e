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


def place(said: Said, span: tuple[int, int], now: datetime, view: View) -> When:
    """Raises ValueError if there is no such day."""
    edge = said.edge or Edge.ON
    if said.through:
        return _from_one_to_another(replace(said, through=None), said.through, span, now, view)
    if said.exact:
        period = said.exact(now)
        grain = Grain.MOMENT if len(set(period.instants)) == 1 else Grain.HOURS
        return When(span, period, grain, edge, relative=said.relative)
    repeats, days = _rhythm(said), said.dates or _EVERY_DAY
    view = replace(view, repeating=bool(repeats))
    hours, period, other = _two_readings(said, now, view)
    return When(
        span,
        period,
        days.grain if hours is None else Grain.MOMENT if hours.start == hours.end else Grain.HOURS,
        edge,
        dated=bool(said.dates) or repeats is Repeats.DAILY,
        relative=bool(said.dates) and days.relative and repeats in (None, Repeats.OTHER),
        repeats=repeats,
        other=other,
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


def _from_one_to_another(first: Said, second: Said, span: tuple[int, int], now: datetime, view: View) -> When:
    start = place(first, span, now, view)
    end = place(second, span, now, view.looking(start.period.start.date(), ahead=True))
    if end.period.end.timestamp() <= start.period.start.timestamp():
        raise ValueError("it ends before it begins")
    period = Period(start.period.start, end.period.end)
    return When(span, period, Grain.HOURS, start.edge, relative=start.relative or end.relative)


def _rhythm(said: Said) -> Repeats | None:
    """The days of "every week" cannot be known, and "every day, Monday to Friday" comes round weekly."""
    if said.repeats is Repeats.DAILY:
        return Repeats.WEEKLY if said.dates else Repeats.DAILY
    return Repeats.OTHER if said.repeats and not said.dates else said.repeats


def _two_readings(said: Said, now: datetime, view: View) -> tuple[Hours | None, Period, Period | None]:
    """The likeliest hours and their period, and the next likeliest period. Doubt about the day comes first."""
    days = said.dates or _EVERY_DAY

    def period_of(hours: Hours | None, view: View) -> Period:
        once = said.dates and not said.repeats
        return _on(days.find(view), hours, now.tzinfo) if once else _nearest(days, hours, now, view)

    found = [(hours, period_of(hours, view)) for hours in said.readings]
    # "At 7" is in the morning, unless the evening is as fair and it is the one that is still to come.
    if not said.repeats and all(hours and hours.waking for hours in said.readings):
        if said.dates and found[0][1].start.date() == view.today:
            found.sort(key=lambda each: not _fits(each[1], now, view))
        elif not said.dates and view.soonest:
            found.sort(key=lambda each: abs(each[1].start - now))
    (hours, period), *others = found
    rivals = [_second_time_round(period), *(other for _, other in others)]
    with suppress(ValueError):
        rivals.insert(0, period_of(hours, replace(view, rival=True)))
    if days.relative and _fits(period, now, view):
        rivals = [rival for rival in rivals if _fits(rival, now, view)]
    return hours, period, next((rival for rival in rivals if rival.instants != period.instants), None)


def _on(days: Days, hours: Hours | None, zone: tzinfo | None) -> Period:
    """From an hour of the first day to an hour of the last. An exact time is on the first."""
    start, end = hours or Hours(timedelta(), _ONE_DAY)
    first, last = (
        on_the_wall(days.first, start, zone),
        on_the_wall(days.first if start == end else days.last, end, zone),
    )
    return Period(first, max(first, last, key=datetime.timestamp))


def _fits(period: Period, now: datetime, view: View) -> bool:
    """Whether a period lies on the side of the present at which the words look."""
    (start, end), present = period.instants, now.timestamp()
    return (end > present or start == present) if view.ahead else start <= present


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
