"""Clearing PostgreSQL's write-ahead log, and naming the copies that are out of any scrub's reach."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy.exc import DBAPIError

from hearthkeep.store.database import Database
from hearthkeep.store.scrubbing.findings import Left

_NOT_PERMITTED = "42501"
_MOST_SEGMENTS = 1024
# A name is a timeline and then a place, each of fixed width. Only the place says which came first.
_SEGMENTS = "SELECT substr(name, 9, 16) FROM pg_ls_waldir() WHERE name ~ '^[0-9A-F]{24}(.partial)?$'"
_CURRENT = "SELECT substr(pg_walfile_name(pg_current_wal_insert_lsn()), 9)"

_ELSEWHERE = {
    "archive": (
        "current_setting('archive_mode') <> 'off'",
        "The WAL is archived. The archive keeps erased words for as long as it is kept.",
    ),
    "replicas": (
        "EXISTS (SELECT FROM pg_stat_replication UNION ALL SELECT FROM pg_replication_slots)",
        "Replicas rewrite their tables in turn, but keep erased words in their own WAL until that is overwritten.",
    ),
    "server_log": (
        """current_setting('log_parameter_max_length_on_error') <> '0'
        OR current_setting('log_parameter_max_length') <> '0' AND (
            current_setting('log_statement') IN ('mod', 'all')
            OR current_setting('log_min_duration_statement') <> '-1'
            OR current_setting('log_min_duration_sample') <> '-1'
            OR current_setting('log_transaction_sample_rate') <> '0'
        )""",
        "PostgreSQL logs statements with their words. Set log_parameter_max_length and its _on_error to 0.",
    ),
}


def overwrite_the_wal(database: Database) -> Iterator[Left]:
    """A checkpoint may only rename old segments for later use, so it then moves on through all of those.

    Leaving a segment fills the rest of it with zeros.
    """
    try:
        first = _next_segment(database)
        _ask(database, "CHECKPOINT")
        segments, reached = _ask(database, _SEGMENTS), first
        for _ in range(_MOST_SEGMENTS):
            # Where old segments are being kept, moving on would only add to them.
            if reached > max(segments) or min(segments) < first:
                break
            reached = _next_segment(database)
    except DBAPIError as error:
        if getattr(error.orig, "sqlstate", None) != _NOT_PERMITTED:
            raise
        rights = "pg_checkpoint, pg_monitor and EXECUTE on pg_switch_wal() in this database"
        detail = f"The WAL keeps erased words until PostgreSQL overwrites it. To clear it, this role needs {rights}."
        yield Left("wal", detail, beyond_reach=True)
        return
    if min(segments) < first:
        slots = _ask(database, "SELECT slot_name FROM pg_replication_slots WHERE restart_lsn IS NOT NULL")
        suspects = "".join(f"the replication slot {name}, " for name in slots)
        yield Left("wal", f"Old WAL is being kept. Look at {suspects}wal_keep_size and archiving, and try again.")
    elif reached <= max(segments):
        yield Left("wal", "There is too much recycled WAL to overwrite. Set wal_recycle to off, and try again.")


def kept_elsewhere(database: Database) -> Iterator[Left]:
    for check, (condition, detail) in _ELSEWHERE.items():
        if _ask(database, f"SELECT {condition}")[0]:
            yield Left(check, detail, beyond_reach=True)


def _next_segment(database: Database) -> str:
    """A segment that has nothing in it is not left, hence the commit."""
    _ask(database, "SELECT pg_current_xact_id()")
    _ask(database, "SELECT pg_switch_wal()")
    current: str = _ask(database, _CURRENT)[0]
    return current


def _ask(database: Database, statement: str) -> list[Any]:
    with database.engine.begin() as connection:
        result = connection.exec_driver_sql(statement)
        return list(result.scalars()) if result.returns_rows else []
