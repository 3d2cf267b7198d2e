"""One transaction, which use cases take and never commit."""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import Connection, CursorResult, Delete, Executable, Update, func, select

from hearthkeep.store.permissions import Watch

T = TypeVar("T")
Listener = Callable[[Any, "Transaction"], None]
Write = Callable[["Transaction"], object]


@dataclass
class Transaction:
    connection: Connection
    now: datetime
    writes: bool
    listeners: Mapping[type, Sequence[Listener]]
    closing: list[Callable[[], object]] = field(default_factory=list)
    committed: list[Callable[[], object]] = field(default_factory=list)
    deferred: list[tuple[str, Write]] = field(default_factory=list)
    watch: Watch = field(default_factory=Watch)
    _known: dict[Hashable, Any] = field(default_factory=dict)

    def execute(
        self, statement: Executable, parameters: Mapping[str, Any] | Sequence[Mapping[str, Any]] | None = None
    ) -> CursorResult[Any]:
        if isinstance(statement, Update | Delete):
            self.watch.note(statement, parameters, self.connection)
        return self.connection.execute(statement, parameters)

    def known(self, key: Hashable) -> dict[Any, Any]:
        """Somewhere to keep what a read has looked up, since it sees one snapshot. In a write, it is always empty."""
        return {} if self.writes else self._known.setdefault(key, {})

    def announce(self, event: object) -> None:
        """Run the listeners for this type of event, here and now. If one fails, so does the transaction."""
        for listener in self.listeners.get(type(event), ()):
            listener(event, self)

    def take_turns_at(self, name: str) -> None:
        """Wait for any other write that gave this name, and hold it up until this one ends. SQLite has but one."""
        if self.connection.dialect.name == "postgresql":
            key = int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True)
            self.execute(select(func.pg_advisory_xact_lock(key)))

    def before_commit(self, action: Callable[[], object]) -> None:
        self.closing.append(action)

    def after_commit(self, action: Callable[[], object]) -> None:
        self.committed.append(action)

    def defer(self, household_id: str, write: Write) -> None:
        """Have something written within a second or so, so that a read need not wait for the disk."""
        self.deferred.append((household_id, write))


def batches(items: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    """Lists short enough for one statement's parameters, or for one brief hold on the writer."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch
