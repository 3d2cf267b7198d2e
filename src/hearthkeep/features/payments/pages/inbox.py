"""Messages from outside: what each asks for, what came of it, and taking one back."""

from dataclasses import dataclass

from hearthkeep.core.records.reading import newest_visible, visible_record
from hearthkeep.core.records.record import FACT, LOGGED, SUMMARY, Origin, Record
from hearthkeep.core.records.tables import records
from hearthkeep.errors import NoRecord
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.messages import load_messages
from hearthkeep.features.payments.pages.beliefs import picture
from hearthkeep.features.payments.recording import may_vouch
from hearthkeep.features.payments.trails import came_from
from hearthkeep.features.payments.wording import caution_on
from hearthkeep.language.amounts import spoken_amount
from hearthkeep.language.payees.bills import Bill
from hearthkeep.surface.pages.memories import PAGE_SIZE, Card, cards, chosen_audience
from hearthkeep.surface.pages.page import MemberPage, Redirect, Screen, UseTool, Visit


@dataclass(frozen=True, repr=False)
class Item:
    card: Card
    bill: Bill
    amount: str | None
    caution: str | None


def inbox(visit: Visit) -> Screen:
    from_outside = (records.c.origin == Origin.OUTSIDE) & records.c.kind.not_in([FACT, SUMMARY, *LOGGED])
    page = visit.fields.page
    found = newest_visible(visit.caller, visit.tx, from_outside, limit=PAGE_SIZE + 1, offset=page * PAGE_SIZE)
    items = _items(visit, Books(visit.caller, visit.tx), found[:PAGE_SIZE])
    return Screen("payments/inbox.html", items=items, more=len(found) > PAGE_SIZE)


def paste(visit: Visit) -> UseTool:
    message = {"text": visit.fields["text"], "sender": visit.fields["sender"], "audience": chosen_audience(visit)}
    return UseTool("share_message", message, lambda reply: Redirect(f"/inbox/{reply.fields['memory']['id']}", "Saved."))


def one_message(visit: Visit) -> Screen:
    books, record = Books(visit.caller, visit.tx), visible_record(visit.caller, visit.fields["memory"], visit.tx)
    if record.origin is not Origin.OUTSIDE or record.kind in LOGGED:
        raise NoRecord
    steps = picture(visit, books, came_from(books, record))
    [item] = _items(visit, books, [record])
    return Screen("payments/message.html", item=item, steps=steps, may_vouch=may_vouch(visit.caller))


def take_back(visit: Visit) -> UseTool:
    which = {"memory_id": visit.fields["memory"]}
    return UseTool("plan_retraction", which, lambda reply: Redirect(f"/approvals/{reply.fields['proposal_id']}"))


def _items(visit: Visit, books: Books, found: list[Record]) -> list[Item]:
    messages = {each.id: each for each in load_messages(visit.caller, visit.tx, [record.id for record in found])}
    items = []
    for card in cards(visit, found):
        message = messages.get(card.record.id)
        bill = message.bill if message else Bill()
        amount = spoken_amount(bill.amount) if bill.amount else None
        items.append(Item(card, bill, amount, caution_on(books, message) if message else None))
    return items


PAGES = [MemberPage("/inbox", inbox, paste), MemberPage("/inbox/{memory}", one_message, take_back)]
