"""Times that repeat."""

from hearthkeep.language.times import dates
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.dates import Dates
from hearthkeep.language.times.lengths import DAY, MONTH, Length
from hearthkeep.language.times.said import RHYTHMS, Said
from hearthkeep.language.times.when import Repeats

rule = Rules()


rule.same("REPEATING", "RECURRING|DAY_OF_YEAR|RANGE")


@rule("TIME", "every|each REPEATING")
def every(recurring: Dates) -> Said | None:
    return Said(recurring, repeats=RHYTHMS[recurring.cycle]) if recurring.cycle else None


rule("TIME", "WEEKDAYS")(lambda number: every(dates.weekday(number)))
rule("TIME", "weekends")(lambda: every(dates.WEEKEND))
rule("TIME", "weekdays", "every|each weekday")(lambda: Said(dates.WORKING_DAY, repeats=Repeats.WEEKLY))
rule("TIME", "weekday PARTS")(lambda part: Said(dates.WORKING_DAY, part, repeats=Repeats.WEEKLY))
rule("TIME", "every|each PART", "in the PARTS")(lambda part: Said(part=part, repeats=Repeats.DAILY))
rule("TIME", "WEEKDAY|WEEKEND PARTS")(lambda day, part: Said(day, part, repeats=Repeats.WEEKLY))
rule("TIME", "RHYTHM $")(lambda rhythm: Said(repeats=Repeats(rhythm)))


@rule("TIME", "every|each STRETCH", "once a|per|every ONE_UNIT")
def once_in(length: Length) -> Said:
    return Said(repeats=RHYTHMS.get(length, Repeats.OTHER))


@rule("TIME", "SEVERAL a|an|per ONE_UNIT")
def several_times_in(_: float, length: Length) -> Said:
    return Said(repeats=Repeats.DAILY if length == DAY else Repeats.OTHER)


rule.same("SEVERAL", "AMOUNT times|days|nights")
rule("SEVERAL", "twice")(lambda: 2)
rule("TIME", "every other|second|third ONE_UNIT|PART")(lambda _: Said(repeats=Repeats.OTHER))
rule("TIME", "every other|second|third RECURRING")(lambda recurring: Said(recurring, repeats=Repeats.OTHER))
rule("TIME", "alternate WEEKDAYS")(lambda number: Said(dates.weekday(number), repeats=Repeats.OTHER))
rule("TIME", "DAY_OF_MONTH day? of every|each month")(every)


@rule("TIME", "the? RANK RANKED of|in every|each month", "every RANK RANKED of|in the month")
def nth_of_every_month(nth: int, inner: Dates) -> Said | None:
    return every(dates.within(inner, dates.each(MONTH), nth)) if nth else None
