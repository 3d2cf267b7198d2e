"""How often a schedule comes round, and at what times of day."""

from dataclasses import replace

from hearthkeep.language.recurrence.grammar.days import Numbers, listing, months, numbered
from hearthkeep.language.recurrence.pattern import Pattern
from hearthkeep.language.recurrence.terms import Terms
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.clocks import Clock, Part
from hearthkeep.language.times.lengths import DAY, MONTH, WEEK, YEAR, Length
from hearthkeep.language.times.lexicon import PARTS

rule = Rules()

_HOUR = Length(seconds=3600)
_NIGHT = Part(*PARTS["night"])
_ADVERBS = {
    "hourly": _HOUR,
    "daily|everyday": DAY,
    "weekly": WEEK,
    "fortnightly": WEEK * 2,
    "monthly": MONTH,
    "quarterly": MONTH * 3,
    "yearly|annually": YEAR,
}


@rule("HOW_OFTEN", "every|each STRETCH")
def every(length: Length) -> Terms | None:
    if length == Length(workdays=1) or not length.roughly():
        return None
    return Terms(True, step=length) if length.seconds else Terms(True, every=length)


for adverb, length in _ADVERBS.items():
    rule("HOW_OFTEN", adverb)(lambda length=length: every(length))

rule("EVERY_NTH", "every|each other|alternate", "on? alternate|alternating")(lambda: 2)
rule("EVERY_NTH", "every|each ORDINAL")(lambda nth: nth if nth > 1 else None)
rule("HOW_OFTEN", "EVERY_NTH ONE_UNIT")(lambda nth, unit: every(unit * nth))
rule("HOW_OFTEN", "every|each quarter")(lambda: every(MONTH * 3))
rule("HOW_OFTEN", "half -? hourly", "every|each half - hour")(lambda: every(_HOUR * 0.5))
rule("TERM", "nightly")(lambda: Terms(True, parts=(_NIGHT,)))
rule.same("TERM", "HOW_OFTEN")

rule("SO_OFTEN", "once")(lambda: 1)
rule("SO_OFTEN", "twice")(lambda: 2)
rule("SO_OFTEN", "thrice")(lambda: 3)
rule.same("SO_OFTEN", "NUMBER times|x")
rule("A_PERIOD", "a|an|per ONE_UNIT")(every)


@rule("TERM", "SO_OFTEN A_PERIOD|HOW_OFTEN", "NUMBER days A_PERIOD")
def so_often_in(count: int, period: Terms) -> Terms:
    return replace(period, per=count)


@rule("TERM", "every|each WEEK_DAYS|POSITIONED|IN_YEAR")
def each_of(days: Terms) -> Terms:
    return replace(days, repeats=True)


@rule("TERM", "every|each RANKED_DAYS")
def each_ranked(days: Terms) -> Terms | None:
    """ "Every second Tuesday" is every other one, and "every third Friday" may be either."""
    (rank, _), *others = days.days.ranked
    return each_of(days) if others or rank < 2 else None


rule("TERM", "every|each NTH_FIGURE $")(lambda day: (days := numbered((day,))) and each_of(days))
rule("TERM", "every|each NTH_FIGURE ,|and PLACES")(lambda day, rest: (days := numbered((day, *rest))) and each_of(days))
rule("TERM", "every|each MONTHS")(lambda numbers: replace(months(numbers), repeats=True, every=YEAR))


@rule("TERM", "EVERY_NTH WEEK_DAYS")
def every_other_weekday(nth: int, days: Terms) -> Terms | None:
    """ "Every other weekday" is not about weeks."""
    return replace(days, repeats=True, every=WEEK * nth) if nth == 2 and len(days.days.weekdays) != 5 else None


@rule("TERM", "every|each NUMBER WEEK_DAYS")
def every_few_weekdays(count: int, days: Terms) -> Terms | None:
    return replace(days, every=WEEK * count) if count and days.repeats and len(days.days.weekdays) != 5 else None


rule("OF_PERIOD", "of|in the|a month")(lambda: Terms(every=MONTH))
rule.same("OF_PERIOD", "of|in? HOW_OFTEN")


@rule("TERM", "on? IN_MONTH|MONTH_END OF_PERIOD")
def of_the_month(days: Terms, period: Terms) -> Terms | None:
    return days.joined(period) if period.every and period.every.months else None


rule("TERM", "HOW_OFTEN MONTH_END")(lambda period, days: of_the_month(days, period))
rule("TERM", "every|each IN_MONTH OF_PERIOD")(lambda days, period: of_the_month(each_of(days), period))
rule("TERM", "of HOW_OFTEN")(lambda period: period)

rule("YEAR_DAYS", "on? PLACES day|days")(lambda days: days)
rule("YEAR_DAYS", "on? day|days COUNTS")(lambda days: days)
rule("OF_YEAR", "of the year")(lambda: Terms(every=YEAR))
rule.same("OF_YEAR", "of HOW_OFTEN")


@rule("TERM", "HOW_OFTEN on? the? YEAR_DAYS")
def of_the_year(period: Terms, days: Numbers) -> Terms | None:
    fits = period.every and period.every.years and all(0 < abs(day) <= 366 for day in days)
    return replace(period, days=Pattern(year_days=days)) if fits else None


rule("TERM", "YEAR_DAYS OF_YEAR")(lambda days, period: of_the_year(period, days))
rule("TERM", "every|each YEAR_DAYS OF_YEAR")(lambda days, period: of_the_year(each_of(period), days))


# Times of day

rule("CLOCK", "DIAL p")(lambda clock: clock.from_hour(12))
rule("CLOCK", "DIAL a $")(lambda clock: clock.from_hour(0))
rule.same("TIME_OF_DAY", "READING")
rule("TIME_OF_DAY", "DIAL in the PART|PARTS", "DIAL at PART")(Clock.in_part)
rule("MORE_TIMES", "TIME_OF_DAY")(lambda clock: (clock,))
rule("MORE_TIMES", "TIME_OF_DAY ,? and|&? again? at? MORE_TIMES")(lambda clock, rest: (clock, *rest))
rule("TERM", "at|around about|around? MORE_TIMES")(lambda clocks: Terms(clocks=clocks))
rule("TERM", "CLOCK")(lambda clock: Terms(clocks=(clock,)))
rule("TERM", "CLOCK ,? and|& MORE_TIMES")(lambda clock, rest: Terms(clocks=(clock, *rest)))
rule("TERM", "CLOCK_RANGE")(lambda clock: Terms(window=clock))
rule("TERM", "on the hour")(lambda: Terms(on_the_hour=True))

listing("DAY_PARTS", "PART")
rule("TERM", "in|during the DAY_PARTS", "at DAY_PARTS")(lambda parts: Terms(parts=parts))
rule("TERM", "every|each DAY_PARTS")(lambda parts: Terms(True, parts=parts))
rule("TERM", "every|each PART and every|each PART")(lambda *parts: Terms(True, parts=parts))
rule("TERM", "in|on? the? PARTS")(lambda part: Terms(True, parts=(part,)))
rule("TERM", "EVERY_NTH PART|PARTS")(lambda nth, part: Terms(True, every=DAY * nth, parts=(part,)))
rule("TERM", "on? WEEK_DAYS PART")(lambda days, part: replace(days, parts=(part,)))
rule("TERM", "every|each WEEK_DAYS DAY_PARTS")(lambda days, parts: replace(days, repeats=True, parts=parts))


@rule("TERM", "EVERY_NTH WEEK_DAYS PART")
def every_other_evening(nth: int, days: Terms, part: Part) -> Terms | None:
    return every_other_weekday(nth, replace(days, parts=(part,)))
