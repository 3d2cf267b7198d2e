"""Whether a member can be reached by message, and what became of a notice that was sent to them."""

from collections.abc import Iterable
from enum import StrEnum

from sqlalchemy import delete, select, update

from hearthkeep.core.household.household import Member
from hearthkeep.core.household.notices import notice_by_id
from hearthkeep.core.household.tables import channels, deliveries, notices
from hearthkeep.store.transaction import Transaction


class State(StrEnum):
    """Of one message to one channel."""

    WAITING = "waiting"
    SENDING = "sending"
    SENT = "sent"
    FAILED = "failed"
    UNKNOWN = "unknown"
    WITHDRAWN = "withdrawn"


class Reach(StrEnum):
    """Of a notice, over all its member's channels. From best to worst."""

    DELIVERED = "delivered"
    ON_ITS_WAY = "on_its_way"
    RETRYING = "retrying"
    DOUBTFUL = "doubtful"
    FAILED = "failed"
    NO_CHANNEL = "no_channel"


_REACHES = {
    State.SENT: Reach.DELIVERED,
    State.UNKNOWN: Reach.DOUBTFUL,
    State.FAILED: Reach.FAILED,
    State.WITHDRAWN: Reach.FAILED,
}


def with_a_channel(members: Iterable[Member], tx: Transaction, *, group: bool = False) -> list[Member]:
    """In the order given."""
    asked = {member.id: member for member in members}
    theirs = select(channels.c.member_id).filter_by(is_group=group).where(channels.c.member_id.in_(asked))
    found = set(tx.execute(theirs).scalars())
    return [member for member in asked.values() if member.id in found]


def reach_of(notice_id: str, tx: Transaction) -> Reach:
    rows = tx.execute(select(deliveries.c.state, deliveries.c.outcome).filter_by(notice_id=notice_id))
    reaches = (_REACHES.get(row.state, Reach.RETRYING if row.outcome else Reach.ON_ITS_WAY) for row in rows)
    return min(reaches, key=list(Reach).index, default=Reach.NO_CHANNEL)


def send_again(notice_id: str, tx: Transaction) -> None:
    """To the channels that its member has by now, if it has certainly reached none so far."""
    is_kept = tx.execute(select(notices.c.id).filter_by(id=notice_id)).first()
    if is_kept and reach_of(notice_id, tx) in (Reach.FAILED, Reach.NO_CHANNEL):
        tx.execute(delete(deliveries).filter_by(notice_id=notice_id))
        tx.announce(notice_by_id(notice_id, tx))


def withdraw(notice_id: str, tx: Transaction) -> None:
    """For what is no longer so: it leaves the console and the brief, and what has not been sent yet never is."""
    tx.execute(update(notices).filter_by(id=notice_id).values(seen=True))
    tx.execute(update(deliveries).filter_by(notice_id=notice_id, state=State.WAITING).values(state=State.WITHDRAWN))
