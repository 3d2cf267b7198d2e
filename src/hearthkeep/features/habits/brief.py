"""Offering a routine in the brief: near its time, to someone identified, once, and at most one a week."""

from datetime import timedelta
from functools import partial

from hearthkeep.features.habits.marks import current_habits, note_as_offered, offers
from hearthkeep.features.habits.mining import minutes_of
from hearthkeep.features.habits.tools import TOOLSET, routine_fields, spoken
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.tool import Call

_BETWEEN_OFFERS = timedelta(weeks=1)
_MINUTES_AHEAD = (0, 30, 60)
_NOTHING = BriefPart("", {})


def brief_part(call: Call) -> BriefPart:
    caller, tx = call.caller, call.tx
    # Without the toolset, the speaker could neither take the offer up nor dismiss it.
    if not caller.identified or caller.connection.toolsets.isdisjoint({TOOLSET, "all"}):
        return _NOTHING
    earlier, now = offers(caller, tx), minutes_of(call.local_now)
    if any(tx.now - offer.at < _BETWEEN_OFFERS for offer in earlier):
        return _NOTHING
    for habit in current_habits(caller, tx):
        is_near = any(habit.routine.window.covers(now + ahead) for ahead in _MINUTES_AHEAD)
        if is_near and not any(offer.fits(habit) for offer in earlier):
            speech = f"I've noticed {spoken(call, habit)}. Shall I schedule anything for it?"
            return BriefPart(
                speech, {"routines": [routine_fields(call, habit)]}, partial(note_as_offered, caller, habit)
            )
    return _NOTHING
