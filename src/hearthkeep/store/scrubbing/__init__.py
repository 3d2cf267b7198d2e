"""Taking what was erased out of the database's own files, and saying truthfully how far that went."""

from datetime import datetime

from sqlalchemy import delete, insert, select

from hearthkeep.store.database import Database
from hearthkeep.store.ledger import entries_in, last_number, lines_after
from hearthkeep.store.schema import last_scrub
from hearthkeep.store.scrubbing.findings import Left
from hearthkeep.store.scrubbing.tables import rewrite_tables
from hearthkeep.store.scrubbing.wal import kept_elsewhere, overwrite_the_wal
from hearthkeep.store.transaction import Transaction

__all__ = ["Left", "awaits_a_scrub", "last_scrubbed", "scrub_files"]


def scrub_files(database: Database, seconds: int) -> list[Left]:
    """Of all that was erased before now. No wait takes more than `seconds`, nor does any table's rewriting."""
    if database.file:
        database.vacuum()
        held = Left("wal", "A reader is holding on to the write-ahead log. Try again when it has ended.")
        return [] if database.scrub(seconds) else [held]
    with database.read() as tx:
        this_one = {"ledger_number": last_number(tx), "began_at": tx.now}
    # In this order, since the log gets a copy of any old page that is written to.
    left = [*rewrite_tables(database, seconds), *overwrite_the_wal(database), *kept_elsewhere(database)]
    if all(each.beyond_reach for each in left):
        with database.write(None, only="scrub") as tx:
            tx.execute(delete(last_scrub))
            tx.execute(insert(last_scrub), this_one)
    return left


def last_scrubbed(tx: Transaction) -> datetime | None:
    return tx.execute(select(last_scrub.c.began_at)).scalar()


def awaits_a_scrub(tx: Transaction) -> bool:
    """Whether anything has been erased since the last one began."""
    cleared_to = tx.execute(select(last_scrub.c.ledger_number)).scalar() or 0
    return any(entry.kind in ("erased", "removed") for entry in entries_in(lines_after(cleared_to, tx)))
