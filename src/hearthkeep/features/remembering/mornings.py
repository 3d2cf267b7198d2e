"""Open follow-ups, once a day: in the first brief, and in a message for those who want one."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from sqlalchemy import bindparam, delete, insert, select

from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.household import Household, Member, Standing
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.occasions import occasions_of
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.reminders import remind
from hearthkeep.core.search.view import View
from hearthkeep.features.remembering.follow_ups import follow_ups_in
from hearthkeep.features.remembering.tables import briefed, morning_messages
from hearthkeep.language.phrasing import counted, quotation
from hearthkeep.language.times import Edge
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import BriefPart, Restoring
from hearthkeep.surface.home import Home
from hearthkeep.surface.memories import shown
from hearthkeep.surface.tool import Call

MORNING_JOB = "morning_message"
# After this, a reminder only nags. The follow-up stays on its page, and in `reflect`.
BROUGHT_UP_FOR = timedelta(days=30)
_LISTED = 10
_QUOTED = 12
# A brief at one in the morning belongs to the evening before.
_DAY_BEGINS = timedelta(hours=4)
_TOO_LATE = timedelta(hours=6)

_BRIEFED_ON = select(briefed.c.day).filter_by(household_id=bindparam("household_id"), listener=bindparam("listener"))


@dataclass(frozen=True)
class MorningMessage:
    hour: int
    with_words: bool


def due_follow_ups(call: Call, view: View) -> list[Record]:
    return [each for each in follow_ups_in(view, call) if _is_due(each, call.caller.household, call.local_now)]


def follow_ups_part(call: Call, view: View) -> BriefPart:
    caller, due = call.caller, due_follow_ups(call, view)
    lists = {"follow_ups": shown(call, due[:_LISTED])}
    who = {"household_id": caller.household.id, "listener": (caller.identified or caller.connection).id}
    today = (call.local_now - _DAY_BEGINS).date()
    if not due or call.tx.execute(_BRIEFED_ON, who).scalar() == today:
        return BriefPart("", lists)

    def note(tx: Transaction) -> None:
        tx.execute(delete(briefed).filter_by(**who))
        tx.execute(insert(briefed).values(**who, day=today))

    more = f" And {len(due) - 1} more." * (len(due) > 1)
    return BriefPart(f"Still to do: {quotation(due[0].text, _QUOTED)}{more}", lists, once_said=note)


def morning_message_of(member: Member, tx: Transaction) -> MorningMessage | None:
    row = tx.execute(select(morning_messages).filter_by(member_id=member.id)).first()
    return MorningMessage(row.hour, row.with_words) if row else None


def set_morning_message(household: Household, member: Member, wanted: MorningMessage | None, tx: Transaction) -> None:
    stop_morning_message(member.id, tx)
    if wanted:
        now = tx.now.astimezone(household.zone)
        due_at = _at(now.date() + timedelta(days=now.hour >= wanted.hour), wanted.hour, household)
        row = {"household_id": household.id, "member_id": member.id, "due_at": due_at, **vars(wanted)}
        tx.execute(insert(morning_messages).values(row))
        schedule(household.id, MORNING_JOB, tx, subject_id=member.id, at=due_at)


def stop_morning_message(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(morning_messages).filter_by(member_id=member_id))


def send_morning_message(home: Home, job: Job) -> None:
    """Moving the time on and sending are one transaction, so a job that runs twice sends once."""
    with home.database.read() as tx:
        household = load_household(job.household_id, tx)
        member = household.by_id[job.subject_id]
        caller = at_this_machine(household, member, "a message")
        due = due_follow_ups(Call(caller, tx, home), home.cold_starts.told(caller, tx))
    with home.database.write(household.id) as tx:
        row = tx.execute(select(morning_messages).filter_by(member_id=member.id)).first()
        if row and row.due_at > tx.now + timedelta(days=2):
            # The clock has gone back.
            set_morning_message(household, member, MorningMessage(row.hour, row.with_words), tx)
        elif row and row.due_at > tx.now:
            schedule(household.id, MORNING_JOB, tx, subject_id=member.id, at=row.due_at)
        elif row:
            set_morning_message(household, member, MorningMessage(row.hour, row.with_words), tx)
            if due and member.standing is Standing.HERE and tx.now - row.due_at < _TOO_LATE:
                sentence = f"{counted(len(due), 'follow-up is', 'follow-ups are')} open in Hearthkeep."
                remind(household, member, sentence, due[:_LISTED] if row.with_words else [], tx)


def skip_mornings_gone_by(restoring: Restoring, tx: Transaction) -> None:
    household = restoring.household
    ours = select(morning_messages).filter_by(household_id=household.id)
    for row in tx.execute(ours.where(morning_messages.c.due_at <= tx.now)).all():
        set_morning_message(household, household.by_id[row.member_id], MorningMessage(row.hour, row.with_words), tx)


def _is_due(record: Record, household: Household, now: datetime) -> bool:
    """ "I need to call the vet on Friday" waits for Friday. "By Friday" does not."""
    dated = [when for when in occasions_of(record, household) if not when.repeats]
    if dated and all(when.edge is Edge.ON and when.period.start.date() > now.date() for when in dated):
        return False
    return now - max([record.source.said_at, *(when.period.end for when in dated)]) < BROUGHT_UP_FOR


def _at(day: date, hour: int, household: Household) -> datetime:
    return datetime.combine(day, time(hour), household.zone)
