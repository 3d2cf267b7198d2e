"""Telling SQLite's planner what it cannot know without statistics.

Left to itself, it takes a household to have ten records, and reads all of them sooner than look twenty up by their ids.
Fixed figures give the same plans in a home of any size, and unlike measured ones they say nothing of its records.
"""

from sqlalchemy import Connection

from hearthkeep.store.schema import metadata

_ROWS = 1_000_000
_MATCHING = "rows_matching"


def rows_matching(*counts: int) -> dict[str, object]:
    """An index's `info`: of a million rows, how many share its first column, its first two, and so on."""
    return {_MATCHING: counts}


def inform_the_planner(connection: Connection) -> None:
    if connection.dialect.name != "sqlite":
        return
    figures = [
        (table.name, str(index.name), " ".join(map(str, (_ROWS, *index.info[_MATCHING]))))
        for table in metadata.tables.values()
        for index in table.indexes
        if _MATCHING in index.info
    ]
    # The first makes the table of statistics, and the last has it read.
    connection.exec_driver_sql("ANALYZE sqlite_master")
    connection.exec_driver_sql("DELETE FROM sqlite_stat1")
    for row in figures:
        connection.exec_driver_sql("INSERT INTO sqlite_stat1 VALUES (?, ?, ?)", row)
    connection.exec_driver_sql("ANALYZE sqlite_master")
