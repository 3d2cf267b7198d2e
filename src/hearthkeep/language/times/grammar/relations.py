"""Days by their relation to others: before them, after them or inside them.

Nothing is counted from a RELATED day in its turn, since each such step would multiply the work of finding it.
"""

from datetime import timedelta

from hearthkeep.language.times import dates
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.dates import Dates, Days, View
from hearthkeep.language.times.lengths import DAY, MONTH, WEEK, YEAR, Length
from hearthkeep.language.times.when import Grain

rule = Rules()

rule.same("STEPS", "LENGTH")
rule("STEPS", "the CYCLE")(lambda unit: Length(**unit))
rule("STEPS", "day")(lambda: DAY)


@rule("RELATED", "STEPS after|from DATES")
def after(length: Length, day: Dates) -> Dates | None:
    return dates.shifted(day, length) if length.in_whole_days and day.grain is Grain.DAY else None


@rule("RELATED", "STEPS before DATES")
def before(length: Length, day: Dates) -> Dates | None:
    return after(length * -1, day)


@rule("DATES", "LENGTH on? NEAR_DAY")
def a_week_on(length: Length, day: Dates) -> Dates | None:
    return dates.shifted(day, length) if length in (WEEK, WEEK * 2, WEEK * 3) else None


rule("NEAR_DAY", "WEEKDAY_NAME")(lambda number: dates.coming(dates.weekday(number)))
rule("NEAR_DAY", "DAYS_AWAY")(lambda step: dates.current(DAY, step))
rule("DATES", "NEAR_DAY week $")(lambda day: dates.shifted(day, WEEK))


@rule("RELATED", "the RECURRING after DATES")
def first_after(recurring: Dates, other: Dates) -> Dates:
    return dates.derived(other, recurring.grain, lambda days, view: dates.beyond(recurring, days, view, ahead=True))


@rule("RELATED", "the RECURRING before DATES")
def last_before(recurring: Dates, other: Dates) -> Dates:
    return dates.derived(other, recurring.grain, lambda days, view: dates.beyond(recurring, days, view, ahead=False))


@rule("RELATED", "the? week of|starting|beginning|commencing on? DATES")
def week_of(day: Dates) -> Dates | None:
    week = dates.derived(day, Grain.WEEK, lambda days, _: dates.whole(WEEK, days.first))
    return week if day.grain is Grain.DAY else None


# One inside another

rule.same("YEARLY", "ANY_MONTH|DAY_OF_YEAR")
rule("YEARLY", "the? SEASON_NAME")(dates.season)
rule.same("WIDER", "CURRENT|CALENDAR|WHOLE_YEAR", "ANY_MONTH $", "the? SEASON")
rule("WIDER", "STEP ANY_MONTH")(lambda step, month: dates.stepped(month, step))
rule("WIDER", "the month")(lambda: dates.each(MONTH))
rule("WIDER", "the year")(lambda: dates.each(YEAR))
rule.same("RANK", "ORDINAL")
rule("RANK", "last|final")(lambda: -1)
rule.same("RANKED", "WEEKDAY|WEEKEND")
rule("RANKED", "day")(lambda: dates.each(DAY))
rule("RANKED", "week")(lambda: dates.each(WEEK))


@rule("DATES", "WEEKDAY|YEARLY of|,? CURRENT", "DAY_OF_MONTH of CURRENT", "the NTH_DAY CURRENT")
@rule("DATES", "YEARLY of? WHOLE_YEAR", "the NTH_DAY of THE_MONTH")
def inside(inner: Dates, outer: Dates) -> Dates | None:
    return dates.within(inner, outer) if inner.cycle and dates.GRAINS[inner.cycle] is outer.grain else None


rule("NTH_DAY", "ORDINAL")(dates.day_of_month)
rule("THE_MONTH", "the month")(lambda: dates.each(MONTH))
rule("DATES", "CURRENT ,|on? WEEKDAY")(lambda outer, inner: inside(inner, outer))


@rule("DATES", "the? RANK RANKED of|in WIDER")
def nth_inside(nth: int, inner: Dates, outer: Dates) -> Dates | None:
    return dates.within(inner, outer, nth) if nth and outer.grain is not Grain.DAY else None


@rule("DATES", "the? THIRD -? WIDER|THE_CURRENT")
def third_of(third: int, outer: Dates) -> Dates | None:
    def pick(days: Days, _: View) -> Days:
        count = (days.last - days.first).days + 1
        start, end = (days.first + timedelta(count * edge // 3) for edge in (third, third + 1))
        return Days(start, end - timedelta(1))

    return dates.derived(outer, Grain.DAYS, pick) if outer.grain is not Grain.DAY else None
