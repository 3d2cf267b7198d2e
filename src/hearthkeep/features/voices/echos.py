"""Which room each Echo is in. The tools get that name as the device, so a cared-for person's room can go by it."""

from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update

from hearthkeep.core.household.care import assume_speaker, stop_assuming
from hearthkeep.core.household.connections import Connection
from hearthkeep.core.household.household import Household, Member, Room, check_is_an_administrator
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.particulars import checked_name
from hearthkeep.errors import Invalid
from hearthkeep.features.voices.tables import alexa_echos
from hearthkeep.language.words import fold
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction


@dataclass(frozen=True)
class Echo:
    id: str
    connection_id: str
    room: str
    key: str

    def as_a_room(self, household: Household) -> Room | None:
        """Where it assumes that it is one person speaking."""
        here = (self.connection_id, fold(self.room))
        return next((room for room in household.rooms if (room.connection_id, room.device) == here), None)


def echos_of(household: Household, tx: Transaction) -> list[Echo]:
    rows = tx.execute(select(alexa_echos).filter_by(household_id=household.id))
    return sorted((Echo(row.id, row.connection_id, row.room, row.key) for row in rows), key=lambda its: fold(its.room))


def find_echo(household: Household, device_id: str, tx: Transaction) -> Echo | None:
    return next((echo for echo in echos_of(household, tx) if echo.key == _key(household, device_id)), None)


def stand_in_name(household: Household, device_id: str) -> str:
    """For an Echo with no room, so that "forget that" still keeps to the one that was spoken to."""
    return f"Echo {_key(household, device_id)[:4].upper()}"


def unused_room(household: Household, room: str, tx: Transaction, *, by: Member) -> str:
    check_is_an_administrator(by, "say which room an Echo is in")
    room = checked_name(room, "A room's name")
    if fold(room) in (fold(echo.room) for echo in echos_of(household, tx)):
        raise Invalid(f"There is already an Echo for {room}. Remove that one, or choose another name.")
    return room


def place_echo(
    household: Household, connection: Connection, device_id: str, room: str, tx: Transaction, *, by: Member
) -> None:
    room = unused_room(household, room, tx, by=by)
    if moved := find_echo(household, device_id, tx):
        remove_echo(household, moved, tx, by=by)
    placed = {"id": new_id(), "connection_id": connection.id, "room": room, "key": _key(household, device_id)}
    tx.execute(insert(alexa_echos).values(household_id=household.id, **placed))


def remove_echo(household: Household, echo: Echo, tx: Transaction, *, by: Member) -> None:
    """Its name must not go on standing for a person, for whichever Echo is given it next."""
    check_is_an_administrator(by, "say which room an Echo is in")
    tx.execute(delete(alexa_echos).filter_by(id=echo.id))
    if room := echo.as_a_room(household):
        stop_assuming(household, room, tx, by=None)
        person = household.by_id[room.person_id]
        for carer in (each for each in household.carers_of(person) if each != by):
            sentence = f"{by.name} removed the Echo in {echo.room}, so it no longer assumes that it is {person.name}."
            notify(household.id, carer, sentence, tx)


def carry_over(household: Household, echo: Echo, connection: Connection, tx: Transaction) -> None:
    """Linking the skill again makes a new connection. A cared-for person's room must not lapse with the old one."""
    moving = update(alexa_echos).filter_by(id=echo.id, connection_id=echo.connection_id)
    if tx.execute(moving.values(connection_id=connection.id)).rowcount and (room := echo.as_a_room(household)):
        stop_assuming(household, room, tx, by=None)
        if not any((each.connection_id, each.device) == (connection.id, room.device) for each in household.rooms):
            assume_speaker(household, connection, echo.room, household.by_id[room.person_id], tx, by=None)


def _key(household: Household, device_id: str) -> str:
    return household.fingerprint("alexa device", device_id)
