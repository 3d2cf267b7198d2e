"""Every tool's latency over HTTP, beside recall's median: idle, during an import, and during a re-embedding."""

import argparse
import json
import math
import shutil
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import anyio
from anyio import from_thread, to_thread

from benchmarks.homes import empty_home
from benchmarks.large import Material, material
from benchmarks.serving import Server, Stopwatch, connected, environment, serving
from benchmarks.tools.errands import Errands, Result, connect_everyone
from benchmarks.tools.household import SHARES, live_in
from hearthkeep.settings import DEFAULT_MODEL
from hearthkeep.store.database import SQLITE_FILE
from hearthkeep.store.engine import BUSY_SECONDS

MOST_RATIO = 10
EXEMPT = ("choose", "forget")
_SECONDS_TO_WARM_UP = 4
# More than an import can store in a second.
_TURNS_A_SECOND = 1000

# It gives a way to ask whether what it set going still goes on.
Meanwhile = Callable[[Path], AbstractContextManager[Callable[[], bool]]]


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser("scripts/bench tools", description=__doc__)
    parser.add_argument("--records", type=int, default=10_000)
    parser.add_argument("--bulk", choices=SHARES, default="talk", help="what most of the records are")
    parser.add_argument("--seconds", type=int, default=45, help="the longest that a phase lasts")
    parser.add_argument("--rounds", type=int, default=100, help="the most in a phase; each calls every tool")
    given = parser.parse_args(arguments)
    print(f"Every tool at {given.records:,} records, most of them {given.bulk}, one call at a time.", flush=True)
    made_of = material(max(given.records, 2000 + _TURNS_A_SECOND * given.seconds))
    phases: dict[str, Meanwhile] = {
        "Idle": _nothing,
        "During an import": partial(_importing, made_of.turns[: _TURNS_A_SECOND * given.seconds]),
        "During a re-embedding": _embedding_again,
    }
    with empty_home(DEFAULT_MODEL) as home:
        tokens = connect_everyone(live_in(home, made_of, given.records, given.bulk))
        home.run_due_jobs()
        began = time.perf_counter()
        home.database.vacuum()
        print(f"  The rewrite that follows an erasure holds up writes for {_since(began):.2f} s.")
        home.database.scrub()
        idle = None
        for name, meanwhile in phases.items():
            with TemporaryDirectory() as scratch:
                folder = Path(shutil.copytree(home.settings.home, Path(scratch, "home")))
                with meanwhile(folder) as goes_on, serving(folder) as server:
                    times, errands = anyio.run(_time_rounds, server, tokens, made_of, goes_on, given)
            if not times:
                print(f"{name}: it was over before the first call.")
                continue
            if unworked := home.tools.keys() - errands.worked:
                raise SystemExit(f"No call gave these tools anything to do: {', '.join(sorted(unworked))}.")
            idle = idle or median(times["recall"])
            _report(name, times, idle)


async def _time_rounds(
    server: Server, tokens: Mapping[str, str], made_of: Material, goes_on: Callable[[], bool], most: argparse.Namespace
) -> tuple[Stopwatch, Errands]:
    """Once the household's index is loaded, every call counts, a tool's first too."""
    times = Stopwatch()
    async with AsyncExitStack() as stack:
        clients = {who: await stack.enter_async_context(connected(server, token)) for who, token in tokens.items()}
        for client in clients.values():
            await client.list_tools()
        await clients["Ines"].call_tool("know_about", {"person": "me"})
        # The client's own first check of a result against a schema is slow.
        await clients["Raj"].call_tool("open_nodes", {"names": []})
        await anyio.sleep(_SECONDS_TO_WARM_UP)

        async def ask(who: str, tool: str, arguments: dict[str, Any]) -> Result:
            return dict((await times.time(tool, clients[who].call_tool(tool, arguments))).structured_content)

        errands, began = Errands(partial(from_thread.run, ask), made_of), time.perf_counter()
        for number in range(most.rounds):
            if not goes_on() or (number and _since(began) > most.seconds):
                break
            await to_thread.run_sync(errands.run, number)
    return times, errands


@contextmanager
def _nothing(_: Path) -> Iterator[Callable[[], bool]]:
    yield lambda: True


@contextmanager
def _importing(turns: Sequence[dict[str, str]], folder: Path) -> Iterator[Callable[[], bool]]:
    """Into the same household. It starts when it is first asked after, and is stopped when the phase ends."""
    file, running = folder / "more.jsonl", list[subprocess.Popen[bytes]]()
    rows = (turn | {"text": f"{turn['text']} Again, {n}."} for n, turn in enumerate(turns))
    file.write_text("\n".join(map(json.dumps, rows)), encoding="utf-8")
    command = [sys.executable, "-m", "hearthkeep", "import", file, "--as", "Ines", "--audience", "household", "--json"]

    def goes_on() -> bool:
        if not running:
            running.append(subprocess.Popen(command, env=environment(folder), stdout=subprocess.DEVNULL))
            before = _count(folder, "imported_records")
            while running[0].poll() is None and _count(folder, "imported_records") == before:
                time.sleep(0.1)
        return running[0].poll() is None

    try:
        yield goes_on
    finally:
        for process in running:
            process.kill()
            process.wait()


@contextmanager
def _embedding_again(folder: Path) -> Iterator[Callable[[], bool]]:
    """As after a change of model. When it is half done, it is set back to its beginning."""
    everything = _count(folder, "embeddings")

    def begin() -> None:
        with closing(sqlite3.connect(folder / SQLITE_FILE, timeout=BUSY_SECONDS)) as database, database:
            database.execute("UPDATE embeddings SET model = 'earlier'")

    def goes_on() -> bool:
        left = _count(folder, "embeddings WHERE model = 'earlier'")
        if 0 < left < everything / 2:
            begin()
        return left > 0

    begin()
    yield goes_on


def _count(folder: Path, rows: str) -> int:
    with closing(sqlite3.connect(folder / SQLITE_FILE)) as database:
        return int(database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0])


def _report(phase: str, times: Stopwatch, idle: float) -> None:
    usual = median(times["recall"])
    tails = {tool: sorted(each)[math.ceil(0.99 * len(each)) - 1] for tool, each in times.items()}
    print(f"{phase}: recall's median is {usual:.1f} ms. The p99 of fewer than 100 calls is the slowest of them.")
    print(f"  {'tool':<20} {'calls':>5} {'median':>7} {'p99':>7} {'ratio':>6}")
    for tool in sorted(tails, key=lambda tool: -tails[tool]):
        figures = f"{len(times[tool]):5} {median(times[tool]):7.1f} {tails[tool]:7.1f} {tails[tool] / usual:6.1f}"
        print(f"  {tool:<20} {figures}{'  exempt' * (tool in EXEMPT)}")
    held = [tail for tool, tail in tails.items() if tool not in EXEMPT]
    within, of_idle = (sum(tail <= MOST_RATIO * base for tail in held) for base in (usual, idle))
    print(f"  {within} of {len(held)} are within {MOST_RATIO} times that median, and {of_idle} of the idle one.")
    sys.stdout.flush()


def _since(began: float) -> float:
    return time.perf_counter() - began
