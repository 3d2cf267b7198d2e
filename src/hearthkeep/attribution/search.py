"""Replaying a decision without groups of its memories, to find every minimal set that it rests on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any

from hearthkeep.attribution.evidence import NOTHING, Evidence, Group, OutOfCalls, commonest
from hearthkeep.attribution.groups import clear_of, groups_to_try
from hearthkeep.attribution.narrowing import minimal_set
from hearthkeep.attribution.results import Cause, Choice, Explanation, Memory, Run

# Odds, to one.
_REPRODUCES, _REPRODUCES_BEYOND_DOUBT = 30, 1000
_WORTH_NARROWING = 30
_RESTLESS = 0.2


def find_causes(
    decide: Callable[[list[Memory]], Choice],
    memories: Iterable[Memory],
    *,
    choice: Choice | None = None,
    budget: int = 200,
    each_alone: bool = False,
    earlier: Iterable[Run[Choice]] = (),
    seed: int = 0,
) -> Explanation[Memory, Choice]:
    """Find the minimal sets of memories without which `decide` chooses something else.

    `decide` is given some of the memories, in their order, and may answer at random now and then. Its choices are
    compared with `==`, and whatever it raises is passed on.

    `choice` is the one to explain; left out, it is the usual one. `budget` is the most runs to make. With `each_alone`,
    every memory is also left out by itself, which costs a run for each and sees through any masking of one memory.
    To carry on a search, pass its `runs` as `earlier`: they count towards the budget, and are not made again.
    """
    if budget < 1:
        raise ValueError("The budget must allow at least one run.")
    given = list(memories)

    def ask(without: Group) -> Choice:
        return decide([memory for position, memory in enumerate(given) if position not in without])

    evidence = Evidence(ask, budget, earlier, [] if choice is None else [choice])
    random, stable, complete = Random(seed), False, True
    found: list[Group] = []
    try:
        if stable := evidence.reproduces(_REPRODUCES):
            for cause in _minimal_sets(groups_to_try(len(given), each_alone, random), evidence, random):
                found = [*(other for other in found if not cause < other), cause]
                # A decider that only seemed steady at first would otherwise have its whims blamed on memories.
                if evidence.noise > _RESTLESS:
                    stable = False
                    if not (stable := evidence.reproduces(_REPRODUCES_BEYOND_DOUBT)):
                        break
    except OutOfCalls:
        complete = False
    ordered = sorted(found, key=lambda group: (len(group), sorted(group))) if stable else []
    causes = tuple(_cause(group, given, evidence) for group in ordered)
    return Explanation(evidence.choice, stable, complete, causes, tuple(evidence.runs))


def _minimal_sets(groups: Sequence[Group], evidence: Evidence[Any], random: Random) -> Iterator[Group]:
    causes: list[Group] = []

    def suspects() -> Iterator[Group]:
        seen = {NOTHING}
        for group in groups:
            for suspect in clear_of(causes, group, seen):
                # One run that keeps the choice is enough to move on, since other groups cover the same memories.
                if evidence.changes(suspect, yes=_WORTH_NARROWING, no=1):
                    yield suspect

    while suspect := next(suspects(), None):
        if cause := minimal_set(random.sample(sorted(suspect), len(suspect)), evidence):
            causes.append(cause)
            yield cause
        else:
            evidence.run(suspect)


def _cause(group: Group, memories: Sequence[Memory], evidence: Evidence[Choice]) -> Cause[Memory, Choice]:
    positions, others = tuple(sorted(group)), evidence.other_choices(group)
    return Cause(
        tuple(memories[i] for i in positions), positions, commonest(others), len(others), evidence.count(group)
    )
