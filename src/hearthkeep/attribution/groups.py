"""Which memories to leave out together. Any cause lies in several groups, so one stray answer does not hide it."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from hearthkeep.attribution.evidence import Group

_SIDE = 4
_FEW = 12
_VERY_FEW = 6


def groups_to_try(count: int, each_alone: bool, random: Random) -> list[Group]:
    """Small groups find a memory whose effect is undone when another goes too. Large ones find those that stand in
    for one another. The smallest come first, since they are the quickest to narrow down."""
    everything = frozenset(range(count))
    alone = [frozenset({position}) for position in range(count)] if each_alone or count <= _FEW else []
    pairs = map(frozenset, combinations(range(count), 2)) if count <= _VERY_FEW else ()
    order = random.sample(range(count), count)
    all_but_a_slice = [everything.difference(order[start::_SIDE]) for start in range(_SIDE)]
    planned = [*alone, *_slices(random.sample(order, count)), *pairs, *all_but_a_slice, everything]
    return [group for group in dict.fromkeys(planned) if group]


def clear_of(causes: Sequence[Group], group: Group, seen: set[Group]) -> Iterator[Group]:
    """The group with one memory of each known cause put back, in every way. Any other cause is in one of these."""
    if group in seen:
        return
    seen.add(group)
    if inside := min((cause for cause in causes if cause <= group), key=len, default=None):
        for position in sorted(inside):
            yield from clear_of(causes, group - {position}, seen)
    elif group:
        yield group


def _slices(order: Sequence[int]) -> Iterator[Group]:
    """The memories are laid out in a cube, and each slice is a group. So any two are parted by some slice."""
    step = 1
    while step < len(order):
        for side in range(_SIDE):
            yield frozenset(position for place, position in enumerate(order) if place // step % _SIDE == side)
        step *= _SIDE
