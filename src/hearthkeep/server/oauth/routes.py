"""A route for each endpoint, and how any of them says no."""

from collections.abc import Callable

import anyio.to_thread
from mcp.server.auth.json_response import PydanticJSONResponse
from pydantic import BaseModel
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from hearthkeep.errors import TooOften
from hearthkeep.features.linking import protocol
from hearthkeep.features.linking.protocol import Denied, Issuer
from hearthkeep.server.hosts import address_of, site_of
from hearthkeep.server.oauth.enquiry import Enquiry
from hearthkeep.server.oauth.metadata import resource_metadata, server_metadata
from hearthkeep.server.oauth.registration import register_client
from hearthkeep.server.oauth.tokens import issue_tokens, revoke_token
from hearthkeep.server.sizes import body_within
from hearthkeep.surface.home import Home

MAX_BODY_BYTES = 2**14

Answer = Callable[[Enquiry], BaseModel | None]


def oauth_routes(home: Home) -> list[Route]:
    return [
        _route(home, "GET", protocol.SERVER_METADATA, server_metadata),
        _route(home, "GET", protocol.RESOURCE_METADATA, resource_metadata),
        _route(home, "GET", f"{protocol.RESOURCE_METADATA}/mcp", resource_metadata),
        _route(home, "POST", protocol.REGISTER, register_client, status=201),
        _route(home, "POST", protocol.TOKEN, issue_tokens),
        _route(home, "POST", protocol.REVOKE, revoke_token),
    ]


def _route(home: Home, method: str, path: str, answer: Answer, status: int = 200) -> Route:
    async def endpoint(request: Request) -> Response:
        if request.method == "OPTIONS":
            return Response(status_code=204, headers={"Allow": method})
        issuer, authorization = Issuer(site_of(request, home.settings)), request.headers.get("authorization", "")
        enquiry = Enquiry(home, issuer, address_of(request), authorization, await request.body())
        try:
            issuer.check_is_safe()
            result = await anyio.to_thread.run_sync(answer, enquiry)
            response = PydanticJSONResponse(result, status) if result else Response()
        except Denied as denied:
            response = _refusal(denied, enquiry)
        except TooOften as wait:
            body = {"error": "temporarily_unavailable", "error_description": str(wait)}
            response = JSONResponse(body, 429, {"Retry-After": str(wait.seconds)})
        response.headers["Cache-Control"] = "no-store"
        return response

    # A client that runs in a browser calls these from its own site. None of them reads a cookie.
    headers = ["Authorization", "Content-Type", "MCP-Protocol-Version"]
    any_site = Middleware(CORSMiddleware, allow_origins=["*"], allow_methods=[method], allow_headers=headers)
    return Route(path, endpoint, methods=[method, "OPTIONS"], middleware=[any_site, body_within(MAX_BODY_BYTES)])


def _refusal(denied: Denied, enquiry: Enquiry) -> Response:
    body = {"error": denied.error, "error_description": str(denied)}
    if denied.error != "invalid_client":
        return JSONResponse(body, 400)
    return JSONResponse(body, 401, {"WWW-Authenticate": 'Basic realm="Hearthkeep"'} if enquiry.authorization else {})
