"""The form that asks whose an assistant is and what it may do, wherever a connection is made."""

from dataclasses import dataclass

from hearthkeep.core.household.connecting import connect, may_connect_for
from hearthkeep.core.household.connections import Connection
from hearthkeep.core.household.household import Member
from hearthkeep.errors import Invalid
from hearthkeep.surface.pages.page import Visit

SHARED = "shared"


@dataclass(frozen=True)
class ConnectionChoices:
    """For the macro `connection_choices`. An owner of None is a shared speaker."""

    owners: list[Member | None]
    toolsets: dict[str, str]


def connection_choices(visit: Visit) -> ConnectionChoices:
    return ConnectionChoices(may_connect_for(visit.caller), visit.home.toolset_uses)


def connect_as_chosen(visit: Visit) -> tuple[Connection, str]:
    """The new connection, and its bearer token."""
    fields = visit.fields
    owners = {owner.id if owner else SHARED: owner for owner in may_connect_for(visit.caller)}
    if fields["whose"] not in owners:
        raise Invalid("Choose whose assistant this is.")
    owner = owners[fields["whose"]]
    voice_id = owner is None and bool(fields["voice_id"])
    return connect(visit.caller, fields["label"], owner, chosen_toolsets(visit), visit.tx, voice_id=voice_id)


def chosen_toolsets(visit: Visit) -> frozenset[str]:
    if not (ticked := visit.fields.all("toolsets")):
        raise Invalid("Tick at least one thing that it may do.")
    return visit.home.toolsets(",".join(ticked))
