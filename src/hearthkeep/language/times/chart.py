"""A small bottom-up parser, which finds every phrase that its rules allow anywhere in a run of tokens.

A pattern is a row of words and SYMBOLS, where `a|b` is either and `a?` is optional. A rule's function is given the
value of each SYMBOL (None for one left out), and returns the phrase's value, or None to refuse it.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple, TypeVar

Build = TypeVar("Build", bound=Callable[..., Any])

# No time takes more tokens than this to say, and the bound keeps the work linear in the length of a text.
_LONGEST = 24


class Match(NamedTuple):
    symbol: str
    start: int
    end: int
    value: Any


class Rules(list[tuple[str, str, Callable[..., Any]]]):
    """A decorator that collects rules."""

    def __call__(self, symbol: str, *patterns: str) -> Callable[[Build], Build]:
        def collect(build: Build) -> Build:
            self.extend((symbol, pattern, build) for pattern in patterns)
            return build

        return collect

    def same(self, symbol: str, *patterns: str) -> None:
        """Phrases that mean what the one symbol in them means."""
        self(symbol, *patterns)(lambda value: value)


class Chart(defaultdict[int, dict[str, dict[int, Any]]]):
    """The value of each phrase, by its start, its symbol and its end. Of two parses, the simpler is kept."""

    def longest(self, symbol: str) -> Iterator[Match]:
        """From left to right, and without overlap."""
        reached = 0
        for start in sorted(self):
            if start >= reached and (ends := self[start].get(symbol)):
                reached = max(ends)
                yield Match(symbol, start, reached, ends[reached])

    def whole(self, symbol: str, length: int) -> Any:
        return self.get(0, {}).get(symbol, {}).get(length)


@dataclass
class _Node:
    """Patterns share their beginnings, as a tree. A rule is kept with the positions of its arguments."""

    onward: defaultdict[str, "_Node"] = field(default_factory=lambda: defaultdict(_Node))
    rules: list[tuple[str, Callable[..., Any], list[int | None]]] = field(default_factory=list)


class Grammar:
    def __init__(self, *parts: Rules) -> None:
        self._root = _Node()
        self.vocabulary: set[str] = set()
        for symbol, pattern, build in (rule for part in parts for rule in part):
            slots = pattern.split()
            for row in product(*(slot.rstrip("?").split("|") + [""] * slot.endswith("?") for slot in slots)):
                node, depth, arguments = self._root, 0, []
                for slot, chosen in zip(slots, row, strict=True):
                    if slot.isupper():
                        arguments.append(depth if chosen else None)
                    if chosen:
                        node, depth = node.onward[chosen], depth + 1
                        self.vocabulary.add(chosen)
                node.rules.append((symbol, build, arguments))

    def parse(self, leaves: Iterable[Match]) -> Chart:
        """From right to left, so that all that may follow a phrase is known before the phrase is looked for."""
        chart, agendas = Chart(dict), defaultdict[int, deque[Match]](deque)
        for leaf in leaves:
            chart[leaf.start].setdefault(leaf.symbol, {})[leaf.end] = leaf.value
            if leaf.symbol in self._root.onward:
                agendas[leaf.start].append(leaf)
        for start in sorted(agendas, reverse=True):
            agenda = agendas[start]
            while agenda:
                first = agenda.popleft()
                for match in _continued(self._root.onward[first.symbol], start, first.end, (first.value,), chart):
                    ends = chart[start].setdefault(match.symbol, {})
                    if match.end not in ends:
                        ends[match.end] = match.value
                        if match.symbol in self._root.onward:
                            agenda.append(match)
        return chart


def _continued(node: _Node, start: int, at: int, values: tuple[Any, ...], chart: Chart) -> Iterator[Match]:
    for symbol, build, arguments in node.rules:
        if (value := build(*[None if i is None else values[i] for i in arguments])) is not None:
            yield Match(symbol, start, at, value)
    if node.onward:
        for symbol, ends in chart[at].items():
            if symbol in node.onward:
                for end, value in ends.items():
                    if end - start <= _LONGEST:
                        yield from _continued(node.onward[symbol], start, end, (*values, value), chart)
