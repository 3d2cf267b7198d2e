"""The word lists of words.toml, and text as the words that they list."""

import re
from dataclasses import dataclass

from hearthkeep.data_files import toml_in
from hearthkeep.language.numbers import TENS
from hearthkeep.language.vocabulary import DIGITS
from hearthkeep.language.words import fold

_LISTS = toml_in(__package__, "words.toml")


@dataclass(frozen=True)
class Sort:
    """What people call a thing, whichever domain Home Assistant has it in: a light may well be on a switch."""

    name: str
    words: frozenset[str]
    usual_for: frozenset[str]
    domains: frozenset[str]


def singular(word: str) -> str:
    """Crude, but alike for a request and for a device's name."""
    return re.sub(r"(?<=ch|sh)es$|(?<=\w\w)(?<![su])s$", "", word)


def _class(written: str) -> frozenset[str]:
    return frozenset(map(singular, written.split()))


def _phrases(written: str) -> list[str]:
    return [phrase.strip() for phrase in written.split(",")]


def _any_of(phrases: list[str]) -> str:
    return "|".join(sorted(phrases, key=len, reverse=True))


IDLE, EVERYWHERE, HERE, SOMEWHERE, PLURAL, GADGETS, COLOURS, WAYS_IN = (
    _class(_LISTS[name]) for name in "idle everywhere here somewhere plural gadgets colours ways_in".split()
)
SORTS = [
    Sort(name, _class(sort["words"]), usual := _class(sort.get("usual", "")), usual | _class(sort.get("also", "")))
    for name, sort in _LISTS["sorts"].items()
]
NOUNS = frozenset(word for sort in SORTS for word in sort.words)
LEVELS = {domain: _class(words) for domain, words in _LISTS["levels"].items()}
VERBS: dict[str, dict[str, str]] = _LISTS["verbs"]
SECURING = re.compile(rf"^lock\b|\b({_any_of(_phrases(_LISTS['securing']))})\b")

_USUAL = {phrase: usual for usual, phrases in _LISTS["same"].items() for phrase in _phrases(phrases)}
_UNUSUAL = re.compile(rf"\b({_any_of(list(_USUAL))})(s?)\b")
_UNITS = "|".join(word for word, digits in DIGITS.items() if 0 < int(digits) < 10)
_NUMBER = re.compile(
    rf"\b(?:(?P<tens>{'|'.join(TENS)})(?: (?P<units>{_UNITS}))?|(?:a |one )?hundred|(?P<small>{'|'.join(DIGITS)}))\b"
)
_WORD = re.compile(r"(?<!\w)-?\d+(?:\.\d+)?|[^\W_]+(?:'[^\W_]+)?|[%°]")


def usual_wording(text: str) -> str:
    """In lower case, without punctuation or possessives, and with figures for numbers."""
    plain = " ".join(word.removesuffix("'s") for word in _WORD.findall(fold(text)))
    figured = re.sub(r"(?<=\d) (and a half|point 5)\b", ".5", _NUMBER.sub(_figures, plain))
    return _UNUSUAL.sub(lambda found: _USUAL[found[1]] + found[2], figured)


def words_of(text: str) -> list[str]:
    return [singular(word) for word in usual_wording(text).split()]


def _figures(found: re.Match[str]) -> str:
    if found["tens"]:
        return str(TENS[found["tens"]] + int(DIGITS.get(found["units"], 0)))
    return DIGITS.get(found["small"], "100")
