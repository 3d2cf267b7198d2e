"""An action in words: for the ear, and for the page on which it is approved."""

from collections.abc import Sequence

from hearthkeep.core.approvals.proposals import Details, audience_with_an_approver, whose_approval
from hearthkeep.core.devices.executors import Errand
from hearthkeep.features.actions.wishes import Nature, Wish
from hearthkeep.language.amounts import spoken_amount
from hearthkeep.language.phrasing import quotation, speakable, upper_first
from hearthkeep.language.times import Grain, Period, spoken_period
from hearthkeep.language.words import as_heard
from hearthkeep.surface.tool import Call

CHECKS = {
    "new_venue": "A place not ordered from before",
    "address_mismatch": "An address that did not match",
    "repeat": "The same thing within two hours",
    "unusual_amount": "More than usual",
    "important_date": "A holiday or a family date",
    "no_executor": "Nothing is set up to carry it out later",
    "rule": "A house rule, since removed",
}


def when(call: Call, wish: Wish) -> str:
    if wish.recurrence:
        return wish.recurrence.spoken
    if wish.at is None:
        return "now"
    at = wish.at.astimezone(call.caller.household.zone)
    only_a_day = wish.nature is Nature.PURCHASE and (at.hour, at.minute) == (12, 0)
    return spoken_period(Period(at, at), Grain.DAY if only_a_day else Grain.MOMENT, call.local_now)


def scheduled(call: Call, wish: Wish, errand: Errand | None) -> str:
    guess = " Tell me if you meant another time." * wish.guessed_the_time
    if errand:
        return f"I'll {errand.what} {when(call, wish)}.{guess}"
    how = "by message if you get those, and " if call.caller.identified else ""
    return f"Reminder set, {when(call, wish)}. It comes {how}when you next speak to me after that.{guess}"


def awaiting_approval(call: Call, wish: Wish) -> str:
    caller, order = call.caller, wish.order
    who = whose_approval(caller, audience_with_an_approver(caller))
    cost = f" is {spoken_amount(order.amount)}" if order and order.amount else ""
    place = f" {'from' if cost else 'is from'} {speakable(order.venue)}" if order and order.venue else ""
    terms = f"{cost}{place}, and" if cost or place else ""
    return f"{quotation(wish.words, 12)} That{terms} needs {who} approval in Hearthkeep, within the hour."


def details(call: Call, wish: Wish, errand: Errand | None, checks: Sequence[str]) -> Details:
    order = wish.order
    differs = call.heard and as_heard(call.heard) != as_heard(wish.words)
    shown = {
        "What the device heard": call.heard[:1000] if call.heard and differs else None,
        "Amount": order and (spoken_amount(order.amount) if order.amount else "Not given. Approving sets no limit."),
        "From": order and order.venue,
        "Deliver to": order and order.address,
        "When": upper_first(when(call, wish)) if wish.at else None,
        "Carried out by": upper_first(errand.via) if errand else "The assistant",
        "Asked about, and confirmed": "; ".join(CHECKS[check] for check in checks),
    }
    return [(label, value) for label, value in shown.items() if isinstance(value, str) and value]
