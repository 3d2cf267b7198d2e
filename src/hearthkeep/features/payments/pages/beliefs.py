"""What is believed that the family never said, and the picture of where one idea came from."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthkeep.core.records.reading import visible_record
from hearthkeep.core.records.record import PAYMENT, Origin, Record
from hearthkeep.features.payments.books import Books
from hearthkeep.features.payments.explaining import MOST_SHOWN, about_payee, beliefs
from hearthkeep.features.payments.trails import sources_of, trail_of
from hearthkeep.features.payments.wording import caution_on
from hearthkeep.surface.pages.memories import Card, cards
from hearthkeep.surface.pages.page import MemberPage, Screen, Visit


@dataclass(frozen=True, repr=False)
class Step:
    """One stop in the picture. Its `part` is outside, echo, assistant, voice, approved or family."""

    card: Card
    part: str
    may_be_forged: bool


def all_beliefs(visit: Visit) -> Screen:
    repeated, outside, inferred = (cards(visit, each) for each in beliefs(Books(visit.caller, visit.tx)))
    return Screen("payments/beliefs.html", repeated=repeated, outside=outside, inferred=inferred)


def one_trail(visit: Visit) -> Screen:
    books, record = Books(visit.caller, visit.tx), visible_record(visit.caller, visit.fields["memory"], visit.tx)
    payees = [entry.names[0] for entry in books.entries if entry.record_id == record.id]
    start = [record, *(each for name in payees[:1] for each in about_payee(books, name))]
    return Screen("payments/trail.html", steps=picture(visit, books, trail_of(books, start)))


def picture(visit: Visit, books: Books, trail: Sequence[Record]) -> list[Step]:
    trail = trail[:MOST_SHOWN]
    sources = sources_of(books, [record for record in trail if record.origin is not Origin.OUTSIDE])

    def part(record: Record) -> str:
        if record.origin is Origin.OUTSIDE:
            return "outside"
        if record.kind == PAYMENT:
            return "approved"
        if sources[record.id]:
            return "echo"
        return {Origin.FAMILY: "family", Origin.ASSISTANT: "assistant"}.get(record.origin, "voice")

    on_it = {record.id for record in trail}
    suspect = {each.id for each in books.messages if each.id in on_it and caution_on(books, each)}
    return [Step(card, part(card.record), card.record.id in suspect) for card in cards(visit, trail)]


PAGES = [MemberPage("/beliefs", all_beliefs), MemberPage("/beliefs/{memory}", one_trail)]
