"""Every payment that was asked for, and what became of it."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from sqlalchemy import ColumnElement, insert, update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.tables import records
from hearthkeep.errors import NoRecord
from hearthkeep.features.payments import stored
from hearthkeep.features.payments.tables import payments
from hearthkeep.language.amounts import Amount
from hearthkeep.language.payees.account import Account
from hearthkeep.store.transaction import Transaction


class State(StrEnum):
    BLOCKED = "blocked"
    PROPOSED = "proposed"
    BY_HAND = "by_hand"
    QUEUED = "queued"
    SENDING = "sending"
    HANDED_OVER = "handed_over"
    UNKNOWN = "unknown"
    # Only ever on an adult's word.
    PAID = "paid"


@dataclass(frozen=True, repr=False)
class Payment:
    """`id` is its record's. One that was blocked outright keeps no account, which may be one that was forgotten."""

    id: str
    payee: str
    account: Account | None
    amount: Amount | None
    bill_id: str | None
    checks: tuple[str, ...]
    state: State
    changed_at: datetime
    remark: str = ""
    approved_at: datetime | None = None
    seen: bool = True


APPROVED = payments.c.approved_at.is_not(None) & (payments.c.state != State.BLOCKED)


def log_payment(household_id: str, payment: Payment, tx: Transaction) -> None:
    row = {name: value for name, value in vars(payment).items() if name != "seen"}
    row["account"] = payment.account and stored.account_to_json(payment.account)
    row["amount"] = stored.amount_to_json(payment.amount)
    tx.execute(insert(payments).values(household_id=household_id, **row))


def move_on(payment: Payment, state: State, tx: Transaction, remark: str = "") -> Payment:
    moved = replace(payment, state=state, remark=remark, changed_at=tx.now)
    changing = ("state", "remark", "changed_at", "approved_at", "checks")
    tx.execute(update(payments).filter_by(id=payment.id).values({name: getattr(moved, name) for name in changing}))
    return moved


def load_payments(caller: Caller, tx: Transaction, *conditions: ColumnElement[bool]) -> list[Payment]:
    """Oldest first, and hidden ones too."""
    return [
        Payment(
            id=row.id,
            payee=row.payee,
            account=row.account and stored.account_from_json(row.account),
            amount=stored.amount_from_json(row.amount),
            bill_id=row.bill_id,
            checks=tuple(row.checks),
            state=State(row.state),
            changed_at=row.changed_at,
            remark=row.remark,
            approved_at=row.approved_at,
            seen=bool(row.seen),
        )
        for row in tx.execute(stored.with_records(caller, payments.c.id).where(*conditions).order_by(records.c.number))
    ]


def visible_payment(caller: Caller, payment_id: str, tx: Transaction) -> Payment:
    for payment in load_payments(caller, tx, payments.c.id == payment_id):
        if payment.seen:
            return payment
    raise NoRecord
