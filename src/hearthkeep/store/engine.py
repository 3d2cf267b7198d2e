"""Engines for SQLite and PostgreSQL, set up so that commits last and deleted bytes do not."""

import json
import sqlite3
import time
from contextlib import closing
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, OperationalError

from hearthkeep.errors import Invalid
from hearthkeep.settings import DEFAULT_CONNECTIONS

BUSY_SECONDS = 30
# Waiting for so long, SQLite never sleeps for more than 2 ms.
_ONE_TRY_MS = 3
# The driver would wait two minutes for a server that does not answer, and up to two hours for one that has vanished.
_PATIENCE = {
    "connect_timeout": "10",
    "keepalives_idle": "30",
    "keepalives_interval": "10",
    "keepalives_count": "3",
    "tcp_user_timeout": "60000",
}

_engine = partial(
    create_engine,
    hide_parameters=True,
    json_serializer=partial(json.dumps, ensure_ascii=False),
)


def sqlite_engine(path: Path) -> Engine:
    if not path.exists():
        path.touch(mode=0o600)
    _use_write_ahead_log(path)
    # With no isolation level the driver leaves BEGIN to us, and a write can take the lock up front.
    engine = _engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None},
        pool_size=8,
        max_overflow=48,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("synchronous=FULL", "secure_delete=ON", "foreign_keys=ON", "temp_store=MEMORY"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def begin_writing(connection: Connection) -> None:
    """Left to itself, SQLite sleeps for up to 100 ms between tries, and misses the gaps that another process leaves."""
    driver, deadline = connection.connection, time.monotonic() + BUSY_SECONDS
    driver.execute(f"PRAGMA busy_timeout={_ONE_TRY_MS}")
    try:
        while True:
            try:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            except OperationalError as error:
                is_busy = getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY")
                if not is_busy or time.monotonic() > deadline:
                    raise
            else:
                return
    finally:
        driver.execute(f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}")


def postgres_engine(address: str, connections: int = DEFAULT_CONNECTIONS) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise Invalid("HEARTHKEEP_DATABASE_URL must look like postgresql://user:password@host/database.")
    try:
        # Behind PgBouncer, a statement that was prepared in one transaction is not there in the next.
        unprepared = {"prepare_threshold": None}
        return _engine(
            url.set(drivername="postgresql+psycopg", query={**_PATIENCE, **url.query}),
            pool_pre_ping=True,
            pool_size=connections,
            max_overflow=0,
            connect_args=unprepared,
        )
    except ImportError:
        raise Invalid("PostgreSQL needs its driver: install Hearthkeep with the postgres extra.") from None


def _use_write_ahead_log(path: Path) -> None:
    # Two processes that open a new file at once collide here, and SQLite does not wait as it does elsewhere.
    deadline = time.monotonic() + BUSY_SECONDS
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as connection:
        while True:
            try:
                connection.execute("PRAGMA journal_mode=WAL")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
            else:
                return
