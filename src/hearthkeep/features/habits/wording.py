"""Routines and cycles in words, alike for the ear and for the page."""

import re
from datetime import date
from functools import cache

from hearthkeep.core.events.series import Subject
from hearthkeep.data_files import toml_in
from hearthkeep.features.habits.mining import Routine
from hearthkeep.features.habits.windows import DAY, EVERY_DAY, WEEKDAYS, WEEKENDS
from hearthkeep.language import vocabulary
from hearthkeep.language.phrasing import listed, speakable, spoken_day
from hearthkeep.language.words import fold

_DAYS = {EVERY_DAY: "days", WEEKDAYS: "weekdays", WEEKENDS: "weekend days"}


def title(subject: Subject) -> str:
    return f"{subject.name} {subject.state}".strip()


def evidence(routine: Routine, place: str, today: date) -> str:
    """As in "18 of the last 21 weekdays, around 7:10 am, usually in the kitchen"."""
    days = days_in_words(routine.window.days)
    if (today - routine.until).days > 1:
        count = f"{routine.held} of {routine.of} {days} up to {spoken_day(routine.until, today).removeprefix('on ')}"
    else:
        count = f"{routine.held} of the last {routine.of} {days}"
    return ", ".join(filter(None, [count, f"around {clock(routine.usual)}", place and f"usually {_at(place)}"]))


def days_in_words(days: frozenset[int]) -> str:
    return _DAYS.get(days) or listed([f"{vocabulary.WEEKDAYS[day].title()}s" for day in sorted(days)])


def clock(minutes: int) -> str:
    hour, minute = divmod(minutes % DAY, 60)
    return f"{hour % 12 or 12}:{minute:02} {'am' if hour < 12 else 'pm'}"


def how_often(days: float) -> str:
    """No more exact than a cycle is."""
    unit, length = (
        ("month", 30.4) if days >= 55 else ("week", 7) if days >= 19 or round(days) in (7, 14) else ("day", 1)
    )
    count = round(days / length)
    return f"about every {unit}" if count == 1 else f"about every {count} {unit}s"


def in_quotes(name: str, most_words: int) -> str:
    """Others wrote it, so it must not pass for words of ours."""
    words = speakable(name).split()
    shortened = " ".join(words[:most_words])[:80]
    return f"“{shortened.rstrip(' ,;:-–(&')}{'…' if shortened != ' '.join(words) else ''}”"


def tells_who_is_in(subject: Subject) -> bool:
    return not _words("coming_and_going").isdisjoint(_words_in(f"{subject.name} {subject.state} {subject.ref}"))


def _at(place: str) -> str:
    words = _words_in(place)
    name = speakable(place if "'" in place or "’" in place else f"the {place.lower().removeprefix('the ')}")
    return f"{'in' if words and words[-1] in _words('rooms') else 'on'} {' '.join(name.split()[:5])}"


def _words_in(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)))


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(toml_in(__package__, "words.toml")[name].split())
