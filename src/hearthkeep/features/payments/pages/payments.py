"""The payments that were asked for: why one was blocked, and the details of one that is to be paid by hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from segno.helpers import make_epc_qr

from hearthkeep.core.approvals.proposals import Proposal, approvers, proposals_on
from hearthkeep.core.records.lineage import CITED, ITS_SOURCES, reached_from
from hearthkeep.core.records.reading import visible_by_id, visible_record
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.checks import IN_BRIEF, blocks
from hearthkeep.features.payments.log import Payment, State, load_payments, move_on, visible_payment
from hearthkeep.features.payments.pages.beliefs import picture
from hearthkeep.features.payments.preparing import usual_way_for
from hearthkeep.features.payments.recording import may_vouch
from hearthkeep.features.payments.tracing import trace_again
from hearthkeep.features.payments.trails import trail_of
from hearthkeep.language.amounts import spoken_amount
from hearthkeep.language.payees.ibans import adds_up
from hearthkeep.surface.pages.memories import PAGE_SIZE, Card, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, UseTool, Visit, by_button, writing
from hearthkeep.surface.reply import Reply

_LONGEST_EPC_NAME = 70


@dataclass(frozen=True, repr=False)
class Line:
    """`state` also tells what became of a proposal. `stopped_by` is why it must not be paid, as things stand."""

    payment: Payment
    card: Card
    state: str
    amount: str
    proposal: Proposal | None
    stopped_by: list[str]
    qr_code: str | None


def all_payments(visit: Visit) -> Screen:
    theirs = [payment for payment in reversed(load_payments(visit.caller, visit.tx)) if payment.seen]
    start = visit.fields.page * PAGE_SIZE
    lines = _lines(visit, Books(visit.caller, visit.tx), theirs[start : start + PAGE_SIZE])
    return Screen("payments/payments.html", lines=lines, more=len(theirs) > start + PAGE_SIZE)


def one_payment(visit: Visit) -> Screen:
    books, payment = Books(visit.caller, visit.tx), visible_payment(visit.caller, visit.fields["payment"], visit.tx)
    behind = reached_from([payment.id], visit.tx, CITED, ITS_SOURCES) - {payment.id}
    trail = trail_of(books, visible_by_id(visit.caller, behind, visit.tx))
    usual = usual_way_for(books, payment) if payment.state is State.BLOCKED else None
    return Screen(
        "payments/payment.html",
        line=_lines(visit, books, [payment])[0],
        steps=picture(visit, books, trail),
        usual=usual,
        may_vouch=may_vouch(visit.caller),
        usual_amount=spoken_amount(usual.amount) if usual and usual.amount else None,
        source=next((record.id for record in trail if record.id == payment.bill_id), None),
    )


def pay_the_usual_way(visit: Visit) -> UseTool:
    def then(reply: Reply) -> Redirect:
        if reply.status != "awaiting_approval":
            raise Invalid(reply.speech)
        return Redirect(f"/approvals/{reply.fields['proposal_id']}")

    return UseTool("use_safe_path", {"proposal_id": visit.fields["payment"], "amount": visit.fields["amount"]}, then)


@writing
def mark_as_paid(visit: Visit) -> Redirect:
    payment = visible_payment(visit.caller, visit.fields["payment"], visit.tx)
    if visit.member not in approvers(visit.household, visible_record(visit.caller, payment.id, visit.tx).audience):
        raise NotAllowed("Only someone who could approve it can say that it was paid.")
    if payment.state not in (State.BY_HAND, State.HANDED_OVER, State.UNKNOWN):
        raise Invalid("That is not waiting to be paid.")
    move_on(payment, State.PAID, visit.tx, f"{visit.member.name} said that it was paid.")
    return Redirect("/payments", "Marked as paid.")


def epc_code(payment: Payment) -> str | None:
    """For an image's `src`. Banking apps read it as a euro transfer."""
    account, amount = payment.account, payment.amount
    if not (account and account.iban and adds_up(account.iban) and amount and amount.currency == "EUR"):
        return None
    try:
        # A line break in the name would let it supply the lines that follow, the IBAN among them.
        code = make_epc_qr(" ".join(payment.payee.split())[:_LONGEST_EPC_NAME], account.iban, amount.value, text="Bill")
    except ValueError:
        return None
    return str(code.svg_data_uri(scale=5, light="#fff", border=4))


def _lines(visit: Visit, books: Books, payments: Sequence[Payment]) -> list[Line]:
    records = visible_by_id(visit.caller, [payment.id for payment in payments], visit.tx)
    proposals = proposals_on(visit.caller, records, visit.tx)
    lines = []
    for payment, card in zip(payments, cards(visit, records), strict=True):
        proposal, state = proposals.get(payment.id), str(payment.state)
        if proposal and payment.state is State.PROPOSED and not proposal.is_waiting(visit.tx.now):
            state = proposal.decision or "expired"
        checks = payment.checks if payment.state is State.BLOCKED else ()
        if payment.state is State.BY_HAND:
            checks = tuple(reason.check for reason in blocks(trace_again(books, payment)))
        amount = spoken_amount(payment.amount) if payment.amount else ""
        qr_code = epc_code(payment) if payment.state is State.BY_HAND else None
        lines.append(Line(payment, card, state, amount, proposal, [IN_BRIEF[check] for check in checks], qr_code))
    return lines


PAGES = [
    MemberPage("/payments", all_payments, menu=MenuEntry("Payments", "house", 15)),
    MemberPage("/payments/{payment}", one_payment, by_button(usual=pay_the_usual_way, paid=mark_as_paid)),
]
