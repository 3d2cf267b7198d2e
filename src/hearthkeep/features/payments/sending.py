"""Handing an approved payment to the webhook, at most once: record the intent, send, record what came of it."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from sqlalchemy import select

from hearthkeep.core.approvals.tables import proposals
from hearthkeep.core.devices.outcomes import Done
from hearthkeep.core.devices.webhooks import Topic, webhook_for
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.reminders import remind
from hearthkeep.errors import NoRecord
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.checks import blocks
from hearthkeep.features.payments.log import Payment, State, move_on, visible_payment
from hearthkeep.features.payments.tracing import trace_again
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.ledger import Acting
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

SEND_JOB = "payment"
_LONGER_THAN_ANY_TRY = timedelta(minutes=1)
_STATES = {Done.DONE: State.HANDED_OVER, Done.FAILED: State.BY_HAND, Done.UNKNOWN: State.UNKNOWN}


def send(home: Home, job: Job) -> None:
    with suppress(NoRecord):  # It may be forgotten at any point.
        with home.database.write(job.household_id) as tx:
            approver = _approver(job, tx)
            payment = visible_payment(approver, job.subject_id, tx)
            webhook = webhook_for(Topic.PAYMENT, job.household_id, tx)
            if payment.state is State.SENDING and abs(tx.now - payment.changed_at) >= _LONGER_THAN_ANY_TRY:
                _conclude(approver, payment, State.UNKNOWN, "Hearthkeep stopped while it was sending this.", tx)
            elif payment.state is State.SENDING:
                schedule(job.household_id, SEND_JOB, tx, subject_id=payment.id, at=tx.now + _LONGER_THAN_ANY_TRY)
            if payment.state is not State.QUEUED:
                return
            if reasons := blocks(trace_again(Books(approver, tx), payment)):
                _conclude(approver, replace(payment, checks=tuple(r.check for r in reasons)), State.BLOCKED, "", tx)
                return
            if webhook is None:
                _conclude(approver, payment, State.BY_HAND, "The webhook no longer takes payments.", tx)
                return
            move_on(payment, State.SENDING, tx)
            tx.announce(Acting(job.household_id, payment.id))
            # It finds the payment still being sent only if this process has died.
            schedule(job.household_id, SEND_JOB, tx, subject_id=payment.id, at=tx.now + _LONGER_THAN_ANY_TRY)
        outcome = webhook.send(
            Topic.PAYMENT, payment.id, _data(approver, payment), home.database.clock(), home.settings
        )
        with home.database.write(job.household_id) as tx:
            _conclude(approver, payment, _STATES[outcome.done], outcome.sentence, tx)


def _approver(job: Job, tx: Transaction) -> Caller:
    household = load_household(job.household_id, tx)
    member_id = tx.execute(select(proposals.c.decided_by).filter_by(record_id=job.subject_id)).scalar()
    if member_id is None:
        raise NoRecord
    return at_this_machine(household, household.by_id[member_id], "an approval")


def _conclude(approver: Caller, payment: Payment, state: State, remark: str, tx: Transaction) -> None:
    move_on(payment, state, tx, remark)
    if state is not State.HANDED_OVER:
        news = "A payment that you approved may not have gone through. Open Payments in Hearthkeep."
        remind(approver.household, approver.in_person, news, [], tx)


def _data(approver: Caller, payment: Payment) -> dict[str, object]:
    account, amount = payment.account, payment.amount
    assert account is not None
    assert amount is not None
    return {
        "payment_id": payment.id,
        "payee": payment.payee,
        "account": account.iban or account.number,
        "account_kind": account.kind,
        "bank_code": None if account.iban else account.bank or None,
        "amount": f"{amount.value:.2f}",
        "currency": amount.currency,
        "approved_by": approver.in_person.name,
    }
