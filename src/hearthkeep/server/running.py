"""Running a home until it is told to stop, over HTTP or over stdio."""

import asyncio
import gc
import logging
import socket
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError
from contextlib import suppress
from types import FrameType
from typing import cast

import anyio.to_thread
import uvicorn
from mcp.server.stdio import stdio_server

from hearthkeep.core.household.connections import Connection
from hearthkeep.errors import Invalid
from hearthkeep.server.app import create_app
from hearthkeep.server.mcp import Answer, mcp_server
from hearthkeep.server.metrics import serving_metrics
from hearthkeep.server.sizes import LimitedHeads
from hearthkeep.server.stopping import end_if_stuck
from hearthkeep.server.watching import Watcher, log_request, watched
from hearthkeep.surface.home import Home
from hearthkeep.surface.warming import warm_up
from hearthkeep.surface.worker import working

# Longer than a proxy keeps an idle connection. Otherwise it would now and then send a call on one that is closing.
_IDLE_SECONDS = 130
_SECONDS_TO_FINISH = 20
# A call lets go of the interpreter at every query, and then waits for a busy job's turn to end: 5 ms, by default.
_LONGEST_TURN = 0.0005
# But every waiting thread wakes once a turn, and with many calls at once those wakings slow them all.
_LONGEST_TURN_IN_A_CROWD = 0.005
_CROWD = 5
# More than most calls make, so that what a call drops again never counts as long-lived.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000

log = logging.getLogger(__name__)


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        if not self.should_exit:
            end_if_stuck(self.config.timeout_lame_duck or 0)
        super().handle_exit(sig, frame)

    async def on_tick(self, counter: int) -> bool:
        calls = anyio.to_thread.current_default_thread_limiter().borrowed_tokens
        sys.setswitchinterval(_LONGEST_TURN if calls < _CROWD else _LONGEST_TURN_IN_A_CROWD)
        return await super().on_tick(counter)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError):
        raise Invalid(f"Cannot listen on {host}, port {port}. If it is in use, choose another with --port.") from None


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def serve_http(home: Home, listener: socket.socket, *, jobs: bool = True) -> None:
    # Accepted sockets inherit this. Without it, every reply waits some 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    host, address = listener.getsockname()[0], address_of(listener)
    app = create_app(home, host, address, jobs=jobs, is_stopping=lambda: server.should_exit)
    with serving_metrics(home) as metrics:
        watchers: list[Watcher] = [metrics.count] if metrics else []
        config = uvicorn.Config(
            watched(app, [*watchers, log_request] if home.settings.log_level == "debug" else watchers),
            http=LimitedHeads,
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=_IDLE_SECONDS,
            timeout_lame_duck=home.settings.drain_seconds,
            timeout_graceful_shutdown=_SECONDS_TO_FINISH,
        )
        server: uvicorn.Server = _Server(config)
        _get_ready_to_be_quick(home)
        log.info("Serving MCP at %s/mcp, from %s", address, home.settings.home)
        server.run([listener])


def _get_ready_to_be_quick(home: Home) -> None:
    # A full collection stops all calls while it walks what is kept. These leave it less to walk, and make it rare.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    threading.Thread(target=warm_up, args=(home,), name="warming", daemon=True).start()


def serve_stdio(home: Home, connection: Connection, answer: Answer | None = None) -> None:
    server = mcp_server(home, lambda _: connection, answer)

    async def run() -> None:
        async with stdio_server(cast(anyio.AsyncFile[str], _lines_of_stdin())) as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    with working(home):
        anyio.run(run)


async def _lines_of_stdin() -> AsyncIterator[str]:
    """The SDK reads in a thread that Python waits for, so no signal would end the process while stdin stayed open."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str](1)

    def read() -> None:
        with (
            open(sys.stdin.fileno(), encoding="utf-8", errors="replace", closefd=False) as stdin,
            suppress(RuntimeError, CancelledError),
        ):
            try:
                for line in stdin:
                    asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
            finally:
                asyncio.run_coroutine_threadsafe(lines.put(""), loop)

    threading.Thread(target=read, name="stdin", daemon=True).start()
    while line := await lines.get():
        yield line
