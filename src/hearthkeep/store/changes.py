"""The change log: which records changed, in the order of their commits. It holds ids and nothing else."""

from collections.abc import Collection

from sqlalchemy import bindparam, insert, select, update

from hearthkeep.store.schema import changes, households
from hearthkeep.store.transaction import Transaction

_LATEST = select(households.c.last_change).where(households.c.id == bindparam("household"))
_SINCE = select(changes.c.record_id).where(
    changes.c.household_id == bindparam("household"), changes.c.number > bindparam("number")
)
_ADVANCE = (
    update(households)
    .where(households.c.id == bindparam("household"))
    .values(last_change=households.c.last_change + bindparam("count"))
    .returning(households.c.last_change)
)


def log_changes(household_id: str, record_ids: Collection[str], tx: Transaction) -> int:
    """Note that these records were added, altered or erased. Returns the last number given out."""
    last: int = tx.execute(_ADVANCE, {"household": household_id, "count": len(record_ids)}).scalar_one()
    numbered = enumerate(record_ids, start=last - len(record_ids) + 1)
    if rows := [{"household_id": household_id, "number": n, "record_id": each} for n, each in numbered]:
        tx.execute(insert(changes), rows)
    return last


def latest_change(household_id: str, tx: Transaction) -> int:
    latest: int = tx.execute(_LATEST, {"household": household_id}).scalar_one()
    return latest


def latest_changes(tx: Transaction, *, after: str, most: int) -> dict[str, int]:
    """Of the next households, in the order of their ids."""
    later = select(households.c.id, households.c.last_change).where(households.c.id > after)
    return {row.id: row.last_change for row in tx.execute(later.order_by(households.c.id).limit(most))}


def changed_since(household_id: str, number: int, tx: Transaction) -> set[str]:
    """Look these up by id. Given this as a subquery, SQLite goes through all the household's records."""
    return set(tx.execute(_SINCE, {"household": household_id, "number": number}).scalars())
