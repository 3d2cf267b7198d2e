"""What was made from a record is current only while that record is."""

from datetime import datetime

from sqlalchemy import update

from hearthkeep.core.records.lineage import ITS_SOURCES, MADE_FROM_IT, reached_from
from hearthkeep.core.records.reading import stored_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import records
from hearthkeep.store.changes import log_changes
from hearthkeep.store.transaction import Transaction


def first_to_end(sources: list[Record], now: datetime) -> datetime | None:
    return min(filter(None, (now if each.replaced_by else each.expires_at for each in sources)), default=None)


def have_descendants_follow(source: Record, tx: Transaction) -> None:
    """For when a record has been replaced, ended or brought back. A descendant's own expiry is left as it is."""
    descendants = stored_by_id(source.household_id, reached_from([source.id], tx, MADE_FROM_IT) - {source.id}, tx)
    # Oldest first, so that each one's sources are already up to date.
    for record in sorted(descendants, key=lambda record: record.number):
        its_sources = stored_by_id(source.household_id, reached_from([record.id], tx, ITS_SOURCES) - {record.id}, tx)
        tx.execute(update(records).filter_by(id=record.id).values(sources_end_at=first_to_end(its_sources, tx.now)))
    if descendants:
        log_changes(source.household_id, [record.id for record in descendants], tx)
