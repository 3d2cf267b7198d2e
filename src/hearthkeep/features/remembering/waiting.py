"""Wide erasures asked for on a shared speaker. A PIN can be overheard, so they wait for their member."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import bindparam, delete, insert, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.features.remembering.tables import waiting_erasures
from hearthkeep.store.transaction import Transaction

WAITS = timedelta(days=7)

_WAITING = select(waiting_erasures.c.record_id).where(
    waiting_erasures.c.member_id == bindparam("member"), waiting_erasures.c.asked_at > bindparam("after")
)


def leave_waiting(member: Member, going: Sequence[Record], tx: Transaction) -> None:
    """A member's newest request takes the place of the one before, so that a yes covers just one."""
    stop_waiting(member, tx)
    rows = [{"household_id": r.household_id, "record_id": r.id} for r in going]
    tx.execute(insert(waiting_erasures).values(member_id=member.id, asked_at=tx.now), rows)


def stop_waiting(member: Member, tx: Transaction) -> None:
    tx.execute(delete(waiting_erasures).filter_by(member_id=member.id))


def waiting_to_go(caller: Caller, tx: Transaction) -> list[Record]:
    if caller.identified is None:
        return []
    waiting = tx.execute(_WAITING, {"member": caller.identified.id, "after": tx.now - WAITS})
    return visible_by_id(caller, waiting.scalars(), tx)
