"""Whole numbers that are written out, as in "two hundred and fifty"."""

import re

from hearthkeep.language.vocabulary import DIGITS
from hearthkeep.language.words import lowered

TENS = dict(zip("twenty thirty forty fifty sixty seventy eighty ninety".split(), range(20, 100, 10), strict=True))
CARDINALS = {word: int(digits) for word, digits in DIGITS.items()} | TENS

_UNIT = "|".join(word for word, value in CARDINALS.items() if 0 < value < 10)
_SMALL = rf"(?:(?:{'|'.join(TENS)})[ -](?:{_UNIT})|{'|'.join(CARDINALS)})\b"
_HUNDREDS = rf"(?:(?:{_SMALL}|a) hundred(?: (?:and )?{_SMALL})?|{_SMALL})"
NUMBER = rf"\b(?:(?:{_HUNDREDS}|a) thousand(?: (?:and )?{_HUNDREDS})?|{_HUNDREDS})"
_NUMBER_WORDS = {*CARDINALS, "hundred", "thousand"}


def cardinal(match: re.Match[str]) -> str:
    """The digits for a match of NUMBER."""
    thousands = rest = 0
    for word in re.split("[ -]", lowered(match[0])):
        if word == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        else:
            rest = (rest or 1) * 100 if word == "hundred" else rest + CARDINALS.get(word, 0)
    return str(thousands + rest)


def in_digits(text: str) -> str:
    if _NUMBER_WORDS.isdisjoint(re.findall("[a-z]+", lowered(text))):
        return text
    return re.sub(NUMBER, cardinal, text, flags=re.IGNORECASE)
