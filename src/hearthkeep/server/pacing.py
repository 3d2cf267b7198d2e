"""Keeping one caller of /mcp or /api from starving the rest. The counts are this process's own, and cost no query.

A connection's requests take turns at a few of the server's threads, so however many it sends, others find one free.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from math import ceil
from typing import TypeVar

from starlette.middleware import Middleware
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hearthkeep.core.household.connections import Connection
from hearthkeep.core.household.tokens import hash_token
from hearthkeep.server.hosts import address_of, bearer_token
from hearthkeep.server.sizes import Refuse
from hearthkeep.surface.home import Home

RUNNING_AT_ONCE = 16
FAILURES_A_MINUTE = 600
MOST_REMEMBERED = 20_000

Value = TypeVar("Value")

_MINUTE = timedelta(minutes=1)
_LET_IN = "hearthkeep.let_in"


def let_in(scope: Scope, connection: Connection) -> None:
    """For a route to say whose token it was."""
    scope[_LET_IN](connection.id)


class _TooMany(Exception):
    def __init__(self, sentence: str, seconds: int) -> None:
        super().__init__(f"{sentence} Nothing was done. Wait {seconds} second{'s' * (seconds != 1)}, and try again.")
        self.seconds = seconds


class _Recent(OrderedDict[str, Value]):
    """It forgets whatever was noted longest ago."""

    def note(self, key: str, value: Value) -> None:
        self[key] = value
        self.move_to_end(key)
        if len(self) > MOST_REMEMBERED:
            self.popitem(last=False)


class _Tally:
    """How often each has done something, in a minute that starts with their first time."""

    def __init__(self, most: int) -> None:
        self._most, self._minutes = most, _Recent[tuple[datetime, int]]()

    def count(self, who: str, now: datetime) -> None:
        began, times = self._minute(who, now)
        self._minutes.note(who, (began, times + 1))

    def seconds_to_wait(self, who: str, now: datetime) -> int:
        began, times = self._minute(who, now)
        return ceil((began + _MINUTE - now).total_seconds()) if 0 < self._most <= times else 0

    def _minute(self, who: str, now: datetime) -> tuple[datetime, int]:
        began, times = self._minutes.get(who, (now, 0))
        # A clock that was set back starts a new minute too.
        return (began, times) if began <= now < began + _MINUTE else (now, 0)


@dataclass
class _Queue:
    length: int = 0
    turns: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(RUNNING_AT_ONCE))


class Pace:
    """A token is known by its hash until it has opened a connection. Knowing that lets nobody in."""

    def __init__(self, home: Home) -> None:
        self._clock, self._at_once = home.database.clock, home.settings.requests_at_once
        self._requests = _Tally(home.settings.requests_a_minute)
        self._failures = _Tally(FAILURES_A_MINUTE if self._at_once else 0)
        self._opened = _Recent[str]()
        self._queues: dict[str, _Queue] = {}

    def keeping(self, refuse: Refuse) -> Middleware:
        return Middleware(lambda app: partial(self._serve, app, refuse))

    async def _serve(self, app: ASGIApp, refuse: Refuse, scope: Scope, receive: Receive, send: Send) -> None:
        request, now = HTTPConnection(scope), self._clock()
        token = hash_token(bearer_token(request) or "")
        connection_id = self._opened.get(token)

        def opened(found: str) -> None:
            self._opened.note(token, found)
            if connection_id is None:
                self._requests.count(found, now)

        scope[_LET_IN] = opened
        try:
            if connection_id is None:
                await self._serve_a_stranger(token, address_of(request), partial(app, scope, receive), send)
            elif seconds := self._requests.seconds_to_wait(connection_id, now):
                raise _TooMany("This connection has made too many requests in a minute.", seconds)
            else:
                self._requests.count(connection_id, now)
                await self._in_turn(connection_id, partial(app, scope, receive, send))
        except _TooMany as too_many:
            response = refuse(str(too_many), 429)
            response.headers["Retry-After"] = str(too_many.seconds)
            await response(scope, receive, send)

    async def _serve_a_stranger(
        self, token: str, address: str, serve: Callable[[Send], Awaitable[None]], send: Send
    ) -> None:
        """Where many tokens have failed, the next ones share a queue. Each is still tried, since it may be good."""

        async def counting_failures(message: Message) -> None:
            if message.get("status") == 401:
                if seconds := self._failures.seconds_to_wait(address, self._clock()):
                    raise _TooMany("Too many requests from this address had no valid token.", seconds)
                self._failures.count(address, self._clock())
            await send(message)

        is_suspect = self._failures.seconds_to_wait(address, self._clock())
        await self._in_turn(address if is_suspect else f"{address} {token}", partial(serve, counting_failures))

    async def _in_turn(self, whose: str, serve: Callable[[], Awaitable[None]]) -> None:
        if not self._at_once:
            return await serve()
        queue = self._queues.setdefault(whose, _Queue())
        if queue.length >= self._at_once:
            raise _TooMany("This caller has too many requests waiting for an answer.", 1)
        queue.length += 1
        try:
            async with queue.turns:
                return await serve()
        finally:
            queue.length -= 1
            if not queue.length:
                self._queues.pop(whose, None)
