"""Timings that come once, and those that cannot be put on a clock."""

from hearthkeep.language.recurrence.lexicon import any_of
from hearthkeep.language.times import Grain, dates
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.dates import Dates
from hearthkeep.language.times.grammar.moments import exactly_after
from hearthkeep.language.times.lengths import Length
from hearthkeep.language.times.said import Said

rule = Rules()

rule.same("OFFSET", "after about? LENGTH $", "in LENGTH from now")


@rule("DAY_AWAY", "OFFSET")
def day_away(length: Length) -> Dates | None:
    """To the day, where a memory's "in two months" is only to the month."""
    return Dates(Grain.DAY, lambda view: dates.one(length.after_day(view.today))) if length.in_whole_days else None


@rule("WHEN", "OFFSET")
def some_time_away(length: Length) -> Said:
    day = day_away(length) if length.roughly() else None
    return Said(day) if day else exactly_after(length)


rule("WHEN", "DAY_AWAY ,? TIME")(lambda day, hours: Said(day).joined(hours))
rule("WHEN", "TIME ,? DAY_AWAY")(lambda hours, day: Said(day).joined(hours))
rule("WHEN", "for FACE $")(lambda clock: Said(clock=clock))
rule("WHEN", "for TIME")(lambda said: said if said.clock and not said.repeats else None)
rule("WHEN", "wait for? LENGTH ,? and? then", "wait for? LENGTH and")(exactly_after)
rule("WHEN", "now", "right|straight away", "immediately")(lambda: exactly_after(Length()))
rule("WHEN", "TIME")(lambda said: None if said.repeats else said)
rule("WHEN", "later TIME")(lambda said: said if said.has_hours and not said.repeats else None)

rule(
    "EVENT",
    "when|whenever|after|before|once i|we|you|he|she|they|it|someone|everyone|the|this|my|our",
    "as soon as i|we|you|he|she|they|it|the",
    "every|each time",
)(lambda: True)
rule(
    "VAGUE",
    f"at|after|before|around|by {any_of('sky')}",
    f"every|each {any_of('sky')}|{any_of('special_days')}",
    f"at|after|before|during {any_of('occasions')} time? $",
    f"on|during|in|over the? public|bank|school? {any_of('special_days')} $",
    "on|every|each school day|days|night|nights|morning|mornings",
    "on|every|each? weeknight|weeknights|biweekly|bimonthly",
    "during the day",
    "every so often",
    "every now and then|again",
    "later on? $",
    "in a little? bit|while|moment|sec $",
)(lambda: True)
rule(
    "VAGUE",
    "LENGTH before|after|earlier|beforehand",
    "LENGTH in advance",
    "at COLON|DIGITS|SPELLED|DECIMAL $",
    "at SPELLED hundred|thousand",
    "at DIGITS am|pm",
    "in NUMBER $",
    "EVENT",
    "EVERY_NTH WEEK_DAYS",
    "every|each AMOUNT|TIME|FEAST|SEASON|ANY_MONTH $",
    "every|each AMOUNT or|to|- LENGTH",
    "every|each LENGTH",
    "every|each|in OPAQUE UNIT",
    "in AMOUNT or|to|- LENGTH",
    "several|many times A_PERIOD",
    "SOME times A_PERIOD",
)(lambda *_: True)
