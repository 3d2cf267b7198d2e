"""Putting things into words for the ear."""

import re
from collections.abc import Collection, Sequence
from datetime import date

from hearthkeep.language.vocabulary import MONTHS, WEEKDAYS
from hearthkeep.language.words import sentences, split_words, terms

_LINK = re.compile(r"!?\[([^\]]{0,200})\]\([^)\s]{0,500}\)")
_MARKUP = re.compile(r"</?[A-Za-z!][^<>]{0,500}>|\*{2,}|_{2,}|`+|^#+ |[<>\[\]{}|]", re.MULTILINE)
_QUOTES = re.compile('[“”„‟"]')
_LONGEST_WORD = 12


def listed(items: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, one: str, many: str) -> str:
    return f"{count:,} {one if count == 1 else many}"


def upper_first(words: str) -> str:
    return words[:1].upper() + words[1:]


def weekday_name(day: date) -> str:
    return WEEKDAYS[day.weekday()].title()


def month_name(day: date) -> str:
    return MONTHS[day.month - 1].title()


def spoken_date(day: date, beside: date | None = None) -> str:
    """As in "3 March", with its year if it stands `beside` a day of another."""
    return f"{day.day} {month_name(day)}" + (f" {day.year}" if beside and beside.year != day.year else "")


def spoken_day(day: date, today: date) -> str:
    """As in "today", "on Tuesday", "on 3 March" or "on 3 March 2023"."""
    ago = (today - day).days
    if ago in (-1, 0, 1):
        return ("tomorrow", "today", "yesterday")[ago + 1]
    return f"on {weekday_name(day) if 1 < ago < 7 else spoken_date(day, today)}"


def days_ahead(day: date, today: date) -> str:
    return spoken_day(day, today) if (day - today).days < 2 else f"in {(day - today).days} days"


def speakable(text: str) -> str:
    """Without markup, and without the quotation marks that would let it pass for words of ours."""
    return _QUOTES.sub("'", _MARKUP.sub(" ", _LINK.sub(r"\1", text)))


def quotation(text: str, most_words: int, wanted: Collection[str] = ()) -> str:
    """Stored words, in quotation marks. Of a long text, the stretch with the most wanted terms in it."""
    text = speakable(text)
    words, start = text.split(), 0
    if len(words) > most_words and wanted:
        start = _best_start(text, most_words, wanted)
    whole = " ".join(words[start : start + most_words])
    cut = whole[: most_words * _LONGEST_WORD]
    complete = cut == whole and start + most_words >= len(words)
    if not complete and len(parts := sentences(cut)) > 1 and not _hits(parts[-1], wanted):
        return f"“{' '.join(parts[:-1])}”"
    if cut[-1:] in ".!?。！？":
        return f"“{cut}”"
    return f"“{cut.rstrip(',;:')}{'.' if complete else '…'}”"


def _best_start(text: str, most_words: int, wanted: Collection[str]) -> int:
    """The start of the best sentence, or a point inside it if it is too long to be spoken whole."""
    parts = sentences(text)
    best = max(range(len(parts)), key=lambda i: _hits(parts[i], wanted))
    words = parts[best].split()
    last_start = max(len(words) - most_words, 0)
    starts = [*range(0, last_start, max(most_words // 2, 1)), last_start]
    inside = max(starts, key=lambda i: _hits(" ".join(words[i : i + most_words]), wanted))
    return len(" ".join(parts[:best]).split()) + inside


def _hits(text: str, wanted: Collection[str]) -> int:
    return len(set(terms(split_words(text))).intersection(wanted))
