"""What one member can do. Every method is a call to a tool, so its arguments and results are that tool's."""

import builtins
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal

from hearthkeep.core.household.connections import Connection
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.remembering.recalling import MAX_LIMIT
from hearthkeep.library.serverless import Serverless
from hearthkeep.surface.results import Forgotten, Listed, Memory, OneMemory, Recalled, Saved

# A datetime, a date, ISO 8601, or words such as "last week". With no offset, it is in the household's zone.
Time = date | str | None
# A list, or one string with commas.
Several = str | Sequence[str] | None
Origin = Literal["family", "unidentified", "assistant", "outside"] | None


@dataclass(frozen=True)
class Member:
    """From `Hearthkeep.as_member`. Bad input raises `Invalid`, and what is not theirs to do raises `NotAllowed`."""

    name: str
    _connection: Connection = field(repr=False)
    _serverless: Serverless = field(repr=False)
    # The home stays open for as long as any of its members is in use.
    _keeping_open: object = field(repr=False)

    def remember(
        self,
        text: str,
        *,
        audience: Several = None,
        about: Several = None,
        tags: Several = None,
        said_at: Time = None,
        expires: Time = None,
        origin: Origin = None,
        source: str | None = None,
    ) -> Saved:
        """`saved`, `already_known` or `replaced`. Only this member sees it, unless `audience` says otherwise."""
        self._serverless.need_the_model()
        details = {"about": about, "tags": tags, "said_at": said_at, "expires": expires}
        return Saved(self._call("remember", text=text, audience=audience, origin=origin, source=source, **details))

    def recall(
        self,
        query: str,
        *,
        limit: int = 10,
        about: Several = None,
        tags: Several = None,
        since: Time = None,
        until: Time = None,
    ) -> Recalled:
        """`found` if the first memory answers the question, `unsure` if they only come near, or `no_record`."""
        self._serverless.need_the_model()
        filters = {"about": about, "tags": tags, "since": since, "until": until}
        return Recalled(self._call("recall", query=query, limit=limit, **filters))

    def list(
        self, *, tags: Several = None, since: Time = None, until: Time = None, limit: int | None = None
    ) -> builtins.list[Memory]:
        """The current memories that this member may see, newest first: all of them, unless there is a `limit`."""
        return self._every("list_memories", limit, tags=tags, since=since, until=until)

    def get(self, memory_id: str) -> Memory:
        """Raises `NoRecord` alike for what does not exist and for what this member may not see."""
        result = OneMemory(self._call("get_memory", memory_id=memory_id))
        if result.memory is None:
            raise NoRecord
        return result.memory

    def correct(self, memory_id: str, text: str, *, about: Several = None, origin: Origin = None) -> Saved:
        """The result's memory is a new one. The old one stays as history."""
        self._serverless.need_the_model()
        result = Saved(self._call("correct", memory_id=memory_id, text=text, about=about, origin=origin))
        if result.status == NoRecord.status:
            raise NoRecord
        return result

    def forget(
        self,
        memory_id: str | None = None,
        *,
        topic: str | None = None,
        person: str | None = None,
        last: bool = False,
        everything: bool = False,
        confirmation: str | None = None,
    ) -> Forgotten:
        """Erase for good, by exactly one selector. The wider ones first answer `confirm`, and erase nothing
        until the same call comes again with its `confirmation`."""
        if topic:
            self._serverless.need_the_model()
        selectors = {"topic": topic, "person": person, "last": last, "everything": everything}
        result = Forgotten(self._call("forget", memory_id=memory_id, confirmation=confirmation, **selectors))
        if memory_id and result.status == NoRecord.status:
            raise NoRecord
        return result

    def conversation(self, name: str, *, audience: Several = None) -> "Conversation":
        """A new one, or one that was recorded or imported under this name. `audience` is for the turns to come."""
        return Conversation(name, audience, self)

    def _call(self, tool: str, **arguments: object) -> dict[str, Any]:
        return self._serverless.call(self._connection, tool, arguments)

    def _every(self, tool: str, most: int | None, **arguments: object) -> builtins.list[Memory]:
        if most is not None and not isinstance(most, int):
            raise Invalid("The limit must be a whole number.")
        memories: builtins.list[Memory] = []
        cursor = None
        while True:
            limit = MAX_LIMIT if most is None else min(most - len(memories), MAX_LIMIT)
            page = Listed(self._call(tool, limit=limit, cursor=cursor, **arguments))
            memories += page.memories
            if (cursor := page.next_cursor) is None or len(memories) == most:
                return memories


@dataclass(frozen=True)
class Conversation:
    """From `Member.conversation`."""

    name: str
    _audience: Several = field(repr=False)
    _member: Member = field(repr=False)

    def add(
        self, speaker: str, text: str, *, tags: Several = None, said_at: Time = None, ref: str | None = None
    ) -> OneMemory:
        """Keep one turn as it was said. The speaker is "user", "assistant", or the name of a member or a guest.

        With a `ref` of your own, adding the same turn again adds nothing.
        """
        self._member._serverless.need_the_model()
        turn = {"speaker": speaker, "text": text, "tags": tags, "said_at": said_at, "ref": ref}
        return OneMemory(self._member._call("record_turn", conversation=self.name, audience=self._audience, **turn))

    def turns(self) -> list[Memory]:
        """Oldest first."""
        return self._member._every("read_conversation", None, conversation=self.name)

    def forget(self, *, confirmation: str | None = None) -> Forgotten:
        """Erase the turns that this member recorded or said. It first answers `confirm`."""
        asked = {"conversation": self.name, "confirmation": confirmation}
        return Forgotten(self._member._call("forget_conversation", **asked))
