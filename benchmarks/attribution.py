"""Finding planted causes with a decider that sometimes answers at random, beside leave-one-out with three repeats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import mean

from hearthkeep import find_causes

OPTIONS = ("first", "second", "third")
Decide = Callable[[list[int]], str]
Sets = set[frozenset[int]]
Method = Callable[[Decide, list[int]], Sets]


@dataclass(frozen=True)
class Kind:
    """Each letter stands for a memory drawn at random. The choice changes when all of one of the `causes` are gone,
    unless one of the `masks` is gone too."""

    causes: Sequence[str]
    masks: str = ""


KINDS = {
    "single": Kind(["a"]),
    "either suffices": Kind(["ab"]),
    "both needed": Kind(["a", "b"]),
    "masked": Kind(["a"], masks="b"),
    "none": Kind([]),
}
DEEPER = {
    "masked by any of 2": Kind(["a"], masks="bc"),
    "masked by any of 4": Kind(["a"], masks="bcde"),
    "masked by any of 8": Kind(["a"], masks="bcdefghi"),
    "either suffices, masked": Kind(["ab"], masks="c"),
    "any of three suffices": Kind(["abc"]),
}


@dataclass(frozen=True)
class Score:
    """Shares of the trials in which every planted set was reported, and in which a memory outside them was."""

    found: float
    innocent: float
    exact: float
    calls: float

    def __str__(self) -> str:
        return f"{self.found:6.1%} found {self.innocent:6.1%} innocent {self.exact:6.1%} exact {self.calls:4.0f} calls"


def by_groups(decide: Decide, memories: list[int], *, each_alone: bool = False) -> Sets:
    return {frozenset(cause.memories) for cause in find_causes(decide, memories, each_alone=each_alone).causes}


def leave_one_out(decide: Decide, memories: list[int]) -> Sets:
    original = decide(memories)
    rest = {memory: [each for each in memories if each != memory] for memory in memories}
    return {frozenset({memory}) for memory in memories if sum(decide(rest[memory]) != original for _ in range(3)) > 1}


def score(method: Method, kind: Kind, count: int, noise: float, trials: int, seed: str = "reported") -> Score:
    results = [_trial(method, kind, count, noise, Random(f"{seed} {kind} {count} {noise} {n}")) for n in range(trials)]
    return Score(*map(mean, zip(*results, strict=True)))


def _trial(method: Method, kind: Kind, count: int, noise: float, random: Random) -> tuple[bool, bool, bool, int]:
    drawn = dict(zip("abcdefghi", random.sample(range(count), count), strict=False))
    planted = {frozenset(map(drawn.__getitem__, letters)) for letters in kind.causes}
    masks, calls = {drawn[letter] for letter in kind.masks}, 0

    def decide(memories: list[int]) -> str:
        nonlocal calls
        calls += 1
        if random.random() < noise:
            return random.choice(OPTIONS)
        return OPTIONS[masks.issubset(memories) and any(cause.isdisjoint(memories) for cause in planted)]

    reported = method(decide, list(range(count)))
    return planted <= reported, bool(set().union(*reported).difference(*planted)), reported == planted, calls


def main(trials: int = 1000) -> None:
    print(f"Planted causes, {trials:,} trials each: find_causes | leave-one-out with three repeats")
    for noise in (0.1, 0, 0.2):
        for count in (5, 20, 50):
            for name, kind in KINDS.items():
                ours, theirs = (score(method, kind, count, noise, trials) for method in (by_groups, leave_one_out))
                print(f"  {noise:4.0%} noise {count:2} memories {name:16} {ours} | {theirs}", flush=True)
    print("Deeper, among 50 memories at 10% noise: find_causes | with each_alone")
    for name, kind in DEEPER.items():
        thorough = score(lambda decide, memories: by_groups(decide, memories, each_alone=True), kind, 50, 0.1, trials)
        print(f"  {name:24} {score(by_groups, kind, 50, 0.1, trials)} | {thorough}", flush=True)
