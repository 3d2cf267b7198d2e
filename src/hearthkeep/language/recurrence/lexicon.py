"""The word lists of words.toml."""

from hearthkeep.data_files import toml_in
from hearthkeep.language.times.clocks import HOUR, Part
from hearthkeep.language.times.lexicon import PARTS

_WORDS = toml_in(__package__, "words.toml")

WORDS = {name: frozenset(words.split()) for name, words in _WORDS["classes"].items()}
USUAL_HOURS = {(Part(*PARTS[name]) if name in PARTS else None): hour * HOUR for name, hour in _WORDS["hours"].items()}
"""By part of the day, and under None for a whole day."""


def any_of(name: str) -> str:
    """A class of words, as a slot of a grammar's pattern."""
    return "|".join(sorted(WORDS[name]))
