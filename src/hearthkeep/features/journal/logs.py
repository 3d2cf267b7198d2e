"""An adult's one-minute log."""

from hearthkeep.core.household.household import Role
from hearthkeep.features.journal.bank import BANK, todays
from hearthkeep.features.journal.entries import NewEntry
from hearthkeep.features.journal.kind import Kind, Response
from hearthkeep.features.journal.prompts import Question, author_of
from hearthkeep.surface.tool import Call


def _ask(call: Call) -> Question | None:
    return None if author_of(call.caller).role is Role.CHILD else Question(LOG.name, todays(call, BANK["logs"]))


def _respond(call: Call, new: NewEntry) -> Response:
    return Response("It's in your journal.")


LOG = Kind("log", _ask, _respond)
