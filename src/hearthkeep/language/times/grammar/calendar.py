"""Dates as a calendar gives them. DATES are sure to be such, and MAYBE_DATES need a word to lead to them."""

import re
from datetime import date

from hearthkeep.language.times import dates
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.dates import Dates
from hearthkeep.language.times.lengths import DAY, MONTH, WEEK
from hearthkeep.language.times.when import Grain

rule = Rules()

# A year written with two digits lies in the hundred years that end with this one.
_LAST_SHORT_YEAR = 2049


rule.same("MONTH", "MONTH_NAME|MONTH_MAYBE")
rule.same("DATES", "CALENDAR|DAY_OF_YEAR")
rule.same("NAMED", "CALENDAR|DAY_OF_YEAR|MAYBE_DAY", "in|of|during NAMED|ANY_MONTH|WHOLE_YEAR")
rule.same("MAYBE_DATES", "MAYBE_DAY")
rule.same("FIGURES", "NTH_FIGURE")
rule("FIGURES", "DIGITS")(int)


@rule("DAY", "NUMBER|ORDINAL")
def day_number(number: int) -> int | None:
    return number if 1 <= number <= 31 else None


@rule("DAY_OF_YEAR", "the? DAY of MONTH", "the? DAY .|-|/? MONTH_NAME", "the? DAY .|-|/? MONTH_MAYBE $")
@rule("MAYBE_DAY", "the? DAY MONTH_MAYBE")
def day_then_month(day: int, month: int) -> Dates:
    return dates.day_of_year(month, day)


@rule("DAY_OF_YEAR", "the? FIGURES MONTH_MAYBE")
def figures_then_month(day: int, month: int) -> Dates | None:
    """Of the months only May is at home after a number, as in "these 2 may help"."""
    return dates.day_of_year(month, day) if month != 5 and 1 <= day <= 31 else None


@rule("DAY_OF_YEAR", "MONTH .|-|/|the? DAY $", "MONTH the? NTH_FIGURE", "MONTH_NAME the? DAY")
@rule("MAYBE_DAY", "MONTH_MAYBE the? DAY")
def month_then_day(month: int, day: int) -> Dates:
    return dates.day_of_year(month, day)


@rule("CALENDAR", "the? DAY of|.|-|/? MONTH ,|.|-|/? FULL_YEAR")
def day_month_year(day: int, month: int, year: int) -> Dates:
    return dates.fixed(DAY, year, month, day)


@rule("CALENDAR", "MONTH the|.|-|/? DAY ,|-|/? FULL_YEAR")
def month_day_year(month: int, day: int, year: int) -> Dates:
    return dates.fixed(DAY, year, month, day)


@rule("CALENDAR", "YEAR -|/ MONTH -|/ DAY")
def year_month_day(year: int, month: int, day: int) -> Dates:
    return dates.fixed(DAY, year, month, day)


rule.same("FULL_YEAR", "YEAR")


@rule("FULL_YEAR", "DIGITS $")
def distant_year(written: str) -> int | None:
    return int(written) if int(written) >= 1000 else None


@rule("CALENDAR", "MONTH of|,? YEAR")
def month_and_year(month: int, year: int) -> Dates:
    return dates.fixed(MONTH, year, month)


@rule("DATES", "TRIPLE")
def date_in_figures(written: str) -> Dates | None:
    first, second, third = re.split(r"\D", written)
    if len(first) == 4:
        return dates.fixed(DAY, int(first), int(second), int(third))
    if len(third) == 2 and ("." not in written or len(second) == 2):
        return dates.in_figures(int(first), int(second), _LAST_SHORT_YEAR - (_LAST_SHORT_YEAR - int(third)) % 100)
    return dates.in_figures(int(first), int(second), int(third)) if len(third) == 4 else None


@rule("MAYBE_DATES", "SLASHED $")
def day_and_month_in_figures(written: str) -> Dates | None:
    a, b = map(int, written.split("/"))
    return dates.in_figures(a, b) if 1 <= min(a, b) <= 12 and max(a, b) <= 31 else None


@rule("DATES", "SLASHED $")
def figures_unlike_a_fraction(written: str) -> Dates | None:
    return day_and_month_in_figures(written) if re.search(r"\b0|\b(1[3-9]|[23]\d)", written) else None


@rule("DATES", "SLASHED , YEAR")
def figures_and_a_year(written: str, year: int) -> Dates:
    a, b = map(int, written.split("/"))
    return dates.in_figures(a, b, year)


@rule("MAYBE_DATES", "MONTH_SLASH_YEAR $")
def month_and_year_in_figures(written: str) -> Dates:
    month, year = map(int, written.split("/"))
    return dates.fixed(MONTH, year, month)


@rule("DATES", "on DECIMAL $")
def figures_with_a_point(written: str) -> Dates | None:
    return figures_unlike_a_fraction(written.replace(".", "/"))


@rule("DATES", "on DIGITS - DIGITS $")
def figures_with_a_hyphen(a: str, b: str) -> Dates | None:
    return figures_unlike_a_fraction(f"{a}/{b}")


@rule("MAYBE_DATES", "ISO_MONTH")
def iso_month(written: str) -> Dates:
    return dates.fixed(MONTH, int(written[:4]), int(written[5:]))


@rule("DATES", "ISO_WEEK")
def iso_week(written: str) -> Dates:
    year, week = int(written[:4]), int(written[6:])
    return Dates(Grain.WEEK, lambda _: dates.whole(WEEK, date.fromisocalendar(year, week, 1)), relative=False)
