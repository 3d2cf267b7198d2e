"""Whole times: days with their hours, and the words that lead up to them."""

from dataclasses import replace
from datetime import timedelta

from hearthkeep.language.times import dates
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.clocks import HOUR, Clock, Part
from hearthkeep.language.times.dates import Dates
from hearthkeep.language.times.lengths import DAY
from hearthkeep.language.times.lexicon import PARTS
from hearthkeep.language.times.said import Said
from hearthkeep.language.times.when import Edge, Grain

rule = Rules()

_NIGHT = Part(*PARTS["night"])
_LAST_SECOND = Clock.exactly(24 * HOUR - timedelta(seconds=1))


@rule("TIME", "the? DATES|RELATED|REST", "on|due MAYBE_DATES", "in|during ANY_MONTH")
@rule("LED", "MAYBE_DATES")
@rule("LOOSE", "MAYBE_DATES|THE_CURRENT|WEEKEND")
def days(found: Dates) -> Said:
    return Said(dates=found)


@rule("TIME", "in|during MAYBE_DATES")
def in_more_than_a_day(found: Dates) -> Said | None:
    return Said(dates=found) if found.grain is not Grain.DAY else None


@rule("TIME", "CLOCK|CLOCK_RANGE", "at about|around? READING")
@rule("LED", "about|around? READING")
@rule("LOOSE", "FACE|MAYBE_CLOCK_RANGE")
def hours(clock: Clock) -> Said:
    return Said(clock=clock)


@rule("TIME", "in|during the PART", "at PART")
def part_of_a_day(part: Part) -> Said:
    return Said(part=part)


rule.same("TIME", "on|at|in|during|over|around TIME")
rule.same("LOOSE", "TIME", "the TIME")


@rule("TIME", "EDGE TIME|LED")
def with_an_edge(edge: str, said: Said) -> Said | None:
    return None if said.edge else replace(said, edge=Edge(edge))


@rule("TIME", "from TIME onwards?")
def from_then(said: Said) -> Said | None:
    return said if said.is_range else with_an_edge(Edge.SINCE, said)


@rule("TIME", "from the ORDINAL $")
def from_a_numbered_day(day: int) -> Said:
    return Said(dates=dates.day_of_month(day), edge=Edge.SINCE)


# Days with their hours


@rule("TIME", "TIME ,|–? TIME")
def together(first: Said, second: Said) -> Said | None:
    return first.joined(second)


@rule("TIME", "TIME around|about|for READING", "TIME ,? MAYBE_CLOCK_RANGE", "TIME at FACE")
def then_a_clock(said: Said, clock: Clock) -> Said | None:
    return said.joined(Said(clock=clock))


@rule("TIME", "FACE|MAYBE_CLOCK_RANGE ,? TIME")
def a_number_in_part_of_a_day(clock: Clock, said: Said) -> Said | None:
    return said.joined(Said(clock=clock)) if said.part else None


@rule("TIME", "TIME PART")
def then_a_part(said: Said, part: Part) -> Said | None:
    return said.joined(Said(part=part))


@rule("TIME", "the? PART of|on? TIME")
def a_part_then(part: Part, said: Said) -> Said | None:
    return said.joined(Said(part=part))


@rule("TIME", "TIME ,? on DAY_OF_MONTH $")
def hours_on_a_numbered_day(said: Said, day: Dates) -> Said | None:
    """ "On 15" is a setting or a bus, unless a time of day goes with it."""
    return said.joined(Said(dates=day)) if said.clock else None


rule("TIME", "on DAY_OF_MONTH ,? TIME")(lambda day, said: hours_on_a_numbered_day(said, day))
rule("TIME", "this PART")(lambda part: Said(dates.current(DAY), part))
rule("TIME", "tonight")(lambda: Said(dates.current(DAY), _NIGHT))
rule("TIME", "last night")(lambda: Said(dates.current(DAY, -1), _NIGHT))
rule("TIME", "the night before last")(lambda: Said(dates.current(DAY, -2), _NIGHT))
rule("TIME", "the? end of the? day", "eod")(lambda: Said(dates.current(DAY), clock=_LAST_SECOND))


@rule("TIME", "the? end of the? DATES")
def end_of_a_day(day: Dates) -> Said | None:
    return Said(day, clock=_LAST_SECOND) if day.grain is Grain.DAY else None


@rule("TIME", "WEEKDAY? MONTH DAY CLOCK YEAR")
def as_computers_print_it(_: Dates | None, month: int, day: int, clock: Clock, year: int) -> Said:
    return Said(dates.fixed(DAY, year, month, day), clock=clock)


@rule("TIME", "from? TIME to|until|through|–|/ TIME", "between TIME and TIME")
def from_one_day_to_another(start: Said, end: Said) -> Said | None:
    plain = not any(said.edge or said.repeats or said.through for said in (start, end))
    placed = all(said.dates or said.exact for said in (start, end))
    return replace(start, through=end) if plain and placed and (start.has_hours or start.exact) else None
