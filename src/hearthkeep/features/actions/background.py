"""Gathering what the checks before spending go by."""

from datetime import date, timedelta

import numpy as np
from dateutil.relativedelta import relativedelta

from hearthkeep.core.household.audience import HOUSEHOLD, circles_of
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Origin
from hearthkeep.core.rules.calendar import holiday_on
from hearthkeep.core.search.diary import entries
from hearthkeep.core.search.view import View
from hearthkeep.features.actions.log import earlier_orders, orders_since
from hearthkeep.features.actions.preflight import Background, SpecialDay
from hearthkeep.features.actions.wishes import Wish
from hearthkeep.language.addresses import STREET_WORDS, addresses_in
from hearthkeep.language.phrasing import quotation
from hearthkeep.language.times import Period, Repeats
from hearthkeep.language.words import term
from hearthkeep.surface.tool import Call

A_REPEAT_WITHIN = timedelta(hours=2)
_NOTES_READ = 200


def background(call: Call, wish: Wish) -> Background:
    view, earlier = call.home.indexes.view(call.caller, call.tx), earlier_orders(call.caller, call.tx)
    day = (wish.at or call.tx.now).astimezone(call.caller.household.zone).date()
    return Background(
        earlier=earlier,
        just_ordered=orders_since(call.caller.household.id, call.tx.now - A_REPEAT_WITHIN, call.tx),
        # The host's own transcript is what was said. The request may be an assistant's retelling.
        addresses_said=addresses_in(call.heard or "") or addresses_in(wish.words),
        addresses_on_record=[*_addresses_told(call, view), *(each.address for each in earlier if each.address)],
        special_days=_special_days(call, view, day),
    )


def _addresses_told(call: Call, view: View) -> list[str]:
    """By a member. Neither an e-mail nor a stranger's voice makes an address familiar."""
    positions = np.flatnonzero(view["note"] & view["at_home"] & view.having(map(term, STREET_WORDS)))
    notes = visible_by_id(call.caller, view.ids(positions[-_NOTES_READ:]), call.tx)
    return [address for note in notes if note.origin is Origin.FAMILY for address in addresses_in(note.text)]


def _special_days(call: Call, view: View, day: date) -> list[SpecialDay]:
    caller, household = call.caller, call.caller.household
    that_day = "Today" if day == call.local_now.date() else "That day"
    whole_day = Period.of_days(day, household.zone)
    yearly = view["at_home"] & view.falling_in(whole_day, (Repeats.YEARLY,))
    noted = [e.record for e in entries(caller, view, yearly, whole_day, call.tx) if e.when.repeats is Repeats.YEARLY]
    members = household.members if HOUSEHOLD in circles_of(caller) else ()
    born = [member for member in members if member.born and member.born + relativedelta(year=day.year) == day]
    return [
        *(SpecialDay(f"{that_day} is {holiday}.") for holiday in [holiday_on(household, day)] if holiday),
        *(SpecialDay(f"{that_day} is {member.name}'s birthday.") for member in born),
        *(SpecialDay(f"{that_day} is a family date: {quotation(record.text, 10)}", record.id) for record in noted),
    ]
