"""Changing whom a record is about. Its words, and who said them, stay as they are."""

from dataclasses import replace

from sqlalchemy import update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.lineage import all_versions
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.rights import check_is_only_words, may_correct
from hearthkeep.core.records.tables import WORD_COLUMNS, record_words
from hearthkeep.core.records.withholding import withhold_if_touching
from hearthkeep.core.records.writing import append_words
from hearthkeep.errors import NotAllowed
from hearthkeep.store.changes import log_changes
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction


def change_subject(caller: Caller, record: Record, about: tuple[str, ...], tx: Transaction) -> Record:
    """With no names, it is about whomever its words name."""
    check_is_only_words(record)
    if not may_correct(caller, all_versions(record, tx)):
        raise NotAllowed("Only the member who said that, or a child's guardian, can change whom it is about.")
    changed = replace(record, about=about)
    # A row of words must never grow, so the old one is emptied and a new one appended.
    emptied = {column.name: None for column in WORD_COLUMNS} | {"record_id": new_id()}
    tx.execute(update(record_words).filter_by(record_id=record.id).values(emptied))
    append_words([changed], tx)
    withhold_if_touching(changed.household_id, [(changed, [])], tx)
    log_changes(record.household_id, [record.id], tx)
    note_in_audit(caller, Action.CHANGED_SUBJECT, [record.id], tx)
    return changed
