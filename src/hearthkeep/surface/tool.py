"""A tool, as a feature declares it. It knows nothing of MCP, HTTP or the command line."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, get_type_hints

from hearthkeep.core.household.caller import Caller
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.arguments import Arguments
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.screens import AppScreen

if TYPE_CHECKING:
    from hearthkeep.surface.home import Home


@dataclass(frozen=True)
class Call:
    """Who is calling, and the one transaction that the call runs in. A page has no `tool`."""

    caller: Caller
    tx: Transaction
    home: "Home"
    heard: str | None = None
    tool: "Tool | None" = None

    @property
    def local_now(self) -> datetime:
        return self.tx.now.astimezone(self.caller.household.zone)


# A tool starts in a read, where it may search and run models. To write, it returns this second step,
# which runs in a write transaction and must check again whatever could have changed in between.
Write = Callable[[Call], Reply]


@dataclass(frozen=True)
class Noting:
    """A second step that only notes what was said. The reply stands even if the disk is full."""

    reply: Reply
    notes: Sequence[Callable[[Transaction], None]]

    def __call__(self, call: Call) -> Reply:
        for note in self.notes:
            note(call.tx)
        return self.reply


@dataclass(frozen=True)
class Resource:
    uri: str
    name: str
    title: str


@dataclass(frozen=True)
class Borrowed:
    """The result of a tool that stands in for another server's: over MCP it has no status and no speech.

    With the status ok it is the reply's fields, which fit `schema`. Any other is an error, told by its speech.
    The other server may offer the same result as a `resource`.
    """

    schema: Mapping[str, Any]
    as_text: Callable[[Mapping[str, Any]], str]
    resource: Resource | None = None


@dataclass(frozen=True)
class Tool:
    """The function's name and docstring are the tool's, and its second parameter's type is the schema.

    `words` names the argument that holds a person's own words, which may be only an `excerpt`, such as a topic.
    An `automatic` tool is called by the assistant of its own accord, and so does not show that anybody spoke. One that
    `identifies` the speaker ignores an earlier speaker token, which may well have lapsed. A device with a display
    shows the result on the screen that it is `shown_on`.
    """

    run: Callable[[Call, Any], Reply | Write]
    toolset: str
    statuses: tuple[str, ...]
    words: str | None = None
    excerpt: bool = False
    read_only: bool = False
    destructive: bool = False
    automatic: bool = False
    identifies: bool = False
    borrowed: Borrowed | None = None
    shown_on: AppScreen | None = None

    @property
    def name(self) -> str:
        return self.run.__name__

    @property
    def description(self) -> str:
        return " ".join(inspect.cleandoc(self.run.__doc__ or "").split())

    @property
    def listens(self) -> bool:
        """Whether calling it gives a care script or a call for help its chance, so that a host need call no other."""
        return not self.automatic if self.read_only else bool(self.words and not self.excerpt)

    def doing(self, run: Callable[[Call, Any], Reply | Write]) -> "Tool":
        """The same name, arguments and hooks, around another step."""
        return replace(self, run=wraps(self.run)(run))

    @cached_property
    def arguments(self) -> type[Arguments]:
        arguments: type[Arguments] = get_type_hints(self.run)["args"]
        return arguments

    @cached_property
    def schema(self) -> Mapping[str, Any]:
        return self.arguments.flat_schema()
