"""What a request comes to: what is wanted, when, and whether it costs money."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from hearthkeep.core.household.household import Household
from hearthkeep.errors import Invalid
from hearthkeep.language.amounts import read_amount, read_currency
from hearthkeep.language.occasions import occasions
from hearthkeep.language.recurrence import Recurrence, has_to_ring, reminder_in, split_timing
from hearthkeep.language.requests import Meaning, Order, Sure, read_order, spends_money
from hearthkeep.language.times import Edge, Period, read_time


class Nature(StrEnum):
    DEED = "deed"
    REMINDER = "reminder"
    PURCHASE = "purchase"


@dataclass(frozen=True, repr=False)
class Wish:
    """`words` are the request without its timing. `at` is None for now.

    A purchase is placed as soon as it is approved, so its `at` is the time that it is for.
    """

    nature: Nature
    words: str
    at: datetime | None = None
    recurrence: Recurrence | None = None
    order: Order | None = None
    guessed_the_time: bool = False

    @property
    def is_for_later(self) -> bool:
        return self.at is not None and self.nature is not Nature.PURCHASE


@dataclass(frozen=True, repr=False)
class Asked:
    """The arguments as an assistant gives them."""

    request: str
    at: str | None = None
    amount: str | None = None
    currency: str | None = None
    venue: str | None = None
    address: str | None = None


def read_wish(asked: Asked, household: Household, now: datetime, meaning: Meaning) -> Wish:
    """Whatever may cost money is taken to, since that only ever adds an approval."""
    is_a_reminder = reminder_in(asked.request) is not None
    priced = bool(asked.venue or asked.address or (asked.amount or "").strip("0.$£€"))
    if not is_a_reminder and (priced or spends_money(asked.request, meaning) is not Sure.NO):
        return _purchase(asked, household, now)
    if has_to_ring(asked.request):
        # Hearthkeep cannot make a sound, so setting it is the deed, and the assistant does that now.
        return Wish(Nature.DEED, asked.request)
    timed = split_timing(asked.request, now, household.country)
    wish = Wish(Nature.DEED, timed.request, timed.at, timed.recurrence, guessed_the_time=timed.guessed)
    if asked.at:
        wish = _at_the_time_given(wish, asked.at, household, now)
    if wish.recurrence and not wish.recurrence.has_a_time:
        raise Invalid("Say what time of day that should be, such as every weekday at 7 am.")
    if wish.recurrence:
        if (first := wish.recurrence.after(now)) is None:
            raise Invalid("That schedule has no day left in it. Give one that is still to come.")
        wish = replace(wish, at=first)
    if not wish.words:
        raise Invalid("Say what should be done then.")
    about = reminder_in(wish.words)
    return replace(wish, nature=Nature.REMINDER, words=about) if about is not None else wish


def _purchase(asked: Asked, household: Household, now: datetime) -> Wish:
    currency = read_currency(asked.currency or household.currency)
    said = read_order(asked.request, household.currency)
    amount = read_amount(asked.amount, currency) if asked.amount else said.amount
    order = Order(said.item, asked.venue or said.venue, asked.address or said.address, amount)
    named = [when for when in occasions(asked.request, now, household.country) if when.edge in (Edge.ON, Edge.BY)]
    ahead = [when for when in named if when.period.end > now and not when.repeats]
    wish = Wish(Nature.PURCHASE, asked.request, _a_moment_in(ahead[0].period, now) if ahead else None, order=order)
    if asked.at:
        wish = _at_the_time_given(wish, asked.at, household, now)
    return replace(wish, recurrence=wish.recurrence or _recurrence_in(asked.request, household, now))


def _recurrence_in(request: str, household: Household, now: datetime) -> Recurrence | None:
    try:
        return split_timing(request, now, household.country).recurrence
    except Invalid:
        return None


def _at_the_time_given(wish: Wish, words: str, household: Household, now: datetime) -> Wish:
    """It may be past: the rules can be asked about any time."""
    try:
        period = read_time(words, now, ahead=True, country=household.country)
    except Invalid:
        period = None
    is_exact = period is not None and period.start == period.end and words[:1].isdigit() and "-" in words
    if period and (is_exact or period.end < now or wish.nature is Nature.PURCHASE):
        return replace(wish, at=_a_moment_in(period, now), recurrence=None, guessed_the_time=False)
    timed = split_timing(words, now, household.country)
    if timed.request:
        raise Invalid(f"I can't read “{words[:60]}” as a time. Say it like in five minutes, or every day at 7 am.")
    return replace(wish, at=timed.at, recurrence=timed.recurrence, guessed_the_time=timed.guessed)


def _a_moment_in(period: Period, now: datetime) -> datetime | None:
    """Of a whole day, noon: its first minute would belong to the night before."""
    if period.start - timedelta(minutes=1) <= now < period.end + timedelta(minutes=1):
        return None
    return period.start + timedelta(hours=12) if period.end - period.start >= timedelta(hours=23) else period.start
