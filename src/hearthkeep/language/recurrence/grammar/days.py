"""The days that a schedule names. Each phrase is worth `Terms`, and SOME_DAYS is any of them."""

from collections.abc import Iterable
from dataclasses import replace

from hearthkeep.language.recurrence.pattern import WEEKEND, WORKING_DAYS, Pattern
from hearthkeep.language.recurrence.terms import Terms
from hearthkeep.language.times.chart import Rules

rule = Rules()

Numbers = tuple[int, ...]


def listing(symbol: str, item: str) -> None:
    """One or more of an item, as a tuple. Speech comes with no commas."""
    rule(symbol, item)(lambda one: (one,))
    rule(symbol, f"{item} ,? and|&|/? {symbol}")(lambda one, rest: (one, *rest))


def _in_order(numbers: Iterable[int]) -> Numbers:
    return tuple(sorted(set(numbers), key=lambda number: (number < 0, number)))


def _weekdays(numbers: Iterable[int], *, repeats: bool = False) -> Terms:
    return Terms(repeats, days=Pattern(weekdays=_in_order(numbers)))


# Days of the week

rule.same("DAY_NUMBER", "WEEKDAY_NAME|WEEKDAY_MAYBE|WEEKDAYS")
rule("IN_WEEK", "WEEKDAY_NAME|WEEKDAY_MAYBE")(lambda day: _weekdays([day]))
rule("IN_WEEK", "WEEKDAYS")(lambda day: _weekdays([day], repeats=True))
rule("IN_WEEK", "the? weekend")(lambda: _weekdays(WEEKEND))
rule("IN_WEEK", "the? weekends")(lambda: _weekdays(WEEKEND, repeats=True))
rule("WORKDAY", "weekday|workday", "week|work|working|business day")(lambda: _weekdays(WORKING_DAYS))
rule("IN_WEEK", "weekdays|workdays", "week|work|working|business days")(lambda: _weekdays(WORKING_DAYS, repeats=True))
rule.same("IN_WEEK", "WORKDAY")
rule.same("WEEK_DAYS", "IN_WEEK")


@rule("IN_WEEK", "from? DAY_NUMBER to|through|-|– DAY_NUMBER")
def from_one_to_another(first: int, last: int) -> Terms:
    return _weekdays(((first + step) % 7 for step in range((last - first) % 7 + 1)), repeats=True)


@rule("WEEK_DAYS", "IN_WEEK ,? and|&|/? WEEK_DAYS", "IN_WEEK ,? and on|every|each WEEK_DAYS")
def both(one: Terms, rest: Terms) -> Terms:
    return _weekdays(one.days.weekdays + rest.days.weekdays, repeats=one.repeats or rest.repeats)


# Days of the month

rule.same("PLACE", "the? RANK")
rule("PLACE", "the? ORDINAL -? to|from? -? the? last")(lambda rank: -rank or None)
rule("PLACE", "the? penultimate", "the? next to last")(lambda: -2)
listing("PLACES", "PLACE")
listing("NUMBERS", "DAY")
listing("MONTHS", "MONTH")


@rule("NUMBERED", "PLACES day|days?", "day|days NUMBERS")
def numbered(days: Numbers) -> Terms | None:
    return Terms(days=Pattern(month_days=_in_order(days))) if all(0 < abs(day) <= 31 for day in days) else None


rule("MONTH_END", "at|on? the? beginning|begin|start")(lambda: numbered((1,)))
rule("MONTH_END", "at|on? the? end")(lambda: numbered((-1,)))


@rule("RANKED_DAYS", "PLACES DAY_NUMBER")
def ranked(ranks: Numbers, day: int) -> Terms | None:
    pairs = tuple((rank, day) for rank in _in_order(ranks))
    return Terms(days=Pattern(ranked=pairs)) if all(0 < abs(rank) <= 5 for rank in ranks) else None


@rule("RANKED_DAYS", "PLACES DAY_NUMBER ,? and? RANKED_DAYS")
def several_ranked(ranks: Numbers, day: int, rest: Terms) -> Terms | None:
    first = ranked(ranks, day)
    return first and Terms(days=Pattern(ranked=first.days.ranked + rest.days.ranked))


@rule("POSITIONED", "PLACES WORKDAY", "PLACES instance|occurrence? of WEEK_DAYS")
def by_position(ranks: Numbers, among: Terms) -> Terms | None:
    days = replace(among.days, positions=_in_order(ranks))
    return Terms(days=days) if all(0 < abs(rank) <= 23 for rank in ranks) else None


rule.same("IN_MONTH", "NUMBERED|RANKED_DAYS|POSITIONED")


# Days of the year


@rule("IN_YEAR", "IN_MONTH|MONTH_END of|in MONTHS")
def in_some_months(days: Terms, months: Numbers) -> Terms:
    return Terms(days=replace(days.days, months=_in_order(months)))


@rule("IN_YEAR", "MONTH the? NUMBERS")
def month_then_days(month: int, days: Numbers) -> Terms:
    return Terms(days=Pattern(month_days=_in_order(days), months=(month,)))


rule("IN_YEAR", "the? NUMBERS of? MONTH")(lambda days, month: month_then_days(month, days))


@rule("IN_YEAR", "DAY_NAME|FEAST_NAME")
def fixed_feast(entry: dict[str, list[int]]) -> Terms | None:
    """A feast that moves, or differs by country, is no pattern."""
    return month_then_days(entry["on"][0], (entry["on"][1],)) if entry.keys() == {"on"} else None


@rule("SOME_MONTHS", "in|during|of MONTHS")
def months(numbers: Numbers) -> Terms:
    return Terms(days=Pattern(months=_in_order(numbers)))


listing("COUNTS", "NUMBER")


@rule("TERM", "in|of week|weeks COUNTS")
def numbered_weeks(weeks: Numbers) -> Terms | None:
    return Terms(days=Pattern(weeks=_in_order(weeks))) if all(1 <= week <= 53 for week in weeks) else None


rule.same("SOME_DAYS", "WEEK_DAYS|IN_MONTH|IN_YEAR")
rule.same("TERM", "on|at? SOME_DAYS", "SOME_MONTHS")
