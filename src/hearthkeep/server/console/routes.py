"""A route for each page, and one for the stylesheet and scripts."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack

import anyio.to_thread
from jinja2 import Environment
from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from hearthkeep.core.household.sessions import signed_in
from hearthkeep.language.words import tidy
from hearthkeep.outside.files.file import Upload
from hearthkeep.server.console.browser import Browser
from hearthkeep.server.console.serving import Exchange
from hearthkeep.server.console.templates import LAYOUT, environment
from hearthkeep.server.sizes import body_within
from hearthkeep.surface.home import Home
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.pages.page import MAX_UPLOAD_BYTES, MemberPage, Page

# The longest memory fits, in any script, once it is percent-encoded.
MAX_FORM_BYTES = 2**19
# A file goes to disk, but the fields that come with it are held in memory.
_BESIDE_A_FILE = {"max_files": 1, "max_fields": 100, "max_part_size": MAX_FORM_BYTES // 4}

Endpoint = Callable[[Request], Awaitable[Response]]


def console_routes(home: Home) -> tuple[list[BaseRoute], Endpoint]:
    """The routes, and what answers an address that is none of them."""
    templates = environment(home.features)
    routes: list[BaseRoute] = [
        Route(
            page.path,
            _endpoint(home, templates, page),
            methods=["GET", "POST"] if page.submit else ["GET"],
            middleware=[body_within(MAX_FORM_BYTES + MAX_UPLOAD_BYTES * _takes_a_file(page))],
        )
        for feature in home.features
        for page in feature.pages
    ]
    return [*routes, Mount("/static", StaticFiles(packages=[(LAYOUT, "static")]))], _endpoint(home, templates, None)


def _endpoint(home: Home, templates: Environment, page: Page | None) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        sent, upload = list(request.path_params.items()), None
        # Leaving this closes the temporary file that holds an upload, which never had a name.
        async with AsyncExitStack() as held:
            if page and request.method == "POST" and await _may_send(home, page, request):
                reading = request.form(**_BESIDE_A_FILE) if _takes_a_file(page) else request.form(max_files=0)
                form = await held.enter_async_context(reading)
                sent += [(name, value) for name, value in form.multi_items() if isinstance(value, str)]
                upload = _upload_in(form)
            fields = Fields([*sent, *request.query_params.multi_items()], upload)
            return await anyio.to_thread.run_sync(Exchange(home, templates, request, fields).answer, page)

    return endpoint


def _takes_a_file(page: Page) -> bool:
    return isinstance(page, MemberPage) and page.takes_a_file


async def _may_send(home: Home, page: Page, request: Request) -> bool:
    """A stranger's upload is never read, so it cannot fill the disk."""

    def is_signed_in() -> bool:
        with home.database.read() as tx:
            return signed_in(Browser(request, home.settings).token, tx) is not None

    return not _takes_a_file(page) or await anyio.to_thread.run_sync(is_signed_in)


def _upload_in(form: FormData) -> Upload | None:
    for value in form.values():
        if isinstance(value, UploadFile) and value.filename:
            return Upload(tidy(value.filename)[:80], value.file)
    return None
