"""The sensors whose events count as a sign of the person."""

from collections.abc import Collection
from datetime import timedelta

from sqlalchemy import delete, insert, select

from hearthkeep.core.events.events import SENSORS, Event
from hearthkeep.core.events.series import Subject, visible_series
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.features.care.days.check_ins import note_sign
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.days.tables import care_sensors
from hearthkeep.features.care.days.windows import Sign
from hearthkeep.store.transaction import Transaction

_CLOCKS_DIFFER_BY = timedelta(minutes=5)


def sensors_on_offer(care: Care, caller: Caller) -> list[Record]:
    """Those that both the chooser and the person can see."""
    visible = visible_series(caller, SENSORS, care.tx)
    return sorted((each for each in visible if each.audience.takes_in(care.person, care.household)), key=name_of)


def chosen_sensors(care: Care) -> list[str]:
    return list(care.tx.execute(select(care_sensors.c.record_id).filter_by(**care.key)).scalars())


def choose_sensors(care: Care, caller: Caller, ticked: Collection[str]) -> None:
    """What someone else chose, from sensors that this caller cannot see, stays."""
    for sensor in sensors_on_offer(care, caller):
        care.tx.execute(delete(care_sensors).filter_by(record_id=sensor.id, **care.key))
        if sensor.id in ticked:
            care.tx.execute(insert(care_sensors).values(record_id=sensor.id, **care.key))


def sensor_names(care: Care, record_ids: Collection[str]) -> dict[str, str]:
    """Choosing a sensor shares its name with the person's carers."""
    person = at_this_machine(care.household, care.person, "check-ins")
    return {sensor.id: name_of(sensor) for sensor in visible_by_id(person, record_ids, care.tx)}


def name_of(sensor: Record) -> str:
    subject = Subject.of(sensor)
    return f"{subject.name} {subject.state}".strip() + (f" ({subject.place})" if subject.place else "")


def hear_sensor(event: Event, tx: Transaction) -> None:
    chosen_for = select(care_sensors.c.person_id).filter_by(record_id=event.sensor.id)
    for person_id in tx.execute(chosen_for).scalars().all() if event.at <= tx.now + _CLOCKS_DIFFER_BY else ():
        household = load_household(event.sensor.household_id, tx)
        note_sign(Care(household, household.by_id[person_id], tx), Sign.SENSOR, event.sensor.id, min(event.at, tx.now))
