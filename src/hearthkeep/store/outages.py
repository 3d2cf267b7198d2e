"""Telling a full disk, or a database that is away, from a fault of our own. Both pass, and neither needs a restart."""

import errno
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from hearthkeep.errors import Outage

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# This is all that SQLite says of a quota, or of having no room for its shared memory.
_CANNOT_WRITE = ("SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE", "SQLITE_IOERR_SHMOPEN")
_POSTGRES_IS_FULL = "53100"
# No connection, shutting down or starting, no connection to spare, and a standby that has yet to take over.
_POSTGRES_IS_AWAY = ("08", "57P", "53300", "25006")
# When PgBouncer loses its server it may answer twice, which the driver calls an internal error.
_OF_THE_CONNECTION = (exc.OperationalError, exc.InternalError)

log = logging.getLogger(__name__)


class DiskFull(Outage):
    def __init__(self, state: str = "full") -> None:
        super().__init__(f"The disk is {state}, so I can't save or erase anything. Make room on it, and try again.")


class DatabaseAway(Outage):
    def __init__(self) -> None:
        super().__init__("I can't reach my database just now, and that may not have been done. Try again shortly.")


def outage_behind(error: BaseException) -> Outage | None:
    """Its sentence is fixed, and so may be logged."""
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    name, state = getattr(cause, "sqlite_errorname", ""), getattr(cause, "sqlstate", None) or ""
    if isinstance(error, Outage):
        return error
    if name == "SQLITE_FULL" or state == _POSTGRES_IS_FULL or (isinstance(cause, OSError) and cause.errno in _NO_ROOM):
        return DiskFull()
    if name in _CANNOT_WRITE:
        return DiskFull("full or failing")
    # What goes wrong with the connection itself has no state, since no server was there to give one.
    is_cut_off = isinstance(error, _OF_THE_CONNECTION) and not state and not isinstance(cause, sqlite3.Error)
    is_held_up = isinstance(error, exc.TimeoutError) or name == "SQLITE_BUSY"
    return DatabaseAway() if is_cut_off or is_held_up or state.startswith(_POSTGRES_IS_AWAY) else None


@contextmanager
def unless_out_of_order() -> Iterator[None]:
    """For housekeeping that can wait, and must not make what was done look as if it had failed."""
    try:
        yield
    except Exception as error:
        if (outage := outage_behind(error)) is None:
            raise
        log.info("Housekeeping was put off: %s", outage)
