"""The grammar of timings, which builds on that of times.

A TERM is one phrase of a schedule, and a WHEN is a single time. What is VAGUE is a timing that no clock can be set by.
"""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache

from hearthkeep.language import vocabulary
from hearthkeep.language.recurrence.grammar import bounds, days, rhythms, single
from hearthkeep.language.recurrence.lexicon import WORDS
from hearthkeep.language.recurrence.terms import Terms
from hearthkeep.language.times.chart import Chart, Grammar, Match
from hearthkeep.language.times.grammar import RULES
from hearthkeep.language.times.tokens import Token, symbols, tokenise

_WEEKDAYS = [day + ending for day in vocabulary.WEEKDAYS for ending in ("", "s")]
_FREEING = WORDS["commands"] | WORDS["qualifying"] | {"each", "daily", "everyday", "weekday"}
# More phrases than any schedule has. It bounds the work on a text that says one of them over and over.
_MOST_TERMS = 8


def tokens_of(text: str) -> list[Token]:
    """Without the marks that end the sentence."""
    return [token._replace(text=_respelled(token.text)) for token in tokenise(text.rstrip(".!? \n"))]


def parse(tokens: Sequence[Token]) -> Chart:
    """In "at 7 turn it off", the 7 counts nothing."""
    free = (Match("$", at, at, True) for at, token in enumerate(tokens) if token.text in _FREEING)
    return _grammar().parse([*symbols(tokens, range(len(tokens))), *free])


def longest_terms(chart: Chart, start: int) -> Match | None:
    """The longest row of phrases that agree. Of two as long, the one that opens with the longer phrase."""
    reached, rows = {start: Terms()}, [(start, Terms())]
    for _ in range(_MOST_TERMS):
        rows = list(dict.fromkeys(longer for row in rows for longer in _extended(chart, *row)))
        reached = dict(reversed(rows)) | reached
    end = max(reached)
    return Match("TERM", start, end, reached[end]) if end > start else None


def _extended(chart: Chart, at: int, terms: Terms) -> Iterator[tuple[int, Terms]]:
    at += "," in chart[at] and terms != Terms()
    for end, more in sorted(chart[at].get("TERM", {}).items(), reverse=True):
        if (both := terms.joined(more)) and both != terms:
            yield end, both


def _respelled(word: str) -> str:
    """A weekday with one slip in it, as "wednsday"."""
    near = get_close_matches(word, _WEEKDAYS, 1, cutoff=0.87) if word not in _WEEKDAYS and 5 < len(word) < 12 else []
    return near[0] if near and not vocabulary.lemmas(word) else word


@cache
def _grammar() -> Grammar:
    return Grammar(*RULES, *(part.rule for part in (days, rhythms, bounds, single)))
