"""A proposal: something that was asked for, described once and for all, and waiting for an adult."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from functools import reduce

from sqlalchemy import ColumnElement, bindparam, insert, select, update

from hearthkeep.core.approvals.tables import proposals
from hearthkeep.core.household.audience import Audience, audience_for_words_of
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.reminders import remind
from hearthkeep.errors import Invalid, NoRecord, NotAllowed
from hearthkeep.language.phrasing import listed
from hearthkeep.store.ledger import Acting
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction

Details = Sequence[tuple[str, str]]

_OURS = select(proposals).where(proposals.c.household_id == bindparam("household"))
_WAITING = proposals.c.decision.is_(None) & (proposals.c.expires_at > bindparam("now"))


class Decision(StrEnum):
    APPROVED = "approved"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    BLOCKED = "blocked"


@dataclass(frozen=True, repr=False)
class Proposal:
    """`record` holds what was asked, and `line` what Hearthkeep said in reply. `details` are labelled, for the page."""

    id: str
    record: Record
    kind: str
    line: str
    details: Details
    expires_at: datetime
    nonce: str = field(default_factory=lambda: secrets.token_hex(16))
    decision: Decision | None = None
    decided_by: str | None = None

    def is_waiting(self, now: datetime) -> bool:
        return self.decision is None and now < self.expires_at


def audience_with_an_approver(caller: Caller, audience: Audience | None = None) -> Audience:
    """For a request that needs approval, and would otherwise have this audience.

    A proxy approves for whoever they act for. Where nobody else could, any proxy may.
    """
    household, audience = caller.household, audience or audience_of_a_request(caller)
    if person := caller.acted_for:
        return audience.with_proxy_of(person)
    if approvers(household, audience):
        return audience
    return reduce(Audience.with_proxy_of, [member for member in household.members if member.proxy_id], audience)


def audience_of_a_request(caller: Caller) -> Audience:
    """An adult answers for their own request, and a guardian for a child's. Anyone else's goes to all the adults."""
    member = caller.identified
    audience = audience_for_words_of(caller, None)
    if member and member.role is Role.CARER:
        for adult in (each for each in caller.household.members if each.role is Role.ADULT):
            audience = audience.including(adult, caller.household)
    return audience


def approvers(household: Household, audience: Audience) -> list[Member]:
    def in_their_own_right(member: Member) -> bool:
        return member.role is Role.ADULT and not member.proxy_id and audience.takes_in(member, household)

    return [m for m in household.members if in_their_own_right(m) or audience.acted_for_by(m, household)]


def whose_approval(caller: Caller, audience: Audience) -> str:
    """As in "needs your approval"."""
    asked = approvers(caller.household, audience)
    if asked == [caller.identified]:
        return "your"
    return f"{listed([member.name for member in asked], 'or')}'s" if len(asked) < 3 else "an adult's"


def propose(
    household: Household,
    record: Record,
    kind: str,
    line: str,
    details: Details,
    tx: Transaction,
    *,
    waits: timedelta,
    site: str | None,
) -> Proposal:
    """The message holds no words, and its link opens nothing for anyone who is not signed in."""
    if not (asked := approvers(household, record.audience)):
        raise NotAllowed("That needs an adult's approval, and there is no adult to ask.")
    proposal = Proposal(new_id(), record, kind, line, details, tx.now + waits)
    row = {name: getattr(proposal, name) for name in ("id", "kind", "line", "details", "nonce", "expires_at")}
    tx.execute(insert(proposals).values(household_id=household.id, record_id=record.id, asked_at=tx.now, **row))
    where = f"{site}/approvals/{proposal.id}" if site else "Open Approvals in Hearthkeep."
    for member in asked:
        remind(household, member, f"Something is waiting for your approval. {where}", [], tx)
    return proposal


def waiting_proposals(caller: Caller, tx: Transaction) -> list[Proposal]:
    return _visible(caller, tx, _WAITING)


def proposals_on(caller: Caller, records: Sequence[Record], tx: Transaction) -> dict[str, Proposal]:
    """By their record's id."""
    found = _visible(caller, tx, proposals.c.record_id.in_([record.id for record in records]))
    return {proposal.record.id: proposal for proposal in found}


def visible_proposal(caller: Caller, proposal_id: str, tx: Transaction) -> Proposal:
    for proposal in _visible(caller, tx, proposals.c.id == proposal_id):
        return proposal
    raise NoRecord


def may_approve(caller: Caller, proposal: Proposal) -> bool:
    return caller.in_person in approvers(caller.household, proposal.record.audience)


def decide(caller: Caller, proposal: Proposal, decision: Decision, tx: Transaction) -> None:
    """A proposal is decided once. Of two who try at the same moment, the second is refused."""
    if decision is not Decision.WITHDRAWN and not may_approve(caller, proposal):
        raise NotAllowed("Only an adult can approve or decline that.")
    undecided = update(proposals).filter_by(id=proposal.id, decision=None).where(proposals.c.expires_at > tx.now)
    if not tx.execute(undecided.values(decision=decision, decided_by=caller.member and caller.member.id)).rowcount:
        raise Invalid("That is no longer waiting, so nothing more was done.")
    if decision is Decision.APPROVED:
        tx.announce(Acting(caller.household.id, proposal.record.id))


def void_waiting(household_id: str, tx: Transaction) -> int:
    """After a restore: any of them may have been decided since."""
    waiting = (
        update(proposals).filter_by(household_id=household_id, decision=None).where(proposals.c.expires_at > tx.now)
    )
    return tx.execute(waiting.values(expires_at=proposals.c.asked_at)).rowcount


def _visible(caller: Caller, tx: Transaction, condition: ColumnElement[bool]) -> list[Proposal]:
    """The oldest first."""
    rows = tx.execute(_OURS.where(condition), {"household": caller.household.id, "now": tx.now}).all()
    records = {record.id: record for record in visible_by_id(caller, {row.record_id for row in rows}, tx)}
    found = [
        Proposal(
            id=row.id,
            record=records[row.record_id],
            kind=row.kind,
            line=row.line,
            details=[(label, value) for label, value in row.details],
            expires_at=row.expires_at,
            nonce=row.nonce,
            decision=Decision(row.decision) if row.decision else None,
            decided_by=row.decided_by,
        )
        for row in rows
        if row.record_id in records
    ]
    return sorted(found, key=lambda proposal: proposal.record.number)
