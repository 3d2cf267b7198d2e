"""A route for each page, and one for the stylesheet and scripts."""

from collections.abc import Awaitable, Callable

import anyio.to_thread
from jinja2 import Environment
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from hearthkeep.server.console.serving import Exchange
from hearthkeep.server.console.templates import LAYOUT, environment
from hearthkeep.surface.home import Home
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.pages.page import Page

# The longest memory fits, in any script, once it is percent-encoded.
MAX_FORM_BYTES = 2**19

Endpoint = Callable[[Request], Awaitable[Response]]


def console_routes(home: Home) -> tuple[list[BaseRoute], Endpoint]:
    """The routes, and what answers an address that is none of them."""
    templates = environment(home.features)
    routes: list[BaseRoute] = [
        Route(
            page.path,
            _endpoint(home, templates, page),
            methods=["GET", "POST"] if page.submit else ["GET"],
            max_body_size=MAX_FORM_BYTES,
        )
        for feature in home.features
        for page in feature.pages
    ]
    return [*routes, Mount("/static", StaticFiles(packages=[(LAYOUT, "static")]))], _endpoint(home, templates, None)


def _endpoint(home: Home, templates: Environment, page: Page | None) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        sent = list(request.path_params.items())
        if page and request.method == "POST":
            async with request.form(max_files=0) as form:
                sent += [(name, value) for name, value in form.multi_items() if isinstance(value, str)]
        fields = Fields([*sent, *request.query_params.multi_items()])
        return await anyio.to_thread.run_sync(Exchange(home, templates, request, fields).answer, page)

    return endpoint
