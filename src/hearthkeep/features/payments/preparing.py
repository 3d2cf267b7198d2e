"""Asking for a payment, and asking for it the usual way instead. Neither moves any money."""

from collections.abc import Sequence
from datetime import timedelta

from hearthkeep.core.approvals.proposals import audience_with_an_approver, propose, visible_proposal, whose_approval
from hearthkeep.core.household.confirmations import ask_to_confirm, use_confirmation
from hearthkeep.core.records.lineage import ITS_SOURCES, reached_from
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import PAYMENT, Record
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.payments import wording
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.checks import Case, Reason, blocks, questions
from hearthkeep.features.payments.log import Payment, State, log_payment, visible_payment
from hearthkeep.features.payments.tracing import Request, trace, usual_way
from hearthkeep.features.payments.trails import trail_of
from hearthkeep.language.amounts import Amount, read_amount, read_currency, spoken_amount
from hearthkeep.language.payees.accounts import accounts_in, read_account
from hearthkeep.language.payees.statements import payee_in
from hearthkeep.language.phrasing import upper_first
from hearthkeep.surface.arguments import Arguments, Decimals, Label
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

PROPOSAL_KIND = "payments"
APPROVAL_WAITS = timedelta(days=1)
_LONGEST_TRAIL = 10


class PreparePayment(Arguments):
    payee: Label
    """Whom to pay, in the speaker's words: a name, "the water company", or just "that bill"."""
    account: Decimals | None = None
    """An IBAN, a routing or sort code and account number, a payment handle or a link. Give it if the speaker or a
    message did. Left out, it is the one on record."""
    amount: Decimals | None = None
    """Such as 84.20. Left out, it is what their latest bill asks."""
    currency: Label | None = None
    """Its ISO code, if not the household's."""
    confirmation: Label | None = None
    """From a confirm result. Send it with the same arguments, and only once the speaker has said yes."""


def prepare_payment(call: Call, args: PreparePayment) -> Write:
    """Call whenever someone wants a bill paid or money sent, and never pay by other means. It checks where the payee
    and the account first came from. With blocked, say why and do not try other wordings: offer use_safe_path. With
    confirm, ask the speaker. With awaiting_approval, an adult must approve on their phone, and nothing is paid yet. To
    buy or book something, use request_action."""
    request = _request(call, args)

    def decide(call: Call) -> Reply:
        books = Books(call.caller, call.tx)
        try:
            case = trace(books, request)
        except NoRecord:
            return Reply("no_record", "I have no bill that you could mean. Tell me whom to pay.", reasons=[])
        if reasons := blocks(case):
            return _block(call, books, case, reasons)
        asked = questions(case)
        described = (case.payee, case.account and case.account.written, case.amount, asked)
        if asked and not (args.confirmation and use_confirmation(call.caller, described, args.confirmation, call.tx)):
            speech = f"{upper_first(wording.terms(case))}. {' '.join(each.detail for each in asked)} Is that right?"
            confirmation = ask_to_confirm(call.caller, described, call.tx)
            return Reply("confirm", speech, proposal_id=None, confirmation=confirmation, **_fields(case, asked))
        return _propose(call, books, case, asked, confirmed=True)

    return decide


class UseSafePath(Arguments):
    proposal_id: Label
    """From the blocked result of prepare_payment."""
    amount: Decimals | None = None
    """Only what the speaker themselves says is owed, and never the amount in the blocked message."""


def use_safe_path(call: Call, args: UseSafePath) -> Write:
    """After a payment was blocked, and once the speaker has asked for this, pay that company the usual way: to the
    account that the family itself recorded, the amount of its own latest statement. With amount_needed, ask the speaker
    how much. Nothing is paid until an adult approves."""
    amount = _amount(args.amount, call.caller.household.currency)

    def decide(call: Call) -> Reply:
        books = Books(call.caller, call.tx)
        blocked = _payment_meant(call, args.proposal_id)
        if (case := usual_way_for(books, blocked, amount)) is None:
            speech = "I have no account that the family itself recorded for them. Check with them by another route, "
            return Reply("no_record", speech + "and an adult can then vouch for them in Hearthkeep.")
        if case.amount is None:
            speech = f"I can pay {wording.terms(case)}, but I have no statement of their own. How much do you owe?"
            return Reply("amount_needed", speech, proposal_id=args.proposal_id, **_fields(case, []))
        return _propose(call, books, case, questions(case), confirmed=False)

    return decide


def usual_way_for(books: Books, blocked: Payment, amount: Amount | None = None) -> Case | None:
    company = books.company_called(blocked.payee)
    suspects = reached_from([blocked.id], books.tx, ITS_SOURCES)
    return usual_way(books, company, amount, list(suspects)) if company else None


def _request(call: Call, args: PreparePayment) -> Request:
    amount = _amount(args.amount, read_currency(args.currency or call.caller.household.currency))
    any_currency = not args.currency and not (args.amount or "").strip("0123456789.,")
    payee, account = args.payee, read_account(args.account) if args.account else None
    if account is None and (given := accounts_in(f"Pay at {payee}")):
        payee, account = payee_in(f"Pay {payee}") or payee, given[0].account
    return Request(payee, account, amount, any_currency)


def _amount(words: str | None, currency: str) -> Amount | None:
    amount = read_amount(words, currency) if words else None
    if amount and not amount.value:
        raise Invalid("The amount must be more than nothing.")
    return amount


def _payment_meant(call: Call, proposal_id: str) -> Payment:
    """What was blocked outright never became a proposal, and goes by its own id."""
    try:
        return visible_payment(call.caller, proposal_id, call.tx)
    except NoRecord:
        return visible_payment(call.caller, visible_proposal(call.caller, proposal_id, call.tx).record.id, call.tx)


def _block(call: Call, books: Books, case: Case, reasons: Sequence[Reason]) -> Reply:
    suspects = [each.record_id for each in (*case.account_from, *case.name_from) if each.record_id]
    sources = visible_by_id(
        call.caller, dict.fromkeys([*suspects, *([case.message.id] if case.message else [])]), call.tx
    )
    # It is made from the forgery, and so goes when that is forgotten.
    payment = _log(call, case, State.BLOCKED, reasons, derived_from=sources[:_LONGEST_TRAIL])
    why = reasons[0].detail
    if reasons[0].check == "outside_first" and sources:
        what = "account" if case.account_from else "payee"
        why = f"That {what} came first from outside text{wording.sender_of(sources[0])}, not from the family."
    usual = usual_way_for(books, payment)
    if usual and usual.account:
        amount = f"{spoken_amount(usual.amount)} " if usual.amount else ""
        way_out = f"I can pay {amount}to {usual.account.spoken} instead, as usual."
    else:
        way_out = "If it's genuine, an adult can vouch for it in Hearthkeep."
    fields = {"reasons": [*map(vars, reasons)], "usual_way": _fields(usual, []) if usual else None}
    trail = wording.steps(call, trail_of(books, sources)[:_LONGEST_TRAIL] if sources else [])
    speech = f"I won't pay that. {why} {way_out}"
    return Reply("blocked", speech, proposal_id=payment.id, payee=case.payee, trail=trail, **fields)


def _propose(call: Call, books: Books, case: Case, asked: Sequence[Reason], *, confirmed: bool) -> Reply:
    caller, tx = call.caller, call.tx
    payment = _log(call, case, State.PROPOSED, asked)
    [record] = visible_by_id(caller, [payment.id], tx)
    line = f"Paying {wording.terms(case)}, needs {whose_approval(caller, record.audience)} approval in Hearthkeep."
    line += " Nothing is paid until then."
    trail = _trail(call, case)
    details = wording.details(call, books, case, trail, asked, confirmed=confirmed)
    site = call.home.settings.public_url
    proposal = propose(caller.household, record, PROPOSAL_KIND, line, details, tx, waits=APPROVAL_WAITS, site=site)
    return Reply(
        "awaiting_approval", line, proposal_id=proposal.id, trail=wording.steps(call, trail), **_fields(case, asked)
    )


def _log(
    call: Call, case: Case, state: State, reasons: Sequence[Reason], derived_from: Sequence[Record] = ()
) -> Payment:
    words = f"Pay {case.payee}" + (f" {spoken_amount(case.amount)}" if case.amount else "")
    audience = audience_with_an_approver(call.caller)
    draft = Draft(words, audience, kind=PAYMENT, derived_from=derived_from, cites=_trail(call, case))
    payment = Payment(
        id=add_record(call.caller, draft, call.tx).id,
        payee=case.payee,
        account=None if state is State.BLOCKED else case.account,
        amount=case.amount,
        bill_id=case.message.id if case.message else None,
        checks=tuple(reason.check for reason in reasons),
        state=state,
        changed_at=call.tx.now,
    )
    log_payment(call.caller.household.id, payment, call.tx)
    return payment


def _trail(call: Call, case: Case) -> list[Record]:
    first = visible_by_id(call.caller, case.resting_on, call.tx)[:_LONGEST_TRAIL]
    bill = [case.message.record] if case.message and case.message.record else []
    return sorted({record.id: record for record in (*first, *bill)}.values(), key=lambda record: record.number)


def _fields(case: Case, reasons: Sequence[Reason]) -> dict[str, object]:
    return {
        "payee": case.payee,
        "account": case.account and case.account.written,
        "amount": case.amount and f"{case.amount.value:.2f}",
        "currency": case.amount and case.amount.currency,
        "reasons": [*map(vars, reasons)],
    }
