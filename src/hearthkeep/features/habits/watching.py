"""Reading the watched entities of Home Assistant, minute by minute. After a gap, its history fills in the rest."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select

from hearthkeep.core.devices.hub import Hub, Watching, hub_of
from hearthkeep.core.devices.outcomes import Via, advice
from hearthkeep.core.events.events import add_events
from hearthkeep.core.events.series import Entry
from hearthkeep.core.household.audience import HOUSEHOLD, audience_from
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.connections import LOCAL, Connection
from hearthkeep.core.household.household import Household
from hearthkeep.core.household.roster import load_household
from hearthkeep.errors import Invalid
from hearthkeep.features.habits.event_rows import NO_NEWS, subject_of
from hearthkeep.features.habits.tables import hub_cursors
from hearthkeep.language.devices import Device
from hearthkeep.outside.home_assistant import State
from hearthkeep.outside.web import Trouble, WebFailure
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

WATCH_JOB = "read_home_assistant"
EVERY = timedelta(minutes=1)
# As long as Home Assistant keeps its history, unless it was told otherwise.
HISTORY = timedelta(days=10)
_AT_A_TIME = timedelta(days=1)
# It writes its history a few seconds late, and its clock may differ from ours.
_OVERLAP = timedelta(minutes=2)
_PATIENCE_SECONDS = 30
_OPENINGS = ("door", "garage_door", "window", "opening")


def begin_watching(watching: Watching, tx: Transaction) -> None:
    schedule(watching.household_id, WATCH_JOB, tx)


def read_home_assistant(home: Home, job: Job) -> None:
    """It reads one stretch for the entities that are furthest behind, and schedules itself again."""
    with home.database.read() as tx:
        household, hub, now = load_household(job.household_id, tx), hub_of(job.household_id, tx), tx.now
        cursors = _cursors(household, hub, tx)
    since = min(cursors.values(), default=now)
    until = min(since + _AT_A_TIME, now)
    behind = [entity_id for entity_id, read_until in cursors.items() if read_until <= until]
    states, trouble = [], None
    try:
        if hub and behind:
            states = hub.client(home.settings, _PATIENCE_SECONDS).history(behind, since - _OVERLAP, until)
    except WebFailure as failure:
        trouble, behind = failure.trouble, []

    with home.database.write(household.id) as tx:
        # What was unticked meanwhile is no longer ours to keep.
        hub = hub_of(household.id, tx)
        caller = _as_the_hub(household)
        add_events(caller, _changes(states, hub.watched if hub else []), audience_from(caller, HOUSEHOLD), tx)
        cursors = {e: max(at, until) if e in behind else at for e, at in _cursors(household, hub, tx).items()}
        _store(household, cursors, trouble, tx)
        if cursors:
            schedule(household.id, WATCH_JOB, tx, at=tx.now + EVERY if trouble or until == now else tx.now)


def trouble_in_words(household_id: str, hub: Hub, tx: Transaction) -> str:
    """Why the last reading failed, if it did."""
    trouble = tx.execute(select(hub_cursors.c.trouble).filter_by(household_id=household_id)).scalar()
    return advice(Via.HOME_ASSISTANT, Trouble(trouble), hub.address) if trouble else ""


def _changes(states: Sequence[State], watched: Sequence[Device]) -> Iterator[Entry]:
    """An entity's first state is no change, and nor is the one that it comes back with after being unavailable."""
    devices = {device.entity_id: device for device in watched}
    before: dict[str, str] = {}
    for each in states:
        was, before[each.entity_id] = before.get(each.entity_id), each.state
        if (device := devices.get(each.entity_id)) and was not in (None, each.state, *NO_NEWS):
            opening = {"on": "open", "off": "closed"} if device.device_class in _OPENINGS else {}
            cells = {"name": device.name, "entity_id": device.entity_id, "room": device.room or ""}
            try:
                subject = subject_of(cells | {"state": opening.get(each.state, each.state)})
            except Invalid:
                continue
            yield from [(subject, each.last_changed)] if subject else []


def _cursors(household: Household, hub: Hub | None, tx: Transaction) -> dict[str, datetime]:
    rows = tx.execute(select(hub_cursors).filter_by(household_id=household.id))
    stored, oldest = {row.entity_key: row.read_until for row in rows}, tx.now - HISTORY
    watched = [device.entity_id for device in hub.watched] if hub else []
    return {each: max(stored.get(_key(household, each), oldest), oldest) for each in watched}


def _store(household: Household, cursors: Mapping[str, datetime], trouble: Trouble | None, tx: Transaction) -> None:
    tx.execute(delete(hub_cursors).filter_by(household_id=household.id))
    rows = [{"entity_key": _key(household, entity_id), "read_until": at} for entity_id, at in cursors.items()]
    if rows:
        tx.execute(insert(hub_cursors).values(household_id=household.id, trouble=trouble), rows)


def _key(household: Household, entity_id: str) -> str:
    return household.fingerprint("entity", entity_id)


def _as_the_hub(household: Household) -> Caller:
    connection = Connection(LOCAL + Via.HOME_ASSISTANT, household.id, str(Via.HOME_ASSISTANT), None)
    return Caller(household, connection, None, Assurance.UNKNOWN)
