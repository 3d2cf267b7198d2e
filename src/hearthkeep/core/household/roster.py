"""Creating households, adding their members, and loading both."""

import secrets
from collections.abc import Collection, Sequence
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from sqlalchemy import Row, bindparam, delete, insert, select, update

from hearthkeep.core.household.household import Household, Member, Role, Room, Standing
from hearthkeep.core.household.particulars import checked_name, checked_place, unused_name
from hearthkeep.core.household.tables import care_links, guardianships, members, nicknames, proxies, rooms
from hearthkeep.errors import Invalid
from hearthkeep.language.phrasing import listed
from hearthkeep.language.words import fold, tidy
from hearthkeep.store.ledger import Gone
from hearthkeep.store.schema import households, new_id
from hearthkeep.store.transaction import Transaction

_HOUSEHOLD = select(households).where(households.c.id == bindparam("id"))
_MAX_CACHED = 4096
_cached: dict[str, Household] = {}


def create_household(name: str, timezone: str, country: str | None, currency: str, tx: Transaction) -> Household:
    name = checked_name(name, "A household's name")
    place = checked_place(timezone, country, currency)
    if tx.execute(select(households.c.id).filter_by(name_key=fold(name))).first():
        raise Invalid(f"There is already a household called {name}.")
    household_id = new_id()
    tx.execute(
        insert(households).values(
            id=household_id,
            name=name,
            name_key=fold(name),
            **place,
            secret=secrets.token_hex(32),
            created_at=tx.now,
            roster_version=new_id(),
            last_change=0,
        )
    )
    return load_household(household_id, tx)


def move_household(household_id: str, timezone: str, country: str | None, currency: str, tx: Transaction) -> None:
    place = checked_place(timezone, country, currency)
    tx.execute(update(households).filter_by(id=household_id).values(**place, roster_version=new_id()))


def household_ids(tx: Transaction) -> list[str]:
    return list(tx.execute(select(households.c.id)).scalars())


def count_households(tx: Transaction) -> int:
    """None, one, or two for several."""
    return len(tx.execute(select(households.c.id).limit(2)).all())


def household_names(tx: Transaction) -> list[str]:
    return list(tx.execute(select(households.c.name).order_by(households.c.name_key)).scalars())


def household_called(name: str, tx: Transaction) -> Household:
    if household_id := tx.execute(select(households.c.id).filter_by(name_key=fold(tidy(name)))).scalar():
        return load_household(household_id, tx)
    raise Invalid("There is no household of that name. To see their names, run: hearthkeep household list")


def choose_household(name: str | None, tx: Transaction) -> Household:
    """The household with this name. Where there is only one, it need not be named."""
    first = select(households.c.id, households.c.name).order_by(households.c.name_key).limit(20)
    # PostgreSQL takes no NUL in a parameter, and no name has one.
    chosen = tx.execute(first if name is None else first.filter_by(name_key=fold(tidy(name)))).all()
    if len(chosen) == 1:
        return load_household(chosen[0].id, tx)
    if names := [row.name for row in tx.execute(first)]:
        raise Invalid(f"Choose the household with --household: {listed(names, 'or')}.")
    raise Invalid("There is no household here yet. Create one with: hearthkeep init NAME")


def load_household(household_id: str, tx: Transaction) -> Household:
    row = tx.execute(_HOUSEHOLD, {"id": household_id}).one()
    household = _cached.get(row.roster_version)
    if household is None:
        if len(_cached) >= _MAX_CACHED:
            _cached.clear()
        household = _cached[row.roster_version] = _read_roster(row, tx)
    return household


def forget_cached_rosters() -> None:
    _cached.clear()


def set_region(household_id: str, region: str | None, tx: Transaction) -> None:
    tx.execute(update(households).filter_by(id=household_id).values(region=region))
    roster_changed(household_id, tx)


def add_member(
    household_id: str,
    name: str,
    tx: Transaction,
    *,
    role: Role = Role.ADULT,
    is_admin: bool = False,
    born: date | None = None,
    guardians: Sequence[str] = (),
) -> Member:
    """Add someone. Naming a child's guardians records that they consent, and when."""
    household = load_household(household_id, tx)
    name = unused_name(household, name)
    if is_admin and role is not Role.ADULT:
        raise Invalid("Only an adult can be an administrator.")
    if born and born > household.day_of(tx.now):
        raise Invalid("That date of birth is in the future.")
    if role is Role.CHILD and not guardians:
        raise Invalid("A child is added with a guardian's consent. Name the guardian who gives it.")
    if role is not Role.CHILD and guardians:
        raise Invalid("Only a child has guardians. Add them with the role child.")
    consenting = {household.member(guardian) for guardian in guardians}
    _check_guardians(consenting)

    member_id = new_id()
    person = {"name": name, "name_key": fold(name), "role": role, "is_admin": is_admin, "born": born}
    person["standing"] = Standing.HERE
    tx.execute(insert(members).values(id=member_id, household_id=household_id, joined_at=tx.now, **person))
    for guardian in consenting:
        _record_consent(household_id, member_id, guardian, tx)
    return roster_changed(household_id, tx).by_id[member_id]


def add_nickname(household_id: str, member: Member, nickname: str, tx: Transaction) -> Member:
    nickname = unused_name(load_household(household_id, tx), nickname)
    tx.execute(insert(nicknames).values(household_id=household_id, member_id=member.id, nickname=nickname))
    return roster_changed(household_id, tx).by_id[member.id]


def remove_nickname(household_id: str, member: Member, nickname: str, tx: Transaction) -> None:
    tx.execute(delete(nicknames).filter_by(member_id=member.id, nickname=nickname))
    roster_changed(household_id, tx)


def add_guardian(household_id: str, child: Member, guardian: Member, tx: Transaction) -> None:
    _check_guardians([guardian])
    if guardian.id not in child.guardian_ids:
        _record_consent(household_id, child.id, guardian, tx)
        roster_changed(household_id, tx)


def end_guardianships(household_id: str, child: Member, tx: Transaction) -> None:
    tx.execute(delete(guardianships).filter_by(child_id=child.id))
    roster_changed(household_id, tx)


def alter_member(household_id: str, member: Member, tx: Transaction, **columns: object) -> Member:
    """The rules on who may change what are the caller's to keep."""
    tx.execute(update(members).filter_by(id=member.id).values(columns))
    return roster_changed(household_id, tx).by_id[member.id]


def mark_as_gone(household_id: str, member: Member, tx: Transaction) -> None:
    """For good. Their name is free for someone else."""
    tx.execute(delete(nicknames).filter_by(member_id=member.id))
    gone = {"standing": Standing.GONE, "left_at": member.left_at or tx.now, "is_admin": False, "born": None}
    alter_member(household_id, member, tx, name_key=member.id, **gone)
    tx.announce(Gone("left", household_id, [member.id]))


def _check_guardians(guardians: Collection[Member]) -> None:
    if unfit := [guardian.name for guardian in guardians if guardian.role is not Role.ADULT]:
        raise Invalid(f"A guardian must be an adult of this household, and {unfit[0]} is not.")


def _record_consent(household_id: str, child_id: str, guardian: Member, tx: Transaction) -> None:
    consent = {"child_id": child_id, "guardian_id": guardian.id, "consented_at": tx.now}
    tx.execute(insert(guardianships).values(household_id=household_id, **consent))


def roster_changed(household_id: str, tx: Transaction) -> Household:
    tx.execute(update(households).filter_by(id=household_id).values(roster_version=new_id()))
    return load_household(household_id, tx)


def _read_roster(row: Row[*tuple[Any, ...]], tx: Transaction) -> Household:
    people = tx.execute(select(members).filter_by(household_id=row.id).order_by("joined_at", "name_key")).all()
    nicks = tx.execute(select(nicknames).filter_by(household_id=row.id).order_by("id")).all()
    guarding = tx.execute(select(guardianships).filter_by(household_id=row.id)).all()
    here = {person.id for person in people if person.standing == Standing.HERE}
    caring = tx.execute(select(care_links).filter_by(household_id=row.id).order_by("place", "carer_id")).all()
    caring = [link for link in caring if {link.person_id, link.carer_id} <= here]
    acting = tx.execute(select(proxies).filter_by(household_id=row.id))
    proxy_of = {each.person_id: each.proxy_id for each in acting if {each.person_id, each.proxy_id} <= here}
    assumed = tuple(
        Room(room.connection_id, room.device, room.person_id)
        for room in tx.execute(select(rooms).filter_by(household_id=row.id).order_by("connection_id", "device"))
        if room.person_id in here
    )
    everyone = tuple(
        Member(
            id=person.id,
            name=person.name,
            role=Role(person.role),
            is_admin=person.is_admin,
            born=person.born,
            nicknames=tuple(nick.nickname for nick in nicks if nick.member_id == person.id),
            guardian_ids=frozenset(each.guardian_id for each in guarding if each.child_id == person.id) & here,
            standing=Standing(person.standing),
            left_at=person.left_at,
            carer_ids=tuple(link.carer_id for link in caring if link.person_id == person.id),
            proxy_id=proxy_of.get(person.id),
            journal_aloud=person.journal_aloud,
        )
        for person in people
    )
    roster = tuple(member for member in everyone if member.id in here)
    former = tuple(member for member in everyone if member.id not in here)
    zone = ZoneInfo(row.timezone)
    return Household(
        row.id,
        row.name,
        zone,
        row.country,
        row.currency,
        roster,
        former,
        row.roster_version,
        row.secret,
        row.region,
        assumed,
        row.history,
    )
