"""Undoing the ways in which one name or number can be made to look like another, or like none."""

import re
import unicodedata

from hearthkeep.language.numbers import NUMBER, in_digits
from hearthkeep.language.payees.lexicon import LOOK_ALIKES
from hearthkeep.language.words import fold, normalised

_LATIN = str.maketrans(LOOK_ALIKES | {other.upper(): letter.upper() for other, letter in LOOK_ALIKES.items()})
_LOOKS_LATIN = re.compile(f"[{''.join(map(chr, _LATIN))}]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_SHAPES = str.maketrans("01i|35", "ollles")
_AS_DIGITS = str.maketrans("OoIl", "0011")
_NUMBER_WORD = re.compile(NUMBER, re.IGNORECASE)
_PAUSE = re.compile(rf"(?i)({NUMBER}|\boh), (?={NUMBER}|(?:oh|double|triple|treble)\b)")
_NOUGHT = re.compile(r"(?i)(?<=\d)(?:[ ,-]+(?:oh|o|nought)\b)+|\b(?:(?:oh|nought)[ -]++){1,34}(?=\d)")
_REPEATED = re.compile(r"(?i)\b(double|triple|treble)[ -](\d|oh\b|o\b)")
_SAID_SEPARATOR = re.compile(r"(?i)(?<=\d) (?:dash|hyphen|space) (?=\d)")
_WITH_LETTERS_FOR_DIGITS = re.compile(r"(?<![\w@/])(?=[OoIl]{0,9}\d)[\dOoIl]{2,40}(?![\w@])")


def unveiled(text: str) -> str:
    """Without invisible characters, and with ordinary digits and dashes."""
    return text if text.isascii() else _NOT_ASCII.sub(_ordinary, normalised("NFKC", text))


def latin(text: str) -> str:
    return text if text.isascii() else _LOOKS_LATIN.sub(lambda found: found[0].translate(_LATIN), unveiled(text))


def skeleton(text: str) -> str:
    """Equal for words that look alike, such as "PayPal", "paypa1" and "раураl". It is not for reading."""
    return fold(latin(text)).translate(_SHAPES).replace("rn", "m").replace("vv", "w")


def with_digits(text: str) -> str:
    """Numbers as digits, whether they were spoken ("double four oh") or typed with letters ("44l0")."""
    return typed_as_digits(spoken_as_digits(text))


def spoken_as_digits(text: str) -> str:
    text = latin(text)
    if _NUMBER_WORD.search(text):
        text = _REPEATED.sub(_repeated, in_digits(_PAUSE.sub(r"\1 ", text)))
        text = _NOUGHT.sub(lambda said: re.sub(r"(?i)nought|oh?", "0", said[0]), text)
    return _SAID_SEPARATOR.sub(" ", text)


def typed_as_digits(text: str) -> str:
    return _WITH_LETTERS_FOR_DIGITS.sub(lambda word: as_digits(word[0]), text)


def as_digits(text: str) -> str:
    return text.translate(_AS_DIGITS)


def _repeated(said: re.Match[str]) -> str:
    return (said[2] if said[2].isdigit() else "0") * (2 if said[1].lower() == "double" else 3)


def _ordinary(found: re.Match[str]) -> str:
    match unicodedata.category(character := found[0]):
        case "Cf":
            return ""
        case "Pd":
            return "-"
        case "Nd":
            return str(unicodedata.digit(character))
    return {"−": "-", "’": "'"}.get(character, character)
