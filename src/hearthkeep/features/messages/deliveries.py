"""A delivery: one message on its way to one channel. It names its notice, and holds no words."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from sqlalchemy import Row, delete, insert, select, update

from hearthkeep.core.household.notices import Notice, notice_by_id
from hearthkeep.core.household.reach import State
from hearthkeep.core.household.tables import channels, deliveries
from hearthkeep.core.records.reminders import words_of_notice
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.messages.channels import Channel, channels_of
from hearthkeep.outside.messages.errand import Outcome
from hearthkeep.store.jobs import schedule
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction, batches
from hearthkeep.surface.feature import Restoring

DELIVERY_JOB = "delivery"
TEST_WORDS = "This is a test. Your messages from Hearthkeep will arrive here."
KEPT_FOR = timedelta(days=30)
_MOST_SHOWN = 20


class Purpose(StrEnum):
    NOTICE = "notice"
    TEST = "test"
    WARNING = "warning"  # that another channel fails


@dataclass(frozen=True)
class Delivery:
    id: str
    household_id: str
    channel_id: str
    notice_id: str | None
    purpose: Purpose
    queued_at: datetime
    due_at: datetime
    state: State = State.WAITING
    tries: int = 0
    outcome: Outcome | None = None

    @property
    def under_way(self) -> bool:
        return self.state in (State.WAITING, State.SENDING)

    @property
    def given_up(self) -> bool:
        return self.state in (State.FAILED, State.UNKNOWN)


def queue_notice(notice: Notice, tx: Transaction) -> None:
    for channel in channels_of(notice.member_id, tx):
        if channel.is_group == notice.to_group:
            _queue(channel, Purpose.NOTICE, notice.id, tx)


def queue_test(channel: Channel, tx: Transaction) -> None:
    _queue(channel, Purpose.TEST, None, tx)


def queue_again(delivery: Delivery, tx: Transaction) -> None:
    if not delivery.given_up:
        raise Invalid("That message has been sent, or is on its way.")
    save(replace(delivery, state=State.WAITING, tries=0, outcome=None, due_at=tx.now), tx)


def hold_what_was_on_its_way(restoring: Restoring, tx: Transaction) -> None:
    """It may have been sent since the backup. Its member can have it sent again.

    A snapshot is noticed while servers run, so what waits may be a new alert. That goes, unless the ledger has it.
    """
    under_way = deliveries.c.state.in_([State.WAITING, State.SENDING])
    rows = tx.execute(select(deliveries.c.id).filter_by(household_id=restoring.household.id).where(under_way))
    for batch in batches([each for each in rows.scalars() if restoring.made_at or each in restoring.acted_on]):
        tx.execute(
            update(deliveries).where(deliveries.c.id.in_(batch)).values(state=State.UNKNOWN, outcome=Outcome.UNKNOWN)
        )


def treat_as_warning(notice: Notice, about: Channel, tx: Transaction) -> None:
    """It goes to the other channels only, and causes no further warning if it fails there."""
    tx.execute(delete(deliveries).filter_by(notice_id=notice.id, channel_id=about.id))
    tx.execute(update(deliveries).filter_by(notice_id=notice.id).values(purpose=Purpose.WARNING))


def save(delivery: Delivery, tx: Transaction) -> None:
    """One that is waiting always has a job."""
    tx.execute(update(deliveries).filter_by(id=delivery.id).values(vars(delivery)))
    if delivery.state is State.WAITING:
        come_back_to(delivery, tx)


def come_back_to(delivery: Delivery, tx: Transaction) -> None:
    schedule(delivery.household_id, DELIVERY_JOB, tx, subject_id=delivery.id, at=delivery.due_at)


def words_of(delivery: Delivery, tx: Transaction) -> str:
    return words_of_notice(notice_by_id(delivery.notice_id, tx), tx) if delivery.notice_id else TEST_WORDS


def find_delivery(delivery_id: str, tx: Transaction) -> Delivery | None:
    row = tx.execute(select(deliveries).filter_by(id=delivery_id)).first()
    return _delivery(row) if row else None


def own_delivery(member_id: str, delivery_id: str, tx: Transaction) -> Delivery:
    delivery = find_delivery(delivery_id, tx)
    if delivery is None or delivery.channel_id not in {channel.id for channel in channels_of(member_id, tx)}:
        raise NoRecord
    return delivery


def recent_deliveries(member_id: str, tx: Transaction) -> list[Delivery]:
    """The newest first."""
    theirs = select(deliveries).join(channels).where(channels.c.member_id == member_id)
    newest = theirs.order_by(deliveries.c.queued_at.desc(), channels.c.added_at, deliveries.c.id).limit(_MOST_SHOWN)
    return [_delivery(row) for row in tx.execute(newest)]


def _queue(channel: Channel, purpose: Purpose, notice_id: str | None, tx: Transaction) -> None:
    old = (deliveries.c.due_at < tx.now - KEPT_FOR) & deliveries.c.state.not_in([State.WAITING, State.SENDING])
    tx.execute(delete(deliveries).filter_by(channel_id=channel.id).where(old))
    delivery = Delivery(new_id(), channel.household_id, channel.id, notice_id, purpose, tx.now, tx.now)
    tx.execute(insert(deliveries).values(vars(delivery)))
    come_back_to(delivery, tx)


def _delivery(row: Row[Any]) -> Delivery:
    outcome = row.outcome and Outcome(row.outcome)
    return replace(Delivery(**row._mapping), purpose=Purpose(row.purpose), state=State(row.state), outcome=outcome)
