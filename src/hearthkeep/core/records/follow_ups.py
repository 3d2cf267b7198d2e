"""A note that leaves something to be done is a follow-up. Closing it leaves its words as they are."""

from dataclasses import replace

from sqlalchemy import update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.lineage import all_versions
from hearthkeep.core.records.record import NOTE, Record
from hearthkeep.core.records.rights import may_correct
from hearthkeep.core.records.tables import records
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.language.follow_ups import leaves_something_to_do
from hearthkeep.language.mentions import Reading, read
from hearthkeep.store.changes import log_changes
from hearthkeep.store.transaction import Transaction


def is_follow_up(record: Record, reading: Reading | None = None) -> bool:
    """Neither an e-mail nor an assistant sets the family tasks, and nor does a remark in a conversation."""
    told = record.kind == NOTE and record.origin.is_a_voice_at_home
    return told and leaves_something_to_do(reading or read(record.text))


def may_close(caller: Caller, record: Record, tx: Transaction) -> bool:
    """Whoever bought the bin bags can say so, whoever it was that asked for them."""
    return caller.is_an_adult or may_correct(caller, all_versions(record, tx))


def set_done(caller: Caller, record: Record, done: bool, tx: Transaction) -> Record:
    if not is_follow_up(record):
        raise Invalid("That memory leaves nothing to be done. If it is no longer true, correct it.")
    if not may_close(caller, record, tx):
        raise NotAllowed("Only whoever said that, or an adult who has given their name and PIN, can mark it as done.")
    if done == (record.closed_at is not None):
        return record
    changed = replace(record, closed_at=tx.now if done else None)
    tx.execute(update(records).filter_by(id=record.id).values(closed_at=changed.closed_at))
    log_changes(record.household_id, [record.id], tx)
    note_in_audit(caller, Action.CLOSED if done else Action.REOPENED, [record.id], tx)
    return changed
