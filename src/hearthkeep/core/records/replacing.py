"""A record that is no longer true becomes history, and can be made current again. Nothing here erases."""

from datetime import datetime

from sqlalchemy import delete, insert, update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.disputes import Dispute, Keep, close_dispute
from hearthkeep.core.records.following import have_descendants_follow
from hearthkeep.core.records.lineage import all_versions, versions_of
from hearthkeep.core.records.record import Link, Record
from hearthkeep.core.records.reviews import end_review
from hearthkeep.core.records.rights import check_is_only_words, may_correct, may_succeed
from hearthkeep.core.records.tables import links, records
from hearthkeep.errors import NotAllowed
from hearthkeep.store.changes import log_changes
from hearthkeep.store.transaction import Transaction


def may_replace(new: Record, old: Record, tx: Transaction) -> bool:
    return may_succeed(new, all_versions(old, tx))


def replace_record(caller: Caller, old: Record, new: Record, tx: Transaction) -> None:
    """From now on the two are versions of one memory, and are erased together."""
    tx.execute(insert(links).values(household_id=old.household_id, **_link(old, new)))
    _alter(caller, Action.REPLACED, old, tx, replaced_by=new.id)


def choices(caller: Caller, dispute: Dispute, tx: Transaction) -> list[Keep]:
    """How this caller may settle it. Only whoever answers for a record can give it up."""
    if caller.acted_for:
        return []
    versions = versions_of([dispute.older, dispute.newer], tx)
    older, newer = (may_correct(caller, versions[record.id]) for record in (dispute.older, dispute.newer))
    # A stranger's voice can take its own words back, but cannot lift the doubt that they cast on a member's.
    both = (older or newer) if caller.identified else (older and newer)
    return [keep for keep, allowed in ((Keep.NEWER, older), (Keep.OLDER, newer), (Keep.BOTH, both)) if allowed]


def settle_dispute(caller: Caller, dispute: Dispute, keep: Keep, tx: Transaction) -> None:
    """Also for a record and the one that it replaced, which undoes that."""
    newer, older = dispute.newer, dispute.older
    if person := caller.acted_for:
        raise NotAllowed(f"{caller.household.by_id[person.proxy_id or ''].name} looks after that for you.")
    if keep not in choices(caller, dispute, tx):
        raise NotAllowed("I can't settle that for whoever said the other one. Ask them to, on their Memories page.")
    close_dispute(dispute, tx)
    end_review(caller, dispute, tx)
    if older.replaced_by == newer.id:
        if keep is Keep.NEWER:
            return
        tx.execute(delete(links).filter_by(**_link(older, newer)))
        _alter(caller, Action.RESTORED, older, tx, replaced_by=None)
    if keep is Keep.NEWER and may_replace(newer, older, tx):
        replace_record(caller, older, newer, tx)
    elif keep is not Keep.BOTH:
        # Two members' words must not become one memory, which either could erase. So the wrong one just ends.
        _alter(caller, Action.REPLACED, older if keep is Keep.NEWER else newer, tx, expires_at=tx.now)


def renew(caller: Caller, record: Record, tx: Transaction) -> None:
    """For what has expired, or was given up by mistake, and is still true."""
    if not may_correct(caller, all_versions(record, tx)):
        raise NotAllowed("Only the member who said that, or a child's guardian, can bring it back.")
    _alter(caller, Action.RESTORED, record, tx, expires_at=None)


def set_expiry(caller: Caller, record: Record, at: datetime, tx: Transaction) -> None:
    """For what is true only for a while."""
    check_is_only_words(record)
    if not may_correct(caller, all_versions(record, tx)):
        raise NotAllowed("Only the member who said that, or a child's guardian, can have it expire.")
    _alter(caller, Action.SET_EXPIRY, record, tx, expires_at=at)


def _link(old: Record, new: Record) -> dict[str, str]:
    return {"record_id": new.id, "target_id": old.id, "kind": Link.REPLACES}


def _alter(caller: Caller, action: Action, record: Record, tx: Transaction, **columns: object) -> None:
    tx.execute(update(records).filter_by(id=record.id).values(columns))
    log_changes(record.household_id, [record.id], tx)
    have_descendants_follow(record, tx)
    note_in_audit(caller, action, [record.id], tx)
