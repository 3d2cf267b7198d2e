"""Changes to who belongs, made by a member: adding, removing, leaving, guardians and coming of age."""

from collections.abc import Sequence
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from hearthkeep.core.household import roster
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.connections import Connection, live_connections, revoke
from hearthkeep.core.household.household import Household, Member, Role, Standing, check_is_an_administrator
from hearthkeep.core.household.notices import clear_notices, notify
from hearthkeep.core.household.pins import remove_pin
from hearthkeep.core.household.sessions import end_sessions_of
from hearthkeep.core.household.speakers import end_speaker_tokens
from hearthkeep.core.records.erasure import erase, erase_own_withheld, erase_what_nobody_can_see, plan_erasure
from hearthkeep.core.records.reading import visible_records
from hearthkeep.core.records.rights import own_to
from hearthkeep.errors import NotAllowed
from hearthkeep.features.accounts.invitations import cancel_invitation, cancel_invitations_by
from hearthkeep.features.accounts.passwords import remove_password
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.timekeeper import DOUBT
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Restoring
from hearthkeep.surface.home import Home

FAREWELL_JOB = "farewell"
# Long enough to notice a mistake, or for a quarrel to pass.
GRACE = timedelta(days=30)
OF_AGE = relativedelta(years=18)


def looks_after(caller: Caller, member: Member) -> bool:
    """The member themselves, or their guardian."""
    return caller.in_person.id in {member.id, *member.guardian_ids}


def admit(
    caller: Caller, name: str, role: Role, born: date | None, guardians: Sequence[Member], tx: Transaction
) -> Member:
    me, household = _administrator(caller), caller.household
    member = roster.add_member(household.id, name, tx, role=role, born=born, guardians=[g.name for g in guardians])
    for guardian in set(guardians) - {me}:
        notify(household.id, guardian, f"{me.name} added {member.name}, with you as a guardian who consents.", tx)
    return member


def set_administrator(caller: Caller, member: Member, is_admin: bool, tx: Transaction) -> None:
    me, household = _administrator(caller), caller.household
    if is_admin and member.role is not Role.ADULT:
        raise NotAllowed("Only an adult can be an administrator.")
    if not is_admin:
        _check_another_administrator(household, member)
        cancel_invitations_by(member, tx)
    roster.alter_member(household.id, member, tx, is_admin=is_admin)
    if member != me:
        change = "made you an administrator" if is_admin else "ended your role as an administrator"
        notify(household.id, member, f"{me.name} {change}.", tx)


def add_guardian(caller: Caller, child: Member, guardian: Member, tx: Transaction) -> None:
    """A guardian sees all of the child's memories, so only a guardian can add another."""
    me, household = _guardian(caller, child), caller.household
    roster.add_guardian(household.id, child, guardian, tx)
    for told in {child.id, guardian.id, *child.guardian_ids} - {me.id}:
        notify(household.id, household.by_id[told], f"{me.name} made {guardian.name} a guardian of {child.name}.", tx)


def may_come_of_age(caller: Caller, child: Member, today: date) -> bool:
    me = caller.in_person
    old_enough = me == child and child.born is not None and child.born + OF_AGE <= today
    return child.role is Role.CHILD and (me.id in child.guardian_ids or old_enough)


def come_of_age(caller: Caller, child: Member, tx: Transaction) -> None:
    """Their guardians lose sight of their memories, and every way in that a guardian may have set up for them."""
    household = caller.household
    if not may_come_of_age(caller, child, household.day_of(tx.now)):
        raise NotAllowed("A guardian decides that, until the child is 18.")
    roster.end_guardianships(household.id, child, tx)
    roster.alter_member(household.id, child, tx, role=Role.ADULT)
    theirs = [c for c in live_connections(household.id, tx) if c.member_id == child.id and c.created_by != child.id]
    revoke(household.id, [connection.id for connection in theirs], tx)
    remove_pin(child, tx)
    cancel_invitation(child.id, tx)
    sentence = "You are now an adult here, and your memories are yours alone."
    notify(household.id, child, f"{sentence} Choose a new PIN, and a new password if anyone else knows yours.", tx)
    for guardian_id in child.guardian_ids - {caller.in_person.id}:
        notify(household.id, household.by_id[guardian_id], f"{child.name} has come of age, and has no guardians.", tx)


def may_remove(caller: Caller, member: Member) -> bool:
    me = caller.in_person
    return me != member and (me.id in member.guardian_ids if member.role is Role.CHILD else me.is_admin)


def check_may_remove(caller: Caller, member: Member) -> None:
    if not may_remove(caller, member):
        raise NotAllowed("An administrator removes an adult or a carer, and a guardian removes a child.")
    _check_can_be_spared(caller.household, member)


def remove(caller: Caller, member: Member, tx: Transaction) -> None:
    """They are shut out at once. What only they could see is kept, unseen, until the grace has run out."""
    household = caller.household
    check_may_remove(caller, member)
    _shut_out(household, member, tx)
    roster.alter_member(household.id, member, tx, standing=Standing.REMOVED, left_at=tx.now, is_admin=False)
    schedule(household.id, FAREWELL_JOB, tx, subject_id=member.id, at=tx.now + GRACE)
    sentence = f"{caller.in_person.name} removed you from {household.name}."
    notify(household.id, member, f"{sentence} Your private memories are erased after {GRACE.days} days.", tx)


def bring_back(caller: Caller, member: Member, tx: Transaction) -> None:
    if member.standing is not Standing.REMOVED or not may_remove(caller, member):
        raise NotAllowed("Only someone who could remove them can bring them back, and only in time.")
    roster.alter_member(caller.household.id, member, tx, standing=Standing.HERE, left_at=None)
    notify(caller.household.id, member, f"{caller.in_person.name} brought you back to {caller.household.name}.", tx)


def check_may_leave(caller: Caller) -> None:
    if caller.in_person.role is Role.CHILD:
        raise NotAllowed("A child leaves with a guardian's help. Ask one of yours.")
    _check_can_be_spared(caller.household, caller.in_person)


def leave(caller: Caller, tx: Transaction, *, erasing_shared: bool) -> None:
    me, household = caller.in_person, caller.household
    check_may_leave(caller)
    _shut_out(household, me, tx)
    if erasing_shared:
        erase(caller, plan_erasure(caller, visible_records(caller, tx, own_to(me)), tx), tx)
        erase_own_withheld(caller, tx)
    _go_for_good(household, me, tx)
    for administrator in (member for member in household.members if member.is_admin and member != me):
        notify(household.id, administrator, f"{me.name} has left {household.name}.", tx)


def say_farewell(home: Home, job: Job) -> None:
    with home.database.write(job.household_id) as tx:
        household = roster.load_household(job.household_id, tx)
        member = household.by_id[job.subject_id]
        if member.standing is Standing.REMOVED and member.left_at:
            if member.left_at + GRACE <= home.timekeeper.settled(tx.now):
                _go_for_good(household, member, tx)
            else:
                # They were brought back and removed again, or the clock has jumped.
                at = member.left_at + GRACE if member.left_at + GRACE > tx.now else tx.now + DOUBT
                schedule(household.id, FAREWELL_JOB, tx, subject_id=member.id, at=at)


def begin_the_grace_again(restoring: Restoring, tx: Transaction) -> None:
    """They may have been brought back since the backup, and must not lose their memories to an old date."""
    household = restoring.household
    for member in household.former:
        if member.standing is Standing.REMOVED:
            roster.alter_member(household.id, member, tx, left_at=tx.now)
            schedule(household.id, FAREWELL_JOB, tx, subject_id=member.id, at=tx.now + GRACE)


def clear_account(member_id: str, tx: Transaction) -> None:
    remove_password(member_id, tx)
    clear_notices(member_id, tx)


def connections_held_by(household: Household, member: Member, tx: Transaction) -> list[Connection]:
    """Their own, and those that they set up for others, whose tokens they may have kept."""
    return [c for c in live_connections(household.id, tx) if member.id in (c.member_id, c.created_by)]


def _check_can_be_spared(household: Household, member: Member) -> None:
    _check_another_administrator(household, member)
    for child in household.members:
        if child.guardian_ids == {member.id}:
            raise NotAllowed(f"{member.name} is {child.name}'s only guardian. {child.name} needs another one first.")


def _shut_out(household: Household, member: Member, tx: Transaction) -> None:
    revoke(household.id, [connection.id for connection in connections_held_by(household, member, tx)], tx)
    end_sessions_of(member, tx)
    end_speaker_tokens(member, tx)
    cancel_invitation(member.id, tx)
    cancel_invitations_by(member, tx)


def _go_for_good(household: Household, member: Member, tx: Transaction) -> None:
    remove_pin(member, tx)
    roster.mark_as_gone(household.id, member, tx)
    erase_what_nobody_can_see(roster.load_household(household.id, tx), tx)


def _check_another_administrator(household: Household, member: Member) -> None:
    if member.is_admin and not any(other.is_admin and other != member for other in household.members):
        raise NotAllowed(f"{member.name} is the only administrator. Make another adult one first.")


def _administrator(caller: Caller) -> Member:
    check_is_an_administrator(caller.in_person, "do that")
    return caller.in_person


def _guardian(caller: Caller, child: Member) -> Member:
    if caller.in_person.id not in child.guardian_ids:
        raise NotAllowed(f"Only a guardian of {child.name} can do that.")
    return caller.in_person
