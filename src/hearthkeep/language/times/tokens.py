"""Text as tokens, and tokens as the symbols from which the grammar starts."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from hearthkeep.language.times import lexicon
from hearthkeep.language.times.chart import Match
from hearthkeep.language.vocabulary import STOP

_TOKEN = re.compile(
    r"""(?P<CODE>[a-z]{2,}+\d++[a-z]\w*)
    | (?P<WORD>(?!https?://|[ap]\.\s?m\b)[^\W\d_]+(?:['’](?!(?:s|ll|ve|re|m|d)\b)[^\W\d_]+)?|['’](?:s|ll|ve|re|m|d)\b)
    | (?P<DOTTED_AM_PM>[ap]\.\s?m\b(?:\.(?!\s+(?-i:[A-Z])))?)
    | (?P<ISO_MOMENT>\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:z|[+-]\d\d:?\d\d)?(?!\d|\s?[ap]\.?m\b))
    | (?P<ISO_WEEK>\d{4}-w\d\d\b)
    | (?P<TRIPLE>\d{1,4}(?P<mark>[-/.])\d\d?(?P=mark)\d{1,4}(?!\d|(?P=mark)\d))
    | (?P<ISO_MONTH>\d{4}-\d\d(?![-\d]))
    | (?P<NTH>\d\d?(?:st|nd|rd|th)\b)
    | (?:(?P<COLON>\d\d?(?::\d\d){1,2}) | (?P<DECIMAL>\d{1,4}\.\d{1,3}) | (?P<DIGITS>\d{1,4})
        | (?P<SLASHED>\d\d?/\d\d?) | (?P<MONTH_SLASH_YEAR>\d\d?/\d{4})
      )(?![\d%°]|[:./]\d|,\d{3}\b|-\d+-\d)
    | (?P<OPAQUE>https?://\S+|[$£€#]?\d+(?:[-:./,]\d+)*)
    | (?P<DASH>(?<=\s)-(?=\s))
    | (?P<MARK>[^\s]|\n)""",
    re.VERBOSE | re.IGNORECASE,
)
_LETTERS_OR_DIGIT = re.compile(r"[a-z]+|\d")
_NUMBERS = {"DIGITS", "DECIMAL", "SLASHED", "SMALL", "TENS"}
_OPEN_A_TIME = {"WEEKDAY_NAME", "WEEKDAYS", "DAYS_AWAY", "PART_NAME", "STEP", "EDGE", "RHYTHM"}
_NO_TIME_ALONE = {"SOME", "STEP", "THIRD", "EDGE", "AM_PM", "IDIOM"}


class Token(NamedTuple):
    text: str
    kind: str
    start: int
    end: int


def tokenise(text: str) -> list[Token]:
    return [Token(_plain(found), found.lastgroup or "", *found.span()) for found in _TOKEN.finditer(text)]


def may_name_a_time(text: str) -> bool:
    """A cheap test that spares most text the grammar."""
    return not _TELLING.isdisjoint(_LETTERS_OR_DIGIT.findall(text.lower()))


def near_a_time(tokens: Sequence[Token], in_the_grammar: Container[str]) -> Iterator[int]:
    """The same test for each stretch between words that no phrase can hold. It gives the places of those that pass."""
    start, tells = 0, False
    for at, (text, kind, _, _) in enumerate(tokens):
        if kind != "WORD":
            tells = tells or kind not in ("MARK", "DASH")
        elif text in _IN_THE_LEXICON or text in in_the_grammar:
            tells = tells or text in _TELLING or (not text.isalpha() and may_name_a_time(text))
        else:
            if tells:
                # The word that ends it may be the place of a `$`.
                yield from range(start, at + 1)
            start, tells = at + 1, False
    if tells:
        yield from range(start, len(tokens))


def symbols(tokens: Sequence[Token], places: Iterable[int]) -> Iterator[Match]:
    """All that each of these tokens can be: itself, a kind of figure, a word of the lexicon, or the place of a `$`."""
    words, after_idiom = [token.text for token in tokens], 0
    for at in places:
        token = tokens[at]
        # Most words can be only themselves.
        if token.kind == "WORD" and at >= after_idiom and token.text not in _MORE_THAN_THEMSELVES:
            yield Match(token.text, at, at + 1, True)
            continue
        known = list(_looked_up(words, at)) if token.text in _PHRASES else []
        after_idiom = max([after_idiom, *(match.end for match in known if match.symbol == "IDIOM")])
        if _leaves_free(token, known):
            yield Match("$", at, at, True)
        if at < after_idiom or token.text == "$" or _is_a_particle(words, at):
            continue
        for word in _heard_as(words, at):
            yield Match(word, at, at + 1, True)
        for match in known if token.kind == "WORD" else (*known, Match(token.kind, at, at + 1, token.text)):
            if match.symbol in _NUMBERS and _counts(words, at):
                yield match._replace(symbol=f"COUNTED_{match.symbol}")
            elif match.symbol != "MONTH_MAYBE" or words[at + 1 : at + 2] != ["'s"]:
                yield match
    yield Match("$", len(tokens), len(tokens), True)


def _plain(found: re.Match[str]) -> str:
    text = found[0].lower().replace("’", "'")
    if found.lastgroup == "DOTTED_AM_PM":
        return f"{text[0]}m"
    return "–" if found.lastgroup == "DASH" else lexicon.SAME.get(text, text)


def _looked_up(words: list[str], at: int) -> Iterator[Match]:
    for phrase, symbol, value in _PHRASES[words[at]]:
        if words[at : at + len(phrase)] == phrase:
            yield Match(symbol, at, at + len(phrase), value)


def _leaves_free(token: Token, known: list[Match]) -> bool:
    """Whether a number before this token stands by itself, rather than counting it."""
    if token.kind != "WORD":
        return token.kind == "DASH" or (token.kind == "MARK" and token.text not in "-/%°+×")
    return token.text in lexicon.FREE_BEFORE or any(match.symbol in _OPEN_A_TIME for match in known)


def _is_a_particle(words: list[str], at: int) -> bool:
    """As "by" in "drop by on Monday", which belongs to the verb."""
    return words[at] in lexicon.PARTICLES and words[at + 1 : at + 2] in (["on"], ["at"], ["in"])


def _heard_as(words: list[str], at: int) -> tuple[str, ...]:
    """ "An alarm for 7" is one at 7, and "moved from Tuesday to Thursday" is two days and no range."""
    word = words[at]
    if word not in ("for", "from", "to"):
        return (word,)
    recent = words[max(at - 8, 0) : at + 1]
    if word != "for" and "from" in recent and not lexicon.MOVING.isdisjoint(recent[: recent.index("from")]):
        return ("at",)
    return (word, "at") if word != "from" and at and words[at - 1] in lexicon.SET_FOR else (word,)


def _counts(words: list[str], at: int) -> bool:
    """Whether a number is a count, a label, a house's, or a size as in "4 by 2"."""
    if words[at + 1 : at + 2] in (["am"], ["pm"]):
        return False
    if at > 1 and words[at - 1] == "by" and words[at - 2].isdigit():
        return True
    name = list(takewhile(lambda word: word.isalpha() and word not in STOP, words[at + 1 : at + 4]))
    return bool(at and words[at - 1] in lexicon.COUNTED_AFTER) or not lexicon.STREETS.isdisjoint(name[1:])


def _phrases() -> dict[str, list[tuple[list[str], str, Any]]]:
    """By first word, and also as they are written with hyphens or with no apostrophe."""
    phrases = defaultdict(list)
    for phrase, symbol, value in lexicon.ENTRIES:
        for spelling in dict.fromkeys([phrase, phrase.replace("'", ""), phrase.replace(" ", "-")]):
            words = [token.text for token in tokenise(spelling)]
            phrases[words[0]].append((words, symbol, value))
    return dict(phrases)


_PHRASES = _phrases()
_MORE_THAN_THEMSELVES = {"for", "from", "to", *_PHRASES, *lexicon.FREE_BEFORE, *lexicon.PARTICLES}
_IN_THE_LEXICON = {word for each in _PHRASES.values() for words, _, _ in each for word in words}
_TELLING = {*"0123456789", *lexicon.SAME, *lexicon.ALONE} | {
    _LETTERS_OR_DIGIT.findall(" ".join(word for word in words if word != "'s"))[-1]
    for entries in _PHRASES.values()
    for words, symbol, _ in entries
    if symbol not in _NO_TIME_ALONE
}
