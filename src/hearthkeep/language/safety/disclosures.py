"""Whether a child may be telling of harm: by a sign that signs.toml names, or else by how the words sound."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from hearthkeep.data_files import toml_in
from hearthkeep.language.safety.likelihood import log_odds
from hearthkeep.language.safety.patterns import Patterns
from hearthkeep.language.safety.stems import FULL_STOP, stems_in

_LIKELY, _FAINT, _EXPLAINED, _ENOUGH = 2, 1, -2, 2
# In words, to either side of a sign.
_NEARBY = 16
# In log odds. They are set low, since a needless comfort costs far less than a child who is not heard.
HARMED_FROM, SELF_HARM_FROM = -0.75, -1.0


class Concern(StrEnum):
    """In the order in which they are looked for."""

    SELF_HARM = "self_harm"
    TOUCHING = "touching"
    HURT = "hurt"
    SECRET = "secret"
    FEAR = "fear"
    NEGLECT = "neglect"
    UNCLEAR = "unclear"


@dataclass(frozen=True)
class _Signs:
    plain: re.Pattern[str]
    likely: re.Pattern[str]
    faint: re.Pattern[str]
    innocent: re.Pattern[str]


def is_a_disclosure(text: str) -> bool:
    return bool(concerns_in(text))


def concerns_in(text: str) -> list[Concern]:
    stems = stems_in(text)
    if signs := signs_in(stems):
        return signs
    harmed, self_harm = log_odds(stems)
    if self_harm >= max(harmed, SELF_HARM_FROM):
        return [Concern.SELF_HARM]
    return [Concern.UNCLEAR] if harmed >= HARMED_FROM or self_harm >= SELF_HARM_FROM else []


def signs_in(stems: Sequence[str]) -> list[Concern]:
    patterns, signs, worse = _compiled()
    said = patterns.encode(stems)
    return [
        concern
        for concern, its in signs.items()
        if its.plain.search(said) or any(weight >= _ENOUGH for weight in _weights(said, its, worse))
    ]


def _weights(said: str, signs: _Signs, worse: re.Pattern[str]) -> Iterator[int]:
    """What makes a sign worse may be in the next sentence. What explains it must be in its own."""
    for weight, pattern in ((_LIKELY, signs.likely), (_FAINT, signs.faint)):
        for sign in pattern.finditer(said):
            before, after = said[max(sign.start() - _NEARBY, 0) : sign.start()], said[sign.end() :][:_NEARBY]
            sentence = before.rpartition(FULL_STOP)[2] + sign[0] + after.partition(FULL_STOP)[0]
            aggravations = {*worse.findall(before), *worse.findall(after)}
            yield weight + len(aggravations) + (_EXPLAINED if signs.innocent.search(sentence) else 0)


@cache
def _compiled() -> tuple[Patterns, dict[Concern, _Signs], re.Pattern[str]]:
    words, signs = toml_in(__package__, "people_and_acts.toml"), toml_in(__package__, "signs.toml")
    patterns = Patterns(words["classes"], words["phrases"])
    by_concern = {
        concern: _Signs(**{strength: patterns.any_of(each) for strength, each in signs[concern].items()})
        for concern in Concern
        if concern in signs
    }
    return patterns, by_concern, patterns.any_of(signs["worse"])
