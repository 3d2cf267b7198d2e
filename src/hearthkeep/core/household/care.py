"""Who looks after whom: a person's carers, their proxy, and the speakers that are taken to be them.

All of it is loaded with the roster. `by` is the member who makes a change, and None whoever controls the machine.
"""

from collections.abc import Sequence, Set

from sqlalchemy import Table, delete, insert, or_, update

from hearthkeep.core.household.connections import Connection
from hearthkeep.core.household.household import Household, Member, Role, Room
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.particulars import checked_name
from hearthkeep.core.household.roster import roster_changed
from hearthkeep.core.household.sessions import has_password
from hearthkeep.core.household.tables import care_links, proxies, rooms
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.language.words import fold
from hearthkeep.store.ledger import Gone
from hearthkeep.store.transaction import Transaction


def may_arrange_care(member: Member, person: Member, tx: Transaction) -> bool:
    """Care opens something of the person's, so an administrator decides only for someone who cannot sign in."""
    if person.role is not Role.ADULT:
        return member.id in person.guardian_ids
    return member.id in (person.id, person.proxy_id) or (member.is_admin and not has_password(person, tx))


def link_carer(household: Household, carer: Member, person: Member, tx: Transaction, *, by: Member | None) -> Household:
    """They come last in the order of alerts."""
    if person.role is Role.CARER:
        raise Invalid(f"{person.name} is a carer from outside the home. Care is for someone who lives in it.")
    if carer == person:
        raise Invalid("Nobody can be their own carer. Name someone else.")
    if carer.role is Role.CHILD:
        raise Invalid(f"{carer.name} is a child. A carer is an adult, or a member with the role carer.")
    _check_may_arrange(by, person, tx)
    if carer.id in person.carer_ids:
        return household
    link = {"person_id": person.id, "carer_id": carer.id, "place": len(household.by_id)}
    tx.execute(insert(care_links).values(household_id=household.id, **link))
    _store_order(person, [*person.carer_ids, carer.id], tx)
    _tell(household, by, [person], f"made {carer.name} one of your carers. See what is shared under Care.", tx)
    _tell(household, by, [carer, *household.carers_of(person)], f"made {carer.name} a carer of {person.name}.", tx)
    return roster_changed(household.id, tx)


def unlink_carer(
    household: Household, carer: Member, person: Member, tx: Transaction, *, by: Member | None
) -> Household:
    """A carer may step down. Their time as proxy ends with it, and the rooms go with the last carer."""
    if by != carer:
        _check_may_arrange(by, person, tx)
    _check_is_a_carer(carer, person)
    _end(household, care_links, tx, person_id=person.id, carer_id=carer.id)
    _end(household, proxies, tx, person_id=person.id, proxy_id=carer.id)
    if person.carer_ids == (carer.id,):
        _end(household, rooms, tx, person_id=person.id)
    _tell(household, by, [person], f"ended {carer.name}'s time as your carer.", tx)
    _tell(household, by, household.carers_of(person), f"ended {carer.name}'s time as {person.name}'s carer.", tx)
    return roster_changed(household.id, tx)


def alert_first(household: Household, carer: Member, person: Member, tx: Transaction, *, by: Member | None) -> None:
    _check_looks_after(by, person, tx)
    _check_is_a_carer(carer, person)
    _store_order(person, sorted(person.carer_ids, key=lambda each: each != carer.id), tx)
    roster_changed(household.id, tx)


def name_proxy(
    household: Household, proxy: Member | None, person: Member, tx: Transaction, *, by: Member | None
) -> Household:
    """With None, the person acts for themselves again."""
    _check_may_arrange(by, person, tx)
    if person.role is Role.CHILD:
        raise Invalid("A child needs no proxy: their guardians act for them.")
    if (proxy and proxy.id) == person.proxy_id:
        return household
    _end(household, proxies, tx, person_id=person.id)
    if proxy:
        _check_is_a_carer(proxy, person)
        named = {"person_id": person.id, "proxy_id": proxy.id, "named_by": by and by.id, "named_at": tx.now}
        tx.execute(insert(proxies).values(household_id=household.id, **named))
    change = f"named {proxy.name} to act for" if proxy else "decided that nobody acts for"
    _tell(household, by, [person], f"{change} you.", tx)
    _tell(household, by, household.carers_of(person), f"{change} {person.name}.", tx)
    return roster_changed(household.id, tx)


def assume_speaker(
    household: Household,
    connection: Connection,
    device: str | None,
    person: Member,
    tx: Transaction,
    *,
    by: Member | None,
) -> Room:
    """Take whoever speaks there, and gives no other name, to be the person. With no device, on all of them."""
    if not person.carer_ids:
        raise Invalid(f"{person.name} has no carer yet. Link one first.")
    _check_looks_after(by, person, tx)
    if not connection.shared:
        raise Invalid(f"{connection.label} is one member's own, so it knows who is speaking. Choose a shared speaker.")
    room = Room(connection.id, fold(checked_name(device, "A device's name")) if device else "", person.id)
    for taken in household.rooms:
        if taken == room:
            return room
        if (taken.connection_id, taken.device) == (room.connection_id, room.device):
            raise Invalid(f"That speaker is already taken to be {household.by_id[taken.person_id].name}.")
    tx.execute(insert(rooms).values(household_id=household.id, **vars(room)))
    told = [person, *household.carers_of(person), *(member for member in household.members if member.is_admin)]
    _tell(household, by, told, f"set {connection.label} to assume that it is {person.name} speaking.", tx)
    roster_changed(household.id, tx)
    return room


def stop_assuming(household: Household, room: Room, tx: Transaction, *, by: Member | None) -> None:
    _check_looks_after(by, household.by_id[room.person_id], tx)
    _end(household, rooms, tx, **vars(room))
    roster_changed(household.id, tx)


def end_care_of(member_id: str, tx: Transaction) -> None:
    """For someone who has gone for good. The roster already passes over them."""
    tx.execute(delete(care_links).where(or_(care_links.c.person_id == member_id, care_links.c.carer_id == member_id)))
    tx.execute(delete(proxies).where(or_(proxies.c.person_id == member_id, proxies.c.proxy_id == member_id)))
    tx.execute(delete(rooms).filter_by(person_id=member_id))


def end_again(household_id: str, ended: Set[str], tx: Transaction) -> None:
    """Whatever an old copy of the database has brought back."""
    for table in (proxies, rooms, care_links) if ended else ():
        tx.execute(delete(table).filter_by(household_id=household_id).where(table.c.id.in_(ended)))


def _end(household: Household, table: Table, tx: Transaction, **which: str) -> None:
    if ids := tx.execute(delete(table).filter_by(**which).returning(table.c.id)).scalars().all():
        tx.announce(Gone("ended", household.id, ids))


def _check_may_arrange(by: Member | None, person: Member, tx: Transaction) -> None:
    if by and not may_arrange_care(by, person, tx):
        raise NotAllowed(
            f"That is for {person.name} to decide, or whoever acts for them. "
            "An administrator decides only for an adult who has no password."
        )


def _check_looks_after(by: Member | None, person: Member, tx: Transaction) -> None:
    if by and by.id not in person.carer_ids:
        _check_may_arrange(by, person, tx)


def _check_is_a_carer(member: Member, person: Member) -> None:
    if member.id not in person.carer_ids:
        raise Invalid(f"{member.name} is not one of {person.name}'s carers.")


def _store_order(person: Member, carer_ids: Sequence[str], tx: Transaction) -> None:
    for place, carer_id in enumerate(carer_ids):
        tx.execute(update(care_links).filter_by(person_id=person.id, carer_id=carer_id).values(place=place))


def _tell(household: Household, by: Member | None, members: Sequence[Member], what: str, tx: Transaction) -> None:
    for member in dict.fromkeys(members):
        if member != by:
            notify(household.id, member, f"{by.name if by else 'Whoever runs Hearthkeep'} {what}", tx)
