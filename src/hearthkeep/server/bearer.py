"""Letting an assistant in to /mcp by its bearer token: a connection's own, or one from OAuth."""

from collections.abc import Iterator
from contextlib import contextmanager

import anyio.to_thread
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send

from hearthkeep.core.household.connections import Connection, authenticate
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.features.linking.access import DISCOVERER, connection_opened_by, is_an_access_token
from hearthkeep.features.linking.protocol import MEMBER_SCOPES, RESOURCE_METADATA, Issuer
from hearthkeep.server.hosts import bearer_token, site_of
from hearthkeep.server.mcp import Context
from hearthkeep.server.oauth.discovery import only_discovering
from hearthkeep.server.pacing import let_in
from hearthkeep.surface.home import Home
from hearthkeep.surface.tally import leave_no_trace

_CONNECTION = "hearthkeep.connection"


class LentTokens:
    """Tokens that this process gives its own simulator, each for one turn. They are stored nowhere."""

    def __init__(self) -> None:
        self._by_hash: dict[str, Connection] = {}

    @contextmanager
    def opening(self, connection: Connection) -> Iterator[str]:
        token, token_hash = new_token("lent")
        self._by_hash[token_hash] = connection
        try:
            yield token
        finally:
            del self._by_hash[token_hash]

    def opened_by(self, token: str) -> Connection | None:
        if connection := self._by_hash.get(hash_token(token)) if self._by_hash else None:
            leave_no_trace()
        return connection


class RequireToken:
    """The token is looked up afresh for every request, so that revoking it works at once."""

    def __init__(self, home: Home, app: ASGIApp, lent: LentTokens | None = None) -> None:
        self._home, self._app, self._lent = home, app, lent or LentTokens()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        token = bearer_token(request)
        connection = await anyio.to_thread.run_sync(self._look_up, token, request) if token else None
        allowed = await only_discovering(receive) if connection is DISCOVERER else receive
        if connection and allowed:
            if connection is not DISCOVERER:
                let_in(scope, connection)
            await self._app({**scope, _CONNECTION: connection}, allowed, send)
        else:
            await self._challenge(request, token is not None)(scope, receive, send)

    def _look_up(self, token: str, request: HTTPConnection) -> Connection | None:
        if lent := self._lent.opened_by(token):
            return lent
        with self._home.database.read() as tx:
            if is_an_access_token(token):
                return connection_opened_by(token, self._issuer(request), tx)
            return authenticate(token, tx)

    def _challenge(self, request: HTTPConnection, sent_a_token: bool) -> Response:
        sentence = "Link this assistant by OAuth, or send a connection's token. Get one with: hearthkeep connect"
        body = {"error": "invalid_token", "error_description": sentence}
        if self._home.settings.alexa_plus:
            # Amazon's checklist asks for no header. Other clients then try the well-known paths by themselves.
            return JSONResponse(body, 401)
        issuer = self._issuer(request)
        hints = ['realm="Hearthkeep"', *['error="invalid_token"'] * sent_a_token]
        if issuer.is_safe:
            hints += [f'resource_metadata="{issuer.url}{RESOURCE_METADATA}/mcp"', f'scope="{" ".join(MEMBER_SCOPES)}"']
        return JSONResponse(body, 401, {"WWW-Authenticate": f"Bearer {', '.join(hints)}"})

    def _issuer(self, request: HTTPConnection) -> Issuer:
        return Issuer(site_of(request, self._home.settings))


def connection_of(context: Context) -> Connection:
    assert context.request is not None
    connection: Connection = context.request.scope[_CONNECTION]
    return connection
