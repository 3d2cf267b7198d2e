"""Who sees what: a grid over a member's own records, and what a shared speaker would tell a guest."""

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.connections import Connection, live_connections
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.reading import newest_visible, visible_by_id
from hearthkeep.core.records.record import FACT, LOGGED
from hearthkeep.core.records.rights import own_to
from hearthkeep.core.records.tables import records
from hearthkeep.errors import NotAllowed
from hearthkeep.features.remembering.recalling import Recall, recall
from hearthkeep.surface.pages.memories import PAGE_SIZE, cards
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Screen, Visit
from hearthkeep.surface.tool import Call


def grid(visit: Visit) -> Screen:
    offset = visit.fields.page * PAGE_SIZE
    own = newest_visible(
        visit.caller,
        visit.tx,
        own_to(visit.member),
        records.c.kind.not_in([FACT, *LOGGED]),
        limit=PAGE_SIZE + 1,
        offset=offset,
    )
    return Screen("remembering/sharing.html", cards=cards(visit, own[:PAGE_SIZE]), more=len(own) > PAGE_SIZE)


def guest_form(visit: Visit) -> Screen:
    return Screen("remembering/guest.html", speaker=_guest(visit).connection.label, speech=None)


def ask_as_a_guest(visit: Visit) -> Screen:
    guest, tx = _guest(visit), visit.tx
    reply = recall(Call(guest, tx, visit.home), Recall.read({"query": visit.fields["question"]}))
    # No guest was really told anything. It is this member who reads them.
    tx.deferred.clear()
    told = visible_by_id(visit.caller, (memory["id"] for memory in reply.fields["memories"]), tx)
    return Screen(
        "remembering/guest.html", speaker=guest.connection.label, speech=reply.speech, told=cards(visit, told)
    )


def _guest(visit: Visit) -> Caller:
    """Every shared speaker tells a guest the same, so any will do, or an imagined one."""
    if visit.member.role is Role.CARER:
        raise NotAllowed("This is for those who live here, since it shows what the household shares.")
    household = visit.household
    shared = (connection for connection in live_connections(household.id, visit.tx) if connection.shared)
    speaker = next(shared, Connection("", household.id, "A shared speaker", None))
    return Caller(household, speaker, None, Assurance.UNKNOWN)


PAGES = [
    MemberPage("/sharing", grid, menu=MenuEntry("Who sees what", "memory", 30)),
    MemberPage("/sharing/guest", guest_form, ask_as_a_guest),
]
