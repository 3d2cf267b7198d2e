"""What a token from `client_credentials` may do at /mcp: see what the server offers, which is the same for all."""

import json

from starlette.types import Message, Receive

MAX_MESSAGE_BYTES = 2**16

_METHODS = (
    "initialize",
    "notifications/initialized",
    "notifications/cancelled",
    "server/discover",
    "ping",
    "tools/list",
    "resources/list",
    "resources/templates/list",
    "prompts/list",
)


async def only_discovering(receive: Receive) -> Receive | None:
    """The request to read again, or None if it asks for more than discovery.

    This is decided before the SDK sees it, because a client starts linking on HTTP 401, and a handler cannot send one.
    """
    body, more = b"", True
    while more:
        part = await receive()
        body, more = body + part.get("body", b""), part.get("more_body", False)
        if len(body) > MAX_MESSAGE_BYTES:
            return None
    # A GET has no body, and is for the SDK to turn down.
    if body and _method(body) not in _METHODS:
        return None
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def _method(body: bytes) -> object:
    try:
        message = json.loads(body)
    except (ValueError, RecursionError):
        return None
    return message.get("method") if isinstance(message, dict) else None
