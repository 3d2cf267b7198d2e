"""When a schedule starts and ends, and what it leaves out."""

from dataclasses import replace

from hearthkeep.language.recurrence.pattern import Pattern
from hearthkeep.language.recurrence.terms import Terms
from hearthkeep.language.times import Grain, dates
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.clocks import Clock
from hearthkeep.language.times.dates import Dates
from hearthkeep.language.times.lengths import DAY, WEEK, Length
from hearthkeep.language.times.said import Said

rule = Rules()

rule.same("BOUND", "DAY_AWAY", "the? DATES|RELATED|MAYBE_DATES|ANY_MONTH")
rule("BOUND", "now")(lambda: dates.current(DAY))
rule("STARTING", "starting|beginning|commencing from|on|in?", "from", "as of")(lambda: True)


@rule("TERM", "STARTING BOUND onwards?")
def starting(_: bool, first: Dates) -> Terms | None:
    return None if first.is_range else Terms(first=first)


@rule("TERM", "STARTING BOUND? at? TIME_OF_DAY")
def starting_at(_: bool, first: Dates | None, clock: Clock) -> Terms:
    return Terms(first=first, opening=clock)


@rule("TERM", "through BOUND", "ending on|in? BOUND", "until and including BOUND", "up to and including BOUND")
def through(last: Dates) -> Terms:
    return Terms(last=Said(last))


@rule("TERM", "before BOUND")
def before(end: Dates) -> Terms:
    return through(dates.shifted(replace(end, cycle=None), DAY * -1))


@rule("TERM", "up? until BOUND", "up to BOUND")
def until(end: Dates) -> Terms:
    """ "Until Friday" takes in Friday, but "until March" stops as March begins."""
    return through(end) if end.grain in (Grain.DAY, Grain.DAYS) else before(end)


rule("TERM", "until the? end of WIDER|THE_CURRENT")(through)
rule("TERM", "until READING")(lambda clock: Terms(last=Said(clock=clock)))
rule("TERM", "until TIME")(lambda said: Terms(last=said) if said.has_hours and not said.repeats else None)


@rule("TERM", "for|during|in? the? DATES|REST")
def during(days: Dates) -> Terms | None:
    """Days that come round, like "Friday" or "March", are the schedule's own days and no bounds."""
    bounds = not days.cycle or (days.is_range and days.cycle != WEEK)
    return Terms(first=days, last=Said(days)) if bounds else None


@rule("TERM", "TIME")
def during_part_of_a_day(said: Said) -> Terms | None:
    """As in "every ten minutes tonight"."""
    days = said.dates and not (said.clock or said.repeats or said.edge) and during(said.dates)
    return replace(days, parts=(said.part,)) if days and said.part else None


@rule("TERM", "for LENGTH", "for|over the next|coming STRETCH")
def lasting(length: Length) -> Terms | None:
    return Terms(lasting=length) if length.roughly() else None


@rule("TERM", "for? SO_OFTEN", "for? NUMBER occurrences", "up to SO_OFTEN", "for? SO_OFTEN in all|total")
def so_many_times(count: int) -> Terms | None:
    return Terms(count=count) if count else None


rule("LEFT_OUT", "on|at|each|every? SOME_DAYS", "SOME_MONTHS")(lambda terms: terms.days)
rule("LEFT_OUT", "on|each|every? RANKED_DAYS of the|each|every month")(lambda terms: terms.days)
rule("LEFT_OUT", "on|each|every? NUMBERED of the|each|every month")(lambda terms: terms.days)
rule("LEFT_OUT", "MONTHS")(lambda months: Pattern(months=months))
rule("LEFT_OUT", "on? the? DATES")(lambda days: days if during(days) else None)
rule("ALL_LEFT_OUT", "LEFT_OUT")(lambda one: (one,))
rule("ALL_LEFT_OUT", "LEFT_OUT ,|and|or ALL_LEFT_OUT")(lambda one, rest: (one, *rest))


@rule("TERM", "except|excepting|excluding|skipping for? ALL_LEFT_OUT", "but not? ALL_LEFT_OUT", "not ALL_LEFT_OUT")
@rule("TERM", "apart from ALL_LEFT_OUT", "other than ALL_LEFT_OUT")
def except_on(exceptions: tuple[Pattern | Dates, ...]) -> Terms:
    return Terms(exceptions=exceptions)
