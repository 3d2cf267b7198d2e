"""What is too large or too many is refused quickly, which shows in what was not done."""

import asyncio
import json
import socket
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import pytest
from starlette.routing import Route

from hearthkeep.core.household.connections import authenticate, create_connection
from hearthkeep.server import pacing, sizes
from hearthkeep.server.app import create_app
from hearthkeep.surface.pages.page import MAX_UPLOAD_BYTES
from tests.console import serving, session_for
from tests.family import sqlite_only
from tests.oauth import change_settings

pytestmark = [sqlite_only, pytest.mark.anyio]

BODIES = {
    "/mcp": json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}).encode(),
    "/api/memories/recall": b'{"query": "Where is the key?"}',
}
either_way_in = pytest.mark.parametrize("path", BODIES)


@dataclass
class Sent:
    """A request straight to the application. Its body comes from `parts`, and waits for `go` if there is one."""

    path: str
    token: str = ""
    headers: dict = field(default_factory=dict)
    parts: list | None = None
    go: asyncio.Event | None = None
    method: str = "POST"
    address: str = "127.0.0.1"
    reads: int = 0
    text: str = ""

    async def to(self, app):
        usual = {"host": "127.0.0.1", "content-type": "application/json", "accept": "application/json"}
        headers = usual | {"authorization": f"Bearer {self.token}"} | self.headers
        scope = {"type": "http", "method": self.method, "path": self.path, "query_string": b"", "scheme": "http"}
        scope |= {"client": (self.address, 1), "headers": [(k.encode(), v.encode()) for k, v in headers.items()]}
        self.parts = [BODIES[self.path]] if self.parts is None else self.parts
        await app(scope, self._receive, self._send)
        return self

    async def _receive(self):
        self.reads += 1
        if self.go:
            await self.go.wait()
        if not self.parts:
            await asyncio.Event().wait()
        if (part := self.parts.pop(0)) is None:
            return {"type": "http.disconnect"}
        return {"type": "http.request", "body": part, "more_body": bool(self.parts)}

    async def _send(self, message):
        if "status" in message:
            self.status, self.answered = message["status"], dict(message["headers"])
        self.text += message.get("body", b"").decode()


@asynccontextmanager
async def started(family, **settings):
    change_settings(family.home, **settings)
    app = create_app(family.home)
    async with app.router.lifespan_context(app):
        yield app


def token_for(family, label):
    with family.home.database.write(family.household.id) as tx:
        return create_connection(family.household, label, None, tx)[1]


@pytest.fixture
def look_ups(monkeypatch):
    """The tokens that were looked for in the database."""
    seen = []
    for module in ("bearer", "api"):
        monkeypatch.setattr(
            f"hearthkeep.server.{module}.authenticate", lambda token, tx: seen.append(token) or authenticate(token, tx)
        )
    return seen


async def until(holds):
    async with asyncio.timeout(30):
        while not holds():
            await asyncio.sleep(0.005)


@either_way_in
async def test_a_flood_waits_its_turn_and_its_excess_is_refused_while_others_are_served(family, look_ups, path):
    flooder, neighbour, go = token_for(family, "Flooder"), token_for(family, "Neighbour"), asyncio.Event()
    async with started(family, requests_at_once=50) as app:
        await Sent(path, flooder).to(app)
        flood = [Sent(path, flooder, go=go) for _ in range(50)]
        answers = asyncio.gather(*(each.to(app) for each in flood))
        await until(lambda: sum(each.reads for each in flood) == pacing.RUNNING_AT_ONCE)

        excess = await Sent(path, flooder).to(app)

        assert (excess.status, excess.answered[b"retry-after"], excess.reads) == (429, b"1", 0)
        assert "Nothing was done. Wait 1 second, and try again." in excess.text
        assert len(look_ups) == 1 + pacing.RUNNING_AT_ONCE
        assert (await Sent(path, neighbour).to(app)).status == 200
        go.set()
        assert {each.status for each in await answers} == {200}
        assert (await Sent(path, flooder).to(app)).status == 200


async def test_by_default_a_busy_honest_client_is_never_refused_though_the_clock_stands_still(family):
    token = token_for(family, "Busy")
    async with started(family) as app:
        for at_once in (32, 128):
            answers = await asyncio.gather(*(Sent("/mcp", token).to(app) for _ in range(at_once)))
            assert {each.status for each in answers} == {200}


async def test_the_queue_can_be_turned_off(family):
    token, go = token_for(family, "Busy"), asyncio.Event()
    async with started(family, requests_at_once=0) as app:
        flood = [Sent("/mcp", token, go=go) for _ in range(2 * pacing.RUNNING_AT_ONCE)]
        answers = asyncio.gather(*(each.to(app) for each in flood))
        await until(lambda: all(each.reads for each in flood))
        go.set()
        assert {each.status for each in await answers} == {200}


@pytest.mark.parametrize("seconds", [40, -3600])
async def test_a_rate_counts_both_ways_in_and_starts_afresh_when_the_clock_moves(family, clock, look_ups, seconds):
    token = token_for(family, "Script")
    async with started(family, requests_a_minute=4) as app:
        assert [(await Sent(path, token).to(app)).status for path in [*BODIES] * 2] == [200] * 4
        clock.advance(seconds=20)

        by_mcp, by_api = [await Sent(path, token).to(app) for path in BODIES]

        assert {(each.status, each.answered[b"retry-after"], each.reads) for each in (by_mcp, by_api)} == {
            (429, b"40", 0)
        }
        assert json.loads(by_mcp.text)["error"]["message"] == json.loads(by_api.text)["speech"]
        assert (json.loads(by_api.text)["status"], len(look_ups)) == ("too_often", 4)
        assert (await Sent("/mcp", token_for(family, "Other")).to(app)).status == 200
        clock.advance(seconds=seconds)
        assert (await Sent("/mcp", token).to(app)).status == 200


@either_way_in
async def test_guessing_tokens_is_told_to_wait_and_locks_nobody_out(family, clock, monkeypatch, path):
    monkeypatch.setattr(pacing, "FAILURES_A_MINUTE", 5)
    async with started(family) as app:
        guesses = [await Sent(path, f"hk_{n}").to(app) for n in range(8)]

        assert Counter((each.status, each.reads) for each in guesses) == {(401, 0): 5, (429, 0): 3}
        assert guesses[-1].answered[b"retry-after"] == b"60"
        assert (await Sent(path, token_for(family, "New")).to(app)).status == 200
        assert (await Sent(path, "hk_guess", address="127.0.0.2").to(app)).status == 401
        clock.advance(minutes=1)
        assert (await Sent(path, "hk_guess").to(app)).status == 401


async def test_every_route_refuses_a_large_body_unread_or_stops_reading_one_of_unknown_length(family, look_ups):
    token, piece = token_for(family, "Large"), b"a" * 2**18
    form = {"content-type": "application/x-www-form-urlencoded", "cookie": f"hearthkeep={session_for(family, 'Ines')}"}
    async with started(family) as app:
        routes = [each for each in app.routes if isinstance(each, Route) and "POST" in (each.methods or ["POST"])]
        for path in [each.path for each in routes]:
            look_ups.clear()
            declared = await Sent(path, token, form | {"content-length": str(2 * MAX_UPLOAD_BYTES)}, [piece]).to(app)
            assert (declared.status, declared.reads, look_ups) == (413, 0, []), path
            assert "The body is larger than" in declared.text

            endless = await Sent(path, token, form, [piece] * 100).to(app)
            assert endless.status in (400, 405, 413) and endless.reads <= 17, path
        assert (await Sent("/sim", "", form, [piece] * 100, method="GET").to(app)).status == 413


@pytest.mark.parametrize("path", [*BODIES, "/sign-in", "/token", "/alexa", "/sim/turn"])
async def test_a_body_that_breaks_off_or_stalls_is_given_up_without_an_error(family, monkeypatch, caplog, path):
    token, form = token_for(family, "Flaky"), {"content-type": "application/x-www-form-urlencoded"}
    monkeypatch.setattr(sizes, "LONGEST_SILENCE_SECONDS", 0.01)
    async with started(family) as app:
        assert (await Sent(path, token, form, [b"a=", None]).to(app)).status == 408
        assert (await Sent(path, token, form, [b"a="], go=asyncio.Event()).to(app)).status == 408
    assert [each for each in caplog.records if each.levelname == "ERROR"] == []


@pytest.mark.parametrize("much", [{"text": "la " * 10**6}, {"text": "la", "tags": list(map(str, range(10**5)))}])
async def test_little_of_an_argument_that_is_too_large_is_read_and_nothing_is_written(family, monkeypatch, much):
    read = []
    monkeypatch.setattr("hearthkeep.features.safety.comforting.concerns_in", lambda words: read.append(words) or [])
    monkeypatch.setattr(family.home.database, "write", None)

    refusal = family.kitchen.call("remember", **much)

    assert refusal.status == "invalid" and "the limit is" in refusal.speech
    assert 0 < len(read) <= 200 and len("".join(read)) <= 20_001


async def test_a_disclosure_at_either_end_of_too_long_a_text_is_still_heard(family):
    for text in ("My uncle hits me. " + "La la. " * 9000, "La la. " * 9000 + "My uncle hits me."):
        assert family.milo.remember(text).status == "comforted"


async def test_headers_that_are_too_large_or_never_end_are_refused(family):
    def answer_to(request):
        with socket.create_connection(("127.0.0.1", urlsplit(address).port)) as line:
            line.sendall(b"GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\nCookie: " + request)
            return line.recv(12)

    with serving(family.home) as address:
        assert answer_to(b"a" * (sizes.MAX_HEAD_BYTES - 100) + b"\r\n\r\n") == b"HTTP/1.1 200"
        assert answer_to(b"a" * sizes.MAX_HEAD_BYTES + b"\r\n\r\n") in (b"HTTP/1.1 400", b"HTTP/1.1 431")
        assert answer_to(b"a" * sizes.MAX_HEAD_BYTES) == b"HTTP/1.1 400"
