"""Latency at 10,000 and 100,000 records, as ratios within one run: to a ping, to the model, and to mem0."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

import anyio

from benchmarks.homes import empty_home, move_in
from benchmarks.large import MEMBERS, Material, fill, material
from benchmarks.serving import Server, Stopwatch, connected, serving, token_for
from hearthkeep.core.household.caller import Caller
from hearthkeep.outside.embedder import OnnxEmbedder
from hearthkeep.settings import DEFAULT_MODEL
from hearthkeep.store.transaction import batches
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home

RECORDS, MANY_RECORDS = 10_000, 100_000
QUESTIONS = 200
WARM_UP = 10
_CALLS = WARM_UP + QUESTIONS
_CALLS_IN_A_TURN = 30
MEM0 = ("mem0ai==2.2.1", "fastembed==0.10.0", "qdrant-client==1.21.0")
MEM0_HOME = Path(".tools/mem0")

# It makes a call with each text, and gives their milliseconds.
Mem0 = Callable[[str, Sequence[str]], list[float]]


def main() -> None:
    print(f"Speed at {RECORDS:,} records: {QUESTIONS} different questions, one at a time.", flush=True)
    everything = material(RECORDS)
    questions, new_notes = everything.questions[:_CALLS], everything.notes[: 2 * _CALLS]
    held = Material(everything.notes[len(new_notes) :], material(RECORDS + len(new_notes)).turns, [])
    with _mem0() as mem0, _filled(held) as (home, caller):
        print("  Filling mem0, which takes some minutes.", flush=True)
        mem0("add", held.texts)
        with serving(home.settings.home) as server:
            times = anyio.run(_time_calls, server, token_for(home, caller), questions, new_notes[::2], mem0)
        for note in new_notes[1::2]:
            with times.timing("in process"):
                call_tool(home, caller.connection, "remember", {"text": note, "audience": "household"})
    typical = _reported(times)
    floor = typical["ping"] + typical["embedding"]
    print(f"  recall over HTTP is {typical['mem0 search'] / typical['recall']:.1f} times as fast as mem0's search")
    print(f"  recall takes {typical['recall'] / floor:.1f} times a ping and an embedding")
    print(f"  session_brief takes {typical['session_brief'] / typical['ping']:.1f} pings")
    over_http, in_process = (typical[name] / typical["mem0 add"] for name in ("remember", "in process"))
    print(f"  remember takes {over_http:.1f} times mem0's add over HTTP, and {in_process:.1f} in process")


def growth() -> None:
    print(f"Recall at {RECORDS:,} and {MANY_RECORDS:,} records: two servers, asked in turn.", flush=True)
    with ExitStack() as stack:
        served = {f"{count:,}": stack.enter_context(_served(material(count))) for count in (RECORDS, MANY_RECORDS)}
        times = anyio.run(_time_in_turn, served, material(RECORDS).questions[:_CALLS])
        for name, (server, _) in served.items():
            print(
                f"  at {name}: first answer in {times[name][0] / 1000:.1f} s, {server.most_megabytes():.0f} MB at most"
            )
    few, many = _reported(times).values()
    print(f"  ten times the records take {many / few:.1f} times as long")


@contextmanager
def _filled(made_of: Material) -> Iterator[tuple[Home, Caller]]:
    with empty_home(DEFAULT_MODEL) as home:
        caller = move_in(home, "Large", MEMBERS)[MEMBERS[0]]
        fill(home, caller, made_of)
        yield home, caller


@contextmanager
def _served(made_of: Material) -> Iterator[tuple[Server, str]]:
    with _filled(made_of) as (home, caller), serving(home.settings.home) as server:
        yield server, token_for(home, caller)


def _reported(times: Mapping[str, list[float]]) -> dict[str, float]:
    typical = {name: median(each[WARM_UP:]) for name, each in times.items()}
    for name, each in times.items():
        print(f"  {name:<14} median {typical[name]:7.2f} ms   p95 {quantiles(each[WARM_UP:], n=20)[-1]:7.2f} ms")
    return typical


async def _time_calls(server: Server, token: str, questions: list[str], notes: list[str], mem0: Mem0) -> Stopwatch:
    """The two take turns, a few calls each, so that a slow spell of the machine falls on both."""
    watch, embedder = Stopwatch(), OnnxEmbedder(DEFAULT_MODEL, False)
    async with connected(server, token) as client:
        for some in batches(questions, _CALLS_IN_A_TURN):
            for question in some:
                await watch.time("ping", client.session.send_ping())
                await watch.time("recall", client.call_tool("recall", {"query": question, "limit": 10}))
                await watch.time("session_brief", client.call_tool("session_brief"))
                with watch.timing("embedding"):
                    embedder.embed(question)
            watch["mem0 search"] += mem0("search", some)
        for some in batches(notes, _CALLS_IN_A_TURN):
            for note in some:
                await watch.time("remember", client.call_tool("remember", {"text": note, "audience": "household"}))
            watch["mem0 add"] += mem0("add", some)
    return watch


async def _time_in_turn(served: Mapping[str, tuple[Server, str]], questions: Sequence[str]) -> Stopwatch:
    watch = Stopwatch()
    async with AsyncExitStack() as stack:
        clients = {name: await stack.enter_async_context(connected(*each)) for name, each in served.items()}
        for question in questions:
            for name, client in clients.items():
                await watch.time(name, client.call_tool("recall", {"query": question, "limit": 10}))
    return watch


@contextmanager
def _mem0() -> Iterator[Mem0]:
    python = MEM0_HOME / "bin" / "python"
    uv = shutil.which("uv") or sys.exit("The comparison with mem0 needs uv. Run it through scripts/bench.")
    subprocess.run([uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, MEM0_HOME], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python, *MEM0], check=True)
    # With -P, our own requests.py is not taken for the library of that name.
    command = [python, "-P", Path(__file__).with_name("time_mem0.py"), DEFAULT_MODEL]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def timed(call: str, texts: Sequence[str]) -> list[float]:
            assert process.stdin and process.stdout
            print(json.dumps([call, texts]), file=process.stdin, flush=True)
            return json.loads(next(line for line in process.stdout if line.startswith("[")))

        yield timed
