"""A child's words as stems, whatever their endings and spelling: "he hitted me" and "he hits me" are read alike."""

import re
from collections.abc import Mapping
from functools import cache

import Stemmer

from hearthkeep.data_files import toml_in
from hearthkeep.language.words import fold

FULL_STOP = "."

_SAID = re.compile(r"[^\W_]+(?:'[a-z]+)*|[.!?;]")
_ENDING = re.compile(r"(.+?)(n't|'[a-z]+)")


def stems_in(text: str) -> list[str]:
    """Nothing is cached here, so that no word of the text outlives the call."""
    stem = Stemmer.Stemmer("english", 0).stemWord
    stems = [FULL_STOP]
    for written in _SAID.findall(fold(text.replace("\n", FULL_STOP))):
        for word in _spelt_out(written):
            # A child who is upset says a word twice.
            if (each := stem(word) if word[-1].isalnum() else FULL_STOP) != stems[-1]:
                stems.append(each)
    return stems


def stem_of(word: str) -> str:
    """Of a word in one of the lists."""
    if _spelt_out(word) != [word]:
        raise ValueError(f"No text is read as {word}: see spelling.toml.")
    return str(Stemmer.Stemmer("english", 0).stemWord(word))


def members_of(words: str, classes: Mapping[str, str]) -> list[str]:
    """A list of words, in which "@name" stands for all of a class."""
    parts = (members_of(classes[word[1:]], classes) if word.startswith("@") else [word] for word in words.split())
    return [word for part in parts for word in part]


def _spelt_out(written: str) -> list[str]:
    meant = _meant()
    if written in meant:
        return meant[written]
    if parts := _ENDING.fullmatch(written):
        return [word for part in parts.groups() for word in meant.get(part, [part])]
    return [written]


@cache
def _meant() -> dict[str, list[str]]:
    spelling = toml_in(__package__, "spelling.toml")
    meant = {written: words.split() for words, ways in spelling["meant"].items() for written in ways.split()}
    return meant | {word: [] for word in spelling["passed_over"].split()}
