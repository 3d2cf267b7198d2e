"""Timing each request, for the metrics and the debug log. A request is known by its route's template alone."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from http import HTTPMethod

from starlette.applications import Starlette
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearthkeep.surface.tally import TimedCall, tallying

_METHODS = frozenset(HTTPMethod)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Served:
    route: str
    method: str
    code: int
    seconds: float
    calls: Sequence[TimedCall]


Watcher = Callable[[Served], None]


def watched(app: Starlette, watchers: Sequence[Watcher]) -> ASGIApp:
    """With nobody watching, it is the app itself."""
    templates: dict[object, str] = {route.endpoint: route.path for route in app.routes if isinstance(route, Route)}
    templates |= {route.app: route.path for route in app.routes if isinstance(route, Mount)}

    async def watching(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        code, began = 500, time.perf_counter()

        async def sending(message: Message) -> None:
            nonlocal code
            code = message.get("status", code)
            await send(message)

        with tallying() as tally:
            try:
                return await app(scope, receive, sending)
            finally:
                route = templates.get(scope.get("endpoint"), "other")
                method = scope["method"] if scope["method"] in _METHODS else "other"
                served = Served(route, method, code, time.perf_counter() - began, tally.calls)
                for watcher in () if tally.left_out else watchers:
                    watcher(served)

    return watching if watchers else app


def log_request(served: Served) -> None:
    for call in served.calls:
        about = {"tool": call.tool, "status": call.status, "seconds": round(call.seconds, 4)}
        log.debug("%(tool)s: %(status)s in %(seconds).4f s", about, extra={"fields": about})
    about = {"method": served.method, "route": served.route, "code": served.code, "seconds": round(served.seconds, 4)}
    log.debug("%(method)s %(route)s: %(code)d in %(seconds).4f s", about, extra={"fields": about})
