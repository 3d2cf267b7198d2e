"""What was bought, and when: imported from an order history, or ordered through an approved action."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from operator import itemgetter

from sqlalchemy import delete, insert, select

from hearthkeep.core.events.series import Entry, Sort, add_entries, times_by_series
from hearthkeep.core.events.tables import orders
from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_to, visible_words
from hearthkeep.core.records.record import PURCHASE, Origin, Record
from hearthkeep.core.records.tables import records
from hearthkeep.language.words import tidy
from hearthkeep.store.transaction import Transaction

MOST_ITEMS = 20_000
# Sellers write the names of their products.
ITEMS = Sort(
    PURCHASE,
    Origin.OUTSIDE,
    MOST_ITEMS,
    f"There can be at most {MOST_ITEMS:,} different items. Import only the last few years.",
)


@dataclass(slots=True, repr=False)
class Bought:
    """The record is the imported item or the action, and says who may know of it. `code` is the shop's own."""

    record_id: str
    imported: bool
    item: str
    code: str | None
    times: list[datetime]


def note_purchase(action: Record, item: str, at: datetime, tx: Transaction) -> None:
    """For an approved order. It is seen by those who see the action, and goes when that does."""
    order = {"household_id": action.household_id, "record_id": action.id, "item": tidy(item), "at": at}
    if order["item"] and tx.execute(select(orders.c.position).filter_by(**order)).first() is None:
        tx.execute(insert(orders), order)


def take_back_purchase(action: Record, tx: Transaction) -> None:
    tx.execute(delete(orders).filter_by(household_id=action.household_id, record_id=action.id))


def add_purchases(
    caller: Caller, entries: Iterable[Entry], audience: Audience, tx: Transaction, import_id: str | None = None
) -> int:
    """Gives the number that were new."""
    return len(add_entries(caller, ITEMS, entries, audience, tx, import_id))


def visible_purchases(caller: Caller, tx: Transaction) -> list[Bought]:
    """In the order in which their records were received, each with its times in order."""
    times = times_by_series(caller.household.id, ITEMS, tx)
    found = [
        (number, Bought(record_id, True, item, code, times[record_id]))
        for record_id, number, item, code in map(tuple, visible_words(caller, tx, records.c.kind == ITEMS.kind))
        if record_id in times
    ]
    ordered = select(orders).filter_by(household_id=caller.household.id).join(records).add_columns(records.c.number)
    for row in tx.execute(ordered.where(visible_to(caller)).order_by(orders.c.item)):
        found.append((row.number, Bought(row.record_id, False, row.item, None, [row.at])))
    return [bought for _, bought in sorted(found, key=itemgetter(0))]
