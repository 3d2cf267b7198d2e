"""The server, as a device reaches it. Whatever does not answer as Hearthkeep does counts as no answer."""

from collections.abc import Mapping
from typing import Any

import httpx2
from pydantic import ValidationError

from hearthkeep.features.offline.api import CHANGES, SNAPSHOT, START_AGAIN, TOLD
from hearthkeep.features.offline.shapes import Changes, Told
from hearthkeep.surface.dispatch import Turn
from hearthkeep.surface.reply import Reply

_TIMEOUT = httpx2.Timeout(15, connect=2)
# Someone is waiting, and the copy can answer a question just as well.
_TIMEOUT_OF_A_QUESTION = httpx2.Timeout(5, connect=2)
_MCP_HEADERS = {"Accept": "application/json, text/event-stream", "MCP-Protocol-Version": "2025-11-25"}


class Away(Exception):
    """No usable answer came. Unless the request is known never to have left, it may have been carried out."""

    def __init__(self, *, never_left: bool = False) -> None:
        self.never_left = never_left


class Dismissed(Exception):
    """The server does not take this token. If it was not `revoked`, the server may be a restored or a new one."""

    def __init__(self, *, revoked: bool = False) -> None:
        self.revoked = revoked


class StartAgain(Exception):
    """The server's history is not the one that the copy follows."""


def open_http() -> httpx2.Client:
    return httpx2.Client(timeout=_TIMEOUT, trust_env=False)


class Server:
    def __init__(self, http: httpx2.Client, address: str, token: str) -> None:
        self._http, self._address, self._token = http, address, token

    def changes(self, cursor: str | None) -> Changes:
        asked = self._send("GET", CHANGES, params={"cursor": cursor}) if cursor else self._send("GET", SNAPSHOT)
        reply = _reply(asked)
        if reply.status == START_AGAIN:
            raise StartAgain
        if reply.status == "not_allowed":
            raise Dismissed
        try:
            return Changes.model_validate(reply.fields)
        except ValidationError:
            raise Away from None

    def tell(self, told: Told) -> Reply:
        reply = _reply(self._send("POST", TOLD, json=told.model_dump(mode="json")))
        if reply.status in ("failed", "too_often"):
            raise Away
        return reply

    def call(self, tool: str, arguments: Mapping[str, Any], turn: Turn, *, read_only: bool) -> Reply:
        known = {"speaker": turn.voice, "device": turn.device, "heard": turn.heard}
        meta = {f"hearthkeep/{name}": value for name, value in known.items() if value}
        request = {"method": "tools/call", "params": {"name": tool, "arguments": arguments, "_meta": meta}}
        timeout = _TIMEOUT_OF_A_QUESTION if read_only else _TIMEOUT
        match self._send("POST", "/mcp", _MCP_HEADERS, json={"jsonrpc": "2.0", "id": 1, **request}, timeout=timeout):
            case {"result": {"structuredContent": result}}:
                return _reply(result)
            case {"error": "invalid_token"}:
                raise Dismissed
        raise Away

    def _send(self, method: str, path: str, headers: Mapping[str, str] | None = None, **request: Any) -> object:
        headers = {"Authorization": f"Bearer {self._token}", **(headers or {})}
        try:
            return self._http.request(method, self._address + path, headers=headers, **request).json()
        except (httpx2.ConnectError, httpx2.ConnectTimeout):
            raise Away(never_left=True) from None
        except (httpx2.HTTPError, ValueError):
            raise Away from None


def _reply(body: object) -> Reply:
    match body:
        case {"status": "unauthorized", "speech": str(), **fields}:
            raise Dismissed(revoked=fields.get("revoked") is True)
        case {"status": str(status), "speech": str(speech), **fields}:
            return Reply(status, speech, **{str(name): value for name, value in fields.items()})
    raise Away
