from datetime import UTC, date, datetime, time

from hearthkeep.features.backup.restoring import restore, unpacked
from hearthkeep.store.backups.rows import rows_of
from hearthkeep.store.schema import metadata

# A value for each type of column.
AWKWARD = {
    "Text": '007 "é" \U0001f600\n\u2028\\',
    "Integer": 7,
    "BigInteger": 7,
    "Float": 0.1,
    "Boolean": True,
    "JSON": {"é": [None, 1.5, "2026-03-10"]},
    "LargeBinary": b"\x00\xff",
    "Moment": datetime(2026, 3, 10, 15, 0, 0, 123456, UTC),
    "Date": date(1931, 2, 28),
    "Time": time(23, 59),
}


def back_up(home, passphrase=None):
    path = home.settings.home.with_suffix(".backup")
    home.database.flush()
    home.back_up(path, passphrase)
    return path


def restore_from(path, home, passphrase=None):
    with unpacked(path, lambda: passphrase, home.settings, home.database.clock) as ready:
        return restore(home, ready)


def content(home):
    return rows_in(home.database)


def rows_in(database):
    """Every table's rows, in an order that does not depend on the database."""
    with database.read() as tx:
        return {
            table.name: sorted((dict(row._mapping) for row in rows_of(table, tx.connection)), key=repr)
            for table in metadata.sorted_tables
        }
