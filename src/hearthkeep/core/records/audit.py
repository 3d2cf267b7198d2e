"""The audit trail: who wrote, read and erased what, by id."""

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import func, insert, select

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.records.tables import audit
from hearthkeep.store.transaction import Transaction

JUST_NOW = timedelta(minutes=15)

IDENTIFIED = audit.c.assurance.in_([each for each in Assurance if each.identifies])


class Action(StrEnum):
    WROTE = "wrote"
    REPEATED = "repeated"
    READ = "read"
    CHANGED_AUDIENCE = "changed_audience"
    CHANGED_SUBJECT = "changed_subject"
    REPLACED = "replaced"
    RESTORED = "restored"
    CLOSED = "closed"
    REOPENED = "reopened"
    SET_EXPIRY = "set_expiry"
    QUARANTINED = "quarantined"
    RELEASED = "released"
    ERASED = "erased"
    # What followed from those, and may have been hidden from the caller.
    NARROWED_IN_TURN = "narrowed_in_turn"
    ERASED_IN_TURN = "erased_in_turn"


def note_in_audit(caller: Caller, action: Action, record_ids: Iterable[str], tx: Transaction) -> None:
    """Part of the transaction, if it writes. What a read saw is written shortly after, in a batch."""
    entry = {"at": tx.now, "action": action, "assurance": caller.assurance, **_who(caller)}
    rows = [{"record_id": record_id, **entry} for record_id in record_ids]
    if rows and tx.writes:
        tx.execute(insert(audit), rows)
    elif rows:
        tx.defer(caller.household.id, lambda later: later.execute(insert(audit), rows))


def just_said(caller: Caller, tx: Transaction) -> str | None:
    """The id of what this speaker last told this device, if that was only minutes ago.

    It may be erased already: asking twice to take something back must not take back two things.
    """
    as_sure = [each for each in Assurance if each.identifies == caller.assurance.identifies]
    latest = (
        select(audit.c.record_id, audit.c.at)
        .filter_by(**_who(caller))
        .where(audit.c.action.in_([Action.WROTE, Action.REPEATED]), audit.c.at >= tx.now - JUST_NOW)
        .where(audit.c.assurance.in_(as_sure))
        .order_by(audit.c.position.desc())
    )
    row = tx.execute(latest.limit(1)).first()
    # If the clock has gone back since, there is no telling how long ago it was.
    return row.record_id if row and row.at <= tx.now + JUST_NOW else None


def taken_up_by_a_member(record_ids: Collection[str], tx: Transaction) -> bool:
    """Whether someone identified has said one of these too, or changed who sees it."""
    entries = select(audit.c.position).where(audit.c.record_id.in_(record_ids), IDENTIFIED)
    return tx.execute(entries.where(audit.c.action != Action.READ).limit(1)).first() is not None


def erased_at(record_ids: Collection[str], tx: Transaction) -> dict[str, datetime]:
    entries = select(audit.c.record_id, audit.c.at).where(audit.c.record_id.in_(record_ids))
    erasures = entries.where(audit.c.action.in_([Action.ERASED, Action.ERASED_IN_TURN]))
    return {row.record_id: row.at for row in tx.execute(erasures)}


def has_used_hearthkeep(household_id: str, member: Member, tx: Transaction) -> bool:
    theirs = select(audit.c.position).filter_by(household_id=household_id, member_id=member.id)
    return tx.execute(theirs.where(IDENTIFIED).limit(1)).first() is not None


def _who(caller: Caller) -> dict[str, str | None]:
    return {
        "household_id": caller.household.id,
        "member_id": caller.member.id if caller.member else None,
        "connection_id": caller.connection.id,
        "device_key": caller.device and caller.household.fingerprint("device", caller.device),
    }


def devices_heard_on(household_id: str, connection_id: str, tx: Transaction) -> int:
    """How many different ones its host has named."""
    named = select(func.count(audit.c.device_key.distinct()))
    count: int = tx.execute(named.filter_by(household_id=household_id, connection_id=connection_id)).scalar_one()
    return count
