"""Telling a member what was done to their account. A notice never holds the words of a record."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, delete, insert, select, update

from hearthkeep.core.household.household import Member
from hearthkeep.core.household.tables import notices
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction


@dataclass(frozen=True)
class Notice:
    id: str
    household_id: str
    member_id: str
    at: datetime
    sentence: str
    seen: bool = False
    to_group: bool = False


def notify(
    household_id: str, member: Member, sentence: str, tx: Transaction, *, only_by_message: bool = False
) -> Notice:
    """It shows in their console and their brief, and goes to their message channels."""
    notice = _stored(Notice(new_id(), household_id, member.id, tx.now, sentence, seen=only_by_message), tx)
    tx.announce(notice)
    return notice


def notify_here(household_id: str, member: Member, sentence: str, tx: Transaction) -> None:
    """In their console and their brief, and by no message."""
    _stored(Notice(new_id(), household_id, member.id, tx.now, sentence), tx)


def tell_group_of(household_id: str, member: Member, sentence: str, tx: Transaction) -> None:
    """It goes to the group chats that this member has set up, and nowhere else."""
    tx.announce(_stored(Notice(new_id(), household_id, member.id, tx.now, sentence, seen=True, to_group=True), tx))


def notice_by_id(notice_id: str, tx: Transaction) -> Notice:
    return Notice(**tx.execute(select(notices).filter_by(id=notice_id)).one()._mapping)


def notices_for(member_id: str, tx: Transaction, *conditions: ColumnElement[bool]) -> list[Notice]:
    """The newest first."""
    theirs = select(notices).filter_by(member_id=member_id).where(*conditions)
    return [Notice(**row._mapping) for row in tx.execute(theirs.order_by(notices.c.at.desc(), notices.c.sentence))]


def unseen_notices(member: Member, tx: Transaction) -> list[Notice]:
    return notices_for(member.id, tx, ~notices.c.seen)


def clear_notices(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(notices).filter_by(member_id=member_id))


def mark_as_seen(member: Member, notice_ids: list[str], tx: Transaction) -> None:
    tx.execute(update(notices).filter_by(member_id=member.id).where(notices.c.id.in_(notice_ids)).values(seen=True))


def _stored(notice: Notice, tx: Transaction) -> Notice:
    tx.execute(insert(notices).values(vars(notice)))
    return notice
