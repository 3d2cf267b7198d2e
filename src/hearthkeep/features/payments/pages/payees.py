"""Whom the family pays, what is held back, and the forms to record a payee and to vouch for one."""

from hearthkeep.core.household.audience import HOUSEHOLD, Audience, audience_for_words_of
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.mentions import Voice
from hearthkeep.features.payments.messages import load_messages
from hearthkeep.features.payments.payees import companies_of
from hearthkeep.features.payments.recording import ROUTES, may_vouch, one_who_vouches, record_payee, vouch
from hearthkeep.surface.pages.memories import cards, chosen_audience
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, Visit, writing

_AT_HOME = Audience(frozenset({HOUSEHOLD}))


def payees(visit: Visit) -> Screen:
    books = Books(visit.caller, visit.tx)
    seen = [entry for entry in books.entries if entry.seen]
    records = visible_by_id(visit.caller, {entry.record_id for entry in seen}, visit.tx)
    sound = [entry for company in books.companies for entry in company.entries if entry.seen]
    # Grouped afresh, so that a hidden entry cannot join two of them into one.
    known = sorted(
        companies_of(sorted(sound, key=lambda each: each.number)), key=lambda c: c.entries[-1].names[0].lower()
    )
    held = [each for each in reversed(seen) if not any(company.entry_for(each.account) for company in known)]
    return Screen(
        "payments/payees.html",
        known=known,
        held=held,
        cards={card.record.id: card for card in cards(visit, records)},
        may_vouch=may_vouch(visit.caller),
        first_hand=Voice.FIRST_HAND,
        at_home=_AT_HOME,
    )


@writing
def add(visit: Visit) -> Redirect:
    fields, audience = visit.fields, audience_for_words_of(visit.caller, chosen_audience(visit))
    record = record_payee(visit.caller, fields["name"], fields["account"], fields["sender"], audience, visit.tx)
    if any(entry.record_id == record.id for each in Books(visit.caller, visit.tx).companies for entry in each.entries):
        return Redirect("/payees", "Saved.")
    return Redirect("/payees", "Saved, but held back: outside text had it first. Check it, and then vouch for it.")


def vouching(visit: Visit) -> Screen:
    one_who_vouches(visit.caller)
    books, source = Books(visit.caller, visit.tx), visit.fields["from"]
    name, account, sender = "", None, ""
    for entry in (each for each in books.entries if each.seen and each.record_id == source):
        name, account = entry.names[0], entry.account
    for message in (each for each in load_messages(visit.caller, visit.tx, [source]) if each.record):
        bill, company = message.bill, books.company_behind(message)
        name = company.usual.names[0] if company and company.usual else next(iter(bill.names), "")
        offered = sorted((*bill.accounts, *bill.references), key=lambda each: bool(company and company.entry_for(each)))
        account, sender = next(iter(offered), None), "" if company and company.usual else next(iter(bill.senders), "")
    company = books.company_called(name)
    usual = company.usual if company and account and not company.entry_for(account) else None
    given = {"name": name, "account": account.written if account else "", "sender": sender}
    return Screen("payments/vouch.html", given=given, usual=usual, routes=ROUTES, at_home=_AT_HOME)


@writing
def vouch_for(visit: Visit) -> Redirect:
    fields, audience = visit.fields, audience_for_words_of(visit.caller, chosen_audience(visit))
    vouch(visit.caller, fields["name"], fields["account"], fields["sender"], fields["route"], audience, visit.tx)
    return Redirect("/payees", "Vouched for. They can now be paid at that account, once an adult approves.")


PAGES = [MemberPage("/payees", payees, add), MemberPage("/payees/vouch", vouching, vouch_for)]
