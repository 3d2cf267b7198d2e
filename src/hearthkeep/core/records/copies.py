"""Records in a device's copy of a household, which follows the server's and decides nothing."""

from collections.abc import Collection

from sqlalchemy import delete, select, update

from hearthkeep.core.household.household import Household
from hearthkeep.core.records.erasure import VACUUM_JOB
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import record_words, records
from hearthkeep.core.records.writing import Added, insert_records
from hearthkeep.store.changes import log_changes
from hearthkeep.store.jobs import schedule
from hearthkeep.store.transaction import Transaction, batches


def held_among(record_ids: Collection[str], tx: Transaction) -> set[str]:
    found = (tx.execute(select(records.c.id).where(records.c.id.in_(batch))) for batch in batches(record_ids))
    return {record_id for rows in found for record_id in rows.scalars()}


def hold_copies(household: Household, copies: Collection[Record], tx: Transaction) -> None:
    """New ones, and what has changed about those that are held."""
    held = held_among([record.id for record in copies], tx)
    for record in copies:
        if record.id in held:
            tx.execute(update(record_words).filter_by(record_id=record.id).values(about=record.about or None))
        else:
            insert_records(household, [record], tx)
            tx.announce(Added(household.id, [record]))
            tx.announce(record)
        if record.id in held or record.replaced_by:
            changing = {name: getattr(record, name) for name in ("replaced_by", "expires_at", "closed_at")}
            tx.execute(update(records).filter_by(id=record.id).values(audience=record.audience.stored, **changing))


def remove_copies(household_id: str, record_ids: Collection[str], tx: Transaction) -> None:
    """Unlike an erasure it leaves no mark, since what was narrowed may be shared again, and takes nothing with it.

    Deleting rows can leave stray copies of others, so the file is to be rewritten at once.
    """
    for batch in batches(record_ids):
        revived = update(records).where(records.c.replaced_by.in_(batch)).values(replaced_by=None)
        log_changes(household_id, {*batch, *tx.execute(revived.returning(records.c.id)).scalars()}, tx)
        tx.execute(delete(record_words).where(record_words.c.record_id.in_(batch)))
        tx.execute(delete(records).where(records.c.id.in_(batch)))
    schedule(household_id, VACUUM_JOB, tx)
