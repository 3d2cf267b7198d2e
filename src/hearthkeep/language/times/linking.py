"""Joining the parts of a time that stand apart, as in "on Tuesday the plumber comes at 3"."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from hearthkeep.language.times.chart import Match
from hearthkeep.language.times.context import same_clause
from hearthkeep.language.times.said import Said
from hearthkeep.language.times.tokens import Token

_LISTING = {",", "and", "or", "&", "/"}


class Mention(NamedTuple):
    """A time, and the tokens from `start` up to `end` that tell it."""

    start: int
    end: int
    said: Said


def linked(matches: Iterable[Match], tokens: Sequence[Token]) -> list[Mention]:
    mentions: list[Mention] = []
    for _, start, end, said in matches:
        last = mentions[-1] if mentions else None
        between = tokens[last.end : start] if last else []
        if last and same_clause(between) and (both := _as_one(last.said, said)):
            mentions[-1] = Mention(last.start, end, both)
        else:
            mentions.append(Mention(start, end, said))
    listed = [i for i in range(1, len(mentions)) if _in_a_list(tokens[mentions[i - 1].end : mentions[i].start])]
    for i in listed:
        mentions[i] = mentions[i]._replace(said=_carried_on(mentions[i - 1].said, mentions[i].said))
    for i in reversed(listed):
        mentions[i - 1] = mentions[i - 1]._replace(said=_carried_back(mentions[i].said, mentions[i - 1].said))
    return mentions


def _as_one(first: Said, second: Said) -> Said | None:
    """A day with an edge keeps to itself: "until Friday school ends at 2" is not about two o'clock on Friday."""
    return None if first.dates and first.edge else first.joined(second)


def _in_a_list(between: Sequence[Token]) -> bool:
    return 0 < len(between) <= 2 and all(token.text in _LISTING for token in between)


def _carried_on(earlier: Said, said: Said) -> Said:
    """ "Every Monday and Thursday" repeats both, and "tomorrow at 9 and at 3" is twice tomorrow."""
    if said.exact or earlier.through:
        return said
    if said.has_hours and not said.dates and not said.repeats:
        return replace(said, dates=earlier.dates, repeats=earlier.repeats) if earlier.has_hours else said
    if _alike(earlier, said):
        return replace(said, repeats=said.repeats or earlier.repeats)
    return said


def _carried_back(later: Said, said: Said) -> Said:
    """ "Mondays and Thursdays at 4" is at four on both."""
    if _alike(later, said) and not said.has_hours:
        return replace(said, clock=later.clock, part=later.part, repeats=said.repeats or later.repeats)
    return said


def _alike(one: Said, other: Said) -> bool:
    return bool(
        one.dates and other.dates and (one.dates.grain, one.dates.cycle) == (other.dates.grain, other.dates.cycle)
    )
