"""Running a home until it is told to stop, over HTTP or over stdio."""

import logging
import socket

import anyio
import uvicorn
from mcp.server.stdio import stdio_server

from hearthkeep.core.household.connections import Connection
from hearthkeep.errors import Invalid, without_words
from hearthkeep.server.app import create_app
from hearthkeep.server.mcp import Answer, mcp_server
from hearthkeep.server.sizes import LimitedHeads
from hearthkeep.surface.home import Home
from hearthkeep.surface.worker import working

log = logging.getLogger(__name__)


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
    app = create_app(home, listener.getsockname()[0], address_of(listener), jobs=jobs)
    log.info("Serving MCP at %s/mcp, from %s", address_of(listener), home.settings.home)
    config = uvicorn.Config(
        app, http=LimitedHeads, log_config=None, access_log=False, server_header=False, timeout_graceful_shutdown=10
    )
    uvicorn.Server(config).run([listener])


def serve_stdio(home: Home, connection: Connection, answer: Answer | None = None) -> None:
    server = mcp_server(home, lambda _: connection, answer)

    async def run() -> None:
        async with stdio_server() as (reading, writing):
            await server.run(reading, writing, server.create_initialization_options())

    with working(home):
        anyio.run(run)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Wordless("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("hearthkeep").setLevel(logging.INFO)


class _Wordless(logging.Formatter):
    """A library may quote the request that it could not handle. Only where it complained gets through."""

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith("hearthkeep"):
            return super().format(record)
        message = str(record.msg) if record.args else f"a problem in {record.funcName}"
        error = record.exc_info and record.exc_info[1]
        line = f"{record.name}: {message}{f': {without_words(error)}' if error else ''}"
        return super().format(logging.makeLogRecord({"levelname": record.levelname, "msg": line}))
