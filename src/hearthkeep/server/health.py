"""/healthz says that the process is alive, and /readyz whether to send it calls."""

import asyncio
from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hearthkeep.server.probing import PATIENCE_SECONDS, Probe
from hearthkeep.store.migrations import known_revisions, revision_of
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

_NOT_CACHED = {"Cache-Control": "no-store"}


def health_routes(home: Home, is_stopping: Callable[[], bool]) -> list[Route]:
    probe = Probe(home.database, _state_of_the_tables)

    async def alive(_: Request) -> Response:
        return JSONResponse({"status": "ok"}, headers=_NOT_CACHED)

    async def status() -> str:
        if is_stopping():
            return "stopping"
        try:
            return await asyncio.wait_for(asyncio.wrap_future(probe.ask()), PATIENCE_SECONDS) or "no_database"
        except TimeoutError:
            return "no_database"

    async def ready(request: Request) -> Response:
        """A server without its model is ready: it answers by keyword, and no other would do better."""
        if (found := await status()) != "ok":
            return JSONResponse({"status": found}, 503, _NOT_CACHED)
        return JSONResponse({"status": "ok", "search": home.meanings.mode, **_proxy(request)}, headers=_NOT_CACHED)

    return [Route("/healthz", alive), Route("/readyz", ready)]


def _state_of_the_tables(tx: Transaction) -> str:
    """Another server may have upgraded them since this one started."""
    if (revision := revision_of(tx.connection)) == known_revisions()[0]:
        return "ok"
    return "no_database" if revision is None or revision in known_revisions() else "newer_database"


def _proxy(request: Request) -> dict[str, str]:
    """For `doctor`. Where uvicorn believes the header, the client is the one named there, most often with no port."""
    forwarded = ", ".join(request.headers.getlist("x-forwarded-for"))
    if not (forwarded and request.client):
        return {}
    believed = request.client.port == 0 or f":{request.client.port}" in forwarded
    return {"proxy": "trusted" if believed else "untrusted"}
