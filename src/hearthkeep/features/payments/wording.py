"""Payments in words: for the ear, and for the page on which they are approved."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from hearthkeep.core.approvals.proposals import Details
from hearthkeep.core.records.record import Record
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.checks import Case, Reason
from hearthkeep.features.payments.mentions import Voice
from hearthkeep.features.payments.messages import Message
from hearthkeep.features.payments.post import sort_post
from hearthkeep.language.amounts import spoken_amount
from hearthkeep.language.payees.ibans import adds_up
from hearthkeep.language.payees.senders import name_and_address, owner_of
from hearthkeep.language.phrasing import listed, speakable, spoken_day
from hearthkeep.surface.tool import Call

_LONGEST_NAME = 6


def said(name: str) -> str:
    return " ".join(speakable(name).split()[:_LONGEST_NAME])


def sender_of(record: Record) -> str:
    name, address = name_and_address(record.source.speaker_name or "")
    return f" from {said(name or address or '')}" if name or address else ""


def day_of(call: Call, moment: datetime) -> str:
    return spoken_day(call.caller.household.day_of(moment), call.local_now.date())


def terms(case: Case) -> str:
    """As in "$84.20 to the water company, at the account ending 2290"."""
    amount = f"{spoken_amount(case.amount)} to " if case.amount else ""
    return f"{amount}{said(case.payee)}{f', at {speakable(case.account.spoken)}' if case.account else ''}"


def caution_on(books: Books, message: Message) -> str | None:
    """Only of a company that the caller can see to be the family's."""
    company = books.company_behind(message)
    if company is None or company.usual is None:
        return None
    name = said(company.usual.names[0])
    for each in (*books.post_of(company), *sort_post(company, [message])):
        if each.message.id == message.id and each.changed_to:
            return f"Careful: it gives an account that the family never recorded for {name}."
        if each.message.id == message.id and each.may_have_moved:
            return f"It has the usual account for {name}, but comes from a new address."
        if each.message.id == message.id:
            return f"Careful: its sender only looks like {name}." if each.look_alike else None
    return None


def first_said(call: Call, record: Record) -> str:
    if not record.origin.is_a_voice_at_home:
        return f"{record.origin.title()} text{sender_of(record)}, {day_of(call, record.received_at)}"
    # Not "you": this is kept, and read by whoever approves.
    name = record.source.said_by(call.caller.household)
    who = name if name and record.source.assurance.identifies else "An unidentified voice"
    return f"{who}, {day_of(call, record.received_at)}"


def steps(call: Call, trail: Sequence[Record]) -> list[dict[str, Any]]:
    """Who said each, and when it was received. Without the words, so that no forgery is put before a model again."""
    household = call.caller.household
    return [
        {
            "memory_id": record.id,
            "origin": record.origin.value,
            "said_by": record.source.said_by(household),
            "assurance": record.source.assurance.value,
            "received_at": household.written(record.received_at),
        }
        for record in trail
    ]


def details(
    call: Call, books: Books, case: Case, trail: Sequence[Record], asked: Sequence[Reason], *, confirmed: bool
) -> Details:
    account, message = case.account, case.message
    source = next((record for record in trail if record.id in case.resting_on), None)
    is_a_vouch = source is not None and any(
        e.record_id == source.id and e.voice is Voice.VOUCHED for e in books.entries
    )
    origin = first_said(call, source) if source else "Only this request, as far as can be shown here."
    shown = {
        "Payee": case.payee,
        "Account": account.written if account else "None was given. Pay them by hand, the way that you always do.",
        "Amount": spoken_amount(case.amount) if case.amount else "None was given. Pay by hand what is due.",
        "Due": message and message.record and message.bill.due_on and f"{message.bill.due_on:%d %B %Y}".lstrip("0"),
        "Vouched for by" if is_a_vouch else "Where the account came from": account and origin,
        "Asked about, and confirmed" if confirmed else "Worth knowing": " ".join(each.detail for each in asked),
        "Take care": " ".join(_cautions(call, books, case)),
    }
    return [(label, value) for label, value in shown.items() if isinstance(value, str) and value]


def _cautions(call: Call, books: Books, case: Case) -> list[str]:
    cautions, account = [], case.account
    if account and account.iban and not adds_up(account.iban):
        cautions.append("This IBAN's check digits are wrong, so it has a mistake in it.")
    earlier = [entry.account for entry in case.company.entries if entry.seen] if case.company else []
    if account and not case.paid_before and (others := [each for each in earlier if not account.is_as_recorded(each)]):
        cautions.append(f"The family has also recorded {others[-1].spoken} for them.")
    if case.message and case.message.record and (senders := case.message.bill.senders):
        if case.may_have_moved:
            cautions.append(f"The bill came from {senders[0]}, which is not their usual address.")
        # Anyone can forward a made-up bill under a member's name, and only the family knows its own addresses.
        if hands := [each for each in senders[1:] if owner_of(each) != owner_of(senders[0])]:
            cautions.append(f"It was forwarded by, or asks for replies to, {listed(hands[:3])}. Do you know them?")
    again = [p for p in books.approved if p.seen and case.message and p.bill_id == case.message.id]
    if again and again[-1].approved_at:
        cautions.append(f"A payment of this bill was already approved {day_of(call, again[-1].approved_at)}.")
    return cautions
