"""Two records that seem to disagree. Both stay current until someone who may settles it.

A dispute exists only for a caller who can see both of its records.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import BindParameter, Row, bindparam, delete, insert, select, update

from hearthkeep.core.household.audience import sight_of
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import TOLD_AT_HOME, visible_by_id
from hearthkeep.core.records.record import Record, Status, recency
from hearthkeep.core.records.tables import disputes, records
from hearthkeep.store.transaction import Transaction

_IDS: BindParameter[str] = bindparam("ids", expanding=True)
_OURS = select(disputes).where(disputes.c.household_id == bindparam("household"))
_TOUCHING = _OURS.where(disputes.c.newer_id.in_(_IDS) | disputes.c.older_id.in_(_IDS))
_IN_IT = records.c.id.in_([disputes.c.newer_id, disputes.c.older_id])
_TO_COUNT = _OURS.add_columns(select(records.c.id).where(_IN_IT, ~TOLD_AT_HOME).exists().label("goes_beyond"))


class Keep(StrEnum):
    NEWER = "newer"
    OLDER = "older"
    BOTH = "both"


@dataclass(frozen=True)
class Dispute:
    """`suggestion` is a model's, and decides nothing."""

    newer: Record
    older: Record
    suggestion: Keep | None = None

    def rival_of(self, record: Record) -> Record | None:
        return {self.newer.id: self.older, self.older.id: self.newer}.get(record.id)


def open_dispute(one: Record, other: Record, tx: Transaction) -> None:
    older, newer = sorted((one, other), key=recency)
    close_dispute(Dispute(newer, older), tx)
    tx.execute(insert(disputes), {"household_id": newer.household_id, "newer_id": newer.id, "older_id": older.id})


def disputes_over(caller: Caller, among: Collection[Record], tx: Transaction) -> list[Dispute]:
    """The newest first. One answer asks this as it is found, spoken and shown, and only the first asks the database."""
    known: dict[str, list[Dispute]] = tx.known((Dispute, caller.household.id, sight_of(caller)))
    if new := [record.id for record in among if record.id not in known]:
        found = _still_open(caller, tx.execute(_TOUCHING, {"household": caller.household.id, "ids": new}).all(), tx)
        known |= {each: [one for one in found if each in (one.newer.id, one.older.id)] for each in new}
    return _newest_first({(one.newer.id, one.older.id): one for each in among for one in known[each.id]}.values())


def open_disputes(caller: Caller, tx: Transaction) -> list[Dispute]:
    return _still_open(caller, tx.execute(_OURS, {"household": caller.household.id}).all(), tx)


def count_disputes(caller: Caller, shows: Callable[[str], bool], tx: Transaction) -> int:
    """For a caller who has a view of what was told at home. Only a dispute that goes beyond that has to be read."""
    rows = tx.execute(_TO_COUNT, {"household": caller.household.id}).all()
    others = _still_open(caller, [row for row in rows if row.goes_beyond], tx)
    return len(others) + sum(shows(row.newer_id) and shows(row.older_id) for row in rows)


def suggest(dispute: Dispute, keep: Keep, tx: Transaction) -> None:
    """Nothing is stored if the dispute was settled, or either record erased, in the meantime."""
    tx.execute(update(disputes).filter_by(**_key(dispute)).values(suggestion=keep))


def close_dispute(dispute: Dispute, tx: Transaction) -> None:
    tx.execute(delete(disputes).filter_by(**_key(dispute)))


def _key(dispute: Dispute) -> dict[str, str]:
    return {"newer_id": dispute.newer.id, "older_id": dispute.older.id}


def _still_open(caller: Caller, rows: Collection[Row[*tuple[Any, ...]]], tx: Transaction) -> list[Dispute]:
    """The newest first."""
    seen = visible_by_id(caller, {each for row in rows for each in (row.newer_id, row.older_id)}, tx)
    current = {record.id: record for record in seen if record.status(tx.now) is Status.CURRENT}
    found = [
        Dispute(current[row.newer_id], current[row.older_id], Keep(row.suggestion) if row.suggestion else None)
        for row in rows
        if row.newer_id in current and row.older_id in current
    ]
    return _newest_first(found)


def _newest_first(found: Iterable[Dispute]) -> list[Dispute]:
    return sorted(found, key=lambda dispute: (dispute.newer.number, dispute.older.number), reverse=True)
