"""Latency at 10,000 records, as ratios within one run: to an MCP ping, and to mem0's in-process search."""

import json
import os
import random
import shutil
import socket
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles

import anyio
import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from benchmarks.homes import CASES, empty_home, import_transcript, locomo_samples, locomo_turns, move_in
from hearthkeep.core.household.connections import create_connection
from hearthkeep.settings import DEFAULT_MODEL
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.home import Home

RECORDS = 10_000
QUESTIONS = 200
WARM_UP = 10
MEM0 = ("mem0ai==2.2.1", "fastembed==0.10.0", "qdrant-client==1.21.0")
MEM0_HOME = Path(".tools/mem0")


def main() -> None:
    print(f"Speed at {RECORDS:,} records: {QUESTIONS} different questions, one at a time.", flush=True)
    notes, turns, questions = _material()
    with empty_home(DEFAULT_MODEL) as home:
        token = _fill(home, notes, turns)
        with _serving(home) as url:
            times = anyio.run(_time_calls, url, token, questions)
    times["mem0 search"] = _time_mem0([*notes, *(turn["text"] for turn in turns)], questions)
    typical = {name: median(each[WARM_UP:]) for name, each in times.items()}
    for name, each in times.items():
        print(f"  {name:<14} median {typical[name]:7.2f} ms   p95 {quantiles(each[WARM_UP:], n=20)[-1]:7.2f} ms")
    print(f"  recall over HTTP is {typical['mem0 search'] / typical['recall']:.1f} times as fast as mem0's search")
    print(f"  session_brief takes {typical['session_brief'] / typical['ping']:.1f} pings")


def _material() -> tuple[list[str], list[dict[str, str]], list[str]]:
    """The household cases' facts as notes, then talk up to the full count, each repeat told apart by a number."""
    cases = [json.loads(path.read_text(encoding="utf-8")) for path in sorted(CASES.glob("*.json"))]
    notes = list(dict.fromkeys(fact["text"] for case in cases for fact in case["facts"]))
    samples = locomo_samples()
    if not samples:
        print("  LoCoMo is not here, so the talk is made of the household cases' facts.")
    talk = [turn for sample in samples for turn in locomo_turns(sample)]
    talk = talk or [{"speaker": fact["said_by"], "text": fact["text"]} for case in cases for fact in case["facts"]]
    turns = [
        {"speaker": turn["speaker"], "text": f"{turn['text']} ({n // len(talk)})", "conversation": str(n // 25)}
        for n, turn in enumerate(islice(cycle(talk), RECORDS - len(notes)))
    ]
    questions = {q["text"] for case in cases for q in case["questions"]}
    questions |= {q["question"] for sample in samples for q in sample["qa"]}
    return notes, turns, random.Random(0).sample(sorted(questions), WARM_UP + QUESTIONS)


def _fill(home: Home, notes: list[str], turns: list[dict[str, str]]) -> str:
    caller = move_in(home, "Large", ["Tom", "Priya"])["Tom"]
    now = home.database.clock()
    for n, text in enumerate(notes):
        told = {"text": text, "audience": "household", "said_at": (now - timedelta(days=n)).isoformat()}
        call_tool(home, caller.connection, "remember", told)
    import_transcript(home, caller, turns)
    home.run_due_jobs()
    with home.database.write(caller.household.id) as tx:
        return create_connection(caller.household, "benchmark", caller.member, tx)[1]


@contextmanager
def _serving(home: Home) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    settings = {key: value for key, value in os.environ.items() if not key.startswith("HEARTHKEEP_")}
    command = [sys.executable, "-m", "hearthkeep", "serve", "--port", str(port)]
    with subprocess.Popen(
        command, env=settings | {"HEARTHKEEP_HOME": str(home.settings.home)}, stderr=subprocess.PIPE
    ) as server:
        try:
            server.stderr.readline()
            yield f"http://127.0.0.1:{port}/mcp"
        finally:
            server.terminate()


async def _time_calls(url: str, token: str, questions: list[str]) -> dict[str, list[float]]:
    """With the SDK's own client, in the handshake protocol, which is the one that has a ping."""
    times = defaultdict(list)

    async def timed(name: str, call: Awaitable[object]) -> None:
        start = time.perf_counter()
        result = await call
        times[name].append((time.perf_counter() - start) * 1000)
        assert not getattr(result, "is_error", False), result

    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=120, trust_env=False) as http,
        Client(streamable_http_client(url, http_client=http), mode="legacy") as client,
    ):
        for question in questions:
            await timed("ping", client.session.send_ping())
            await timed("recall", client.call_tool("recall", {"query": question, "limit": 10}))
            await timed("session_brief", client.call_tool("session_brief"))
    return times


def _time_mem0(texts: list[str], questions: list[str]) -> list[float]:
    python = MEM0_HOME / "bin" / "python"
    uv = shutil.which("uv") or sys.exit("The comparison with mem0 needs uv. Run it through scripts/bench.")
    subprocess.run([uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, MEM0_HOME], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--compile-bytecode", "--python", python, *MEM0], check=True)
    print("  Filling mem0, which takes some minutes.", flush=True)
    job = json.dumps({"model": DEFAULT_MODEL, "texts": texts, "questions": questions})
    script = Path(__file__).with_name("time_mem0.py")
    # With -P, our own requests.py is not taken for the library of that name.
    done = subprocess.run([python, "-P", script], input=job, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])
