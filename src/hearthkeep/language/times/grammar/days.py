"""Days by a name that comes round, or by their distance from today."""

from dataclasses import replace
from typing import Any

from hearthkeep.language.times import dates
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.dates import Dates, Days, View
from hearthkeep.language.times.lengths import DAY, MONTH, WEEK, YEAR, Length
from hearthkeep.language.times.named_days import named_day
from hearthkeep.language.times.when import Grain

rule = Rules()

rule("WEEKDAY", "WEEKDAY_NAME|WEEKDAY_MAYBE")(dates.weekday)
rule("ANY_MONTH", "MONTH")(dates.month_of_year)
rule("DATES", "MONTH_NAME")(dates.month_of_year)
rule("SEASON", "SEASON_NAME $")(dates.season)
rule("DAY_OF_MONTH", "the? DAY")(dates.day_of_month)
rule("MAYBE_DATES", "the ORDINAL $")(dates.day_of_month)
rule("DATES", "the|on NTH_FIGURE $")(dates.day_of_month)
rule("WEEKEND", "weekend")(lambda: dates.WEEKEND)
rule.same("DATES", "the WEEKEND", "FEAST")
rule.same("MAYBE_DATES", "ANY_MONTH $", "the? SEASON", "WHOLE_YEAR $", "the month of ANY_MONTH")
rule.same("RECURRING", "WEEKDAY $", "ANY_MONTH $", "WEEKEND|SEASON|FEAST")
rule("RECURRING", "WEEKDAY_NAME")(dates.weekday)


@rule("DATES", "WEEKDAY_NAME")
@rule("MAYBE_DATES", "WEEKDAY_MAYBE $")
def weekday(number: int) -> Dates:
    return dates.not_today(dates.weekday(number))


@rule("DATES", "the NTH_SPELLED $")
def ordinal_too_high_for_a_rank(day: int) -> Dates | None:
    return dates.day_of_month(day) if day > 10 else None


@rule("FEAST", "DAY_NAME", "FEAST_NAME $")
@rule("YEARLY", "DAY_NAME|FEAST_NAME")
def feast(entry: dict[str, Any]) -> Dates:
    return named_day(entry)


@rule("WHOLE_YEAR", "YEAR")
def whole_year(year: int) -> Dates:
    return dates.fixed(YEAR, year)


@rule("DATES", "WEEKDAY ,? CALENDAR|DAY_OF_YEAR|MAYBE_DAY")
def weekday_and_date(_: Dates, day: Dates) -> Dates | None:
    return day if day.grain is Grain.DAY else None


@rule("DATES", "WEEKDAY ,? the DAY $", "WEEKDAY ,? NTH_FIGURE $")
def weekday_and_day(weekday: Dates, day: int) -> Dates:
    """The nearest month, on either side, in which the two agree."""
    numbered = dates.day_of_month(day)

    def find(view: View) -> Days:
        either = (numbered.find(replace(view, ahead=ahead)) for ahead in (view.ahead, not view.ahead))
        agreeing = (days for days in either if weekday.find(view.looking(days.first, ahead=True)) == days)
        return next(agreeing, None) or numbered.find(view)

    return Dates(Grain.DAY, find)


# Counted from today

rule("DATES", "STEP RECURRING")(lambda step, recurring: dates.stepped(recurring, step))
rule("DATES", "DAYS_AWAY")(lambda step: dates.current(DAY, step))
rule("DATES", "the? next|following day")(lambda: dates.current(DAY, 1))
rule("DATES", "the? previous day")(lambda: dates.current(DAY, -1))
rule("DATES", "this day $")(lambda: dates.current(DAY))
rule("DATES", "this|the? coming week")(lambda: dates.current(WEEK, 1))
rule.same("DATES", "CURRENT")


rule("DATES", "this|the coming|upcoming RECURRING")(dates.coming)


@rule("CURRENT", "STEP CYCLE")
def this_or_next(step: int, unit: dict[str, int]) -> Dates | None:
    """ "The last day" is the end of something, and not yesterday."""
    return dates.current(Length(**unit), step) if Length(**unit) != DAY else None


@rule("THE_CURRENT", "the? CYCLE")
def the_current(unit: dict[str, int]) -> Dates:
    return dates.current(Length(**unit))


@rule("DATES", "the? CYCLE after the? next")
def after_next(unit: dict[str, int]) -> Dates:
    return dates.current(Length(**unit), 2)


@rule("DATES", "the? CYCLE before last")
def before_last(unit: dict[str, int]) -> Dates:
    return dates.current(Length(**unit), -2)


@rule("DATES", "the? RECURRING after the? next")
def recurring_after_next(recurring: Dates) -> Dates:
    following = dates.stepped(recurring, 1)
    return dates.derived(following, recurring.grain, lambda days, view: dates.beyond(recurring, days, view, ahead=True))


@rule("DATES", "OFFSET")
def some_days_away(length: Length) -> Dates | None:
    """ "Two years ago" names a year, and not the day two years before this one."""
    if not length.in_whole_days:
        return None
    unit = DAY if length.days or length.workdays else MONTH if length.months or length.years % 1 else YEAR
    return Dates(dates.GRAINS[unit], lambda view: dates.whole(unit, length.after_day(view.today)))


@rule("DATES", "NUMBER WEEKDAYS from now|today")
def some_weekdays_away(count: int, number: int) -> Dates:
    return dates.shifted(dates.coming(dates.weekday(number)), WEEK * (count - 1))
