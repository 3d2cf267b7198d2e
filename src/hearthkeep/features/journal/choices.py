"""What an adult has chosen for their own journal, or a guardian for a child's."""

from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.household.roster import alter_member
from hearthkeep.core.records.consent import decided_for_by
from hearthkeep.core.records.tables import records
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.journal.tables import journal_choices, journal_entries
from hearthkeep.store.transaction import Transaction

_KEPT_FOR = {"1": 1, "2": 2, "5": 5, "10": 10, "always": None}


@dataclass(frozen=True)
class Choices:
    """With no `kept_years`, entries stay until deleted. `aloud` is for an adult, and the last two are for a child."""

    kept_years: int | None = 1
    aloud: bool = False
    spoken_at_home: bool = False
    nudges: bool = False


def years_from(words: str) -> int | None:
    if words not in _KEPT_FOR:
        raise Invalid("Choose how long entries are kept: 1, 2, 5 or 10 years, or always.")
    return _KEPT_FOR[words]


def choices_for(member: Member, tx: Transaction) -> Choices:
    row = tx.execute(select(journal_choices).filter_by(member_id=member.id)).first()
    if row is None:
        return Choices(aloud=member.journal_aloud)
    guardians = member.guardian_ids
    return Choices(
        row.kept_years, member.journal_aloud, row.spoken_allowed_by in guardians, row.nudges_allowed_by in guardians
    )


def may_be_spoken_at_home(child: Member, tx: Transaction) -> bool:
    """Whether their words may travel in a thread or on the radio, where anyone at home can hear them."""
    return child.role is Role.CHILD and choices_for(child, tx).spoken_at_home


def children_spoken_at_home(household: Household, tx: Transaction) -> list[Member]:
    return [member for member in household.members if may_be_spoken_at_home(member, tx)]


def check_may_decide(caller: Caller, member: Member) -> None:
    if member not in decided_for_by(caller.in_person, caller.household):
        raise NotAllowed("Each adult decides that for themselves, and a guardian for a child.")


def choose(caller: Caller, member: Member, chosen: Choices, tx: Transaction) -> None:
    check_may_decide(caller, member)
    decider, household = caller.in_person, caller.household
    for_a_child = member.role is Role.CHILD
    if chosen.kept_years != choices_for(member, tx).kept_years:
        _withdraw_notice(member, tx)
    drop_choices(member.id, tx)
    tx.execute(
        insert(journal_choices).values(
            household_id=household.id,
            member_id=member.id,
            kept_years=chosen.kept_years,
            spoken_allowed_by=decider.id if for_a_child and chosen.spoken_at_home else None,
            nudges_allowed_by=decider.id if for_a_child and chosen.nudges else None,
        )
    )
    if not for_a_child and chosen.aloud != member.journal_aloud:
        alter_member(household.id, member, tx, journal_aloud=chosen.aloud)


def drop_choices(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(journal_choices).filter_by(member_id=member_id))


def _withdraw_notice(member: Member, tx: Transaction) -> None:
    theirs = journal_entries.c.record_id.in_(select(records.c.id).filter_by(author_id=member.id))
    tx.execute(update(journal_entries).where(theirs).values(goes_at=None))
