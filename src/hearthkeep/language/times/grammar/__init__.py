"""The grammar of times. `chart` explains how its patterns are written.

Many words name a time only in the right company, so a rule may ask for a word that leads up to them ("at 3",
"in May"), and for `$`: a place where the next word is not one that a number would count or a name describe. What
lacks such company is LOOSE, and is read only where a time was asked for.
"""

from collections.abc import Sequence

from hearthkeep.language.times.chart import Chart, Grammar
from hearthkeep.language.times.grammar import (
    amounts,
    calendar,
    days,
    hours,
    moments,
    phrases,
    ranges,
    relations,
    rhythms,
)
from hearthkeep.language.times.tokens import Token, near_a_time, symbols

RULES = [part.rule for part in (amounts, calendar, days, relations, ranges, hours, phrases, moments, rhythms)]
_GRAMMAR = Grammar(*RULES)


def parse(tokens: Sequence[Token]) -> Chart:
    return _GRAMMAR.parse(symbols(tokens, range(len(tokens))))


def parse_prose(tokens: Sequence[Token]) -> Chart:
    """Most of a letter is nowhere near a time, and is passed over."""
    return _GRAMMAR.parse(symbols(tokens, near_a_time(tokens, _GRAMMAR.vocabulary)))
