"""From a request to its case: whom it means, which bill, which account, and where each of those came from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.checks import Case
from hearthkeep.features.payments.log import Payment
from hearthkeep.features.payments.mentions import Voice, outside_first
from hearthkeep.features.payments.messages import Message, load_messages, meant_by
from hearthkeep.features.payments.payees import Company, Entry
from hearthkeep.features.payments.post import Sorted, carried
from hearthkeep.language.amounts import Amount
from hearthkeep.language.payees.account import Account, Kind
from hearthkeep.language.payees.lexicon import A_BILL
from hearthkeep.language.payees.names import likeness, telling_words
from hearthkeep.language.phrasing import listed, speakable

_BILLS_COMPARED = 12


@dataclass(frozen=True, repr=False)
class Request:
    """`payee` may be a name, or only "that bill". `any_currency` is for an amount that was given without one."""

    payee: str
    account: Account | None = None
    amount: Amount | None = None
    any_currency: bool = False


def trace(books: Books, request: Request) -> Case:
    company = books.company_called(request.payee, request.account)
    is_named = bool(telling_words(request.payee) or (company and company.likeness(request.payee)))
    if company and request.account is None:
        _check_is_only_one(books, request.payee, company)
    message = None
    if company is None or not (is_named or request.account):
        message = _message_meant(books, request)
        if message is None and not (is_named or request.account):
            raise NoRecord
        # "Acme" is not the water company because Acme's mail mentions water, but "that bill" may be its bill.
        if message and (not is_named or A_BILL.search(request.payee)):
            company = books.company_behind(message) or company
    if company is None:
        return _of_a_stranger(books, request, message)
    post = books.post_of(company)
    bill = _among(post, message) if message else _bill_meant(request, company, post)
    return _of_a_company(books, request, company, post, bill)


def trace_again(books: Books, payment: Payment) -> Case:
    """As things stand now, for exactly what was proposed."""
    request = Request(payment.payee, payment.account, payment.amount)
    message = next(iter(load_messages(books.caller, books.tx, [payment.bill_id or ""])), None)
    if (company := books.company_called(payment.payee, payment.account)) is None:
        return _of_a_stranger(books, request, message)
    post = books.post_of(company)
    return _of_a_company(books, request, company, post, _among(post, message) if message else None)


def usual_way(books: Books, company: Company, amount: Amount | None, suspects: Sequence[str]) -> Case | None:
    """The latest account that the family recorded, and the amount of the company's own latest statement."""
    if company.usual is None:
        return None
    post = books.post_of(company)
    statements = [each for each in _statements(post) if each.message.id not in suspects]
    bill = next((each for each in reversed(statements) if not amount or each.message.asks_for(amount)), None)
    return _of_a_company(books, Request(company.usual.names[0], company.usual.account, amount), company, post, bill)


def _check_is_only_one(books: Books, payee: str, company: Company) -> None:
    fit = company.likeness(payee)
    names = [each.usual.names[0] for each in books.companies if each.usual and each.likeness(payee) == fit]
    if len(names) > 1:
        raise Invalid(f"Which do you mean: {listed([speakable(name) for name in names[:4]], 'or')}?")


def _of_a_company(
    books: Books, request: Request, company: Company, post: Sequence[Sorted], bill: Sorted | None
) -> Case:
    message, usual = bill.message if bill else None, company.usual
    account = request.account
    if bill and not account:
        account = bill.changed_to or next(iter(carried(company, bill.message.bill.accounts)), None)
    account = account or (usual.account if usual else None)
    entry = company.entry_for(account) if account else None
    if account and entry:
        account = _as_recorded(account, entry)
    named = entry if entry and entry.seen else usual
    paid = books.paid_to(company)
    billed = [each.message for each in _statements(post) if each is not bill]
    amounts = [p.amount for p in paid if p.seen and p.amount] or [m.bill.amount for m in billed if m.bill.amount]
    case = Case(
        payee=named.names[0] if named else request.payee,
        account=account,
        amount=_amount(request, message),
        company=company,
        message=message,
        resting_on=[entry.record_id] if entry else [],
        look_alike=bill is not None and bill.look_alike,
        may_have_moved=bill is not None and bill.may_have_moved,
        paid_before=any(account is None or _went_to(payment, account) for payment in paid),
        earlier_amounts=amounts[-_BILLS_COMPARED:],
    )
    return case if entry else _with_the_accounts_past(books, case)


def _of_a_stranger(books: Books, request: Request, message: Message | None) -> Case:
    """Nobody that the family has soundly recorded. What is said of them comes from a bill, or from somebody's note."""
    is_named = bool(telling_words(request.payee))
    claims = [entry for entry in books.entries if entry.seen and entry.likeness(request.payee)]
    offered = (*message.bill.accounts, *message.bill.references) if message and message.record else ()
    account = request.account or next(iter([*(entry.account for entry in reversed(claims)), *offered]), None)
    writers = message.bill.names if message and message.record and not is_named else ()
    payee = next(iter(writers), request.payee)
    giving = books.messages_naming(payee, slice(1))
    paid = [p for p in books.approved if (_went_to(p, account) if account else likeness(payee, p.payee) == 2)]
    case = Case(
        payee=payee,
        account=account,
        amount=_amount(request, message),
        message=message,
        name_from=[] if paid else books.name_from_outside(payee, [*giving, *filter(None, [message])]),
        paid_before=bool(paid),
        earlier_amounts=[p.amount for p in paid if p.seen and p.amount][-_BILLS_COMPARED:],
    )
    return _with_the_accounts_past(books, case)


def _with_the_accounts_past(books: Books, case: Case) -> Case:
    said = sorted(books.mentions(case.account), key=lambda mention: mention.number) if case.account else []
    # A name from outside does no harm beside an account that an adult had given before it, in whatever words.
    given = next((each.number for each in said if each.voice is Voice.FIRST_HAND and not each.quarantined), None)
    return replace(
        case,
        name_from=[each for each in case.name_from if given is None or each.number < given],
        account_from=outside_first(said),
        resting_on=list(dict.fromkeys(mention.record_id for mention in said if mention.record_id)),
        set_aside=bool(said) and said[0].quarantined,
    )


def _message_meant(books: Books, request: Request) -> Message | None:
    if request.account:
        sources = {mention.record_id for mention in books.mentions(request.account)}
        if found := meant_by("", request.amount, [each for each in books.messages if each.id in sources]):
            return found
    if A_BILL.search(request.payee) or not telling_words(request.payee):
        return meant_by(request.payee, request.amount, books.messages)
    theirs = books.messages_naming(request.payee)
    if not theirs and books.name_from_outside(request.payee, mentioning := _mentioning(books, request.payee)):
        theirs = mentioning
    return meant_by("", request.amount, theirs)


def _mentioning(books: Books, name: str) -> list[Message]:
    return [each for each in books.messages if meant_by(name, None, [each])]


def _bill_meant(request: Request, company: Company, post: Sequence[Sorted]) -> Sorted | None:
    """Whoever gives an amount or an account has said which bill they mean. Otherwise it is the latest."""
    bills = [each for each in post if each.message.record and each.message.bill.asks_for_money]
    if account := request.account:
        giving_it = [each for each in bills if each.changed_to and each.changed_to.marks & account.marks]
        bills = [each for each in bills if each.changed_to is None] if company.entry_for(account) else giving_it
    if amount := request.amount:
        fitting = [
            each for each in bills if each.message.asks_for(amount) and (each.claims_to_be_from or each.is_suspect)
        ]
        return next(reversed([each for each in fitting if not each.is_suspect] or fitting), None)
    return next((each for each in reversed(bills) if each.claims_to_be_from and not each.message.quarantined), None)


def _among(post: Sequence[Sorted], message: Message) -> Sorted:
    return next((each for each in post if each.message.id == message.id), Sorted(message, claims_to_be_from=False))


def _statements(post: Sequence[Sorted]) -> list[Sorted]:
    """By when they were sent, since a year's mail may be imported in any order."""
    sent = {
        each.message.id: each.message.record.source.said_at
        for each in post
        if each.is_its_own and each.message.record and each.message.bill.amount
    }
    return sorted((each for each in post if each.message.id in sent), key=lambda each: sent[each.message.id])


def _amount(request: Request, message: Message | None) -> Amount | None:
    if message is None or message.record is None:
        return request.amount
    is_the_bills = request.amount is None or (request.any_currency and message.asks_for(request.amount))
    return message.bill.amount if is_the_bills else request.amount


def _as_recorded(asked: Account, entry: Entry) -> Account:
    """Only what the family gave is paid: a bank's code that came with the request could be anybody's."""
    if entry.seen or asked.kind is Kind.LINK:
        return entry.account
    return asked if entry.account.bank or not asked.bank else Account(Kind.NUMBER, asked.number)


def _went_to(payment: Payment, account: Account) -> bool:
    return payment.account is not None and account.is_as_recorded(payment.account)
