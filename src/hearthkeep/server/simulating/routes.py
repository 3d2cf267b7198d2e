"""/sim, and what its scripts ask for. They have the console's sign-in, form tokens and headers."""

import hmac
import json
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict

import anyio.to_thread
from anyio import CapacityLimiter
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from hearthkeep.core.household.roster import choose_household
from hearthkeep.core.household.sessions import signed_in, start_session
from hearthkeep.core.records.consent import may_send_anything
from hearthkeep.errors import Invalid, NotAllowed, Refusal, without_words
from hearthkeep.host.turns import Thread
from hearthkeep.outside.models.failures import ModelFailure
from hearthkeep.server.bearer import LentTokens
from hearthkeep.server.console.browser import Browser
from hearthkeep.server.console.routes import MAX_FORM_BYTES
from hearthkeep.server.console.templates import digest
from hearthkeep.server.permitting import loop_for
from hearthkeep.server.simulating.phone import cards
from hearthkeep.server.simulating.voices import Voices, connect_the_simulator, simulators_connection
from hearthkeep.server.sizes import body_within
from hearthkeep.simulator.client import Line
from hearthkeep.simulator.page import MORE_POLICY, render
from hearthkeep.simulator.timers import Timers, timers_in
from hearthkeep.simulator.turn import Said, take_turn
from hearthkeep.surface.dispatch import Turn
from hearthkeep.surface.home import Home
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.tally import leave_no_trace

log = logging.getLogger(__name__)

LONGEST_TURN = 20_000
TURNS_AT_ONCE = 16

Step = Callable[[Browser, Fields], Awaitable[Response]]


class _SignedOut(Exception):
    pass


class Simulator:
    """`own_address` is the socket that this server listens on: its public address may not be reachable from here."""

    def __init__(self, home: Home, lent: LentTokens, own_address: str) -> None:
        self._home, self._lent, self._url = home, lent, f"{own_address}/mcp"
        self._is_demo = any(feature.name == "demo" for feature in home.features)
        self._polly = home.models.voice
        self._threads = CapacityLimiter(TURNS_AT_ONCE)

    def routes(self) -> list[BaseRoute]:
        limits = [body_within(MAX_FORM_BYTES)]
        return [
            Route("/sim", self._guarded(self._page), middleware=limits),
            Route("/sim/phone", self._guarded(self._phone), middleware=limits),
            Route("/sim/turn", self._guarded(self._turn), methods=["POST"], middleware=limits),
            Route("/sim/speech", self._guarded(self._speech), methods=["POST"], middleware=limits),
            Mount("/sim/static", StaticFiles(packages=[("hearthkeep.simulator", "static")])),
        ]

    def _guarded(self, step: Step) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(request: Request) -> Response:
            if request.method == "POST":
                # A turn is several requests, so one that was left out of the metrics would be missed from the rest.
                leave_no_trace()
            browser = Browser(request, self._home.settings)
            async with request.form(max_files=0) as form:
                fields = Fields([*((name, str(value)) for name, value in form.items()), *request.query_params.items()])
            try:
                if request.method == "POST" and not browser.sent_our_own_form(fields["form_token"]):
                    raise NotAllowed("This page was out of date, so nothing was done. Please try again.")
                response = await step(browser, fields)
            except _SignedOut:
                response = RedirectResponse("/sign-in?next=/sim", 303)
            except Refusal as refusal:
                response = JSONResponse({"problem": str(refusal)}, 403 if isinstance(refusal, NotAllowed) else 422)
            except Exception as error:  # noqa: BLE001 - its text may quote someone, so it must get no further
                log.error("%s failed: %s", request.url.path, without_words(error))
                response = JSONResponse({"problem": "Something went wrong, and that may not have been done."}, 500)
            browser.finish(response).headers["Content-Security-Policy"] += f"; {MORE_POLICY}"
            return response

        return endpoint

    async def _page(self, browser: Browser, _: Fields) -> Response:
        if self._is_demo:
            await anyio.to_thread.run_sync(self._let_in, browser)
        voices = await anyio.to_thread.run_sync(self._voices, browser, False)
        has_polly = self._polly is not None
        return HTMLResponse(render(voices.house(), browser.form_token, is_demo=self._is_demo, has_polly=has_polly))

    async def _turn(self, browser: Browser, fields: Fields) -> Response:
        words = fields["words"]
        if not 0 < len(words) <= LONGEST_TURN:
            raise Invalid(f"Say something, in at most {LONGEST_TURN:,} characters.")
        voices = await anyio.to_thread.run_sync(self._voices, browser, True)
        device = voices.device(fields["room"])
        speaker = voices.speaker(fields["speaker"], device)
        timers = Timers(timers_in(fields["timers"]), self._home.database.clock().astimezone(voices.household.zone))
        said = Said(words, _thread_in(fields["thread"]), device.has_screen, timers, self._home.meanings.fitted)
        connection, voice = voices.hearing(speaker), speaker.name if speaker else None
        loop = loop_for(
            self._home, connection, Turn(voice, device.room), said.thread.speaker_token if self._is_demo else None
        )
        with self._lent.opening(connection) as token:
            listening = {name for name, tool in self._home.tools.items() if tool.listens}
            line = Line(self._url, token, device.room, voice, may_identify=self._is_demo, listening=listening)
            turn = await take_turn(said, line, loop, self._threads)
        may_go = not turn.stays_at_home and await anyio.to_thread.run_sync(self._polly_may_speak, voices)
        seal = _seal(turn.speech, voices) if may_go else None
        return JSONResponse({**asdict(turn), "seal": seal})

    async def _speech(self, browser: Browser, fields: Fields) -> Response:
        """Polly says only what a turn has answered. Without it, the browser speaks."""
        voices, text = await anyio.to_thread.run_sync(self._voices, browser, False), fields.exactly("text")
        if self._polly is None or not hmac.compare_digest(fields["seal"].encode(), _seal(text, voices).encode()):
            raise NotAllowed("That is not a reply to be spoken.")
        try:
            audio = await anyio.to_thread.run_sync(self._polly.say, text, limiter=self._threads)
        except ModelFailure:
            return Response(status_code=204)
        return Response(audio, media_type="audio/mpeg")

    def _polly_may_speak(self, voices: Voices) -> bool:
        """A reply may quote anyone."""
        if self._polly is None:
            return False
        with self._home.database.read() as tx:
            return may_send_anything(voices.household, self._polly.recipient, tx)

    async def _phone(self, browser: Browser, fields: Fields) -> Response:
        return await anyio.to_thread.run_sync(self._news, browser, fields["seen"])

    def _news(self, browser: Browser, seen: str) -> Response:
        with self._home.database.read() as tx:
            if (caller := signed_in(browser.token, tx)) is None:
                raise _SignedOut
            waiting = cards(caller, tx)
            news = {"owner": caller.in_person.name, "form_token": browser.form_token, "seen": digest(repr(waiting))}
            now = tx.now.astimezone(caller.household.zone).replace(tzinfo=None).isoformat(timespec="minutes")
            time = {"now": now, "seconds": tx.now.timestamp()}
            if news["seen"] == seen:
                # Nothing is shown, so nothing was read.
                tx.deferred.clear()
                return JSONResponse(news | time)
            return JSONResponse({**news, **time, "cards": waiting})

    def _let_in(self, browser: Browser) -> None:
        """The demo has no door. Its phone starts as the administrator's."""
        with self._home.database.write(None) as tx:
            if signed_in(browser.token, tx) is None:
                household = choose_household(None, tx)
                browser.token = start_session(household.id, next(m for m in household.members if m.is_admin), tx)

    def _voices(self, browser: Browser, to_speak: bool) -> Voices:
        """The household gets the simulator's connection when someone first speaks."""
        database = self._home.database
        with database.read() as tx:
            if (caller := signed_in(browser.token, tx)) is None:
                raise _SignedOut
            connection = simulators_connection(caller.household, tx)
        if connection is None and to_speak:
            with database.write(caller.household.id) as tx:
                connection = connect_the_simulator(caller.household, tx)
        return Voices(caller.household, caller.in_person, connection or caller.connection, self._is_demo)


def _seal(speech: str, voices: Voices) -> str:
    return voices.household.fingerprint("speech", voices.member.id, speech)


def _thread_in(carried: str) -> Thread:
    with suppress(ValueError, RecursionError):
        return Thread.read(json.loads(carried))
    return Thread()
