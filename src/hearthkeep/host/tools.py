"""Hearthkeep as an assistant sees it: a list of tools, and a way to call them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol


@dataclass(frozen=True)
class ToolInfo:
    """One that `listens` gives Hearthkeep the chance to answer the person's words itself."""

    name: str
    description: str
    schema: Mapping[str, Any]
    read_only: bool
    listens: bool


@dataclass(frozen=True, repr=False)
class ToolCall:
    """`result` is the structured content, and `meta` the result's `_meta`."""

    name: str
    arguments: Mapping[str, Any]
    result: dict[str, Any]
    is_error: bool = False
    meta: Mapping[str, Any] = field(default_factory=dict)
    milliseconds: float = 0.0

    @property
    def status(self) -> str:
        return str(self.result.get("status", ""))

    @property
    def speech(self) -> str:
        return str(self.result.get("speech", ""))

    @property
    def is_the_last_word(self) -> bool:
        """A care script or a safety reply: it is spoken as it is, and nothing else is said or done."""
        return self.status in ("scripted", "comforted")


class Tools(Protocol):
    """Already bound to a connection, a speaker and a device."""

    def list(self) -> Sequence[ToolInfo]: ...

    def call(self, name: str, arguments: Mapping[str, Any], *, heard: str | None) -> ToolCall: ...
