"""Forgetting erases. This is the one place where records end."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from sqlalchemy import delete, insert, select, update

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.audit import JUST_NOW, Action, just_said, note_in_audit, taken_up_by_a_member
from hearthkeep.core.records.lineage import (
    ITS_SOURCES,
    MADE_FROM_IT,
    NEWER,
    OLDER,
    maybe_linked,
    reached_from,
    versions_of,
)
from hearthkeep.core.records.reading import ever_stored, stored_by_id, visible_among, visible_by_id, withheld_from
from hearthkeep.core.records.record import ENTRY, NOTE, RULE, Record
from hearthkeep.core.records.rights import is_nobodys, is_own, may_dispose_of
from hearthkeep.core.records.tables import WORD_COLUMNS, record_words, records
from hearthkeep.store.changes import log_changes
from hearthkeep.store.jobs import schedule
from hearthkeep.store.ledger import Gone
from hearthkeep.store.transaction import Transaction, batches

SCRUB_JOB = "scrub"
VACUUM_JOB = "vacuum"
# Soon, but late enough that a run of erasures shares one rewrite of the file.
VACUUM_AFTER = timedelta(minutes=1)


@dataclass(frozen=True)
class Plan:
    """What an erasure would take, as far as the caller can see, and what is not theirs to erase."""

    going: list[Record]
    staying: list[Record]


@dataclass(frozen=True)
class Erasing:
    """Announced just before these records go, while what features keep beside them is still there."""

    household_id: str
    ids: Collection[str]


def plan_erasure(caller: Caller, chosen: Sequence[Record], tx: Transaction) -> Plan:
    """`chosen` must have been read in this transaction."""
    linked = maybe_linked(chosen, tx)
    versions = versions_of(linked, tx)
    allowed = {record.id: record for record in chosen if may_dispose_of(caller, versions.get(record.id, [record]))}
    others = _with_dependants((record.id for record in linked if record.id in allowed), tx) - allowed.keys()
    going = [*visible_among(caller, list(allowed.values()), tx), *visible_by_id(caller, others, tx)]
    # What a model made of these goes with them, and would only count the same words twice.
    going = [record for record in going if not record.is_by_a_model] or going
    return Plan(sorted(going, key=lambda record: record.number), [r for r in chosen if r.id not in allowed])


def plan_taking_back(caller: Caller, tx: Transaction) -> Plan:
    """Anyone may take back what they just said, even a note left for someone else, until another has a hand in it."""
    said = stored_by_id(caller.household.id, filter(None, [just_said(caller, tx)]), tx)
    if said and (entry := _entry_just_told(caller, said[0], tx)):
        return Plan([entry], [])
    if not said or said[0].kind != NOTE:
        return Plan([], [])
    record = said[0]
    if not caller.identified:
        versions = versions_of(said, tx)[record.id]
        theirs_alone = all(is_nobodys(version) and just_told(caller, version, tx) for version in versions)
        if theirs_alone and not taken_up_by_a_member([version.id for version in versions], tx):
            return Plan(versions, [])
    return plan_erasure(caller, visible_by_id(caller, [record.id], tx), tx)


def erase(caller: Caller, plan: Plan, tx: Transaction) -> None:
    planned = [record.id for record in plan.going]
    erased = _erase(caller.household.id, planned, tx)
    note_in_audit(caller, Action.ERASED, planned, tx)
    note_in_audit(caller, Action.ERASED_IN_TURN, erased.difference(planned), tx)


def erase_own_withheld(caller: Caller, tx: Transaction) -> None:
    """For someone who has asked for all of their words to go. A hard topic must not keep any back."""
    spared = stored_by_id(caller.household.id, withheld_from(caller, tx), tx)
    theirs = [record for record in spared if record.kind != RULE and is_own(caller, record)]
    if theirs:
        note_in_audit(caller, Action.ERASED_IN_TURN, _erase(caller.household.id, (r.id for r in theirs), tx), tx)


def erase_past_keeping(household_id: str, record_ids: Collection[str], tx: Transaction) -> None:
    """For what has been kept for as long as its owner chose."""
    if record_ids:
        _erase(household_id, record_ids, tx)


def erase_what_nobody_can_see(household: Household, tx: Transaction) -> None:
    """What a member kept to themselves goes when they have gone."""
    ours = select(records.c.audience).filter_by(household_id=household.id)
    audiences = map(Audience.from_stored, tx.execute(ours.distinct()).scalars())
    unseen = [audience.stored for audience in audiences if audience.is_deserted(household)]
    doomed = select(records.c.id).filter_by(household_id=household.id).where(records.c.audience.in_(unseen))
    # An earlier version that others can no longer see must not take the current one with it.
    if record_ids := tx.execute(doomed.where(records.c.replaced_by.is_(None))).scalars().all():
        _erase(household.id, record_ids, tx)


def erase_again(household_id: str, record_ids: Collection[str], tx: Transaction) -> None:
    """Apply the ledger's erasures to a database that is older than they are."""
    if revived := [record.id for record in stored_by_id(household_id, record_ids, tx)]:
        _erase(household_id, revived, tx)
    mark_as_erased(household_id, record_ids, tx)


def mark_as_erased(household_id: str, record_ids: Collection[str], tx: Transaction) -> None:
    """For ids that have no record here. They become all that an erased record leaves."""
    for record_id in set(record_ids) - ever_stored(record_ids, tx):
        tx.execute(insert(record_words), {"household_id": household_id, "record_id": record_id})


def just_told(caller: Caller, record: Record, tx: Transaction) -> bool:
    """By this speaker, to this device, only minutes ago."""
    told_here = (record.source.connection_id, record.source.device) == (caller.connection.id, caller.device)
    by_them = record.author_id == (caller.member.id if caller.member else None)
    return told_here and by_them and abs(tx.now - record.received_at) <= JUST_NOW


def _entry_just_told(caller: Caller, last_written: Record, tx: Transaction) -> Record | None:
    """It may be hidden from its speaker here, and something made from it may have been written since."""
    if last_written.kind == NOTE:
        return None
    behind = stored_by_id(caller.household.id, reached_from([last_written.id], tx, ITS_SOURCES), tx)
    # At a family table, a voice with no name speaks as whoever's turn it is.
    author = caller.household.by_id.get(last_written.author_id or "")
    speaker = caller if caller.identified else replace(caller, member=author)
    told = [record for record in behind if record.kind == ENTRY and just_told(speaker, record, tx)]
    entry = max(told, key=lambda record: record.number, default=None)
    return entry if entry and (caller.identified or not taken_up_by_a_member([entry.id], tx)) else None


def _with_dependants(record_ids: Iterable[str], tx: Transaction) -> set[str]:
    return reached_from(record_ids, tx, OLDER, NEWER, MADE_FROM_IT)


def _erase(household_id: str, record_ids: Iterable[str], tx: Transaction) -> set[str]:
    doomed = _with_dependants(record_ids, tx)
    tx.announce(Erasing(household_id, doomed))
    for batch in batches(doomed):
        emptied = dict.fromkeys(WORD_COLUMNS)
        tx.execute(update(record_words).where(record_words.c.record_id.in_(batch)).values(emptied))
        # Links, vectors and every feature's own rows go with the record, by their foreign keys.
        tx.execute(delete(records).where(records.c.id.in_(batch)))
    log_changes(household_id, doomed, tx)
    # The caller scrubs the log as soon as this commits. The job is for when it cannot.
    schedule(household_id, SCRUB_JOB, tx)
    schedule(household_id, VACUUM_JOB, tx, at=tx.now + VACUUM_AFTER)
    tx.announce(Gone("erased", household_id, doomed))
    return doomed
