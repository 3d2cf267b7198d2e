"""Rewriting PostgreSQL's tables, with their TOAST and their indexes, so that no dead row is left in a file.

It is done with CLUSTER, which copies a table as VACUUM FULL does. That can run in a transaction, and so its time limits
hold through PgBouncer too.
"""

import time
from collections.abc import Iterator

from sqlalchemy import Table, func, select, text
from sqlalchemy.exc import DBAPIError

from hearthkeep.store.database import Database
from hearthkeep.store.sampling import may_hold_words
from hearthkeep.store.schema import changes, ledger, metadata
from hearthkeep.store.scrubbing.findings import Left

# Calls queue behind whoever waits for a table, so it waits briefly and often.
_LOCK_TIMEOUT, _PAUSE_SECONDS = "200ms", 0.2
_LOCKED = ("55P03", "40P01")
_FAILURES = {
    **dict.fromkeys(_LOCKED, "another transaction would not let go"),
    "57014": "the time ran out. Allow more with --timeout",
    "42501": "this role does not own the table",
    "53100": "the disk has no room for a copy",
}
# They are large, and hold only ids.
_PASSED_OVER = (changes, ledger)

# Whatever began before that transaction could still read the erased rows, so PostgreSQL would copy them too.
_OLDER = text("""
    WITH began AS (SELECT age(CAST(:began AS xid8)::xid) AS age)
    SELECT 'the transaction of process ' || pid FROM pg_stat_activity, began
    WHERE age(backend_xid) >= age
       OR age(backend_xmin) >= age AND pid <> pg_backend_pid() AND (datname = current_database() OR datid IS NULL)
    UNION SELECT 'the replication slot ' || slot_name FROM pg_replication_slots, began WHERE age(xmin) >= age
    UNION SELECT 'a prepared transaction' FROM pg_prepared_xacts, began WHERE age(transaction) >= age
    UNION SELECT 'vacuum_defer_cleanup_age' FROM began
    WHERE coalesce(current_setting('vacuum_defer_cleanup_age', true), '0')::int >= age
    ORDER BY 1
""")
_KEYS = text(
    "SELECT indexrelid::regclass::text FROM pg_index WHERE indrelid = to_regclass(:table) ORDER BY indisprimary DESC"
)
_WITH_SAMPLES = text("SELECT tablename, attname FROM pg_stats WHERE schemaname = current_schema()")


def rewrite_tables(database: Database, seconds: int) -> Iterator[Left]:
    if older := _outwait_older_transactions(database, seconds):
        yield Left("snapshot", f"No table was rewritten, since erased rows are being kept for {' and '.join(older)}.")
        return
    failed: dict[str, list[str]] = {}
    patience_ends = time.monotonic() + seconds
    for table in (each for each in metadata.sorted_tables if each not in _PASSED_OVER):
        while (state := _rewrite(table, database, seconds)) in _LOCKED and time.monotonic() < patience_ends:
            time.sleep(_PAUSE_SECONDS)
        if state:
            failed.setdefault(_FAILURES[state], []).append(table.name)
    for reason, names in failed.items():
        yield Left("tables", f"Not rewritten: {', '.join(names)}, since {reason}.")
    yield from _samples(database)


def _outwait_older_transactions(database: Database, seconds: int) -> list[str]:
    """Gives those that are still there."""
    with database.engine.begin() as connection:
        began = connection.exec_driver_sql("SELECT pg_current_xact_id()::text").scalar_one()
    deadline = time.monotonic() + seconds
    while True:
        with database.engine.begin() as connection:
            older = list(connection.execute(_OLDER, {"began": began}).scalars())
        if not older or time.monotonic() > deadline:
            return older
        time.sleep(_PAUSE_SECONDS)


def _rewrite(table: Table, database: Database, seconds: int) -> str | None:
    """Gives the state of the error that stopped it, if one did."""
    name = database.engine.dialect.identifier_preparer.quote(table.name)
    limits = {"lock_timeout": _LOCK_TIMEOUT, "statement_timeout": f"{seconds}s"}
    try:
        with database.engine.begin() as connection:
            connection.execute(select(*(func.set_config(limit, value, True) for limit, value in limits.items())))
            index = connection.execute(_KEYS, {"table": name}).scalar()
            connection.exec_driver_sql(f"CLUSTER {name} USING {index}")
    except DBAPIError as error:
        state: str | None = getattr(error.orig, "sqlstate", None)
        if state not in _FAILURES:
            raise
        return state
    return None


def _samples(database: Database) -> Iterator[Left]:
    """There are none, unless someone has turned a column's statistics back on."""
    with database.read() as tx:
        sampled = {tuple(row) for row in tx.execute(_WITH_SAMPLES)}
    found = [
        f"{t.name}.{name}" for t in metadata.sorted_tables for name in may_hold_words(t) if (t.name, name) in sampled
    ]
    if found:
        advice = "Set their statistics to 0. Then, as a superuser, delete their rows from it, and VACUUM FULL it."
        yield Left("statistics", f"pg_statistic has samples of {', '.join(found)}. {advice}")
