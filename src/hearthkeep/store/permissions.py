"""What was allowed and can be taken back: a password, a consent, a timer. A restore must not allow it again.

A table declares its permissions. Any statement that changes such a table is watched, so a permission that ends
reaches the ledger by whatever path it ends. The ledger knows it only by a digest.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnClause, ColumnElement, Connection, Delete, Table, Update, delete, select, true, update

from hearthkeep.store.schema import metadata

Key = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Permission:
    """`name` is for people, and is part of the digest, so it must not change."""

    table: Table
    name: str
    of: tuple[str, ...]
    held: ColumnElement[bool]
    instead: Callable[[datetime], Mapping[str, object]] | None

    def digests(self, connection: Connection, *conditions: ColumnElement[bool]) -> Iterator[tuple[str, Key]]:
        """Of each row that holds it, with that row's key."""
        key = self.table.primary_key.columns
        query = select(*key, *(self.table.c[name] for name in self.of)).where(self.held, *conditions)
        for row in connection.execute(query).all():
            digest = hashlib.sha256(json.dumps([self.name, *row], default=str).encode()).hexdigest()[:24]
            yield digest, dict(zip(key.keys(), row, strict=False))


_DECLARED: dict[Table, list[Permission]] = {}


def permission(
    table: Table,
    name: str,
    *of: str,
    held: ColumnElement[bool] | None = None,
    instead: Callable[[datetime], Mapping[str, object]] | None = None,
) -> None:
    """Declare that each row, or each for which `held` is true, allows something.

    It ends when that stops being so, or when one of the columns that it consists `of` changes. A restore then
    deletes the row, or sets the values that `instead` gives for that moment.
    """
    _DECLARED.setdefault(table, []).append(Permission(table, name, of, true() if held is None else held, instead))


def permission_in(column: ColumnClause[Any], name: str) -> None:
    """Declare that this column allows something while it has a value. A restore empties it if that value has ended."""
    assert isinstance(column.table, Table)
    permission(column.table, name, column.name, held=column.is_not(None), instead=lambda _: {column.name: None})


@dataclass(frozen=True)
class Decided:
    """The event that announces the digests of the permissions that a transaction ends, and of those that it gives."""

    withdrawn: Set[str]
    given: Set[str]


@dataclass
class Watch:
    """The rows that one transaction has touched, and what each allowed before it did."""

    _before: dict[tuple[Table, tuple[Any, ...]], set[str]] = field(default_factory=dict)

    def note(self, statement: Update | Delete, parameters: Key | Sequence[Key] | None, connection: Connection) -> None:
        table = statement.table
        if not isinstance(table, Table) or table not in _DECLARED:
            return
        touched = select(*table.primary_key).where(true() if statement.whereclause is None else statement.whereclause)
        for each in parameters if isinstance(parameters, Sequence) else [parameters]:
            for key in map(tuple, connection.execute(touched, each).all()):
                if (table, key) not in self._before:
                    self._before[table, key] = _allowed_by(table, key, connection)

    def outcome(self, connection: Connection) -> Decided | None:
        before = set().union(*self._before.values())
        after = set().union(*(_allowed_by(table, key, connection) for table, key in self._before))
        return Decided(before - after, after - before) if before != after else None


def withdraw_again(withdrawn: Set[str], now: datetime, connection: Connection) -> Counter[str]:
    """Gives how many there were of each name."""
    found = [
        (each, key)
        for table in metadata.sorted_tables
        for each in _DECLARED.get(table, ())
        for digest, key in each.digests(connection)
        if digest in withdrawn
    ]
    for each, key in found:
        ending = update(each.table).values(each.instead(now)) if each.instead else delete(each.table)
        connection.execute(ending.filter_by(**key))
    return Counter(each.name for each, _ in found)


def _allowed_by(table: Table, key: tuple[Any, ...], connection: Connection) -> set[str]:
    this_row = [column == value for column, value in zip(table.primary_key, key, strict=True)]
    return {digest for each in _DECLARED[table] for digest, _ in each.digests(connection, *this_row)}
