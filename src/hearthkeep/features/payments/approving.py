"""What follows when an adult approves a payment. Everything is checked again first, as things stand now."""

from dataclasses import replace

from hearthkeep.core.approvals.proposals import Decision, Proposal
from hearthkeep.core.devices.webhooks import Topic, webhook_for
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.checks import blocks
from hearthkeep.features.payments.log import Payment, State, move_on, visible_payment
from hearthkeep.features.payments.mentions import Voice, account_keys, keep_mentions
from hearthkeep.features.payments.payees import keep_payees
from hearthkeep.features.payments.sending import SEND_JOB
from hearthkeep.features.payments.tracing import trace_again
from hearthkeep.language.payees.statements import Statement
from hearthkeep.store.jobs import schedule
from hearthkeep.surface.feature import GoAhead
from hearthkeep.surface.tool import Call


def on_approval(_: Call, proposal: Proposal) -> GoAhead:
    def go_ahead(call: Call) -> tuple[Decision, str]:
        household, tx = call.caller.household, call.tx
        books, payment = Books(call.caller, tx), visible_payment(call.caller, proposal.record.id, tx)
        case = trace_again(books, payment)
        if reasons := blocks(case):
            move_on(replace(payment, checks=tuple(reason.check for reason in reasons)), State.BLOCKED, tx)
            return Decision.BLOCKED, f"Nothing was paid. {reasons[0].detail}"
        if _was_approved_meanwhile(books, payment, proposal):
            remark = "The same payment was approved in the meantime. To pay it twice, ask again."
            move_on(replace(payment, checks=()), State.BLOCKED, tx, remark)
            return Decision.BLOCKED, f"Nothing was paid. {remark}"

        if payment.account and case.company is None:
            # An adult has now stood behind this account, so the payee's own bills are not strangers' from here on.
            keep_mentions(proposal.record, account_keys(household, payment.account.marks), Voice.FIRST_HAND, tx)
            keep_payees(proposal.record, [Statement((payment.payee,), payment.account)], [], Voice.FIRST_HAND, tx)
        payment = replace(payment, approved_at=tx.now)
        if payment.account and payment.amount and webhook_for(Topic.PAYMENT, household.id, tx):
            move_on(payment, State.QUEUED, tx)
            schedule(household.id, SEND_JOB, tx, subject_id=payment.id)
            return Decision.APPROVED, "Approved. It goes to the webhook."
        move_on(payment, State.BY_HAND, tx)
        return Decision.APPROVED, "Approved. No money has moved: pay it from your bank, with these details."

    return go_ahead


def _was_approved_meanwhile(books: Books, payment: Payment, proposal: Proposal) -> bool:
    """Asking twice, because the first answer was not heard, must not pay twice."""
    return any(
        (each.account, each.amount) == (payment.account, payment.amount)
        and (payment.account or each.payee == payment.payee)
        and each.approved_at is not None
        and each.approved_at > proposal.record.received_at
        for each in books.approved
    )
