"""A table's rows as plain JSON values, which are the same whichever database holds them."""

import warnings
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime, time
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Column, Connection, MetaData, Table, TableClause, insert, select
from sqlalchemy.exc import SAWarning

from hearthkeep.store.migrations import known_revisions, revision_of
from hearthkeep.store.schema import metadata
from hearthkeep.store.transaction import batches

_READERS: dict[type, Callable[[str], object]] = {
    sa.DateTime: lambda written: datetime.fromisoformat(written.removesuffix("Z")),
    sa.Date: date.fromisoformat,
    sa.Time: time.fromisoformat,
    sa.LargeBinary: lambda written: b64decode(written, validate=True),
}


def tables_in(connection: Connection) -> list[Table]:
    """Each after those that it points at. A database that is not yet migrated is asked which it has."""
    if revision_of(connection) == known_revisions()[0]:
        return metadata.sorted_tables
    found = MetaData()
    with warnings.catch_warnings():
        # An extension's type, in a generated column.
        warnings.filterwarnings("ignore", "Did not recognize type", SAWarning)
        found.reflect(connection)
    ours = [table for table in found.sorted_tables if table.name in metadata.tables or "household_id" in table.c]
    return [_without_generated_columns(table) if any(c.computed for c in table.c) else table for table in ours]


def rows_of(table: Table, connection: Connection) -> Iterator[Sequence[Any]]:
    """In the order of their keys, a few hundred at a time."""
    plain = _plain(table)
    in_order = select(plain).order_by(*(plain.c[column.name] for column in table.primary_key))
    yield from connection.execute(in_order.execution_options(yield_per=500))


def put_rows(table: Table, rows: Iterable[Sequence[Any]], connection: Connection) -> int:
    plain, names, count = _plain(table), table.c.keys(), 0
    for batch in batches(rows):
        connection.execute(insert(plain), [dict(zip(names, row, strict=True)) for row in batch])
        count += len(batch)
    return count


def to_json(value: object) -> str:
    """For the values that JSON has no type for."""
    if isinstance(value, datetime):
        return f"{value.isoformat()}Z"
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes):
        return b64encode(value).decode()
    raise TypeError(f"a backup cannot hold a {type(value).__name__}")


def from_json(table: Table, names: Sequence[str], rows: Iterable[Sequence[Any]]) -> Iterator[list[Any]]:
    """From columns in the order of `names`, to the table's own order."""
    readers = [(names.index(column.name), _reader(column)) for column in table.c]
    for row in rows:
        yield [read(row[place]) if read and row[place] is not None else row[place] for place, read in readers]


def _without_generated_columns(table: Table) -> Table:
    kept = (Column(c.name, c.type, primary_key=c.primary_key, nullable=c.nullable) for c in table.c if not c.computed)
    return Table(table.name, MetaData(), *kept)


def _reader(column: Column[Any]) -> Callable[[str], object] | None:
    return next((read for kind, read in _READERS.items() if isinstance(_stored_type(column), kind)), None)


def _plain(table: Table) -> TableClause:
    """Without defaults or types of our own, so that values pass through as they are."""
    return sa.table(table.name, *(sa.column(column.name, _stored_type(column)) for column in table.c))


def _stored_type(column: Column[Any]) -> sa.types.TypeEngine[Any]:
    if isinstance(column.type, sa.JSON):
        return sa.JSON(none_as_null=bool(column.nullable))
    return column.type.impl_instance if isinstance(column.type, sa.TypeDecorator) else column.type
