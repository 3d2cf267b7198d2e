"""Assistants: connecting one, choosing what it may do, and ending it."""

from dataclasses import replace

from hearthkeep.core.household.connecting import may_alter, may_know_of, may_revoke
from hearthkeep.core.household.connections import Connection, alter_connection, live_connections, revoke
from hearthkeep.core.household.notices import notify
from hearthkeep.errors import NoRecord, NotAllowed
from hearthkeep.features.accounts.clients import configurations
from hearthkeep.surface.pages.connecting import chosen_toolsets, connect_as_chosen, connection_choices
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, Visit, by_button, writing


def assistants(visit: Visit) -> Screen:
    return Screen("accounts/connections.html", connections=_known(visit), site=visit.site)


def new_connection_form(visit: Visit) -> Screen:
    return Screen("accounts/new_connection.html", choices=connection_choices(visit))


@writing
def connect(visit: Visit) -> Screen:
    connection, token = connect_as_chosen(visit)
    ready = configurations(visit.site, token)
    return Screen("accounts/connected.html", connection=connection, configurations=ready, site=visit.site)


def one_connection(visit: Visit) -> Screen:
    connection = _named(visit)
    return Screen(
        "accounts/connection.html",
        connection=connection,
        toolsets=visit.home.toolset_uses,
        may_alter=may_alter(visit.caller, connection),
        may_revoke=may_revoke(visit.caller, connection),
    )


@writing
def change_toolsets(visit: Visit) -> Redirect:
    connection = _named(visit)
    if not may_alter(visit.caller, connection):
        raise NotAllowed("That assistant is not yours to change.")
    alter_connection(replace(connection, toolsets=chosen_toolsets(visit)), visit.tx)
    return Redirect(f"/assistants/{connection.id}", "Saved.")


@writing
def change_voice(visit: Visit) -> Redirect:
    connection, me = _named(visit), {visit.member.id}
    if not connection.voice_id:
        raise NotAllowed("That assistant does not tell voices apart.")
    others = {member.id for member in visit.household.members if connection.may_recognise(member)} - me
    agreed = bool(visit.fields["agreed"])
    alter_connection(replace(connection, voices=frozenset(others | me if agreed else others)), visit.tx)
    done = "Your voice now opens your memories there." if agreed else "You now need your PIN there."
    return Redirect(f"/assistants/{connection.id}", done)


@writing
def disconnect(visit: Visit) -> Redirect:
    connection, household, me = _named(visit), visit.household, visit.member
    if not may_revoke(visit.caller, connection):
        raise NotAllowed("Only an administrator can disconnect a shared speaker.")
    revoke(household.id, [connection.id], visit.tx)
    if connection.member_id and connection.member_id != me.id:
        notify(
            household.id, household.by_id[connection.member_id], f"{me.name} disconnected {connection.label}.", visit.tx
        )
    return Redirect("/assistants", f"{connection.label} is disconnected.")


def _known(visit: Visit) -> list[Connection]:
    return [each for each in live_connections(visit.household.id, visit.tx) if may_know_of(visit.caller, each)]


def _named(visit: Visit) -> Connection:
    for connection in _known(visit):
        if connection.id == visit.fields["connection"]:
            return connection
    raise NoRecord


_CHANGES = by_button(toolsets=change_toolsets, voice=change_voice, disconnect=disconnect)

PAGES = [
    MemberPage("/assistants", assistants, menu=MenuEntry("Assistants", "settings", 20)),
    MemberPage("/assistants/new", new_connection_form, connect),
    MemberPage("/assistants/{connection}", one_connection, _CHANGES),
]
