"""Asking a decider that may answer at random, until its answers are clear. How often it strays is learnt from them."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from math import log
from typing import Generic

from hearthkeep.attribution.results import Choice, Run

Group = frozenset[int]
NOTHING: Group = frozenset()

# A choice reproduces if it comes back more like nine times in ten than like the toss of a coin.
_FOR_STABLE, _AGAINST_STABLE = log(0.9 / 0.5), log(0.5 / 0.1)
_UNSTABLE_AT = -log(200)
_MOST_REPEATS = 30
_MOST_NOISE = 0.3


class OutOfCalls(Exception):
    """The budget is spent."""


class Evidence(Generic[Choice]):
    """Earlier runs are handed out in place of new calls, so a search that is given its own runs retraces its steps."""

    def __init__(
        self, ask: Callable[[Group], Choice], budget: int, earlier: Iterable[Run[Choice]], given: Sequence[Choice]
    ) -> None:
        self.runs: list[Run[Choice]] = []
        self._ask, self._budget, self._given = ask, budget, given
        self._answers: dict[Group, list[Choice]] = {}
        self._earlier: defaultdict[Group, deque[Choice]] = defaultdict(deque)
        for run in earlier:
            self._earlier[run.without].append(run.choice)

    @property
    def choice(self) -> Choice:
        """The one to be explained: as given, or else the commonest with every memory."""
        return commonest(self._given or self._answers[NOTHING])

    @property
    def noise(self) -> float:
        """The share of repeated answers that went against their fellows, by the rule of succession."""
        repeated = [answers for answers in self._answers.values() if len(answers) > 1]
        strayed = sum(len(answers) - answers.count(commonest(answers)) for answers in repeated)
        return min((strayed + 1) / (sum(map(len, repeated)) + 2), _MOST_NOISE)

    def run(self, without: Group) -> None:
        if len(self.runs) >= self._budget:
            raise OutOfCalls
        known = self._earlier.get(without)
        choice = known.popleft() if known else self._ask(without)
        self.runs.append(Run(without, choice))
        self._answers.setdefault(without, []).append(choice)

    def count(self, without: Group) -> int:
        return len(self._answers.get(without, ()))

    def other_choices(self, without: Group) -> list[Choice]:
        choice = self.choice
        return [each for each in self._answers.get(without, ()) if each != choice]

    def lead(self, without: Group) -> int:
        """How many more of its runs changed the choice than kept it."""
        return 2 * len(self.other_choices(without)) - count if (count := self.count(without)) else 0

    def odds_of_an_answer(self) -> float:
        noise = self.noise
        return (1 - noise) / noise

    def reproduces(self, odds: float) -> bool:
        """Wald's sequential test, on the original."""
        while True:
            count = self.count(NOTHING)
            strayed = len(self.other_choices(NOTHING)) if count else 0
            weight = (count - strayed) * _FOR_STABLE - strayed * _AGAINST_STABLE
            if weight >= log(odds) or weight <= _UNSTABLE_AT or count >= _MOST_REPEATS:
                return weight > log(odds) / 2
            self.run(NOTHING)

    def changes(self, without: Group, *, yes: float, no: float, at_least: int = 1) -> bool:
        """Whether leaving these out changes the choice. It is repeated until the odds reach `yes` or `no` to one."""
        while without:
            count, lead = self.count(without), self.lead(without)
            clear = lead and self.odds_of_an_answer() ** abs(lead) >= (yes if lead > 0 else no)
            if (clear and (lead < 0 or count >= at_least)) or count >= _MOST_REPEATS:
                return lead > 0
            self.run(without)
        return False


def commonest(choices: Sequence[Choice]) -> Choice:
    """By equality alone, since a choice need not be hashable. Of equals, the first."""
    return max(choices, key=choices.count)
