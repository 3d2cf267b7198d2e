"""Hearthkeep's tools, through the SDK's own client, for a host that runs in a worker thread."""

import time
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, cast

import httpx2
from anyio import from_thread
from mcp import Client, MCPError, types
from mcp.client.streamable_http import streamable_http_client

from hearthkeep import __version__
from hearthkeep.host.tools import ToolCall, ToolInfo

_LONGEST_CALL_SECONDS = 60
_BY_PICTURE = "On this page, choose who is speaking by their picture."
_WHO = types.Implementation(name="hearthkeep-simulator", version=__version__)


@dataclass(frozen=True)
class Line:
    """Where a device reaches Hearthkeep, and what it knows of the turn. MCP has no word for `listening` tools."""

    url: str
    token: str = field(repr=False)
    device: str
    speaker: str | None
    may_identify: bool
    listening: Collection[str]


@dataclass(frozen=True, repr=False)
class Request:
    """One MCP request as it went over the wire, for the page's panel."""

    method: str
    name: str
    sent: Mapping[str, Any]
    result: Mapping[str, Any]
    milliseconds: float
    is_error: bool = False


class McpTools:
    """Unless the line `may_identify`, no name, PIN or token can make the speaker someone else."""

    def __init__(self, client: Client, line: Line) -> None:
        self._client, self._line = client, line
        self.may_identify = line.may_identify
        self._listed: Sequence[ToolInfo] | None = None
        self.requests: list[Request] = []

    def list(self) -> Sequence[ToolInfo]:
        if self._listed is None:
            started = time.perf_counter()
            tools = from_thread.run(self._client.list_tools).tools
            self._note("tools/list", "", {}, {"tools": [tool.name for tool in tools]}, started)
            self._listed = [_info(tool, self._line) for tool in tools]
        return self._listed

    def call(self, name: str, arguments: Mapping[str, Any], *, heard: str | None) -> ToolCall:
        line = self._line
        if name == "identify_speaker" and not line.may_identify:
            # It stays listed, so that the host still takes a PIN out of the words before a model or a memory has it.
            return ToolCall(name, {}, {"status": "no_record", "speech": _BY_PICTURE})
        given = {key: value for key, value in arguments.items() if line.may_identify or key != "speaker_token"}
        known = {"speaker": line.speaker, "device": line.device, "heard": heard}
        meta = {f"hearthkeep/{key}": value for key, value in known.items() if value}
        started = time.perf_counter()
        try:
            reply = from_thread.run(partial(self._client.call_tool, name, given, meta=cast("Any", meta)))
            result, is_error, about = dict(reply.structured_content or {}), reply.is_error, reply.meta or {}
        except MCPError as error:
            if error.code != types.INVALID_PARAMS:
                raise
            result, is_error, about = {"status": "not_allowed", "speech": error.message}, True, {}
        took = self._note("tools/call", name, {"arguments": given, "_meta": meta}, result, started, is_error)
        return ToolCall(name, given, result, is_error, about, took)

    def read(self, uri: str) -> str:
        started = time.perf_counter()
        content = from_thread.run(self._client.read_resource, uri).contents[0]
        text = content.text if isinstance(content, types.TextResourceContents) else ""
        self._note("resources/read", uri, {"uri": uri}, {"mimeType": content.mime_type, "length": len(text)}, started)
        return text

    def _note(
        self, method: str, name: str, sent: dict[str, Any], got: dict[str, Any], started: float, is_error: bool = False
    ) -> float:
        took = (time.perf_counter() - started) * 1000
        self.requests.append(Request(method, name, sent, got, took, is_error))
        return took


@asynccontextmanager
async def connected(line: Line) -> AsyncIterator[McpTools]:
    """The address is this server's own, so no proxy of the environment's applies, and there is no TLS to set up."""
    headers = {"Authorization": f"Bearer {line.token}"}
    async with (
        httpx2.AsyncClient(headers=headers, timeout=_LONGEST_CALL_SECONDS, trust_env=False, verify=False) as http,
        Client(streamable_http_client(line.url, http_client=http), mode="2026-07-28", client_info=_WHO) as client,
    ):
        yield McpTools(client, line)


def _info(tool: types.Tool, line: Line) -> ToolInfo:
    read_only = bool(tool.annotations and tool.annotations.read_only_hint)
    return ToolInfo(tool.name, tool.description or "", tool.input_schema, read_only, tool.name in line.listening)
