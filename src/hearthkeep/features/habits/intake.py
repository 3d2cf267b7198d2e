"""The ways in: POST /api/events, and files of events or of purchases."""

from hearthkeep.core.events.events import SENSORS, add_events
from hearthkeep.core.events.purchases import ITEMS, add_purchases
from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.errors import Invalid
from hearthkeep.features.habits.event_rows import COLUMNS, events_in, fit_as_events, read_events
from hearthkeep.features.habits.purchase_rows import fit_as_purchases, read_purchases
from hearthkeep.features.habits.rows import bring_in
from hearthkeep.language.phrasing import counted
from hearthkeep.outside.files.dates import UnclearDates
from hearthkeep.outside.files.rows import json_row
from hearthkeep.surface.api import ApiCall, Endpoint
from hearthkeep.surface.arguments import Label, Parameters
from hearthkeep.surface.importer import Imported, Importer, Importing
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.results import Result
from hearthkeep.surface.tool import Call, Write

MOST_EVENTS = 5000
_EXAMPLE = '{"name": "kettle", "state": "on", "at": "2026-03-14T07:10"}'


class _Query(Parameters):
    audience: Label | None = None


class EventsTaken(Result):
    added: int
    skipped: int
    problems: list[str]


def post_events(call: ApiCall) -> Write:
    """Take in one event of a sensor or a device, like {"name": "kettle", "state": "on"}, or a list of them.
    A shared connection's events are the household's, and a personal one's are its member's own,
    unless the address ends in ?audience= and another."""
    sent = _listed(call.body)
    in_the_body = call.body.get("audience") if isinstance(call.body, dict) else None
    asked = _Query.read(call.fields.by_name()).audience or in_the_body
    if not isinstance(asked, str | None) or any(
        isinstance(e, dict) and e.get("audience", asked) != asked for e in sent
    ):
        raise Invalid("Give one audience for the whole request, like /api/events?audience=household.")
    audience = audience_for_words_of(call.caller, asked)
    try:
        found = events_in([json_row(n, each, COLUMNS) for n, each in enumerate(sent, 1)], call.local_now, live=True)
    except UnclearDates:
        raise Invalid("A date could have the day or the month first. Write it like 2026-03-14T07:10.") from None
    problems = [f"Event {problem.line}: {problem.reason}" for problem in found.problems]
    if len(problems) == len(sent):
        raise Invalid(problems[0])

    def write(call: Call) -> Reply:
        added = add_events(call.caller, found.entries, audience, call.tx)
        speech = " ".join([f"Added {counted(added, 'event', 'events')}.", *problems[:1]])
        status = "saved" if added else "already_known"
        return Reply(status, speech, added=added, skipped=len(sent) - added, problems=problems)

    return write


def import_events(importing: Importing) -> Imported:
    found = read_events(importing.file, importing.local_now, encoding=importing.encoding, dates=importing.dates)
    return bring_in(importing, found, SENSORS, add_events, "events", "measurements, or sensors that were unavailable")


def import_purchases(importing: Importing) -> Imported:
    found = read_purchases(importing.file, importing.local_now, encoding=importing.encoding, dates=importing.dates)
    return bring_in(importing, found, ITEMS, add_purchases, "purchases", "cancelled or returned")


def _listed(body: object) -> list[object]:
    sent = body.get("events", [body]) if isinstance(body, dict) else body
    if not isinstance(sent, list) or not sent:
        raise Invalid(f"Send one event, like {_EXAMPLE}, or a list of them.")
    if len(sent) > MOST_EVENTS:
        raise Invalid(f"That is {len(sent):,} events, and one request holds {MOST_EVENTS:,}. Send them in parts.")
    return sent


API = [Endpoint("POST", "/api/events", post_events, toolset=None, gives=EventsTaken)]
# Purchases come first, since a table of them often has a name and a time too.
IMPORTERS = [
    Importer(
        "purchases",
        needs="item and date",
        fit=fit_as_purchases,
        run=import_purchases,
        one="purchase",
        many="purchases",
        page="/reorders",
    ),
    Importer(
        "events",
        needs="name and time",
        fit=fit_as_events,
        run=import_events,
        one="event",
        many="events",
        page="/routines",
    ),
]
