"""Numbers and times of day, each written in one way and as one word.

"Quarter past three" is "3h15", "2.5" is "2p5", and every ordinal ends in "th". Nobody but the comparison reads them.
"""

import re
from collections.abc import Callable

from hearthkeep.language.caches import holding_texts
from hearthkeep.language.numbers import CARDINALS, NUMBER, TENS, cardinal
from hearthkeep.language.vocabulary import MONTHS
from hearthkeep.language.words import lowered

_PLACES = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_ORDINALS = {word: place for place, word in enumerate(_PLACES.split(), 1)} | {"thirtieth": 30}
_CURRENCIES = {"£": "pounds", "$": "dollars", "€": "euros"}
_SIGNS = {"+": "plus", "-": "minus", "%": "percent", "&": "and", "°": "degrees"}

_FIGURE_WORDS = "|".join([*CARDINALS, *_ORDINALS, "hundred", "thousand", "noon", "midday"])
_ANY_FIGURE = re.compile(rf"[\d+%&°-]|\b(?:{_FIGURE_WORDS})\b")
_HOUR = r"(1[0-2]|0?[1-9])"


@holding_texts
def in_figures(text: str) -> str:
    text = text.replace("\N{MINUS SIGN}", "-").replace("\N{EN DASH}", "-")
    for pattern, written in _STEPS if _ANY_FIGURE.search(text.lower()) else ():
        text = pattern.sub(written, text)
    return text


def _ordinal(match: re.Match[str]) -> str:
    return f"{TENS.get(lowered(match[1] or ''), 0) + _ORDINALS[lowered(match[2])]}th"


def _clock(hour: int, minute: int) -> str:
    on_the_dial = f"{hour % 12 or 12}h{minute:02}"
    return f"{on_the_dial} pm" if hour > 12 else on_the_dial


def _around_the_hour(match: re.Match[str]) -> str:
    minutes = {"half": 30, "quarter": 15}.get(match[1].lower()) or int(match[1])
    before = (match[2] or "").lower() in ("to", "till")
    return _clock(int(match[3]) - 1, 60 - minutes) if before else _clock(int(match[3]), minutes)


def _on_the_clock(match: re.Match[str]) -> str:
    return _clock(int(match[1]), int(match[2] or 0))


_Step = tuple[str, str | Callable[[re.Match[str]], str]]
_SPELLING: list[_Step] = [
    (rf"\b(?:({'|'.join(TENS)})[ -])?({'|'.join(_ORDINALS)})\b", _ordinal),
    (rf"(?<!\bno )(?<!\bthat )(?<!\bthis )(?<!\bnew )(?<!\bold ){NUMBER}", cardinal),
    (r"\b(19|20) (\d\d)\b(?! \d)", r"\1\2"),
    (r"(?<=\d) ?x ?(?=\d)", " by "),
    (r"(?<=\d),(?=\d{3}\b)", ""),
    (r"([£$€])(\d+(?:\.\d+)?k?)", lambda match: f"{match[2]} {_CURRENCIES[match[1]]}"),
    (r"\b(\d+)(?:k| grand)\b", r"\g<1>000"),
    (r"[+%&°]|(?<!\S)-(?=\d)|(?<=\b[abo])-(?!\w)", lambda match: f" {_SIGNS[match[0]]} "),
    (r"(?<=\d)(?=(?:[ap]\.?m|mg|mcg|ml|kg|g|lbs?|cm|mm|km|ft|psi)\b)", " "),
]
_CLOCKS: list[_Step] = [
    (r"\b(?:noon|midday)\b", "12 pm"),
    (rf"\b(?:a )?(half|quarter)(?: (past|after|to|till))? {_HOUR}\b", _around_the_hour),
    (rf"\b(5|10|20|25) (past|(?<=20 )to|(?<=25 )to) {_HOUR}\b", _around_the_hour),
    (r"\b([01]?\d|2[0-3]):([0-5]\d)\b", _on_the_clock),
    (rf"(?:(?<=\bat )|(?<=\bto )|(?<=\bby )|(?<=\bis )){_HOUR} (?:oh )?([0-5]\d)\b(?! \d)", _on_the_clock),
    (rf"(?<=\bat ){_HOUR}\.([0-5]\d)\b", _on_the_clock),
    (rf"\b{_HOUR}(?:[. ]([0-5]\d))?(?: o['’ ]?clock|(?= [ap]\.?m\b))", _on_the_clock),
    (rf"(?<=\bat ){_HOUR}()(?= in the | at night)", _on_the_clock),
    (r"(?<=h\d\d) (?:p\.?m\b\.?|in the (?:afternoon|evening)|at night)", " pm"),
    (r"(?<=h\d\d) (?:a\.?m\b\.?|in the morning)", " morning"),
]
_JOINING: list[_Step] = [
    (rf"\b(\d\d?)(?:st|nd|rd|th)? (?:of )?({'|'.join(MONTHS)})\b", r"\2 \1th"),
    (rf"\b({'|'.join(MONTHS)}) (?:the )?(\d\d?)(?:st|nd|rd)?\b", r"\1 \2th"),
    (r"(?<=\d)\.00\b", ""),
    (r"(?<=\d)(?:\.| point )(?=\d)", "p"),
    (r"(?<=\d) and a half\b", "p5"),
    (r"(?<=\d)/(?=\d)", "s"),
    (r"\bminus +(\d\w*)", r"\1neg"),
    (
        r"\b\d(?: (?:\d|oh)\b){2,}|\b\d{3,}(?:[ -]\d{3,})+",
        lambda match: re.sub("[ -]", "", match[0].replace("oh", "0")),
    ),
]
_STEPS = [(re.compile(pattern, re.IGNORECASE), written) for pattern, written in (*_SPELLING, *_CLOCKS, *_JOINING)]
