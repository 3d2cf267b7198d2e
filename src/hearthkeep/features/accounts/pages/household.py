"""The household's members, and one page for each."""

from datetime import date

from hearthkeep.core.household import roster
from hearthkeep.core.household.connections import live_connections
from hearthkeep.core.household.household import Member, Role, Standing, check_is_an_administrator
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.particulars import read_birthday
from hearthkeep.core.household.pins import has_pin, hash_pin, set_pin
from hearthkeep.core.household.sessions import has_password
from hearthkeep.errors import Invalid, NoRecord, NotAllowed
from hearthkeep.features.accounts import membership
from hearthkeep.features.accounts.invitations import cancel_invitation, invitation_for, invite, may_invite
from hearthkeep.surface.pages.page import Change, MemberPage, MenuEntry, Redirect, Screen, Visit, by_button, writing


def members(visit: Visit) -> Screen:
    household, caller = visit.household, visit.caller
    removed = [m for m in household.former if m.standing is Standing.REMOVED and membership.may_remove(caller, m)]
    return Screen(
        "accounts/household.html",
        joined={member.id for member in household.members if has_password(member, visit.tx)},
        removed=removed,
        grace=membership.GRACE,
        unconnected=visit.member.is_admin and not live_connections(household.id, visit.tx),
    )


def new_member_form(visit: Visit) -> Screen:
    check_is_an_administrator(visit.member, "add someone")
    return Screen("accounts/new_member.html", adults=_adults(visit))


@writing
def add_member(visit: Visit) -> Screen | Redirect:
    fields = visit.fields
    if fields["role"] not in list(Role):
        raise Invalid("Choose whether they are an adult, a child or a carer.")
    role = Role(fields["role"])
    guardians = [adult for adult in _adults(visit) if adult.id in fields.all("guardians") and role is Role.CHILD]
    member = membership.admit(visit.caller, fields["name"], role, _birthday(fields["born"]), guardians, visit.tx)
    if role is Role.CHILD:
        return Redirect(f"/household/{member.id}", f"Added {member.name}.")
    return _invitation(visit, member)


def one_member(visit: Visit) -> Screen:
    member, caller, tx = _named(visit), visit.caller, visit.tx
    looks_after = membership.looks_after(caller, member)
    return Screen(
        "accounts/member.html",
        member=member,
        guardians=[adult for adult in _adults(visit) if adult.id in member.guardian_ids],
        other_adults=[adult for adult in _adults(visit) if adult.id not in member.guardian_ids],
        joined=has_password(member, tx),
        invitation=invitation_for(member, tx) if may_invite(caller, member) else None,
        has_pin=looks_after and has_pin(member, tx),
        looks_after=looks_after,
        may_invite=may_invite(caller, member),
        may_remove=membership.may_remove(caller, member),
        may_come_of_age=membership.may_come_of_age(caller, member, visit.local_now.date()),
    )


@writing
def make_link(visit: Visit) -> Screen:
    return _invitation(visit, _named(visit))


@writing
def cancel_link(visit: Visit) -> Redirect:
    member = _named(visit)
    if not may_invite(visit.caller, member):
        raise NotAllowed("Only someone who can make that link can cancel it.")
    cancel_invitation(member.id, visit.tx)
    return _back(member, "The link no longer works.")


@writing
def add_nickname(visit: Visit) -> Redirect:
    member = roster.add_nickname(visit.household.id, _to_nickname(visit), visit.fields["nickname"], visit.tx)
    return _back(member, f"{member.nicknames[-1]} now means {member.name}.")


@writing
def remove_nickname(visit: Visit) -> Redirect:
    member = _to_nickname(visit)
    roster.remove_nickname(visit.household.id, member, visit.fields["old_nickname"], visit.tx)
    return _back(member, "That nickname is gone.")


def change_pin(visit: Visit) -> Change:
    pin_hash = hash_pin(visit.fields["pin"])

    def change(visit: Visit) -> Redirect:
        member = _named(visit)
        if not membership.looks_after(visit.caller, member):
            raise NotAllowed("A PIN opens private memories, so only that member or their guardian can set it.")
        set_pin(visit.household.id, member, pin_hash, visit.tx)
        if member != visit.member:
            notify(visit.household.id, member, f"{visit.member.name} set a new PIN for you.", visit.tx)
        return _back(member, "The new PIN is set.")

    return change


@writing
def add_guardian(visit: Visit) -> Redirect:
    child, guardian = _named(visit), _named(visit, "guardian")
    membership.add_guardian(visit.caller, child, guardian, visit.tx)
    return _back(child, f"{guardian.name} is now a guardian of {child.name}.")


@writing
def change_administrator(visit: Visit) -> Redirect:
    member, is_admin = _named(visit), bool(visit.fields["is_admin"])
    membership.set_administrator(visit.caller, member, is_admin, visit.tx)
    return _back(member, f"{member.name} is {'now' if is_admin else 'no longer'} an administrator.")


def coming_of_age_form(visit: Visit) -> Screen:
    child = _named(visit)
    if not membership.may_come_of_age(visit.caller, child, visit.local_now.date()):
        raise NotAllowed("A guardian decides that, until the child is 18.")
    return Screen("accounts/come_of_age.html", member=child)


@writing
def come_of_age(visit: Visit) -> Redirect:
    child = _named(visit)
    membership.come_of_age(visit.caller, child, visit.tx)
    return _back(child, f"{child.name} is now an adult.")


def removal_form(visit: Visit) -> Screen:
    member = _named(visit)
    membership.check_may_remove(visit.caller, member)
    held = membership.connections_held_by(visit.household, member, visit.tx)
    shared = [connection.label for connection in held if connection.member_id != member.id]
    return Screen("accounts/remove.html", member=member, also_ending=shared, grace=membership.GRACE)


@writing
def remove(visit: Visit) -> Redirect:
    member = _named(visit)
    membership.remove(visit.caller, member, visit.tx)
    return Redirect("/household", f"{member.name} has been removed.")


@writing
def bring_back(visit: Visit) -> Redirect:
    if (member := visit.household.by_id.get(visit.fields["member"])) is None:
        raise NoRecord
    membership.bring_back(visit.caller, member, visit.tx)
    return _back(member, f"{member.name} is back, and can sign in as before.")


def _named(visit: Visit, field: str = "member") -> Member:
    for member in visit.household.members:
        if member.id == visit.fields[field]:
            return member
    raise NoRecord


def _to_nickname(visit: Visit) -> Member:
    member = _named(visit)
    if not (visit.member.is_admin or membership.looks_after(visit.caller, member)):
        raise NotAllowed("A nickname is set by that member, their guardian or an administrator.")
    return member


def _adults(visit: Visit) -> list[Member]:
    return [member for member in visit.household.members if member.role is Role.ADULT]


def _invitation(visit: Visit, member: Member) -> Screen:
    invitation = invite(visit.caller, member, visit.tx)
    return Screen("accounts/invitation.html", invitation=invitation, link=visit.site + invitation.path, site=visit.site)


def _birthday(written: str) -> date | None:
    return read_birthday(written) if written else None


def _back(member: Member, done: str) -> Redirect:
    return Redirect(f"/household/{member.id}", done)


_CHANGES = by_button(
    link=make_link,
    cancel_link=cancel_link,
    nickname=add_nickname,
    remove_nickname=remove_nickname,
    pin=change_pin,
    guardian=add_guardian,
    administrator=change_administrator,
)

PAGES = [
    MemberPage("/household", members, bring_back, MenuEntry("Household", "settings", 10)),
    MemberPage("/household/new", new_member_form, add_member),
    MemberPage("/household/{member}", one_member, _CHANGES),
    MemberPage("/household/{member}/come-of-age", coming_of_age_form, come_of_age),
    MemberPage("/household/{member}/remove", removal_form, remove),
]
