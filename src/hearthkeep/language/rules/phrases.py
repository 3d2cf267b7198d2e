"""A rule's words, as a row of phrases. Every word is in exactly one, so that none can be overlooked."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from enum import StrEnum
from functools import cache, partial
from typing import Any, NamedTuple

from hearthkeep.language.amounts import Amount, amounts_in, without_amounts
from hearthkeep.language.rules import timing, wording
from hearthkeep.language.rules.rule import Group
from hearthkeep.language.times.chart import Grammar, Match, Rules
from hearthkeep.language.times.grammar import parse as parse_times
from hearthkeep.language.times.tokens import Token, tokenise
from hearthkeep.language.words import fold

_AMOUNT = "¤"
_CENT = Decimal("0.01")
# Names that are also words of the grammar. In the middle of a sentence they need their capital.
_ALSO_WORDS = {"may", "will"}


class Part(StrEnum):
    """What a phrase does in a rule. A WORD is one that no pattern took, and a SUBJECT is a WHO that is bound."""

    WORD = "WORD"
    OPENING = "OPENING"
    ASIDE = "ASIDE"
    DAILY = "DAILY"
    LINK = "LINK"
    JOINT = "JOINT"
    PAUSE = "PAUSE"
    NOT = "NOT"
    OFF = "OFF"
    MAY = "MAY"
    ONLY = "ONLY"
    EXCEPT = "EXCEPT"
    UNASKED = "UNASKED"
    IF_ASKED = "IF_ASKED"
    MUST_ASK = "MUST_ASK"
    WHO = "WHO"
    SUBJECT = "SUBJECT"
    FOR_WHO = "FOR_WHO"
    NOT_WHO = "NOT_WHO"
    ONLY_WHO = "ONLY_WHO"
    EXCEPT_WHO = "EXCEPT_WHO"
    OVER = "OVER"
    UP_TO = "UP_TO"
    MONEY = "MONEY"
    PER_PURCHASE = "PER_PURCHASE"
    HOURS = "HOURS"
    DAYS = "DAYS"
    BY = "BY"
    FACE = "FACE"


class Phrase(NamedTuple):
    """`written` is as in the text, with the space before it. `words` are in lower case."""

    part: Part
    value: Any
    written: str
    words: tuple[str, ...]


rule = Rules()

for _symbol, _patterns in wording.PLAIN.items():
    rule(_symbol, *_patterns)(lambda *_: True)
for _group, _patterns in wording.GROUPS.items():
    rule("WHO", *_patterns)(partial(frozenset, [Group(_group)]))

rule.same("WHO", "NAME", "both WHO")
rule("WHO", "WHO ,|and|or|&|nor WHO", "WHO , and|or WHO")(frozenset.union)
rule.same("FOR_WHO", "for|by WHO")
rule.same("ONLY_WHO", "only for? WHO", "for|is|are WHO only", "only by WHO")
rule.same("EXCEPT_WHO", "except|excluding|but for? WHO", "other than WHO", "apart|aside from WHO")
rule.same("NOT_WHO", "none|neither of WHO", "no WHO can|may|should|is|are|gets|allowed|on", "off -? limits to WHO")
rule.same("NOT_WHO", "stop|keep WHO from|off?", "ban|block|prevent|forbid WHO from|to", "keep WHO away from")
rule("NOT_WHO", "nobody|noone", "no -? 1", "none of us")(lambda: frozenset({Group.EVERYONE}))

rule.same("BY", "by|at FACE")
rule.same("SUM", "MONEY")
rule("SUM", "DIGITS|DECIMAL")(lambda figure: Amount(Decimal(figure), None))
rule.same(
    "OVER", "over|above|exceeding SUM", "any? more|higher|greater|bigger|dearer than SUM", "more expensive than SUM"
)
rule.same("OVER", "in excess of SUM", "go over|above SUM", "exceed|exceeds SUM")
rule.same("UP_TO", "up to MONEY", "at most SUM", "a? maximum|max|limit|cap of|is|:? SUM", "MONEY or less|under")
rule.same(
    "UP_TO", "MONEY maximum|max|limit|cap|tops", "MONEY at most", "no|not more than SUM", "limited|capped to|at SUM"
)


@rule("OVER", "MONEY or|and more|over|above|up", "at least MONEY")
@rule("UP_TO", "under|below SUM", "less than SUM")
def a_cent_less(amount: Amount) -> Amount:
    """A limit is the most that is allowed, and these do not allow the amount itself."""
    return Amount(max(amount.value - _CENT, Decimal()), amount.currency)


def phrases_of(text: str, names: Mapping[str, str], currency: str) -> list[Phrase]:
    """`names` gives a member's id for each name that they go by. Of two phrases that start alike, the longer wins."""
    amounts = amounts_in(text, currency)
    text = without_amounts(text.replace(_AMOUNT, " "), f" {_AMOUNT} ")
    tokens = tokenise(text)
    chart = _grammar().parse(_leaves(text, tokens, names, amounts))
    phrases, at = [], 0
    while at < len(tokens):
        found = [(end, part, value) for part in Part for end, value in chart[at].get(part, {}).items()]
        end, part, value = max(found, key=lambda each: each[0], default=(at + 1, Part.WORD, None))
        written = text[tokens[at - 1].end if at else 0 : tokens[end - 1].end].replace(_AMOUNT, "that much")
        phrases.append(Phrase(part, value, written, tuple(token.text for token in tokens[at:end])))
        at = end
    return phrases


def written(phrases: Sequence[Phrase]) -> str:
    return " ".join("".join(phrase.written for phrase in phrases).split()).strip(" ,.;:!")


@cache
def _grammar() -> Grammar:
    return Grammar(rule, timing.rule)


def _leaves(text: str, tokens: list[Token], names: Mapping[str, str], amounts: list[Amount]) -> Iterator[Match]:
    words, times, unused = [fold(token.text) for token in tokens], parse_times(tokens), iter(amounts)
    spelt = [([fold(token.text) for token in tokenise(name)], member_id) for name, member_id in names.items()]
    for at, token in enumerate(tokens):
        may_be_a_name = token.text not in _ALSO_WORDS or at == 0 or text[token.start].isupper()
        named = [
            (name, member) for name, member in spelt if may_be_a_name and name and words[at : at + len(name)] == name
        ]
        for name, member_id in named:
            yield Match("NAME", at, at + len(name), frozenset({member_id}))
        if not (named and token.text in _ALSO_WORDS):
            yield Match(token.text, at, at + 1, True)
        if token.text == _AMOUNT:
            yield Match("MONEY", at, at + 1, next(unused))
        elif token.kind in ("DIGITS", "DECIMAL"):
            yield Match(token.kind, at, at + 1, token.text)
        for end, clock in times[at].get("DIAL", {}).items():
            yield Match("DIAL", at, end, clock)
