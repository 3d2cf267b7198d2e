"""Whether words are glad or heavy, roughly. It chooses what is passed round, and hides nothing from its audience."""

import re
from functools import cache

from hearthkeep.data_files import toml_in
from hearthkeep.language.words import split_words, term, terms

_LOOKING_BACK = re.compile(
    r"(?i)\b(?:when (?:i|we) (?:was|were)|years ago|long ago|used to|as a (?:child|girl|boy|kid)|grew up|in 19\d\d)\b"
)


def gladness(text: str) -> int:
    return len(_cues("glad").intersection(terms(split_words(text))))


def is_heavy(text: str) -> bool:
    return not _cues("heavy").isdisjoint(terms(split_words(text)))


def looks_back(text: str) -> bool:
    return bool(_LOOKING_BACK.search(text))


@cache
def _cues(mood: str) -> frozenset[str]:
    listed = toml_in(__package__, "moods.toml")
    return frozenset(map(term, listed[mood].split()))
