"""Events from sensors and devices. Each new one is announced in the transaction that stores it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, select

from hearthkeep.core.events.series import Entry, Sort, Subject, add_entries, revise
from hearthkeep.core.events.tables import occurrences, series
from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.record import SENSOR, Origin, Record
from hearthkeep.store.transaction import Transaction

KEPT_FOR = timedelta(days=90)
MOST_SENSORS = 1000
SENSORS = Sort(
    SENSOR,
    Origin.FAMILY,
    MOST_SENSORS,
    f"There can be at most {MOST_SENSORS:,} different sensors and states. Keep times and counts out of their names, "
    "or erase some on the Routines page.",
)


@dataclass(frozen=True)
class Event:
    """`sensor` says who may know of it. `at` may be long ago, since imports are announced too."""

    sensor: Record
    at: datetime

    @property
    def subject(self) -> Subject:
        return Subject.of(self.sensor)


def add_events(
    caller: Caller, entries: Iterable[Entry], audience: Audience, tx: Transaction, import_id: str | None = None
) -> int:
    """Gives the number that were new."""
    added = add_entries(caller, SENSORS, entries, audience, tx, import_id)
    for sensor, at in added:
        tx.announce(Event(sensor, at))
    return len(added)


def drop_old_events(household_id: str, now: datetime, tx: Transaction) -> bool:
    """Gives whether the household has any sensors."""
    sensors = select(series.c.record_id).filter_by(household_id=household_id, kind=SENSOR)
    old = occurrences.c.record_id.in_(sensors) & (occurrences.c.received_at <= now - KEPT_FOR)
    revise(set(tx.execute(delete(occurrences).where(old).returning(occurrences.c.record_id)).scalars()), tx)
    return tx.execute(sensors.limit(1)).first() is not None
