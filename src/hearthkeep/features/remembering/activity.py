"""What was done with a member's records, and what was done in their name, from the audit trail."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, func, select

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.connections import LOCAL, MODEL, connection_labels
from hearthkeep.core.household.household import Member
from hearthkeep.core.household.sessions import CONSOLE
from hearthkeep.core.records.audit import IDENTIFIED, Action
from hearthkeep.core.records.reading import visible_by_id, visible_to
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.rights import own_to
from hearthkeep.core.records.tables import audit, records
from hearthkeep.store.transaction import Transaction

_EXAMPLES = 3
_ONE_CALL = (audit.c.at, audit.c.action, audit.c.member_id, audit.c.assurance, audit.c.connection_id)


@dataclass(frozen=True)
class Deed:
    """What one call did. `examples` leaves out what has been erased since, and equally what has been hidden."""

    at: datetime
    action: Action
    by: Member | None
    assurance: Assurance
    via: str
    by_a_model: bool
    count: int
    examples: list[Record]


def deeds(caller: Caller, tx: Transaction, *, by_others: bool, changes: bool, limit: int, offset: int) -> list[Deed]:
    """The newest first."""
    household = caller.household
    wanted = [
        *_concerning(caller),
        *[~_surely(caller.in_person)] * by_others,
        *[audit.c.action != Action.READ] * changes,
    ]
    calls = select(*_ONE_CALL, func.count().label("touched")).where(*wanted).group_by(*_ONE_CALL)
    newest = calls.order_by(audit.c.at.desc(), func.max(audit.c.position).desc()).limit(limit).offset(offset)
    page, labels, found = tx.execute(newest).all(), connection_labels(household.id, tx), []
    # In one query, since working out which records are theirs is most of the work.
    entries = select(*_ONE_CALL, audit.c.record_id).where(*wanted, audit.c.at.in_({call.at for call in page}))
    touched = defaultdict(list)
    for entry in tx.execute(entries.order_by(audit.c.position)):
        touched[entry[:-1]].append(entry.record_id)
    for call in page:
        found.append(
            Deed(
                at=call.at,
                action=Action(call.action),
                by=household.by_id.get(call.member_id),
                assurance=Assurance(call.assurance),
                via=labels.get(call.connection_id, call.connection_id.removeprefix(LOCAL).removeprefix(MODEL)),
                by_a_model=call.connection_id.startswith(MODEL),
                count=call.touched,
                examples=visible_by_id(caller, dict.fromkeys(touched[call[:-1]][:_EXAMPLES]), tx),
            )
        )
    return found


def _concerning(caller: Caller) -> list[ColumnElement[bool]]:
    me, ours = caller.in_person, audit.c.household_id == caller.household.id
    # What they wrote is theirs even once it is erased, when only the trail knows whose it was.
    written = select(audit.c.record_id).where(ours, audit.c.member_id == me.id, audit.c.action == Action.WROTE)
    theirs = audit.c.record_id.in_(written.union(select(records.c.id).where(visible_to(caller), own_to(me))))
    in_their_name = _surely(me) & audit.c.action.not_in([Action.NARROWED_IN_TURN, Action.ERASED_IN_TURN])
    browsing = _surely(me) & (audit.c.action == Action.READ) & (audit.c.connection_id == LOCAL + CONSOLE)
    return [ours, theirs | in_their_name, ~browsing]


def _surely(member: Member) -> ColumnElement[bool]:
    return audit.c.member_id.is_not_distinct_from(member.id) & IDENTIFIED
