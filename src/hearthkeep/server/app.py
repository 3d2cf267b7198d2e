"""The web application: /mcp behind bearer tokens, and two health checks."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anyio.to_thread
from fastapi import FastAPI
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from sqlalchemy import select
from sqlalchemy.exc import DBAPIError
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from hearthkeep.core.household.connections import Connection, authenticate
from hearthkeep.server.mcp import Context, mcp_server
from hearthkeep.surface.home import Home
from hearthkeep.surface.worker import working

MAX_REQUEST_BYTES = 4 * 2**20

_LOOPBACK = ("127.0.0.1", "localhost", "[::1]")
_CONNECTION = "hearthkeep.connection"


def create_app(home: Home, host: str = "127.0.0.1") -> FastAPI:
    sessions = StreamableHTTPSessionManager(
        mcp_server(home, _connection_of),
        stateless=True,
        json_response=True,
        security_settings=_known_hosts(host, home.settings.allowed_hosts),
        max_request_body_size=MAX_REQUEST_BYTES,
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with working(home):
            async with sessions.run():
                yield

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.router.routes.append(Route("/mcp", _RequireToken(home, sessions.handle_request)))

    @app.get("/healthz")
    async def alive() -> dict[str, str]:
        return {"status": "ok"}

    @app.get("/readyz")
    def ready() -> JSONResponse:
        try:
            with home.database.read() as tx:
                tx.execute(select(1))
        except DBAPIError:
            return JSONResponse({"status": "no_database"}, status_code=503)
        return JSONResponse({"status": "ok", "search": home.meanings.mode})

    return app


class _RequireToken:
    """The token is looked up afresh for every request, so that revoking it works at once."""

    def __init__(self, home: Home, app: ASGIApp) -> None:
        self._home, self._app = home, app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scheme, _, token = Headers(scope=scope).get("authorization", "").partition(" ")
        bearer = scheme.lower() == "bearer"
        connection = await anyio.to_thread.run_sync(self._look_up, token.strip()) if bearer else None
        if connection is None:
            sentence = "Send a connection's token as a bearer token. Get one with: hearthkeep connect"
            body = {"error": "invalid_token", "error_description": sentence}
            await JSONResponse(body, 401, {"WWW-Authenticate": "Bearer"})(scope, receive, send)
        else:
            await self._app({**scope, _CONNECTION: connection}, receive, send)

    def _look_up(self, token: str) -> Connection | None:
        with self._home.database.read() as tx:
            return authenticate(token, tx)


def _connection_of(context: Context) -> Connection:
    assert context.request is not None
    connection: Connection = context.request.scope[_CONNECTION]
    return connection


def _known_hosts(host: str, allowed: str) -> TransportSecuritySettings:
    """Checking Host and Origin keeps a web page from reaching the server through the family's browser."""
    names = {*_LOOPBACK, *filter(None, (name.strip() for name in allowed.split(",")))}
    if host not in ("0.0.0.0", "::"):
        names.add(f"[{host}]" if ":" in host else host)
    hosts = [name + port for name in sorted(names) for port in ("", ":*")]
    origins = [f"{scheme}://{each}" for each in hosts for scheme in ("http", "https")]
    return TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins)
