"""Times of day. A CLOCK is sure to be one, a FACE only could be, and a READING is either where it stands free."""

import re
from datetime import timedelta

from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.clocks import HOUR, Clock, Part
from hearthkeep.language.times.lengths import Length

rule = Rules()

rule.same("READING", "CLOCK", "FACE $")
rule.same("DIAL", "CLOCK|FACE")
rule.same("CLOCK", "FACE o'clock|sharp", "FACE o clock", "DIAL -? ish", "SPOKEN $")
rule.same("FACE", "SPOKEN")


@rule("FACE", "NUMBER")
def bare_hour(hour: int) -> Clock | None:
    return _clock(hour) if 1 <= hour <= 12 else None


@rule("FACE", "NUMBER -? PAIR", "NUMBER h NUMBER")
@rule("CLOCK", "NUMBER h NUMBER $")
def hour_and_minutes(hour: int, minute: int) -> Clock | None:
    return _clock(hour, minute)


@rule("FACE", "DIGITS DIGITS")
def figures_apart(hour: str, minute: str) -> Clock | None:
    return _clock(int(hour), int(minute)) if len(minute) == 2 and int(hour) <= 12 else None


@rule("SPOKEN", "SMALL PAIR")
def hour_and_quarters(hour: int, minute: int) -> Clock | None:
    """ "Three thirty" is a time more often than "three fifty" is, which may well be a price."""
    return _clock(hour, minute) if 1 <= hour <= 12 and minute % 15 == 0 else None


@rule("SPOKEN", "half NUMBER")
def half_past(hour: int) -> Clock | None:
    return _clock(hour, 30) if 1 <= hour <= 12 else None


@rule("CLOCK", "COLON")
@rule("FACE", "DECIMAL")
def in_figures(written: str) -> Clock | None:
    hour, *rest = re.split(r"\D", written)
    return _clock(int(hour), *map(int, rest), padded=hour[0] == "0") if len(rest[0]) == 2 else None


@rule("CLOCK", "DIGITS AM_PM")
def run_together(written: str, half: int) -> Clock | None:
    clock = in_figures(f"{written[:-2]}:{written[-2:]}") if len(written) > 2 else None
    return clock and am_or_pm(clock, half)


@rule("CLOCK", "DIAL AM_PM")
def am_or_pm(clock: Clock, half: int) -> Clock:
    return clock.from_hour(half)


@rule("CLOCK", "NAMED_HOUR", "12|twelve o'clock? NAMED_HOUR")
def named_hour(hour: int) -> Clock:
    return Clock.exactly(hour * HOUR)


@rule("MINUTES", "FRACTION")
def fraction_of_an_hour(fraction: float) -> timedelta:
    return fraction * HOUR


@rule("MINUTES", "MEASURE")
def some_minutes(length: Length) -> timedelta | None:
    return length.roughly() if 60 <= length.seconds < 3600 else None


@rule("FIVES", "NUMBER")
def minutes_by_the_dial(minutes: int) -> timedelta | None:
    return timedelta(minutes=minutes) if minutes in (5, 10, 15, 20, 25) else None


@rule("CLOCK", "MINUTES past|after READING", "FIVES past READING")
@rule("FACE", "FIVES after DIAL")
def past(minutes: timedelta, clock: Clock) -> Clock:
    return clock.plus(minutes)


@rule("CLOCK", "MINUTES to|until|before READING")
@rule("FACE", "SPELLED_FIVES to DIAL")
def to(minutes: timedelta, clock: Clock) -> Clock:
    return clock.plus(-minutes)


rule("SPELLED_FIVES", "SPELLED")(minutes_by_the_dial)


@rule("CLOCK_RANGE", "from DIAL to|until|-|– READING", "between DIAL and READING", "CLOCK to|until|-|– READING")
@rule("CLOCK_RANGE", "FACE to|until|-|– CLOCK")
@rule("MAYBE_CLOCK_RANGE", "FACE to|until|-|– READING")
def from_one_to_another(start: Clock, end: Clock) -> Clock:
    return start.until(end)


@rule("PART", "PART_NAME")
@rule("PARTS", "PART_NAMES")
def part_of_the_day(hours: list[int]) -> Part:
    return Part(*hours)


def _clock(hour: int, minute: int = 0, second: int = 0, *, padded: bool = False) -> Clock | None:
    at = timedelta(hours=hour, minutes=minute, seconds=second)
    if at > 24 * HOUR or minute > 59 or second > 59:
        return None
    return Clock.exactly(at) if padded else Clock.on_the_dial(at)
