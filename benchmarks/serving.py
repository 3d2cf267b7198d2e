"""A real server in a process of its own, and the SDK's client with a stopwatch."""

import os
import socket
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.connections import create_connection
from hearthkeep.surface.home import Home

T = TypeVar("T")


@dataclass(frozen=True)
class Server:
    url: str
    pid: int

    def most_megabytes(self) -> float:
        """The most resident memory that it has had so far, as Linux counts it."""
        status = Path(f"/proc/{self.pid}/status").read_text(encoding="ascii")
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


class Stopwatch(defaultdict[str, list[float]]):
    """Milliseconds, by what was timed."""

    def __init__(self) -> None:
        super().__init__(list)

    @contextmanager
    def timing(self, name: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self[name].append((time.perf_counter() - start) * 1000)

    async def time(self, name: str, call: Awaitable[T]) -> T:
        with self.timing(name):
            result = await call
        assert not getattr(result, "is_error", False), result
        return result


def environment(folder: Path, settings: Mapping[str, str] | None = None) -> dict[str, str]:
    """For a command that works on this data folder, with none of the settings of whoever runs the benchmark."""
    others = {key: value for key, value in os.environ.items() if not key.startswith("HEARTHKEEP_")}
    return {**others, "HEARTHKEEP_HOME": str(folder), **(settings or {})}


@contextmanager
def serving(folder: Path, *arguments: str, settings: Mapping[str, str] | None = None) -> Iterator[Server]:
    """From when it says that it is ready. Its log is kept in the data folder."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "hearthkeep", "serve", "--port", str(port), *arguments]
    log = folder / f"server-{port}.log"
    with (
        log.open("w") as said,
        subprocess.Popen(command, env=environment(folder, settings), stdout=said, stderr=said) as server,
    ):
        try:
            while not _is_ready(f"http://127.0.0.1:{port}"):
                if server.poll() is not None:
                    raise SystemExit(f"The server did not start: {log.read_text()}")
                time.sleep(0.1)
            yield Server(f"http://127.0.0.1:{port}", server.pid)
        finally:
            server.terminate()


def token_for(home: Home, caller: Caller) -> str:
    """A personal connection's, with every toolset."""
    with home.database.write(caller.household.id) as tx:
        return create_connection(caller.household, "benchmark", caller.member, tx, toolsets=home.toolsets("all"))[1]


@asynccontextmanager
async def connected(server: Server, token: str) -> AsyncIterator[Client]:
    """In the handshake protocol, which is the one that has a ping."""
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=300, trust_env=False) as http,
        Client(streamable_http_client(f"{server.url}/mcp", http_client=http), mode="legacy") as client,
    ):
        yield client


def _is_ready(url: str) -> bool:
    with suppress(httpx2.TransportError):
        return httpx2.get(f"{url}/readyz", timeout=60, trust_env=False).is_success
    return False
