"""Letting an assistant in to /mcp by its bearer token."""

import anyio.to_thread
from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from hearthkeep.core.household.connections import Connection, authenticate
from hearthkeep.server.mcp import Context
from hearthkeep.surface.home import Home

_CONNECTION = "hearthkeep.connection"


class RequireToken:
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


def connection_of(context: Context) -> Connection:
    assert context.request is not None
    connection: Connection = context.request.scope[_CONNECTION]
    return connection
