"""The tools, for a host that runs in this process and so needs no transport."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hearthkeep.core.household.connections import Connection
from hearthkeep.host.tools import ToolCall, ToolInfo
from hearthkeep.surface.dispatch import Turn, call_tool, tools_of
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import COMFORTED


@dataclass(repr=False)
class InProcess:
    """Once a call has `comforted` a child, the request that led to it must leave no trace."""

    home: Home
    connection: Connection
    voice: str | None = None
    device: str | None = None
    comforted: bool = False

    def call(self, name: str, arguments: Mapping[str, Any], *, heard: str | None) -> ToolCall:
        reply = call_tool(self.home, self.connection, name, arguments, Turn(self.voice, self.device, heard))
        self.comforted |= reply.status == COMFORTED
        return ToolCall(name, arguments, reply.as_dict(), reply.is_error)

    def list(self) -> Sequence[ToolInfo]:
        given = tools_of(self.home, self.connection).values()
        return [ToolInfo(tool.name, tool.description, tool.schema, tool.read_only, tool.listens) for tool in given]
