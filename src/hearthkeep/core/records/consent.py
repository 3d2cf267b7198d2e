"""Whose words may go to a model outside the household. Nobody's do until they agree, to that one recipient."""

from collections.abc import Collection

from sqlalchemy import delete, insert, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.records.lineage import ITS_SOURCES, reached_from
from hearthkeep.core.records.reading import stored_by_id
from hearthkeep.core.records.record import TURN, Record
from hearthkeep.core.records.tables import consents
from hearthkeep.errors import NotAllowed
from hearthkeep.store.transaction import Transaction


def may_send(household: Household, records: Collection[Record], recipient: str | None, tx: Transaction) -> bool:
    return not yet_to_agree(household, records, recipient, tx)


def yet_to_agree(household: Household, records: Collection[Record], recipient: str | None, tx: Transaction) -> set[str]:
    """What was made from other records carries their words too. A model at home has no recipient."""
    if recipient is None:
        return set()
    ids = {record.id for record in records}
    sources = stored_by_id(household.id, reached_from(ids, tx, ITS_SOURCES) - ids, tx)
    asked = {member_id for record in (*records, *sources) for member_id in _having_a_say(record, household)}
    return asked - agreeing(household, recipient, tx)


def may_send_words_of(caller: Caller, recipient: str | None, tx: Transaction) -> bool:
    """For what is said and not stored, such as a question."""
    asked = {caller.identified.id} if caller.identified else _anyone_at_home(caller.household)
    return recipient is None or asked <= agreeing(caller.household, recipient, tx)


def may_send_anything(household: Household, recipient: str | None, tx: Transaction) -> bool:
    """For words that may quote any record. Someone who has left can no longer agree, and their words may remain."""
    return recipient is None or household.by_id.keys() <= agreeing(household, recipient, tx)


def agreeing(household: Household, recipient: str, tx: Transaction) -> set[str]:
    """A guardian's yes for a child ends with the guardianship."""
    given = tx.execute(select(consents).filter_by(household_id=household.id, recipient=recipient))
    by_whom = {row.member_id: row.given_by for row in given}
    return {member.id for member in household.members if by_whom.get(member.id) in _deciders(member)}


def decided_for_by(member: Member, household: Household) -> list[Member]:
    """Themselves first, unless they are a child, and then their children."""
    return sorted((each for each in household.members if member.id in _deciders(each)), key=lambda each: each != member)


def set_consent(caller: Caller, member: Member, recipient: str, agrees: bool, tx: Transaction) -> None:
    if caller.in_person.id not in _deciders(member):
        raise NotAllowed("Each member decides that for themselves, and a guardian for a child.")
    theirs = {"household_id": caller.household.id, "member_id": member.id, "recipient": recipient}
    tx.execute(delete(consents).filter_by(**theirs))
    if agrees:
        tx.execute(insert(consents).values(**theirs, given_by=caller.in_person.id, given_at=tx.now))


def drop_consents(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(consents).filter_by(member_id=member_id))


def _having_a_say(record: Record, household: Household) -> set[str]:
    """Whoever saved it, and whoever spoke it. A voice that is not known could be anyone's."""
    source = record.source
    named = {each for each in (record.author_id, source.speaker_id) if each}
    known = source.assurance.identifies or (record.kind == TURN and source.speaker_id is not None)
    return named if known or record.is_by_a_model else named | _anyone_at_home(household)


def _anyone_at_home(household: Household) -> set[str]:
    return {member.id for member in household.at_home}


def _deciders(member: Member) -> frozenset[str]:
    return member.guardian_ids if member.role is Role.CHILD else frozenset({member.id})
