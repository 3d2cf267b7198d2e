"""The web application: /mcp and /api behind bearer tokens, OAuth, the console, and two health checks."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.transport_security import TransportSecuritySettings
from mcp.types import INVALID_REQUEST
from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hearthkeep.echo.signatures import Signatures
from hearthkeep.server.alexa import alexa_route
from hearthkeep.server.api import api_routes, no_such_route, out_of_order
from hearthkeep.server.bearer import LentTokens, RequireToken, connection_of
from hearthkeep.server.console.routes import console_routes
from hearthkeep.server.health import health_routes
from hearthkeep.server.hosts import OnlyKnownHosts, known_hosts
from hearthkeep.server.mcp import mcp_server
from hearthkeep.server.oauth.routes import oauth_routes
from hearthkeep.server.pacing import Pace
from hearthkeep.server.simulating.routes import Simulator
from hearthkeep.server.sizes import body_within
from hearthkeep.surface.home import Home
from hearthkeep.surface.worker import working

MAX_REQUEST_BYTES = 4 * 2**20


def create_app(
    home: Home,
    host: str = "127.0.0.1",
    own_address: str = "",
    *,
    alexa: Signatures | None = None,
    jobs: bool = True,
    is_stopping: Callable[[], bool] = lambda: False,
) -> FastAPI:
    """The simulator calls /mcp at `own_address`, and without one it can take no turn."""
    hosts, lent = known_hosts(home.settings, host), LentTokens()
    sessions = StreamableHTTPSessionManager(
        mcp_server(home, connection_of),
        stateless=True,
        json_response=True,
        security_settings=_for_the_sdk(hosts),
        max_request_body_size=MAX_REQUEST_BYTES,
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with working(home, jobs=jobs):
            async with sessions.run():
                yield

    app = FastAPI(
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(OnlyKnownHosts, hosts=hosts)
    pages, nothing_here = console_routes(home)
    pace = Pace(home)
    limits = [body_within(MAX_REQUEST_BYTES, _rpc_error), pace.keeping(_rpc_error)]
    app.router.routes += [Route("/mcp", RequireToken(home, sessions.handle_request, lent), middleware=limits)]
    app.router.routes += api_routes(home, pace)
    app.router.routes += [*oauth_routes(home), alexa_route(home, alexa or Signatures()), *pages]
    app.router.routes += Simulator(home, lent, own_address).routes()
    app.router.routes += health_routes(home, is_stopping)

    for kind in (SQLAlchemyError, OSError):
        app.add_exception_handler(kind, out_of_order)

    @app.exception_handler(404)
    async def not_found(request: Request, _: Exception) -> Response:
        return no_such_route() if request.url.path.startswith("/api/") else await nothing_here(request)

    return app


def _rpc_error(sentence: str, code: int) -> Response:
    """The request was not read, so its id is not known."""
    return JSONResponse({"jsonrpc": "2.0", "id": None, "error": {"code": INVALID_REQUEST, "message": sentence}}, code)


def _for_the_sdk(names: frozenset[str]) -> TransportSecuritySettings:
    """The SDK also checks Origin, which keeps other sites' pages from calling /mcp."""
    hosts = [name + port for name in sorted(names) for port in ("", ":*")]
    origins = [f"{scheme}://{each}" for each in hosts for scheme in ("http", "https")]
    return TransportSecuritySettings(allowed_hosts=hosts, allowed_origins=origins)
