"""The word lists and phrases of words.toml."""

from collections.abc import Sequence
from itertools import pairwise
from zlib import crc32

from hearthkeep.data_files import toml_in
from hearthkeep.language.words import split_words

LISTS = toml_in(__package__, "words.toml")


def word_class(name: str) -> frozenset[str]:
    return frozenset(LISTS[name].split())


HESITATIONS = word_class("hesitations")
_UNHAPPY = word_class("unhappy")


def is_unhappy(answer: str) -> bool:
    said = [word.text for word in split_words(answer)]
    return not _UNHAPPY.isdisjoint(said) or ("i", "miss") in pairwise(said)


def one_of(phrases: Sequence[str], answer: str) -> str:
    """Varied from one answer to the next, and always the same for the same one."""
    return phrases[crc32(answer.encode(errors="replace")) % len(phrases)]
