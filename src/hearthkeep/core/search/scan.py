"""Which words stand where in many texts, found without reading them as sentences: each spelling is looked at once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from enum import IntFlag, auto
from itertools import count
from string import ascii_letters, digits

import numpy as np
from numpy.typing import NDArray

from hearthkeep.language import vocabulary as v
from hearthkeep.language.caches import holding_words
from hearthkeep.language.mentions import NAMING
from hearthkeep.language.questions import TIME_WORDS
from hearthkeep.language.times.tokens import may_name_a_time
from hearthkeep.language.words import Word, split_words, word_after
from hearthkeep.store.transaction import batches

Places = NDArray[np.bool_]

_NEXT_TEXT = b"\0"
_IN_A_WORD = {*f"{ascii_letters}{digits}'".encode(), *_NEXT_TEXT, *range(128, 256)}
_GAPS_AS_SPACES = bytes(byte if byte in _IN_A_WORD else ord(" ") for byte in range(256))


class Hint(IntFlag):
    """What one word gives away."""

    SPEAKER = auto()
    SPEAKER_AS_SUBJECT = auto()
    TIMED = auto()
    MAYBE_A_DAY = auto()
    MAYBE_A_NAME = auto()
    NAMING = auto()
    RELATION = auto()
    REPORTING = auto()


_MAYBE_A_DAY, _MAYBE_A_NAME = Hint.MAYBE_A_DAY.value, Hint.MAYBE_A_NAME.value
_LISTS: dict[Hint, Collection[str]] = {
    Hint.SPEAKER: {"i", "my", "mine", "me", "myself"},
    Hint.SPEAKER_AS_SUBJECT: {"i", "my", "mine"},
    Hint.TIMED: TIME_WORDS,
    Hint.NAMING: NAMING,
    Hint.RELATION: v.RELATIONS,
    Hint.REPORTING: v.REPORTING,
}
_LISTED = {word: sum(h.value for h in _LISTS if word in _LISTS[h]) for words in _LISTS.values() for word in words}


class Scan:
    """Its arrays have a place for each word of each text, and `texts` says which text that is."""

    def __init__(self, texts: Sequence[str]) -> None:
        codes = defaultdict(count(1).__next__, {_NEXT_TEXT: 0})
        runs = [np.zeros(0, np.int32)]
        for batch in batches(texts):
            written = " \0 ".join([*batch, ""]).encode().translate(_GAPS_AS_SPACES).split()
            runs.append(np.fromiter(map(codes.__getitem__, written), np.int32, len(written)))
        with_ends = np.concatenate(runs)
        spellings = with_ends[with_ends > 0]
        self.texts = np.cumsum(with_ends == 0)[with_ends > 0]
        said, hints = zip(*map(_gist, codes), strict=True)
        self.lengths = np.array([*map(len, said)])[spellings]
        self._hints = np.array(hints, np.uint8)[spellings]
        self._in_order = np.argsort(spellings.astype(np.min_scalar_type(len(codes))), kind="stable")
        self._ends = np.cumsum(np.bincount(spellings, minlength=len(codes)))
        self._spelt: defaultdict[str, list[int]] = defaultdict(list)
        for code, its_terms in enumerate(said):
            for each in its_terms:
                self._spelt[each].append(code)

    def knows(self, term: str) -> bool:
        return term in self._spelt

    def places_of(self, wanted: Iterable[str]) -> NDArray[np.intp]:
        codes = [code for term in wanted for code in self._spelt.get(term, ())]
        runs = [self._in_order[self._ends[code - 1] : self._ends[code]] for code in codes]
        return np.concatenate([self._in_order[:0], *runs])

    def saying(self, wanted: Iterable[str]) -> Places:
        places = np.zeros(len(self.texts), np.bool_)
        places[self.places_of(wanted)] = True
        return places

    def hinting(self, hint: Hint) -> Places:
        return self._hints & hint.value > 0

    def beside(self, places: Places, others: Places, within: int) -> Places:
        """Those of these places that have one of the others nearby, in the same text."""
        found = np.zeros_like(places)
        for step in range(1, within + 1):
            same = self.texts[step:] == self.texts[:-step]
            found[step:] |= same & others[:-step]
            found[:-step] |= same & others[step:]
        return found & places


@holding_words(100_000)
def _gist(spelling: bytes) -> tuple[tuple[str, ...], int]:
    written = spelling.decode()
    said: tuple[str, ...] = ()
    hints = _MAYBE_A_DAY * may_name_a_time(written)
    for word in [word_after(" ", written)] if spelling.isalnum() else split_words(written):
        said += word.terms
        hints |= _LISTED.get(word.text, 0) | _MAYBE_A_NAME * _may_be_a_name(word)
    return said, hints


def _may_be_a_name(word: Word) -> bool:
    if not (word.terms and word.text[0].isalpha()):
        return False
    return word.capital or word.ending == "'s" or not v.lemmas(word.text)
