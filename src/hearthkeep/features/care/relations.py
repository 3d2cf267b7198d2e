"""Whose care a member may look at, and what they should know of a room's speaker."""

from hearthkeep.core.household.connections import Connection
from hearthkeep.core.household.household import Household, Member, Room
from hearthkeep.core.records.audit import devices_heard_on
from hearthkeep.errors import NoRecord
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.pages.page import Visit


def person_in_care(visit: Visit) -> Member:
    """The person in a page's path, for one of their carers or for themselves."""
    person = visit.household.by_id.get(visit.fields["person"])
    if person is None or not person.carer_ids or visit.member.id not in (person.id, *person.carer_ids):
        raise NoRecord
    return person


def person_cared_for(visit: Visit) -> Member:
    """The same, for their carers alone."""
    person = person_in_care(visit)
    if person == visit.member:
        raise NoRecord
    return person


def room_warning(household: Household, connection: Connection, room: Room, tx: Transaction) -> str | None:
    """A host need not say which device it is, so one connection may serve several rooms without our knowing."""
    if room.device:
        return None
    name, devices = household.by_id[room.person_id].name, devices_heard_on(household.id, connection.id, tx)
    serves = f"serves {devices} devices, so" if devices > 1 else "may serve several rooms. If it does,"
    return (
        f"{connection.label} {serves} anyone who speaks to any of them is taken to be {name}, and hears the answers "
        f"and notes meant for {name}. Name one device, or give that room a connection of its own."
    )
