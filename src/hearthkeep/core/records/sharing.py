"""Changing who may see a record."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import update

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household, Role
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.lineage import ITS_SOURCES, MADE_FROM_IT, OLDER, all_versions, reached_from
from hearthkeep.core.records.reading import stored_by_id
from hearthkeep.core.records.record import ENTRY, Record
from hearthkeep.core.records.rights import check_is_only_words, may_dispose_of
from hearthkeep.core.records.tables import records
from hearthkeep.errors import NotAllowed
from hearthkeep.store.changes import log_changes
from hearthkeep.store.ledger import Shared
from hearthkeep.store.transaction import Transaction


def change_audience(caller: Caller, record: Record, wanted: Audience, tx: Transaction) -> Record:
    """Narrowing reaches its earlier versions and all that was made from it. Widening reaches nothing else."""
    check_is_only_words(record)
    versions = all_versions(record, tx)
    if not may_dispose_of(caller, versions):
        raise NotAllowed("Only the member who said that, or a child's guardian, can change who sees it.")
    household, audience = caller.household, wanted
    for version in versions:
        audience = audience.including(household.by_id.get(version.author_id or ""), household)
    if not audience.admits(caller):
        audience = audience.including(caller.member, household)
    if record.kind == ENTRY:
        audience = _for_an_entry(caller, record, audience)
    for source in stored_by_id(household.id, reached_from([record.id], tx, ITS_SOURCES) - {record.id}, tx):
        audience = audience.within(source.audience, household)

    changed = _narrowed_from(record.id, audience, household, tx) | {record.id: audience}
    store_audiences(household.id, changed, tx)
    note_in_audit(caller, Action.CHANGED_AUDIENCE, [record.id], tx)
    note_in_audit(caller, Action.NARROWED_IN_TURN, changed.keys() - {record.id}, tx)
    return replace(record, audience=audience)


def store_audiences(household_id: str, audiences: Mapping[str, Audience], tx: Transaction) -> None:
    """By record id. The one place where an audience changes, so that the ledger hears of each change."""
    for record_id, audience in audiences.items():
        tx.execute(update(records).filter_by(id=record_id).values(audience=audience.stored))
    log_changes(household_id, audiences, tx)
    tx.announce(Shared(household_id, {record_id: audience.stored for record_id, audience in audiences.items()}))


def narrow_again(household: Household, latest: Mapping[str, str], tx: Transaction) -> int:
    """Apply the ledger's audiences to an older database, widening none. Gives the number of records that change."""
    changed: set[str] = set()
    for record in stored_by_id(household.id, latest, tx):
        if narrowed := _narrowed_from(record.id, Audience.from_stored(latest[record.id]), household, tx):
            store_audiences(household.id, narrowed, tx)
            changed |= narrowed.keys()
    return len(changed)


def _narrowed_from(record_id: str, audience: Audience, household: Household, tx: Transaction) -> dict[str, Audience]:
    """Whichever of it, its earlier versions and what was made from it reach further than this audience."""
    reached = stored_by_id(household.id, reached_from([record_id], tx, OLDER, MADE_FROM_IT), tx)
    return {
        each.id: within for each in reached if (within := each.audience.within(audience, household)) != each.audience
    }


def _for_an_entry(caller: Caller, entry: Record, audience: Audience) -> Audience:
    household = caller.household
    by_a_child = caller.member is not None and caller.member.role is Role.CHILD
    if by_a_child and audience.within(entry.audience, household) != audience:
        raise NotAllowed("Sharing your journal is for your grown-ups to decide. You can ask them.")
    return audience.in_the_journal_of(household.by_id[entry.author_id or ""], household)
