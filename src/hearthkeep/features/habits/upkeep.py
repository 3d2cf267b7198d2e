"""Each night: delete the events that are past keeping, and mine the rest so that no call has to wait for that."""

from datetime import datetime, time, timedelta

from hearthkeep.core.events.events import drop_old_events
from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.record import SENSOR, Record
from hearthkeep.features.habits.habits import habits_of
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

UPKEEP_JOB = "habits_upkeep"


def begin_upkeep(record: Record, tx: Transaction) -> None:
    if record.kind == SENSOR:
        _schedule_tonight(record.household_id, tx)


def keep_up(home: Home, job: Job) -> None:
    with home.database.write(job.household_id) as tx:
        if drop_old_events(job.household_id, home.timekeeper.settled(tx.now), tx):
            _schedule_tonight(job.household_id, tx)
    with home.database.read() as tx:
        household = load_household(job.household_id, tx)
        # The household's own sensors are what any member with none of their own sees, so a shared speaker gains too.
        for member in household.members:
            habits_of(at_this_machine(household, member, UPKEEP_JOB), tx)


def _schedule_tonight(household_id: str, tx: Transaction) -> None:
    zone = load_household(household_id, tx).zone
    tomorrow = tx.now.astimezone(zone).date() + timedelta(days=1)
    schedule(household_id, UPKEEP_JOB, tx, at=datetime.combine(tomorrow, time(0, 5), zone))
