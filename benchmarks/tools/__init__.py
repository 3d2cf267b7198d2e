"""Every tool's latency over HTTP, beside a warm recall's median: idle, during an import, and during a re-embedding."""

import argparse
import math
import shutil
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import anyio
from anyio import from_thread, to_thread
from mcp import Client

from benchmarks.homes import empty_home
from benchmarks.large import Material, material
from benchmarks.serving import Server, Stopwatch, connected, serving
from benchmarks.tools.errands import Errands, Result, connect_everyone
from benchmarks.tools.household import SHARES, Repeating, live_in
from benchmarks.tools.meanwhile import embedding_again, importing
from hearthkeep.settings import DEFAULT_MODEL

MOST_RATIO = 10
EXEMPT = ("choose", "forget")
_PHASES = ("Idle", "During an import", "During a re-embedding")
_SECONDS_TO_WARM_UP = 4
_SHORTEST_PHASE_SECONDS = 30
_UNTIMED_RECALLS, _TIMED_RECALLS = 10, 100
# More than an import can store in a second.
_TURNS_A_SECOND = 1000


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser("scripts/bench tools", description=__doc__)
    parser.add_argument("--records", type=int, default=10_000)
    parser.add_argument("--bulk", choices=SHARES, default="talk", help="what most of the records are")
    parser.add_argument("--minutes", type=float, default=6, help="in all; the phases share what the filling leaves")
    parser.add_argument("--rounds", type=int, default=100, help="the most in a phase")
    given, began = parser.parse_args(arguments), time.perf_counter()
    print(f"Every tool at {given.records:,} records, most of them {given.bulk}, one call at a time.", flush=True)
    imported = round(_TURNS_A_SECOND * max(given.minutes * 60 / len(_PHASES), _SHORTEST_PHASE_SECONDS))
    made_of = material(max(given.records, imported) + 2000)
    with empty_home(DEFAULT_MODEL, loader=Repeating) as home, TemporaryDirectory() as scratch:
        tokens = connect_everyone(live_in(home, made_of, given.records, given.bulk))
        home.run_due_jobs()
        filled = time.perf_counter()
        home.database.vacuum()
        print(f"  Filled in {filled - began:.0f} s.", end=" ")
        print(f"The rewrite that follows an erasure holds up writes for {time.perf_counter() - filled:.2f} s.")
        home.database.scrub()
        run = _Run(tokens, made_of, frozenset(home.tools), given.rounds, began + given.minutes * 60)
        first, second = (Path(shutil.copytree(home.settings.home, Path(scratch, name))) for name in ("first", "second"))
        with serving(first) as server:
            anyio.run(run.phase, server, lambda: True)
            with importing(made_of.turns[:imported], first) as goes_on:
                anyio.run(run.phase, server, goes_on)
        with embedding_again(second) as goes_on, serving(second) as server:
            anyio.run(run.phase, server, goes_on)


@dataclass
class _Run:
    tokens: Mapping[str, str]
    made_of: Material
    tools: frozenset[str]
    most_rounds: int
    ends: float
    done: int = 0
    idle_recall: float = 0

    async def phase(self, server: Server, goes_on: Callable[[], bool]) -> None:
        """Once the household's index is loaded, every call counts, a tool's first too."""
        name, times = _PHASES[self.done], Stopwatch()
        async with AsyncExitStack() as stack:
            clients = {who: await stack.enter_async_context(connected(server, it)) for who, it in self.tokens.items()}
            await _get_ready(clients)
            ends = self._end_of_phase()
            goes_on()
            recall = await self._warm_recall(clients["Ines"])

            async def ask(who: str, tool: str, arguments: dict[str, Any]) -> Result:
                return dict((await times.time(tool, clients[who].call_tool(tool, arguments))).structured_content)

            errands = Errands(partial(from_thread.run, ask), self.made_of)
            for n in range(self.most_rounds):
                if not goes_on() or (n and time.perf_counter() > ends):
                    break
                await to_thread.run_sync(errands.run, self.done * self.most_rounds + n)
        self.done, self.idle_recall = self.done + 1, self.idle_recall or recall
        if not times:
            print(f"{name}: it was over before the first call.")
        elif unworked := self.tools - errands.worked:
            raise SystemExit(f"No call gave these tools anything to do: {', '.join(sorted(unworked))}.")
        else:
            _report(name, times, recall, self.idle_recall)

    def _end_of_phase(self) -> float:
        now = time.perf_counter()
        return now + max((self.ends - now) / (len(_PHASES) - self.done), _SHORTEST_PHASE_SECONDS)

    async def _warm_recall(self, client: Client) -> float:
        """Of questions that have not been asked before, with nothing erased between them."""
        times, each_phase = Stopwatch(), _UNTIMED_RECALLS + _TIMED_RECALLS
        for question in self.made_of.questions[::-1][self.done * each_phase :][:each_phase]:
            await times.time("recall", client.call_tool("recall", {"query": question, "limit": 10}))
        return median(times["recall"][_UNTIMED_RECALLS:])


async def _get_ready(clients: Mapping[str, Client]) -> None:
    for client in clients.values():
        await client.list_tools()
    await clients["Ines"].call_tool("know_about", {"person": "me"})
    # The client's own first check of a result against a schema is slow.
    await clients["Raj"].call_tool("open_nodes", {"names": []})
    await anyio.sleep(_SECONDS_TO_WARM_UP)


def _report(phase: str, times: Stopwatch, recall: float, idle: float) -> None:
    tails = {tool: _percentile(each, 99) for tool, each in times.items()}
    print(f"{phase}: a warm recall's median is {recall:.1f} ms. Each ratio is the p99 over the idle {idle:.1f} ms.")
    print(f"  {'tool':<20} {'calls':>5} {'median':>7} {'p90':>7} {'p99':>7} {'ratio':>6}")
    for tool in sorted(tails, key=lambda tool: -tails[tool]):
        each = times[tool]
        figures = f"{len(each):5} {median(each):7.1f} {_percentile(each, 90):7.1f} {tails[tool]:7.1f}"
        print(f"  {tool:<20} {figures} {tails[tool] / idle:6.1f}{'  exempt' * (tool in EXEMPT)}")
    held = [tool for tool in times if tool not in EXEMPT]
    of_idle, of_own = (sum(tails[tool] <= MOST_RATIO * base for tool in held) for base in (idle, recall))
    print(f"  {of_idle} of {len(held)} are within {MOST_RATIO} times the idle median, and {of_own} of this phase's.")
    pooled = [taken for tool in held for taken in times[tool]]
    print(f"  Their {len(pooled):,} calls together have a p99 of {_percentile(pooled, 99):.1f} ms.")
    sys.stdout.flush()


def _percentile(times: Sequence[float], percent: int) -> float:
    """By nearest rank, so the p99 of fewer than 100 is the slowest."""
    return sorted(times)[math.ceil(percent * len(times) / 100) - 1]
