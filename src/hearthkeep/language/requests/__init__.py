"""What a request would do if it were carried out, and whether that is what a rule restricts."""

from hearthkeep.language.requests.activities import KINDS, Activity, read_activity
from hearthkeep.language.requests.judging import Sure, asks_for, spends_money
from hearthkeep.language.requests.likelihood import FITTED_TO, Meaning
from hearthkeep.language.requests.orders import Order, read_order, same_item, same_venue

__all__ = [
    "FITTED_TO",
    "KINDS",
    "Activity",
    "Meaning",
    "Order",
    "Sure",
    "asks_for",
    "read_activity",
    "read_order",
    "same_item",
    "same_venue",
    "spends_money",
]
