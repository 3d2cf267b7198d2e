"""An adult's one-minute log."""

from datetime import timedelta

from hearthkeep.core.household.household import Role
from hearthkeep.core.search.patterns import own_patterns
from hearthkeep.features.journal.bank import BANK, todays
from hearthkeep.features.journal.entries import Entry, NewEntry
from hearthkeep.features.journal.kind import Kind, Response
from hearthkeep.features.journal.prompts import Question, author_of
from hearthkeep.language.times import Period
from hearthkeep.surface.patterns import pattern_fields, spoken_patterns
from hearthkeep.surface.tool import Call


def past_days(call: Call, days: int) -> Period:
    """Today is the last of them."""
    return Period.of_days(call.local_now.date() - timedelta(days=days - 1), call.caller.household.zone, days)


def noticed(call: Call, entry: Entry) -> tuple[str, dict[str, object]]:
    """Speech and fields for the week's patterns that this entry adds a day to, so that each is told once a day."""
    week = own_patterns(call.caller, past_days(call, 7), call.tx) if entry.kind == LOG.name else []
    grown = [pattern for pattern in week if pattern.evidence[-1].record.id == entry.record.id]
    return spoken_patterns(grown, "this week"), {"patterns": pattern_fields(grown)} if grown else {}


def _ask(call: Call) -> Question | None:
    return None if author_of(call.caller).role is Role.CHILD else Question(LOG.name, todays(call, BANK["logs"]))


def _respond(call: Call, new: NewEntry) -> Response:
    return Response("It's in your journal.")


LOG = Kind("log", _ask, _respond)
