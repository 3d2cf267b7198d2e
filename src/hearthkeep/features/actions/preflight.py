"""The checks before spending. Each is pure, and each concern is one plain question."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from hearthkeep.language.addresses import same_address
from hearthkeep.language.amounts import Amount, spoken_amount
from hearthkeep.language.phrasing import speakable
from hearthkeep.language.requests import Order, same_item, same_venue

# Two occurrences are not a pattern.
_A_PATTERN = 3
_TIMES_THE_USUAL = 2


@dataclass(frozen=True, repr=False)
class Concern:
    """`record_id` names the memory behind it, if there is one."""

    check: str
    question: str
    record_id: str | None = None


@dataclass(frozen=True, repr=False)
class SpecialDay:
    """As in "Sunday is Mother's Day."."""

    sentence: str
    record_id: str | None = None


@dataclass(frozen=True, repr=False)
class Background:
    """`just_ordered` is the whole household's, and may be hidden from the caller. All else is theirs to see."""

    earlier: Sequence[Order]
    just_ordered: Sequence[Order]
    addresses_said: Sequence[str]
    addresses_on_record: Sequence[str]
    special_days: Sequence[SpecialDay]


def preflight(order: Order, known: Background) -> list[Concern]:
    concerns = [
        repeat(order, known.just_ordered),
        address_mismatch(order, known.addresses_said, known.addresses_on_record),
        unusual_amount(order, known.earlier),
        new_venue(order, known.earlier),
        important_date(known.special_days),
    ]
    return [concern for concern in concerns if concern]


def repeat(order: Order, just_ordered: Sequence[Order]) -> Concern | None:
    """The same thing twice in two hours is more often an echo than a wish. It never says who ordered the first."""
    if any(same_item(order.item, other.item) for other in just_ordered):
        return Concern("repeat", "That was already asked for in the last two hours. Do you want it again?")
    return None


def address_mismatch(order: Order, said: Sequence[str], on_record: Sequence[str]) -> Concern | None:
    if not (address := order.address):
        return None
    if said and not any(same_address(address, each) for each in said):
        question = f"I heard {speakable(said[0])}, but this would go to {speakable(address)}. Is that right?"
        return Concern("address_mismatch", question)
    if on_record and not any(same_address(address, each) for each in on_record):
        return Concern("address_mismatch", f"{speakable(address)} is not an address on record. Is it right?")
    return None


def unusual_amount(order: Order, earlier: Sequence[Order]) -> Concern | None:
    """Against the same thing if it has been bought often enough, or else the same place, or else everything."""
    if (amount := order.amount) is None:
        return None
    priced = [(each, each.amount.value) for each in earlier if each.amount and each.amount.currency == amount.currency]
    comparisons = (
        [paid for each, paid in priced if same_item(order.item, each.item)],
        [paid for each, paid in priced if _same_place(order, each)],
        [paid for _, paid in priced],
    )
    paid = next((each for each in comparisons if len(each) >= _A_PATTERN), [])
    if paid and amount.value > max(*paid, _TIMES_THE_USUAL * median(paid)):
        usual = spoken_amount(Amount(round(median(paid), 2), amount.currency))
        return Concern("unusual_amount", f"That is {spoken_amount(amount)}, and the usual is {usual}. Is it right?")
    return None


def new_venue(order: Order, earlier: Sequence[Order]) -> Concern | None:
    if order.venue and not any(_same_place(order, each) for each in earlier):
        return Concern("new_venue", f"I have no earlier order from {speakable(order.venue)}. Is that the place?")
    return None


def important_date(special_days: Sequence[SpecialDay]) -> Concern | None:
    for day in special_days:
        return Concern("important_date", f"{day.sentence} Is that the day you want?", day.record_id)
    return None


def _same_place(one: Order, other: Order) -> bool:
    return bool(one.venue and other.venue and same_venue(one.venue, other.venue))
