"""What a search gives back. A position is a memory's index in the list that was searched."""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

Memory = TypeVar("Memory")
Choice = TypeVar("Choice")
Influence = Literal["high", "medium", "none"]

_Z = 1.96
_RELIABLY = 0.75


@dataclass(frozen=True)
class Run(Generic[Choice]):
    """One call of the decider: the positions that were left out, and what it chose."""

    without: frozenset[int]
    choice: Choice


@dataclass(frozen=True)
class Cause(Generic[Memory, Choice]):
    """Without all of these memories the choice changes, most often to `instead`. With any one put back it does not."""

    memories: tuple[Memory, ...]
    positions: tuple[int, ...]
    instead: Choice
    changed: int
    runs: int

    @property
    def agreement(self) -> float:
        """The share of the runs without them in which the choice changed."""
        return self.changed / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for `agreement`."""
        return wilson(self.agreement, self.runs)

    @property
    def influence(self) -> Influence:
        """High for one memory that reliably changes the choice alone."""
        return "high" if len(self.positions) == 1 and self.agreement >= _RELIABLY else "medium"


@dataclass(frozen=True)
class Explanation(Generic[Memory, Choice]):
    """`causes` has the smallest first, and is empty if the choice is not `stable`, which is to say does not reproduce.

    Unless it is `complete`, the budget ran out: the causes hold, and there may be more.
    """

    choice: Choice
    stable: bool
    complete: bool
    causes: tuple[Cause[Memory, Choice], ...]
    runs: tuple[Run[Choice], ...]

    def influence(self, position: int) -> Influence:
        return next((cause.influence for cause in self.causes if position in cause.positions), "none")


def wilson(share: float, count: int) -> tuple[float, float]:
    centre = share + _Z**2 / (2 * count)
    spread = _Z * (share * (1 - share) / count + _Z**2 / (4 * count**2)) ** 0.5
    return max((centre - spread) / (1 + _Z**2 / count), 0), min((centre + spread) / (1 + _Z**2 / count), 1)
