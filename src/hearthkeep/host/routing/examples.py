"""The ways of saying each intent, as examples.txt gives them."""

import re
from functools import cache

from hearthkeep.data_files import lines_in
from hearthkeep.language.words import split_words

SLOT = re.compile(r"<(\w+)>")


@cache
def templates() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in lines_in(__package__, "examples.txt"):
        if line.startswith("["):
            section = found.setdefault(line.strip("[]"), [])
        else:
            section.append(line)
    return found


@cache
def ways_of_asking(intent: str) -> frozenset[str]:
    """The words that ask for it. What is left of a request without them is what it is about."""
    return frozenset(word.text for line in templates()[intent] for word in split_words(SLOT.sub(" ", line)))
