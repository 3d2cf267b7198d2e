"""The SDK's own OAuth client, with a member who signs in and agrees in Chromium."""

from functools import partial

import httpx2
import pytest
from mcp import Client
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client

from tests.chromium import PHONE, accessibility_faults, sign_in
from tests.console import PASSWORD, give_passwords, serving, session_for
from tests.family import sqlite_only
from tests.oauth import CALLBACK, Assistant, change_settings, gets_in, linked
from tests.processes import call

pytestmark = [pytest.mark.anyio, sqlite_only]


@pytest.mark.parametrize(("mode", "alexa_plus"), [("auto", False), ("legacy", True)])
async def test_the_sdks_client_discovers_registers_signs_in_calls_refreshes_and_revokes(
    family, chromium, clock, mode, alexa_plus
):
    change_settings(family.home, alexa_plus=alexa_plus)
    family.ines.remember("My locker code is 4417")
    give_passwords(family, "Ines")
    page, visits = await chromium.new_page(viewport=PHONE), []

    async def agree(url):
        visits.append(await page.goto(url))
        await sign_in(page, "Ines", PASSWORD)
        await page.get_by_label("Just me").check()
        await page.get_by_role("button", name="Allow", exact=True).click()

    new_http = partial(httpx2.AsyncClient, trust_env=False, timeout=60)
    auth = BrowserAuth("Claude", open_url=agree, http_client_factory=new_http)
    with serving(family.home) as url, httpx2.Client(base_url=url, trust_env=False) as server:
        hers = auth.for_server(f"{url}/mcp")
        async with (
            new_http(auth=auth) as http,
            Client(streamable_http_client(f"{url}/mcp", http_client=http), mode=mode) as claude,
        ):
            assert "4417" in (await call(claude, "recall", query="What's my locker code?")).speech
            first = await hers.get_tokens()
            clock.advance(hours=1)
            assert (await call(claude, "session_brief")).speaker == "Ines"
            second = await hers.get_tokens()

        assert (len(visits), list(linked(family))) == (1, ["Claude"])
        assert second.refresh_token != first.refresh_token
        assert gets_in(server, second.access_token)
        assert await hers.delete_tokens()
        assert not gets_in(server, second.access_token)
        assert linked(family) == {}


async def test_the_pages_that_no_link_leads_to_are_accessible(family, chromium):
    page, faults = await chromium.new_page(), []
    with serving(family.home) as url, httpx2.Client(base_url=url, trust_env=False) as server:
        await page.context.add_cookies([{"name": "hearthkeep", "value": session_for(family, "Ines"), "url": url}])
        client = Assistant.registered(server, client_name="W" * 60, redirect_uris=[f"https://{'w' * 60}.example/"])
        for path in (client.request(), client.request(code_challenge=None)):
            assert (await page.goto(url + path)).ok
            faults += await accessibility_faults(page)

        await page.goto(f"{url}/apps/new/other")
        await page.get_by_label("What shall we call it?").fill("Our app")
        await page.get_by_label("Redirect addresses").fill(CALLBACK)
        await page.get_by_role("button", name="Set it up").click()
        await page.get_by_role("heading", name="Our app is set up").wait_for()
        faults += await accessibility_faults(page)
    assert faults == []
