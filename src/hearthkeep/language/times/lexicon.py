"""The word lists of words.toml and named_days.toml."""

from collections.abc import Iterator
from typing import Any

from hearthkeep.data_files import toml_in
from hearthkeep.language import vocabulary

_WORDS = toml_in(__package__, "words.toml")


def _class(name: str) -> frozenset[str]:
    return frozenset(_WORDS[name].split())


def _entries() -> Iterator[tuple[str, str, Any]]:
    named_days = toml_in(__package__, "named_days.toml")
    for symbol, table in {**_WORDS["symbols"], "DAY_NAME": named_days, "IDIOM": {_WORDS["idioms"]: True}}.items():
        for phrases, value in table.items():
            for phrase in map(str.strip, phrases.split(",")):
                # "Christmas" may be describing a tree, as "Christmas Day" is not.
                yield phrase, "FEAST_NAME" if symbol == "DAY_NAME" and " " not in phrase else symbol, value


ENTRIES = list(_entries())
"""Each phrase, its symbol in the grammar, and what it stands for."""
SAME = {word: usual for usual, words in _WORDS["same"].items() for word in words.split()}
MONTH_FIRST = _class("month_first") | {None}
SOUTHERN = _class("southern")
STREETS = _class("streets")
COUNTED_AFTER = _class("counted_after")
SET_FOR = _class("set_for")
ALONE = _class("alone")
MOVING = _class("moving")
PARTICLES = _class("particles")
SMALL_WORDS = vocabulary.STOP | vocabulary.PREPOSITIONS | vocabulary.CLAUSE_OPENERS
_PEOPLE = vocabulary.GIVEN_NAMES | vocabulary.KIN_NAMES
FREE_BEFORE = (SMALL_WORDS | _PEOPLE | _class("free_before")) - _class("never_free_before")
PARTS = {name: hours for names, hours in _WORDS["symbols"]["PART_NAME"].items() for name in names.split(", ")}
HINTS = {word: PARTS[part] for part, words in _WORDS["context"]["hints"].items() for word in words.split()}
CONTEXT = {name: frozenset(words.split()) for name, words in _WORDS["context"].items() if name != "hints"}
