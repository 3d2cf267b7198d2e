"""Keeping words out of PostgreSQL's statistics.

ANALYZE copies sample values into a catalog that no erasure reaches, and leaves them there when a table is emptied.
So it is told to pass over every column that is not known to be free of words.
"""

from typing import Any

from sqlalchemy import Boolean, Column, Connection, Integer, Table, text

from hearthkeep.store.schema import Moment, metadata

_WORDLESS = ("id", "record_id", "author_id", "connection_id", "replaced_by", "kind", "state", "model", "audience")
_SAMPLED = text(
    "SELECT relname, attname FROM pg_attribute JOIN pg_class ON oid = attrelid "
    "WHERE relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = to_regclass('households')) "
    "AND relkind = 'r' AND attstattarget IS DISTINCT FROM 0"
)


def stop_sampling_words(connection: Connection) -> None:
    quote = connection.dialect.identifier_preparer.quote
    sampled = {tuple(row) for row in connection.execute(_SAMPLED)}
    for table in metadata.sorted_tables:
        if names := [name for name in may_hold_words(table) if (table.name, name) in sampled]:
            changes = ", ".join(f"ALTER {quote(name)} SET STATISTICS 0" for name in names)
            connection.exec_driver_sql(f"ALTER TABLE {quote(table.name)} {changes}")


def may_hold_words(table: Table) -> list[str]:
    return [column.name for column in table.c if not _is_wordless(column)]


def _is_wordless(column: Column[Any]) -> bool:
    return bool(column.foreign_keys) or column.name in _WORDLESS or isinstance(column.type, Integer | Boolean | Moment)
