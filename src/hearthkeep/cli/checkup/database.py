"""The database: whether it is whole, and whether its jobs get done."""

import warnings
from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError, SAWarning

from hearthkeep.language.phrasing import counted
from hearthkeep.store.backlog import backlog
from hearthkeep.store.schema import metadata
from hearthkeep.surface.checks import Finding
from hearthkeep.surface.home import Home

_LONGEST_WAIT = timedelta(minutes=10)
_RESTORE = "Stop the server, and put back the newest backup with: hearthkeep restore FILE"


def look_at_the_tables(home: Home) -> Iterator[Finding]:
    """What an operator has added beside them is no fault."""
    from alembic.autogenerate import compare_metadata
    from alembic.runtime.migration import MigrationContext

    # SQLAlchemy warns of a type that it does not know, such as pgvector's.
    with home.database.read() as tx, warnings.catch_warnings(action="ignore", category=SAWarning):
        differences = compare_metadata(MigrationContext.configure(tx.connection), metadata)
    if missing := [each[-1].name for each in differences if each[0] in ("add_table", "add_column", "add_index")]:
        yield Finding("schema", "problem", f"The database lacks {', '.join(missing)}. {_RESTORE}")
    else:
        yield Finding("schema", "ok", "The tables are those of this release.")


def look_for_damage(home: Home) -> Iterator[Finding]:
    with home.database.read() as tx:
        whole = _sqlite_is_whole(tx.connection) if home.database.file else _postgres_is_whole(tx.connection)
    if not whole:
        yield Finding("integrity", "problem", f"The database is damaged, and its disk may be failing. {_RESTORE}")
    elif home.database.file:
        yield Finding("integrity", "ok", "Every page and reference of the database is sound.")
    else:
        yield Finding("integrity", "ok", "PostgreSQL reports no damaged page. For a full check, run pg_amcheck.")


def _sqlite_is_whole(connection: Connection) -> bool:
    try:
        pages = connection.exec_driver_sql("PRAGMA integrity_check(1)").scalar()
        return pages == "ok" and connection.exec_driver_sql("PRAGMA foreign_key_check").first() is None
    except DBAPIError:
        return False


def _postgres_is_whole(connection: Connection) -> bool:
    failures = text("SELECT checksum_failures FROM pg_stat_database WHERE datname = current_database()")
    return not connection.execute(failures).scalar()


def look_at_the_jobs(home: Home) -> Iterator[Finding]:
    """Where there is no server, as with stdio, jobs wait as a matter of course. So this is never a `problem`."""
    with home.database.read() as tx:
        behind = backlog(list(home.jobs), tx)
    if behind.longest_wait > _LONGEST_WAIT:
        minutes = behind.longest_wait // timedelta(minutes=1)
        waiting = f"{counted(behind.waiting, 'job is', 'jobs are')} waiting, the oldest for {minutes:,} minutes"
        yield Finding("jobs", "warning", f"{waiting}. Reminders and alerts need a running `serve` or `worker`.")
    elif behind.retried:
        retried = f"{counted(behind.retried, 'job has', 'jobs have')} been tried more than once"
        yield Finding("jobs", "warning", f"{retried}. The server's log says what failed.")
    else:
        yield Finding("jobs", "ok", "No job is overdue or failing.")
