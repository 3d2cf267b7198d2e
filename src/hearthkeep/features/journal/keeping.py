"""How long entries are kept. None is erased for its age until its owner has had a month's notice to keep it."""

from collections.abc import Collection
from datetime import datetime, time, timedelta

from dateutil.relativedelta import relativedelta
from sqlalchemy import ColumnElement, select, update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.erasure import erase_past_keeping
from hearthkeep.core.records.record import ENTRY, Record
from hearthkeep.core.records.tables import records
from hearthkeep.features.journal.choices import check_may_decide, choices_for
from hearthkeep.features.journal.tables import journal_entries
from hearthkeep.language.phrasing import counted, spoken_day
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction, batches
from hearthkeep.surface.home import Home

KEEPING_JOB = "journal_keeping"
NOTICE = timedelta(days=30)
_AT = time(10)

_PASSING = select(records.c.id, records.c.said_at).join(journal_entries).where(~journal_entries.c.kept_for_good)


def begin_keeping(record: Record, tx: Transaction) -> None:
    if record.kind == ENTRY:
        _schedule_tomorrow(load_household(record.household_id, tx), tx)


def look_over_journals(home: Home, job: Job) -> None:
    with home.database.write(job.household_id) as tx:
        household = load_household(job.household_id, tx)
        # Neither an erasure nor the notice of one goes by a clock that has only just leapt.
        for member in household.members if home.timekeeper.settled(tx.now) == tx.now else ():
            due = _PASSING.where(_of(household, member), journal_entries.c.goes_at <= tx.now)
            erase_past_keeping(household.id, tx.execute(due).scalars().all(), tx)
            _give_notice(household, member, tx)
        if tx.execute(select(journal_entries.c.record_id).filter_by(household_id=household.id).limit(1)).first():
            _schedule_tomorrow(household, tx)


def keep(caller: Caller, member: Member, record_ids: Collection[str], tx: Transaction) -> None:
    check_may_decide(caller, member)
    for batch in batches(record_ids):
        chosen = update(journal_entries).where(
            _rows_of(caller.household, member), journal_entries.c.record_id.in_(batch)
        )
        tx.execute(chosen.values(kept_for_good=True, goes_at=None))


def _give_notice(household: Household, member: Member, tx: Transaction) -> None:
    """A month's entries at a time, so that someone who writes daily is not told daily."""
    years = choices_for(member, tx).kept_years
    told = [household.by_id[each] for each in sorted(member.guardian_ids)] if member.role is Role.CHILD else [member]
    if years is None or not told:
        return
    untold = _PASSING.where(_of(household, member), journal_entries.c.goes_at.is_(None))
    nearing = tx.execute(untold.where(records.c.said_at <= tx.now + 2 * NOTICE - relativedelta(years=years))).all()
    ends = {row.id: max(row.said_at + relativedelta(years=years), tx.now + NOTICE) for row in nearing}
    if tx.now + NOTICE not in ends.values():
        return
    for record_id, goes_at in ends.items():
        tx.execute(update(journal_entries).filter_by(record_id=record_id).values(goes_at=goes_at))
    today = household.day_of(tx.now)
    first_day = spoken_day(today + NOTICE, today)
    for each in told:
        whose = "your" if each == member else f"{member.name}'s"
        going = f"{counted(len(ends), 'old entry', 'old entries')} in {whose} journal will be erased"
        when = f"starting {first_day}" if len(ends) > 1 else first_day
        notify(household.id, each, f"{going}{',' * (len(ends) > 1)} {when}. To keep any, open Journals.", tx)


def _of(household: Household, member: Member) -> ColumnElement[bool]:
    return (records.c.household_id == household.id) & (records.c.author_id == member.id)


def _rows_of(household: Household, member: Member) -> ColumnElement[bool]:
    return journal_entries.c.record_id.in_(select(records.c.id).where(_of(household, member)))


def _schedule_tomorrow(household: Household, tx: Transaction) -> None:
    tomorrow = household.day_of(tx.now) + timedelta(days=1)
    schedule(household.id, KEEPING_JOB, tx, at=datetime.combine(tomorrow, _AT, household.zone))
