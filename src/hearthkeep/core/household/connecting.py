"""Which connections a member may make, see and end. None of it may give them sight of another's records."""

from collections.abc import Collection

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.connections import Connection, create_connection
from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.household.notices import notify
from hearthkeep.errors import NotAllowed
from hearthkeep.store.transaction import Transaction


def may_connect_for(caller: Caller) -> list[Member | None]:
    """Themselves, the children they are guardian of, and for an administrator, None: a shared speaker."""
    member, household = caller.in_person, caller.household
    wards = [child for child in household.members if member.id in child.guardian_ids]
    return [member, *wards, *[None] * member.is_admin]


def connect(
    caller: Caller, label: str, owner: Member | None, toolsets: Collection[str], tx: Transaction, *, voice_id: bool
) -> tuple[Connection, str]:
    member, household = caller.in_person, caller.household
    if owner not in may_connect_for(caller):
        raise NotAllowed("You can connect an assistant for yourself or your child. An administrator adds shared ones.")
    connection, token = create_connection(household, label, owner, tx, voice_id=voice_id, toolsets=toolsets, by=member)
    if owner and owner != member:
        notify(household.id, owner, f"{member.name} connected {connection.label} as your own assistant.", tx)
    for guardian_id in member.guardian_ids:
        sentence = f"{member.name} connected an assistant of their own: {connection.label}."
        notify(household.id, household.by_id[guardian_id], sentence, tx)
    return connection, token


def may_alter(caller: Caller, connection: Connection) -> bool:
    return connection.member_id in [owner and owner.id for owner in may_connect_for(caller)]


def may_revoke(caller: Caller, connection: Connection) -> bool:
    return caller.in_person.is_admin or may_alter(caller, connection)


def may_know_of(caller: Caller, connection: Connection) -> bool:
    """Everyone at home knows the shared speakers, and a carer those that could name their voice."""
    at_home = caller.in_person.role is not Role.CARER
    return may_revoke(caller, connection) or (connection.shared and (at_home or connection.voice_id))
