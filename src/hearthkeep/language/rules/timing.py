"""The grammar of a rule's hours and days. Whether "9" is in the morning is left to `windows`."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from hearthkeep.language.rules import wording
from hearthkeep.language.rules.schedule import DAWN, EVERY_DAY, HOUR, MIDNIGHT, NIGHTS_END, NOON, WEEK, Day
from hearthkeep.language.times.chart import Rules
from hearthkeep.language.times.clocks import Clock

rule = Rules()


class Face(NamedTuple):
    """Minutes since midnight if it is `sure`, and otherwise since twelve o'clock."""

    minute: int
    sure: bool = True


class Stretch(NamedTuple):
    """A part of the day."""

    start: int
    end: int

    @property
    def is_night(self) -> bool:
        return self.end > MIDNIGHT


MORNING = Stretch(DAWN, NOON)
AFTERNOON = Stretch(NOON, 18 * HOUR)
DAYTIME = Stretch(DAWN, 18 * HOUR)
EVENING = Stretch(17 * HOUR, NIGHTS_END)
# "No music at night" starts later than "no games on school nights" does.
NIGHT = Stretch(21 * HOUR, NIGHTS_END)


@dataclass(frozen=True)
class Hours:
    """With no `end` it is "after", with no `start` "before", and with neither "all day"."""

    start: Face | None = None
    end: Face | None = None


@dataclass(frozen=True)
class Days:
    kinds: frozenset[Day]
    stretch: Stretch | None = None


def _constant(symbol: str, value: object, *patterns: str) -> None:
    rule(symbol, *patterns)(lambda *_: value)


@rule("FACE", "about|around? DIAL")
def face(clock: Clock) -> Face:
    minute = int(clock.readings[0].start.total_seconds()) // 60
    return Face(minute % MIDNIGHT) if len(clock.readings) == 1 else Face(minute % NOON, sure=False)


@rule("FACE", "DIGITS o'clock|hours?")
def run_together(digits: str) -> Face | None:
    """As a transcript has "930", and the army "2130"."""
    hour, minute = divmod(int(digits), 100)
    if len(digits) < 3 or hour > 23 or minute > 59:
        return None
    sure = hour > 12 or digits[0] == "0"
    return Face((hour if sure else hour % 12) * HOUR + minute, sure)


@rule("FACE", "FACE IN_STRETCH")
def in_a_stretch(face: Face, stretch: Stretch) -> Face:
    return settled_by(face, stretch)


def settled_by(face: Face, stretch: Stretch | None) -> Face:
    if face.sure or stretch in (None, DAYTIME):
        return face
    small_hours = stretch is not None and stretch.is_night and face.minute < 4 * HOUR
    return Face(face.minute if stretch == MORNING or small_hours else face.minute + NOON)


rule.same("AFTER", "after|past|from|beyond FACE", "any? later than FACE", "starting at|from? FACE")
rule.same("AFTER", "from? FACE onward|onwards", "once|when|if it 's|is after|past|gone FACE")
rule("HOURS", "AFTER", "AFTER until the? morning")(lambda start: Hours(start=start))
rule("HOURS", "before|until FACE", "any? earlier than FACE", "up until|to FACE", "prior to FACE")(
    lambda end: Hours(end=end)
)
rule("HOURS", "between FACE and|to|-|–|& FACE", "from? FACE to|until|through|-|– FACE", "after FACE until FACE")(Hours)
_constant("HOURS", Hours(), "all day long?")

_constant("STRETCH", MORNING, "morning|mornings")
_constant("STRETCH", AFTERNOON, "afternoon|afternoons")
_constant("STRETCH", EVENING, "evening|evenings|night|nights")
_constant("IN_STRETCH", NIGHT, "at|during night|nighttime", "at night -? time", "in|during|through the night")
_constant("IN_STRETCH", NIGHT, "overnight", "every|each night", "all night")
_constant("IN_STRETCH", DAYTIME, "during the day|daytime", "in the daytime")
_constant("IN_STRETCH", MORNING, "in|during|every|each the? morning|mornings", "mornings")
_constant("IN_STRETCH", AFTERNOON, "in|during|every|each the? afternoon|afternoons", "afternoons")
_constant("IN_STRETCH", EVENING, "in|during|every|each the? evening|evenings", "evenings")

for _day in WEEK:
    _constant("DAY", _day, f"{_day}|{_day[:3]}")
    _constant("KINDS", frozenset({_day}), f"{_day}s", f"{_day} 's")
_constant("DAY", Day.TUESDAY, "tues")
_constant("DAY", Day.THURSDAY, "thur|thurs")
for _kinds, _patterns in wording.DAYS.items():
    _constant("KINDS", frozenset(map(Day, _kinds.split())), *_patterns)
for _kinds, _patterns in wording.NIGHTS.items():
    _constant("SOME_DAYS", Days(frozenset(map(Day, _kinds.split())), EVENING), *_patterns)
_constant("SOME_DAYS", Days(frozenset({Day.SCHOOL}), MORNING), "school mornings")
_constant("SOME_DAYS", Days(frozenset({Day.SCHOOL}), AFTERNOON), "school afternoons")

rule("NAMES", "DAY")(lambda day: frozenset({day}))
rule("NAMES", "NAMES ,|and|or|&|/ NAMES", "NAMES , and|or NAMES", "NAMES NAMES")(frozenset.union)


@rule("NAMES", "DAY to|through|until|-|– DAY")
def day_to_day(first: Day, last: Day) -> frozenset[Day]:
    start = WEEK.index(first)
    return frozenset(WEEK[(start + n) % 7] for n in range((WEEK.index(last) - start) % 7 + 1))


rule("SOME_DAYS", "a? NAMES", "KINDS")(Days)
rule("SOME_DAYS", "a? NAMES STRETCH", "KINDS STRETCH")(Days)
rule.same("DAYS", "on|at|during|over|in|for|from|every|each? SOME_DAYS", "when|if it 's|is SOME_DAYS")
rule("DAYS", "IN_STRETCH")(lambda stretch: Days(EVERY_DAY, stretch))


@rule("DAYS", "DAYS IN_STRETCH")
def days_and_a_stretch(days: Days, stretch: Stretch) -> Days | None:
    return None if days.stretch else replace(days, stretch=stretch)


@rule("DAYS", "IN_STRETCH on|at|during SOME_DAYS")
def a_stretch_and_days(stretch: Stretch, days: Days) -> Days | None:
    return days_and_a_stretch(days, stretch)
