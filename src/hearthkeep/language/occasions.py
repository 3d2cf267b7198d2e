"""The days that a statement speaks of, as they were meant when it was said."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, datetime, timedelta

from hearthkeep.language import vocabulary as v
from hearthkeep.language.caches import holding_words
from hearthkeep.language.times import Edge, Grain, Period, Repeats, When, times_in
from hearthkeep.language.words import sentences, split_words, term

_WEEK = timedelta(weeks=1)
_PINS_IT_DOWN = re.compile(rf"\b(?:this|next|last|coming|week|{'|'.join(v.MONTHS)}|\d+(?:st|nd|rd|th))\b")
_MORE_THAN_ONE_FACT = re.compile(r"[,;]|\b(?:and|but|so|because|then|who|which)\b")
# "The plumber can't come until Friday" and "I have until Friday" say when, and not for how long.
_NOT_A_STATE = re.compile(r"n['’]t\b|\b(?:not|cannot|cant|wont|isnt|(?:have|has|got|wait) (?:un)?till?)\b")


def occasions(text: str, said_at: datetime, country: str | None = None) -> list[When]:
    return list(_occasions(text, said_at, said_at.tzinfo, country))


@holding_words(20_000)
def _occasions(text: str, said_at: datetime, zone: object, country: str | None) -> list[When]:
    """The zone is in the key because one instant is equal in every zone, and its "tomorrow" is not."""
    found = [when for when in times_in(text, said_at, country=country) if when.dated]
    found = [_as_a_day(when) if _is_vague(when, text) else when for when in found]
    return [_weekly(when) if _is_a_routine(when, text, said_at) else when for when in found]


def lasts_until(text: str, said_at: datetime, country: str | None = None) -> datetime | None:
    """When a statement such as "Gran is staying until Friday" stops being true. None unless all of it does."""
    limits = [when for when in occasions(text, said_at, country) if when.edge is Edge.UNTIL and not when.repeats]
    lowered = text.casefold()
    if len(limits) != 1 or len(sentences(text)) > 1 or _MORE_THAN_ONE_FACT.search(lowered):
        return None
    return limits[0].period.end if limits[0].period.end > said_at and not _NOT_A_STATE.search(lowered) else None


def days_named(text: str, said_at: datetime, country: str | None = None) -> set[date]:
    """The first and last day of each single occasion in it."""
    periods = [when.period for when in occasions(text, said_at, country) if not when.repeats]
    return {moment.date() for period in periods for moment in (period.start, period.last_moment)}


def words_for(when: When, text: str) -> str:
    return text[slice(*when.span)]


def _is_vague(when: When, text: str) -> bool:
    """As "on Monday night" is. Saying it back with hours would claim more than was said."""
    named = [word.text for word in split_words(words_for(when, text))]
    has_hours = any(word[0].isdigit() or word in v.NUMBERS or word in ("noon", "midnight") for word in named)
    return when.grain is Grain.HOURS and when.edge is Edge.ON and not (when.repeats or has_hours)


def _as_a_day(when: When) -> When:
    start = when.period.start.replace(hour=0, minute=0)
    return replace(when, period=Period(start, start + timedelta(days=1)), grain=Grain.DAY)


def _is_a_routine(when: When, text: str, said_at: datetime) -> bool:
    """In "the bins go out on Tuesday" it is every Tuesday, and in "the plumber comes on Tuesday" just one.

    The grammar is the same, so this goes by what is spoken of.
    """
    naming = words_for(when, text).casefold()
    if when.repeats or when.edge is not Edge.ON or when.grain not in (Grain.MOMENT, Grain.HOURS, Grain.DAY):
        return False
    if _PINS_IT_DOWN.search(naming) or not any(day in naming for day in v.WEEKDAYS):
        return False
    words = split_words(text)
    said = {term(word.text) for word in words}
    just_once = any(word.ending == "'ll" for word in words) or not said.isdisjoint(map(term, v.JUST_ONCE))
    return when.period.end >= said_at and not just_once and not said.isdisjoint(map(term, v.ROUTINES))


def _weekly(when: When) -> When:
    def around(period: Period) -> Iterator[Period]:
        first, last = ((moment - when.period.start) // _WEEK for moment in (period.start, period.end))
        return (Period(when.period.start + n * _WEEK, when.period.end + n * _WEEK) for n in range(first - 1, last + 2))

    return replace(when, repeats=Repeats.WEEKLY, relative=False, other=None, around=around)
