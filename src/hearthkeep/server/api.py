"""Serving the features' routes under /api. Every one passes through here, and so gets the same checks."""

import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping

from anyio.to_thread import run_sync
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hearthkeep.core.household.connections import Connection, authenticate, note_use, was_revoked
from hearthkeep.core.household.speakers import who_is_calling
from hearthkeep.errors import Invalid, NotAllowed, Outage, Refusal
from hearthkeep.language.phrasing import listed
from hearthkeep.server.hosts import bearer_token
from hearthkeep.server.pacing import Pace, let_in
from hearthkeep.server.sizes import body_within
from hearthkeep.store.outages import outage_behind
from hearthkeep.surface.api import REFUSAL_CODES, ApiCall, Endpoint, arguments_in
from hearthkeep.surface.dispatch import failure, run_tool
from hearthkeep.surface.home import Home
from hearthkeep.surface.openapi import DOCUMENT_PATH, openapi_document
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.reply import COMFORTED, OutOfOrder, Reply
from hearthkeep.surface.tool import Call, Tool

MAX_BODY_BYTES = 2 * 2**20

# Every route takes them all. Otherwise GET /api/memories/recall would pass on, and ask for the memory "recall".
_METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"]

_NO_TOKEN = Reply(
    "unauthorized", "Send a connection's token, as Authorization: Bearer TOKEN. Get one with: hearthkeep connect"
)
_REVOKED = Reply("unauthorized", "That connection was revoked. Get a new one with: hearthkeep connect", revoked=True)
_STATUSES = {code: status for status, code in REFUSAL_CODES.items()}


def api_routes(home: Home, pace: Pace) -> list[Route]:
    by_path: defaultdict[str, dict[str, Endpoint]] = defaultdict(dict)
    for feature in home.features:
        for endpoint in feature.api:
            by_path[endpoint.path][endpoint.method] = endpoint
    limits = [body_within(MAX_BODY_BYTES, _over_a_limit), pace.keeping(_over_a_limit)]
    routes = [Route(path, _serving(home, each), methods=_METHODS, middleware=limits) for path, each in by_path.items()]
    return [*routes, Route(DOCUMENT_PATH, lambda _: JSONResponse(openapi_document(home.features)))]


def no_such_route() -> Response:
    return _respond(Reply("no_record", f"There is no such route. {DOCUMENT_PATH} has those that there are."))


def out_of_order(_: Request, error: Exception) -> Response:
    """For an outage that is met before any tool or page is reached, as in looking up a token."""
    if outage_behind(error) is None:
        raise error
    return _respond(failure("A request", error))


def _serving(home: Home, methods: Mapping[str, Endpoint]) -> Callable[[Request], Awaitable[Response]]:
    async def serve(request: Request) -> Response:
        # The token comes first, so that a stranger's body is never read.
        if isinstance(connection := await run_sync(_connection_of, home, request), Reply):
            return _respond(connection, {"WWW-Authenticate": 'Bearer realm="Hearthkeep"'})
        let_in(request.scope, connection)
        if (endpoint := methods.get("GET" if request.method == "HEAD" else request.method)) is None:
            wrong = Reply(Invalid.status, f"This route takes {listed(list(methods), 'or')}.")
            return _respond(wrong, {"Allow": ", ".join(methods)}, 405)
        fields = Fields([*request.path_params.items(), *request.query_params.multi_items()])
        reply = await run_sync(_answer, home, endpoint, connection, fields, await request.body())
        if reply.status != COMFORTED:
            note_use(connection, home.database)
        return _respond(reply, code=endpoint.code_for(reply.status))

    return serve


def _connection_of(home: Home, request: Request) -> Connection | Reply:
    """Only a connection's own token will do: one from OAuth was issued for /mcp."""
    if not (token := bearer_token(request)):
        return _NO_TOKEN
    with home.database.read() as tx:
        return authenticate(token, tx) or (_REVOKED if was_revoked(token, tx) else _NO_TOKEN)


def _answer(home: Home, endpoint: Endpoint, connection: Connection, fields: Fields, body: bytes) -> Reply:
    try:
        if endpoint.toolset and not connection.was_given(endpoint.toolset):
            raise NotAllowed(f"This connection was not given the toolset {endpoint.toolset}.")
        sent = _decoded(body)
        if isinstance(endpoint.run, Tool):
            return run_tool(home, connection, endpoint.run, arguments_in(fields, sent))
        with home.database.read() as tx:
            outcome = endpoint.run(ApiCall(who_is_calling(connection, tx), tx, home, fields=fields, body=sent))
        if isinstance(outcome, Reply):
            return outcome
        with home.database.write(connection.household_id) as tx:
            return outcome(Call(who_is_calling(connection, tx), tx, home))
    except Refusal as refusal:
        return Reply(refusal.status, str(refusal))
    except Exception as error:  # noqa: BLE001 - its text may quote someone, so it must get no further
        return failure(f"A request to {endpoint.path}", error)


def _decoded(body: bytes) -> object:
    try:
        return json.loads(body) if body.strip() else None
    except json.JSONDecodeError as error:
        raise Invalid(f"The body is not valid JSON: look at line {error.lineno}, column {error.colno}.") from None
    except (ValueError, RecursionError):
        raise Invalid("The body cannot be read. Send JSON, in UTF-8.") from None


def _over_a_limit(sentence: str, code: int) -> Response:
    return _respond(Reply(_STATUSES.get(code, "failed"), sentence), code=code)


def _respond(reply: Reply, headers: Mapping[str, str] | None = None, code: int | None = None) -> Response:
    if isinstance(reply, OutOfOrder):
        code, headers = 503, {"Retry-After": str(Outage.seconds)}
    code = code or REFUSAL_CODES[reply.status]
    return JSONResponse(reply.as_dict(), code, {"Cache-Control": "no-store", **(headers or {})})
