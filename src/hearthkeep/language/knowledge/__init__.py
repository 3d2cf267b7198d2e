"""Everyday knowledge that a small embedding model lacks: a violin is an instrument, a vegan eats no cheese.

The three lists beside this file are model-written.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache

from hearthkeep.data_files import lines_in
from hearthkeep.language.words import Word, split_words, term

Phrase = tuple[str, ...]
_LONGEST = 5


class Tie(Enum):
    ALIKE = "alike"  # another way of saying it: "lounge" and "living room"
    KIND = "kinds"  # what would answer it: "instrument" and "violin"
    NEED = "needs"  # what one should know before doing it: "cook" and "vegan"


@dataclass(frozen=True)
class Lead:
    """Some words of a question, and the phrases that would speak to them."""

    tie: Tie
    span: range
    phrases: frozenset[Phrase]


def phrase_of(words: Sequence[Word]) -> Phrase:
    """Unlike search terms, a phrase keeps its small words: "for a living" is not "living"."""
    parts = []
    for word in words:
        parts.append(term(word.text))
        if word.ending == "n't":
            parts.append("not")
    return tuple(parts)


def phrases_in(words: Sequence[Word]) -> set[Phrase]:
    whole = phrase_of(words)
    shifted = [whole[start:] for start in range(_LONGEST)]
    return set().union(*(zip(*shifted[:length], strict=False) for length in range(1, _LONGEST + 1)))


def leads_from(words: Sequence[Word]) -> list[Lead]:
    return [
        Lead(tie, range(start, end), phrases)
        for start, end in _spans(len(words))
        for tie, phrases in _knowledge().get(phrase_of(words[start:end]), ())
    ]


def kinds_by_term() -> dict[str, set[int]]:
    """For each one-word thing, a number for each kind that it is of. A violin and a flute share one."""
    lists = {phrases for leads in _knowledge().values() for tie, phrases in leads if tie is Tie.KIND}
    kinds: dict[str, set[int]] = {}
    for number, phrases in enumerate(lists):
        for (word,) in (phrase for phrase in phrases if len(phrase) == 1):
            kinds.setdefault(word, set()).add(number)
    return kinds


def _spans(length: int) -> Iterator[tuple[int, int]]:
    for start in range(length):
        for end in range(start + 1, min(start + _LONGEST, length) + 1):
            yield start, end


@cache
def _knowledge() -> dict[Phrase, list[tuple[Tie, frozenset[Phrase]]]]:
    known: defaultdict[Phrase, list[tuple[Tie, frozenset[Phrase]]]] = defaultdict(list)
    for tie in Tie:
        for line in lines_in(__package__, f"{tie.value}.txt"):
            left, _, right = line.partition(">")
            answers = phrases_from(right or left)
            for asked in phrases_from(left):
                known[asked].append((tie, answers))
    return dict(known)


def phrases_from(items: str) -> frozenset[Phrase]:
    return frozenset(filter(None, (phrase_of(split_words(item)) for item in items.split(","))))
