"""Taking what was erased out of the database's own files, and saying truthfully how far that went."""

from hearthkeep.store.database import Database
from hearthkeep.store.scrubbing.findings import Left
from hearthkeep.store.scrubbing.tables import rewrite_tables
from hearthkeep.store.scrubbing.wal import kept_elsewhere, overwrite_the_wal

__all__ = ["Left", "scrub_files"]


def scrub_files(database: Database, seconds: int) -> list[Left]:
    """Of all that was erased before now. No wait takes more than `seconds`, nor does any table's rewriting."""
    if database.file:
        database.vacuum()
        held = Left("wal", "A reader is holding on to the write-ahead log. Try again when it has ended.")
        return [] if database.scrub(seconds) else [held]
    # In this order, since the log gets a copy of any old page that is written to.
    return [*rewrite_tables(database, seconds), *overwrite_the_wal(database), *kept_elsewhere(database)]
