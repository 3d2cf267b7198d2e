"""Ranges of days."""

from datetime import timedelta

from hearthkeep.language.times import dates
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.dates import Dates, Days, View
from hearthkeep.language.times.grammar.relations import inside
from hearthkeep.language.times.lengths import DAY, WEEK, Length
from hearthkeep.language.times.when import Grain

rule = Rules()

rule.same("END", "DATES|RELATED|MAYBE_DATES|WEEKDAY|ANY_MONTH|WHOLE_YEAR")
rule("END", "now")(lambda: dates.current(DAY))
rule.same("DATES", "RANGE")


@rule("RANGE", "from? DATES|WEEKDAY to|until|through|-|–|/ END", "from END to|until|through|-|– END")
@rule("RANGE", "between END and END", "ANY_MONTH -|–|to|through ANY_MONTH $")
def from_one_to_another(start: Dates, end: Dates) -> Dates | None:
    return dates.between(start, end) if Grain.DAYS not in (start.grain, end.grain) else None


@rule("RANGE", "from? DAY_OF_MONTH to|until|through|-|– DATES", "between DAY_OF_MONTH and DATES")
def from_a_numbered_day(start: Dates, end: Dates) -> Dates | None:
    return dates.between(start, end) if end.grain is Grain.DAY and end.cycle != WEEK else None


@rule("RANGE", "from? DAY_OF_YEAR to|until|through|-|– DAY_OF_MONTH $", "between DAY_OF_YEAR and DAY_OF_MONTH $")
def to_a_numbered_day(start: Dates, end: Dates) -> Dates:
    return dates.between(start, end)


@rule("RANGE", "from? DAY_OF_MONTH to|until|through|-|– DAY_OF_MONTH of|in? CURRENT")
@rule("RANGE", "between DAY_OF_MONTH and DAY_OF_MONTH of|in? CURRENT")
def numbered_days_inside(start: Dates, end: Dates, month: Dates) -> Dates | None:
    return inside(dates.between(start, end), month)


@rule("DATES", "RANGE of|,? CURRENT|WHOLE_YEAR")
def range_inside(inner: Dates, outer: Dates) -> Dates | None:
    return inside(inner, outer)


@rule("DATES", "CURRENT ,? RANGE")
def inside_then_range(outer: Dates, inner: Dates) -> Dates | None:
    return inside(inner, outer)


@rule("RELATED", "for LENGTH ,? from|starting|beginning on|from? DATES")
def lasting(length: Length, start: Dates) -> Dates | None:
    def pick(days: Days, _: View) -> Days:
        return Days(days.first, length.after_day(days.first) - timedelta(1))

    return dates.derived(start, Grain.DAYS, pick) if length.in_whole_days and length.roughly().days else None


@rule("REST", "the? rest of CURRENT|THE_CURRENT", "later CURRENT")
def rest_of(outer: Dates) -> Dates | None:
    return dates.between(dates.current(DAY), outer)


@rule("DATES", "earlier CURRENT")
def so_far(outer: Dates) -> Dates:
    return dates.between(outer, dates.current(DAY))
