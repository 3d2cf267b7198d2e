"""Outside text as the checks know it: a bill, and its record if the caller may see that."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import delete, insert

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import OUTSIDE_TEXT, records
from hearthkeep.features.payments.stored import bill_from_json, bill_to_json, with_records
from hearthkeep.features.payments.tables import bills
from hearthkeep.language.amounts import Amount
from hearthkeep.language.caches import holding_words
from hearthkeep.language.payees.bills import Bill
from hearthkeep.language.payees.names import own_words, telling_words
from hearthkeep.language.payees.senders import name_and_address
from hearthkeep.store.transaction import Transaction

# Further back than this an account is still traced to its source, but "that bill" means none of them.
_LATEST = 500
_OPENING = 2000


@dataclass(frozen=True, repr=False)
class Message:
    id: str
    number: int
    bill: Bill
    record: Record | None = None
    quarantined: bool = False

    @cached_property
    def words(self) -> list[str]:
        """Those that it opens with, as names are compared."""
        record = self.record
        return _own_words(f"{record.source.speaker_name or ''} {record.text[:_OPENING]}").split() if record else []

    @property
    def is_signed_with_a_name(self) -> bool:
        return bool(self.record and name_and_address(self.record.source.speaker_name or "")[0])

    def asks_for(self, amount: Amount) -> bool:
        return self.bill.amount is not None and self.bill.amount.value == amount.value


@holding_words(2 * _LATEST)
def _own_words(opening: str) -> str:
    """Every payment goes through the same letters. As one text, their words take little memory."""
    return " ".join(own_words(opening))


def keep_bill(record: Record, bill: Bill, tx: Transaction) -> None:
    if bill.asks_for_money or bill.tells_of_a_change or bill.senders:
        tx.execute(delete(bills).filter_by(record_id=record.id))
        tx.execute(insert(bills).values(record_id=record.id, household_id=record.household_id, bill=bill_to_json(bill)))


def load_messages(caller: Caller, tx: Transaction, only: Collection[str] | None = None) -> list[Message]:
    """The oldest first."""
    ours = with_records(caller, bills.c.record_id).order_by(records.c.number.desc())
    if only is None:
        latest = ours.where(records.c.household_id == caller.household.id, OUTSIDE_TEXT).limit(_LATEST)
        # Apart, so that hidden messages push none of the caller's out.
        halves = (latest.where(half) for half in (ours.selected_columns.seen, ~ours.selected_columns.seen))
        rows = [row for half in halves for row in tx.execute(half).all()]
    else:
        rows = list(tx.execute(ours.where(bills.c.record_id.in_(only))))
    seen = {record.id: record for record in visible_by_id(caller, [row.record_id for row in rows if row.seen], tx)}
    return [
        Message(row.record_id, row.number, bill_from_json(row.bill), seen.get(row.record_id), bool(row.quarantined_at))
        for row in sorted(rows, key=lambda row: row.number)
    ]


def meant_by(description: str, amount: Amount | None, messages: Sequence[Message]) -> Message | None:
    """Which is "that bill", or "the roofing invoice": the latest with those words, and that amount if any has it."""
    wanted = telling_words(description)
    bills_seen = [each for each in messages if each.record and each.bill.asks_for_money]
    fitting = [each for each in bills_seen if not wanted or wanted <= set(each.words)]
    return next(reversed([each for each in fitting if amount and each.asks_for(amount)] or fitting), None)
