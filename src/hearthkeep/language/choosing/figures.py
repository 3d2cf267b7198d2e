"""Prices, lengths of time, distances and other figures in a text, each in one unit so that they can be compared."""

import re
from contextlib import suppress

from hearthkeep.language.amounts import amounts_in, without_amounts
from hearthkeep.language.choosing.lexicon import wording
from hearthkeep.language.vocabulary import STOP
from hearthkeep.language.words import term

_HOURS_AND_MINUTES = re.compile(
    r"\b(\d{1,3}) ?(?:h|hrs?|hours?),? ?(?:and )?(\d\d?)(?: ?(?:m|mins?|minutes?)\b|(?<=h\d\d))"
)
_FIGURE = re.compile(r"(?<![\w:.])(\d{1,9}(?:\.\d{1,3})?)\+?[ -]?((?:business |working )?[a-z]+(?: of 5)?)\b")
_OTHERWISE_PUT = {
    r"\bhalf an hour\b": "30 minutes",
    r"\ban hour and a half\b": "90 minutes",
    r"(?<!\d )\ban hour\b(?! ?\))": "60 minutes",
    r"\b(?:next[ -]day|overnight (?=shipping|delivery))": "1 day ",
    r"\bsame[ -]day\b": "0 days",
    r"(?<=\d),(?=\d{3}\b)": "",
    r"(?<=\d) ?(?:/5\b|★)": " stars",
    r"\b(?:rated|rating(?: of)?:?) (\d(?:\.\d)?)(?![\d.]| ?stars?)": r"\1 stars",
}
_NO_UNIT = frozenset({"am", "pm", "a", "p", "o", "st", "nd", "rd", "th"}) | STOP
_COSTS_NOTHING = re.compile(r"(?:^|[,(:] ?| for )free(?: entry| admission| of charge)?(?:$|[,)])")
_NO_STOPS = re.compile(r"\b(?:direct|non-?stop)\b")
_A_STOP = re.compile(r"(?<!no )\b(?:layover|stopover)\b")


def figures_in(text: str, currency: str) -> tuple[dict[str, float], str]:
    """The first figure of each kind in some lower-case text, and the text without those whose units are known."""
    amounts = amounts_in(text, currency)
    found = {"price": float(amounts[0].value)} if amounts else {}
    if _COSTS_NOTHING.search(text):
        found.setdefault("price", 0)
    if _NO_STOPS.search(text):
        found["stops"] = 0
    rest = without_amounts(text, " ")
    for written, plain in _OTHERWISE_PUT.items():
        rest = re.sub(written, plain, rest)
    rest = _HOURS_AND_MINUTES.sub(lambda match: f"{int(match[1]) * 60 + int(match[2])} minutes", rest)

    def take(match: re.Match[str]) -> str:
        with suppress(StopIteration):
            name, size = next((name, size) for unit, name, size in wording().units if unit.fullmatch(match[2]))
            # A journey is longer than its layover, whichever is named first.
            figure = float(match[1]) * size
            found[name] = max(found.get(name, 0), figure) if name == "minutes" else found.get(name, figure)
            return match[2] if name == "stops" and figure else " "
        if match[2] not in _NO_UNIT:
            found.setdefault(term(match[2]), float(match[1]))
        return match[0]

    rest = _FIGURE.sub(take, rest)
    if _A_STOP.search(text):
        found.setdefault("stops", 1)
    return found, rest
