"""Erasing a whole household. Every table is keyed by household, so no feature has to know."""

from sqlalchemy import delete, select

from hearthkeep.core.records.erasure import VACUUM_AFTER, VACUUM_JOB
from hearthkeep.store.jobs import schedule
from hearthkeep.store.ledger import Gone
from hearthkeep.store.schema import households, metadata
from hearthkeep.store.transaction import Transaction


def erase_household(household_id: str, tx: Transaction) -> None:
    """It goes round the watch on permissions, since one entry in the ledger stands for all that the household had."""
    for table in reversed(metadata.sorted_tables):
        if "household_id" in table.c:
            tx.connection.execute(delete(table).filter_by(household_id=household_id))
    tx.connection.execute(delete(households).filter_by(id=household_id))
    # Deleting moves the others' rows about, and can leave copies. A job needs a household, and any will do.
    if another := tx.execute(select(households.c.id).limit(1)).scalar():
        schedule(another, VACUUM_JOB, tx, at=tx.now + VACUUM_AFTER)
    tx.announce(Gone("removed", household_id, [household_id]))
