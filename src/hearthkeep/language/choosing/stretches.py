"""When an option is, and the stretches of time that someone likes, dislikes or is taken up in."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta

from hearthkeep.language.choosing.lexicon import wording
from hearthkeep.language.occasions import occasions, words_for
from hearthkeep.language.times import Edge, Grain, Period, Repeats, When, times_in
from hearthkeep.language.vocabulary import MONTHS, WEEKDAYS

_DAY = 24 * 60
_AN_ENGAGEMENT = 60
_A_SLOT = 30
_PERHAPS = 0.3
_SHORT_DAY = re.compile(r"\b(?:(mon|tue|thu|fri)(?:s|r|rs)?\b\.?|(wed|sat|sun)\b\.?(?=,? (?:at |\d|mor|aft|eve)|$))")
_PINNED = re.compile(rf"\b(?:this|next|last|coming|today|tomorrow|tonight|{'|'.join(MONTHS)}|\d+(?:st|nd|rd|th))\b")
_OF_THE_WEEK = re.compile(rf"{'|'.join(WEEKDAYS)}|weekend|weekday")


@dataclass(frozen=True)
class Slot:
    """`hours` are minutes since midnight, from and until."""

    day: date | None = None
    hours: tuple[int, int] | None = None


@dataclass(frozen=True)
class Stretch:
    """What is None is not narrowed down."""

    hours: tuple[int, int] | None = None
    weekdays: frozenset[int] | None = None
    dates: tuple[date, date] | None = None

    def share_of(self, slot: Slot) -> float | None:
        """How surely the slot falls in it. None if the slot says too little to tell."""
        on_days = self.weekdays is not None or self.dates is not None
        if not (slot.day if on_days else slot.hours):
            return None
        if slot.day and self.weekdays is not None and slot.day.weekday() not in self.weekdays:
            return 0
        if slot.day and self.dates and not self.dates[0] <= slot.day <= self.dates[1]:
            return 0
        if self.hours and slot.hours:
            return slot.hours[0] < self.hours[1] and self.hours[0] < slot.hours[1]
        return _PERHAPS if self.hours else 1


def slot_in(text: str, now: datetime, country: str | None) -> Slot:
    text = _with_days_in_full(text)
    # From midnight, so that "8:15" is not taken for the evening just because the morning is over.
    found = times_in(text, now.replace(hour=0, minute=0), ahead=True, country=country)
    day = next((when.period.start.date() for when in found if when.dated), None)
    timed = [_hours(when, _A_SLOT) for when in found if when.grain in (Grain.MOMENT, Grain.HOURS)]
    return Slot(day, next(iter(timed or _parts_of_the_day(text)), None))


def stretches_in(text: str, said_at: datetime, country: str | None, *, habitual: bool) -> tuple[list[Stretch], str]:
    """And the text without them. In what is `habitual`, such as a liking, "Friday" is every Friday."""
    text = _with_days_in_full(text)
    routines = {when.span: when for when in occasions(text, said_at, country) if when.repeats}
    found = [routines.get(when.span, when) for when in times_in(text, said_at, country=country)]
    stretches = [_stretch(when, words_for(when, text), said_at, habitual) for when in found if not when.past_tense]
    for when in found:
        text = text[: when.span[0]].ljust(when.span[1]) + text[when.span[1] :]
    if parts := _parts_of_the_day(text):
        days = stretches or [Stretch()]
        stretches = [replace(each, hours=each.hours or hours) for each in days for hours in parts]
    return [each for each in stretches if each != Stretch()], without_parts_of_the_day(text)


def without_parts_of_the_day(text: str) -> str:
    for words, *_ in wording().parts_of_the_day:
        text = words.sub(" ", text)
    return text


def _stretch(when: When, words: str, said_at: datetime, habitual: bool) -> Stretch:
    first, last = _days(when.period)
    timed = when.grain in (Grain.MOMENT, Grain.HOURS)
    hours = _hours(when, _AN_ENGAGEMENT) if timed else None
    if hours and when.edge is not Edge.ON:
        hours = (
            (hours[0], _DAY) if when.edge is Edge.SINCE else (0, hours[0] if when.grain is Grain.MOMENT else hours[1])
        )
    if not when.dated or when.repeats is Repeats.DAILY:
        return Stretch(hours)
    any_week = _OF_THE_WEEK.search(words) and not _PINNED.search(words) and (timed or when.edge is Edge.ON)
    if when.repeats is Repeats.WEEKLY or (any_week and not when.repeats and (habitual or (last - first).days > 1)):
        spans = map(_days, when.during(Period.of_days(first, said_at.tzinfo, 7)))
        return Stretch(hours, frozenset((a.weekday() + n) % 7 for a, b in spans for n in range((b - a).days + 1)))
    if not timed and when.edge is not Edge.ON:
        return Stretch(dates=(first, date.max) if when.edge is Edge.SINCE else (date.min, last))
    return Stretch(hours, dates=(first, last))


def _days(period: Period) -> tuple[date, date]:
    """A night belongs to the day on which it began."""
    overnight = period.end - period.start < timedelta(hours=20)
    return period.start.date(), (period.start if overnight else period.last_moment).date()


def _hours(when: When, at_least: int) -> tuple[int, int]:
    start = when.period.start.hour * 60 + when.period.start.minute
    return start, start + ((when.period.end - when.period.start) // timedelta(minutes=1) or at_least)


def _parts_of_the_day(text: str) -> list[tuple[int, int]]:
    return [(start * 60, end * 60) for words, start, end in wording().parts_of_the_day if words.search(text)]


def _with_days_in_full(text: str) -> str:
    return _SHORT_DAY.sub(lambda match: next(day for day in WEEKDAYS if day.startswith(match[1] or match[2])), text)
