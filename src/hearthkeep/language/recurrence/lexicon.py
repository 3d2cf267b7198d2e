"""The word lists of words.toml."""

import tomllib
from importlib.resources import files

from hearthkeep.language.times.clocks import HOUR, Part
from hearthkeep.language.times.lexicon import PARTS

_WORDS = tomllib.loads(files(__package__).joinpath("words.toml").read_text(encoding="utf-8"))

WORDS = {name: frozenset(words.split()) for name, words in _WORDS["classes"].items()}
USUAL_HOURS = {(Part(*PARTS[name]) if name in PARTS else None): hour * HOUR for name, hour in _WORDS["hours"].items()}
"""By part of the day, and under None for a whole day."""


def any_of(name: str) -> str:
    """A class of words, as a slot of a grammar's pattern."""
    return "|".join(sorted(WORDS[name]))
