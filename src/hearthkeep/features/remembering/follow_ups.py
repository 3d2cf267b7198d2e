"""What is still to be done, and saying that it has been."""

import numpy as np

from hearthkeep.core.records.follow_ups import set_done
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.search.people import speaking
from hearthkeep.core.search.view import View
from hearthkeep.features.remembering.correcting import newest_version
from hearthkeep.language.phrasing import quotation
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.memories import memory
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

_MOST = 200


class CloseFollowUp(Arguments):
    memory_id: Label
    """The id of the follow-up, from reflect, recall or the brief."""


def close_follow_up(call: Call, args: CloseFollowUp) -> Write:
    """Mark a follow-up, such as "I need to call the dentist", as done or no longer needed. It stays on record,
    and is not brought up again."""

    def save(call: Call) -> Reply:
        closed = set_done(call.caller, newest_version(call, args.memory_id), True, call.tx)
        return Reply("saved", f"Marked as done: {quotation(closed.text, 20)}", memory=memory(call, closed))

    return save


def open_follow_ups(call: Call, *, closed: bool = False) -> list[Record]:
    return follow_ups_in(call.home.indexes.view(call.caller, call.tx), call, closed=closed)


def follow_ups_in(view: View, call: Call, *, closed: bool = False) -> list[Record]:
    """The newest first."""
    positions = np.flatnonzero(view.follow_ups_of(speaking(call.caller)) & (view["closed"] == closed))
    return visible_by_id(call.caller, view.ids(positions[::-1][:_MOST]), call.tx)
