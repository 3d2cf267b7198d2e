"""The lists beside this file, read once."""

from dataclasses import dataclass
from functools import cache

from hearthkeep.data_files import lines_in, toml_in
from hearthkeep.language import vocabulary as v
from hearthkeep.language.caches import holding_words
from hearthkeep.language.knowledge import Phrase, phrases_from
from hearthkeep.language.words import split_words, term, terms


@dataclass(frozen=True)
class Theme:
    marks: frozenset[Phrase]
    cues: frozenset[Phrase]
    signs: frozenset[Phrase]
    asks: tuple[str, ...]
    of_someone: bool


_WORDS = toml_in(__package__, "words.toml")

EVERYDAY = tuple(lines_in(__package__, "everyday.txt"))
PRONOUNS = {"he": frozenset({"he", "him", "his"}), "she": frozenset({"she", "her"})}


def pronouns_for(relation: str) -> frozenset[str]:
    """Both kinds for a friend, or a name alone."""
    known = [forms for pronoun, forms in PRONOUNS.items() if relation in _WORDS[pronoun].split()]
    return frozenset().union(*known or PRONOUNS.values())


def also_called(relation: str) -> frozenset[Phrase]:
    return phrases_from(_WORDS["also_called"].get(relation, ""))


@cache
def known_to_others(relation: str) -> frozenset[Phrase]:
    return phrases_from(_WORDS["known_to_others"].get(relation, ""))


@cache
def names_that_are_words() -> frozenset[str]:
    return frozenset(_WORDS["names_that_are_words"].split())


@holding_words(1000)
def forms_of_name(name: str) -> frozenset[str]:
    """Those that its spelling does not show."""
    groups = [group.split() for group in _WORDS["one_name"].split(",")]
    return frozenset([name]).union(*(group for group in groups if name in group))


@cache
def themes() -> list[Theme]:
    return [
        Theme(
            marks=phrases_from(each["marks"]),
            cues=phrases_from(each["cues"]),
            signs=phrases_from(each["signs"]),
            asks=tuple(each["asks"]),
            of_someone=each.get("of_someone", False),
        )
        for each in toml_in(__package__, "themes.toml").values()
    ]


@cache
def diversions() -> frozenset[Phrase]:
    return phrases_from(_WORDS["diversions"])


@cache
def vague_terms() -> frozenset[str]:
    words = {*_WORDS["vague"].split(), *v.ASKING, *v.TIME, *v.NUMBERS, *v.FILLERS, *v.ADVERBS, *v.RELATIONS, *v.TITLES}
    return frozenset(map(term, words))


@cache
def everyday_terms() -> list[frozenset[str]]:
    return [frozenset(terms(split_words(sentence))) for sentence in EVERYDAY]


@cache
def common_terms() -> frozenset[str]:
    return frozenset().union(*everyday_terms())
