"""Having the guardrail, where one is set, judge what could reach a child. No tool waits for it."""

from sqlalchemy import insert, select

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.consent import may_send
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import records
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.tables import screenings
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.children import cleared_for_a_child
from hearthkeep.surface.home import Home
from hearthkeep.surface.tool import Call

# Few enough that a slow guardrail cannot outlast a job's lease.
_AT_A_TIME = 8
_JUDGED = select(screenings.c.record_id).where(screenings.c.record_id == records.c.id).exists()


def screen_some(home: Home, household_id: str) -> bool:
    """True if there may be more. A guardrail that cannot be reached fails the job, which comes round again."""
    if (guardrail := home.models.guardrail) is None:
        return False
    with home.database.read() as tx:
        call = Hearing.in_a_job(home, household_id, tx).call
        waiting = _unscreened(call, guardrail.recipient)
    for record in waiting:
        allowed = cleared_for_a_child(record.text, [record], call.caller.household, home)
        with home.database.write(household_id) as tx:
            note_verdict(record, allowed, tx)
    return len(waiting) == _AT_A_TIME


def note_verdict(record: Record, allowed: bool, tx: Transaction) -> None:
    if tx.execute(select(records.c.id).filter_by(id=record.id).where(~_JUDGED)).first():
        tx.execute(insert(screenings).values(household_id=record.household_id, record_id=record.id, allowed=allowed))


def _unscreened(call: Call, recipient: str | None) -> list[Record]:
    """What the offline filter stops is not sent."""
    household, found = call.caller.household, {}
    for child in (member for member in household.members if member.role is Role.CHILD):
        as_the_child = at_this_machine(household, child, call.caller.connection.label)
        hearing = Hearing.of(Call(as_the_child, call.tx, call.home))
        for record in (entry.record for entry in hearing.shared(~_JUDGED)):
            if hearing.may_say(record.text) and may_send(household, [record], recipient, call.tx):
                found[record.id] = record
            if len(found) == _AT_A_TIME:
                break
    return list(found.values())[:_AT_A_TIME]
