"""A record as callers get it: the memory in a result."""

from collections.abc import Sequence
from typing import Any

from hearthkeep.core.household.audience import HOUSEHOLD, Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.disputes import Dispute, disputes_over
from hearthkeep.core.records.follow_ups import is_follow_up
from hearthkeep.core.records.occasions import as_fields
from hearthkeep.core.records.record import TURN, Record
from hearthkeep.core.records.reliance import reliability
from hearthkeep.core.search.people import subject_names
from hearthkeep.surface.tool import Call


def memory(call: Call, record: Record) -> dict[str, Any]:
    return _memory(call, record, disputes_over(call.caller, [record], call.tx))


def _memory(call: Call, record: Record, disputes: Sequence[Dispute]) -> dict[str, Any]:
    household = call.caller.household
    # Reading the times in every turn of long talk would take longer than finding them did.
    times = "" if record.kind == TURN else call.home.indexes.occasions_in(record, household)
    expires = record.expires_at and household.written(record.expires_at)
    return {
        "id": record.id,
        "text": record.text,
        "said_by": record.source.said_by(household),
        "assurance": record.source.assurance.value,
        "said_at": household.written(record.source.said_at),
        "via": record.source.via,
        "origin": record.origin.value,
        "audience": _audience(call.caller, record.audience),
        "about": subject_names(record, household),
        "status": record.status(call.tx.now).value,
        "tags": list(record.tags),
        "ref": record.ref,
        "expires": expires,
        "reliability": reliability(record, disputes, call.tx.now).value,
        "when": as_fields(times),
        "follow_up": ("closed" if record.closed_at else "open") if is_follow_up(record) else None,
    }


def shown(call: Call, records: Sequence[Record]) -> list[dict[str, Any]]:
    """The memories for a result. Handing them out is what the audit trail calls a read."""
    note_in_audit(call.caller, Action.READ, [record.id for record in records], call.tx)
    disputes = disputes_over(call.caller, records, call.tx)
    return [_memory(call, record, disputes) for record in records]


def _audience(caller: Caller, audience: Audience) -> str:
    """In the words that the `audience` argument takes."""
    members = audience.named_members(caller.household)
    if not audience.is_household and members == [caller.member]:
        return "me"
    return ", ".join([HOUSEHOLD] * audience.is_household + [member.name for member in members])
