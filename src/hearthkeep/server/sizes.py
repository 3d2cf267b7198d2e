"""How large a request may be. One that is too large is refused as soon as that shows, and the rest is not kept."""

import asyncio
from collections.abc import Callable
from typing import Any

from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 2**16
LONGEST_SILENCE_SECONDS = 60

# Makes a sentence and HTTP's code into a response of the shape that a route's clients expect.
Refuse = Callable[[str, int], Response]

_LONG_HEAD = f"The address and the headers are larger than {MAX_HEAD_BYTES // 2**10} KB."


def body_within(most_bytes: int, refuse: Refuse = PlainTextResponse) -> Middleware:
    """For a route that reads its body, and reads it before it answers."""
    return Middleware(_LimitedBody, most_bytes, refuse)


def in_units(size: int) -> str:
    unit, name = next(each for each in ((2**30, "GB"), (2**20, "MB"), (2**10, "KB")) if size >= each[0])
    return f"{size // unit} {name}"


class _TooLarge(Exception):
    pass


class _BrokenOff(Exception):
    pass


class _LimitedBody:
    def __init__(self, app: ASGIApp, most_bytes: int, refuse: Refuse) -> None:
        self._app, self._most_bytes, self._refuse = app, most_bytes, refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            if _declared_length(scope) > self._most_bytes:
                raise _TooLarge
            await self._app(scope, self._counting(receive), send)
        except _TooLarge:
            sentence = f"The body is larger than {in_units(self._most_bytes)}. Send it in smaller parts."
            await self._refuse(sentence, 413)(scope, receive, send)
        except _BrokenOff:
            response = self._refuse("The body broke off, so nothing was done. Send it again.", 408)
            response.headers["Connection"] = "close"
            await response(scope, receive, send)

    def _counting(self, receive: Receive) -> Receive:
        left, more = self._most_bytes, True

        async def counted() -> Message:
            nonlocal left, more
            if not more:
                return await receive()
            try:
                async with asyncio.timeout(LONGEST_SILENCE_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise _BrokenOff from None
            if message["type"] != "http.request":
                raise _BrokenOff
            left, more = left - len(message.get("body", b"")), message.get("more_body", False)
            if left < 0:
                raise _TooLarge
            return message

        return counted


def _declared_length(scope: Scope) -> int:
    try:
        return int(Headers(scope=scope).get("content-length", "0"))
    except ValueError:
        return 0


class LimitedHeads(HttpToolsProtocol):
    """uvicorn's fast parser would keep a header that never ends."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._unparsed = 0

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed > MAX_HEAD_BYTES and not self.transport.is_closing():
            self.send_400_response(_LONG_HEAD)

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        if len(self.url) + sum(len(name) + len(value) for name, value in self.headers) > MAX_HEAD_BYTES:
            self.app = PlainTextResponse(_LONG_HEAD, 431, {"Connection": "close"})
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)
