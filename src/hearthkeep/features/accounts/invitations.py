"""Links by which a member chooses a password: their first, or one in place of a lost one.

Whoever makes such a link could use it themselves. So the member is told, and if they have anything to
protect, the link works only after a day, in which they can cancel it.
"""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household, Member, Standing
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.roster import count_households, load_household
from hearthkeep.core.household.sessions import has_password
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.core.records.audit import has_used_hearthkeep
from hearthkeep.errors import NotAllowed
from hearthkeep.features.accounts.passwords import new_recovery_code, set_password
from hearthkeep.features.accounts.tables import invitations, setup_links
from hearthkeep.store.transaction import Transaction

WAIT = timedelta(days=1)
LASTS = timedelta(days=7)


@dataclass(frozen=True)
class Invitation:
    household: Household
    member: Member
    usable_from: datetime
    issued_by: Member | None
    path: str = field(default="", repr=False)


def may_invite(caller: Caller, member: Member) -> bool:
    me = caller.in_person
    return me != member and member.standing is Standing.HERE and (me.is_admin or me.id in member.guardian_ids)


def invite(caller: Caller, member: Member, tx: Transaction) -> Invitation:
    if not may_invite(caller, member):
        raise NotAllowed("Only an administrator, or a child's guardian, can make a link for someone.")
    household, me = caller.household, caller.in_person
    # A guardian already sees all that their child does.
    waits = _has_an_account(household, member, tx) and me.id not in member.guardian_ids
    return issue_invitation(household, member, tx, by=me, wait=WAIT if waits else timedelta())


def issue_invitation(
    household: Household, member: Member, tx: Transaction, *, by: Member | None = None, wait: timedelta = timedelta()
) -> Invitation:
    """Without `by`, it comes from whoever controls the machine."""
    cancel_invitation(member.id, tx)
    token, token_hash = new_token("join")
    link = {"issued_by": by and by.id, "usable_from": tx.now + wait, "expires_at": tx.now + wait + LASTS}
    tx.execute(
        insert(invitations).values(household_id=household.id, member_id=member.id, token_hash=token_hash, **link)
    )
    if has_password(member, tx) or wait:
        cancel = " It works in a day. If you didn't ask for it, sign in to cancel it." if wait else ""
        notify(household.id, member, f"{_maker(by)} made a link that sets your Hearthkeep password.{cancel}", tx)
        for guardian_id in member.guardian_ids - {by and by.id}:
            sentence = f"{_maker(by)} made a link that sets {member.name}'s Hearthkeep password."
            notify(household.id, household.by_id[guardian_id], sentence, tx)
    return Invitation(household, member, tx.now + wait, by, f"/join/{token}")


def invitation_with(token: str, tx: Transaction) -> Invitation | None:
    return _invitation(tx, token_hash=hash_token(token))


def invitation_for(member: Member, tx: Transaction) -> Invitation | None:
    return _invitation(tx, member_id=member.id)


def accept(invitation: Invitation, password_hash: str, tx: Transaction) -> str:
    """Returns their new recovery code."""
    household, member = invitation.household, invitation.member
    if _has_an_account(household, member, tx) and (invitation.issued_by or has_password(member, tx)):
        maker = _maker(invitation.issued_by)
        notify(household.id, member, f"{maker} made a link, and it was used to set your Hearthkeep password.", tx)
    cancel_invitation(member.id, tx)
    set_password(household.id, member, password_hash, tx)
    return new_recovery_code(member, tx)


def cancel_invitation(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(invitations).filter_by(member_id=member_id))


def cancel_invitations_by(member: Member, tx: Transaction) -> None:
    tx.execute(delete(invitations).filter_by(issued_by=member.id))


def issue_setup_link(tx: Transaction) -> str:
    """The path at which the first household is created."""
    tx.execute(delete(setup_links))
    token, token_hash = new_token("setup")
    tx.execute(insert(setup_links).values(token_hash=token_hash, expires_at=tx.now + LASTS))
    return f"/setup/{token}"


def opens_setup(token: str, tx: Transaction) -> bool:
    issued = select(setup_links).filter_by(token_hash=hash_token(token)).where(setup_links.c.expires_at > tx.now)
    return tx.execute(issued).first() is not None and not count_households(tx)


def _invitation(tx: Transaction, **which: str) -> Invitation | None:
    row = tx.execute(select(invitations).filter_by(**which).where(invitations.c.expires_at > tx.now)).first()
    if row is None:
        return None
    household = load_household(row.household_id, tx)
    return Invitation(household, household.by_id[row.member_id], row.usable_from, household.by_id.get(row.issued_by))


def _has_an_account(household: Household, member: Member, tx: Transaction) -> bool:
    return has_password(member, tx) or has_used_hearthkeep(household.id, member, tx)


def _maker(member: Member | None) -> str:
    return member.name if member else "Someone at the server"
