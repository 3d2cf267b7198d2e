"""What a caller can see to be bought regularly."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from hearthkeep.core.events.purchases import Purchase
from hearthkeep.features.habits.cycles import Cycle, cycle_of
from hearthkeep.language.words import as_heard


@dataclass(frozen=True, repr=False)
class Regular:
    """`item` is its latest name, and `record_ids` are those that its purchases are kept with."""

    item: str
    cycle: Cycle
    record_ids: Sequence[str]


def regulars_among(purchases: Sequence[Purchase], at: datetime) -> list[Regular]:
    """As they stood at that moment, in its zone, by when each comes round. Purchases are given oldest first."""
    names = {item: as_heard(item) for item in {purchase.item for purchase in purchases}}
    # A shop may rename a product, but keeps its code.
    codes = {names[purchase.item]: purchase.code for purchase in purchases if purchase.code}
    by_item: defaultdict[str, list[Purchase]] = defaultdict(list)
    for purchase in purchases:
        if purchase.at <= at:
            name = names[purchase.item]
            by_item[codes.get(name, name)].append(purchase)
    found = [
        Regular(theirs[-1].item, cycle, list(dict.fromkeys(each.record_id for each in theirs)))
        for theirs in by_item.values()
        if len(theirs) > 1 and (cycle := cycle_of(each.at.astimezone(at.tzinfo).date() for each in theirs))
    ]
    return sorted(found, key=lambda regular: (regular.cycle.next, regular.item))
