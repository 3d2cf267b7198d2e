"""Setting a record aside, with all that was made from it, and releasing it. Nothing here erases.

`set_aside_by` marks those that somebody chose. A record is in quarantine while it or any of its sources is marked.
"""

from dataclasses import replace

from sqlalchemy import select, update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.lineage import ITS_SOURCES, MADE_FROM_IT, all_versions, reached_from
from hearthkeep.core.records.reading import stored_by_id, visible_record
from hearthkeep.core.records.record import LOGGED, RULE, Record
from hearthkeep.core.records.rights import check_is_only_words, may_correct
from hearthkeep.core.records.tables import records
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.store.changes import log_changes
from hearthkeep.store.transaction import Transaction, batches

_A_VOICE = "unidentified"


def may_quarantine(caller: Caller, record: Record, tx: Transaction) -> bool:
    """Whoever may correct it. A rule is not lifted this way, nor is a log hidden."""
    return record.kind not in (RULE, *LOGGED) and may_correct(caller, all_versions(record, tx))


def may_release(caller: Caller, record: Record, tx: Transaction) -> bool:
    """Neither a stranger's voice nor a child undoes what another member set aside."""
    by, member = _set_aside_by(record, tx), caller.identified
    entitled = by == _A_VOICE or (member is not None and (member.id == by or member.role is Role.ADULT))
    return by is not None and entitled and may_quarantine(caller, record, tx)


def quarantine(caller: Caller, record: Record, tx: Transaction) -> Record:
    """Take it out of every recall, brief and decision. Doing so twice changes nothing."""
    record = visible_record(caller, record.id, tx)
    check_is_only_words(record)
    if not may_quarantine(caller, record, tx):
        raise NotAllowed("Only the member who said that, or a child's guardian, can set it aside.")
    # Whoever could be overruled by the last one to set it aside does not take their place.
    if _set_aside_by(record, tx) is None or may_release(caller, record, tx):
        _mark(caller, Action.QUARANTINED, record, caller.identified.id if caller.identified else _A_VOICE, tx)
    return replace(record, quarantined_at=record.quarantined_at or tx.now)


def keep_set_aside(caller: Caller, record: Record, tx: Transaction) -> None:
    """For a record that the caller has just imported, and that was set aside where it came from."""
    _mark(caller, Action.QUARANTINED, record, caller.in_person.id, tx)


def release(caller: Caller, record: Record, tx: Transaction) -> Record:
    """What was also made from another record in quarantine stays there, and so may this record itself."""
    record = visible_record(caller, record.id, tx)
    marked = _set_aside_by(record, tx) is not None
    if not (may_release(caller, record, tx) if marked else may_quarantine(caller, record, tx)):
        raise NotAllowed("That is not yours to bring back. Ask whoever said it, or a child's guardian.")
    if marked:
        _mark(caller, Action.RELEASED, record, None, tx)
    elif record.quarantined_at:
        raise Invalid("That was made from another memory which is set aside. Bring that one back first.")
    return visible_record(caller, record.id, tx)


def _set_aside_by(record: Record, tx: Transaction) -> str | None:
    return tx.execute(select(records.c.set_aside_by).filter_by(id=record.id)).scalar()


def _mark(caller: Caller, action: Action, record: Record, by: str | None, tx: Transaction) -> None:
    tx.execute(update(records).filter_by(id=record.id).values(set_aside_by=by))
    affected = reached_from([record.id], tx, MADE_FROM_IT)
    marked = select(records.c.id).where(records.c.set_aside_by.is_not(None))
    holding = [
        record_id
        for batch in batches(reached_from(affected, tx, ITS_SOURCES))
        for record_id in tx.execute(marked.where(records.c.id.in_(batch))).scalars()
    ]
    held = reached_from(holding, tx, MADE_FROM_IT)
    changed = [
        each.id
        for each in stored_by_id(record.household_id, affected, tx)
        if bool(each.quarantined_at) != (each.id in held)
    ]
    for record_id in changed:
        tx.execute(update(records).filter_by(id=record_id).values(quarantined_at=tx.now if record_id in held else None))
    log_changes(record.household_id, changed, tx)
    note_in_audit(caller, action, [record.id], tx)
