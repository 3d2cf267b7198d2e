"""The jobs that keep watch over one person, and that let their carers notice if it stops."""

from datetime import datetime, time, timedelta

from hearthkeep.core.household.household import Member, Standing
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.roster import load_household
from hearthkeep.features.care.days.alerts import OPEN, alerts_for, escalate_alerts
from hearthkeep.features.care.days.asking import settle_asks
from hearthkeep.features.care.days.check_ins import check_ins_between, keep_check_ins
from hearthkeep.features.care.days.dose_log import doses_between, keep_reminders
from hearthkeep.features.care.days.plans import WATCH_JOB, Care, change_plan, is_away, plan_of
from hearthkeep.features.care.days.windows import on_the_clock
from hearthkeep.features.care.days.wording import SIGNS, dated
from hearthkeep.language.phrasing import counted
from hearthkeep.outside.web import Deadline, Url, WebFailure, fetch
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

HEARTBEAT_JOB = "care_heartbeat"
HEARTBEAT_EVERY = timedelta(minutes=5)
_DAY = timedelta(days=1)
_PATIENCE_SECONDS = 5


def keep_watch(home: Home, job: Job) -> None:
    with home.database.write(job.household_id) as tx:
        if care := _care(job, tx):
            watch(care)


def watch(care: Care) -> None:
    """Do whatever is due, and come back when the next thing is."""
    settle_asks(care)
    midnight = on_the_clock(care.now.date() + _DAY, time(), care.household.zone)
    due_at = min(
        [midnight, *keep_check_ins(care), *keep_reminders(care), *escalate_alerts(care), *_keep_all_well(care)]
    )
    change_plan(care, due_at=due_at)
    schedule(care.household.id, WATCH_JOB, care.tx, subject_id=care.person.id, at=due_at)


def beat(home: Home, job: Job) -> None:
    """A monitor elsewhere raises the alarm when these stop coming."""
    with home.database.read() as tx:
        url = plan_of(care).heartbeat_url if (care := _care(job, tx)) else None
    if url is None:
        return
    trouble, allowed = None, home.settings.allowed_destinations
    try:
        fetch(Url.read(url), {}, None, allowed=allowed, deadline=Deadline(_PATIENCE_SECONDS), most_bytes=0)
    except WebFailure as failure:
        trouble = failure.trouble
    with home.database.write(job.household_id) as tx:
        if care := _care(job, tx):
            change_plan(care, heartbeat_trouble=trouble)
            schedule(job.household_id, HEARTBEAT_JOB, tx, subject_id=job.subject_id, at=tx.now + HEARTBEAT_EVERY)


def _keep_all_well(care: Care) -> list[datetime]:
    plan, today = plan_of(care), care.now.date()
    if plan.all_well_at is None or plan.all_well_on == today:
        return []
    if (due := on_the_clock(today, plan.all_well_at, care.household.zone)) > care.tx.now:
        return [due]
    for carer in care.carers:
        notify(care.household.id, carer, _how_things_stand(care, carer), care.tx, only_by_message=True)
    change_plan(care, all_well_on=today)
    return []


def _how_things_stand(care: Care, carer: Member) -> str:
    """It says that all is well only on the evidence of the last day."""
    name, now = care.person.name, care.tx.now
    if alerts_for(care, carer, OPEN):
        return f"Hearthkeep is running. An alert about {name} is waiting under Care."
    if is_away(care, now):
        return f"Hearthkeep is running. {name} is away, so check-ins are paused."
    recent = check_ins_between(care, now - _DAY, now + timedelta(seconds=1))
    signs = [(each.met_at, each.met_by) for each in recent if each.met_at and each.met_by]
    if not signs or any(each.met_at is None and each.closes_at <= now for each in recent):
        return f"Hearthkeep is running. It has no record of {name}'s latest check-in."
    at, sign = max(signs)
    heard = f"{name} {SIGNS[sign]} at {dated(care, at)}."
    if doubtful := sum(not dose.is_confirmed for dose in doses_between(care, now - _DAY, now - timedelta(hours=1))):
        return f"Hearthkeep is running. {heard} Nobody confirmed {counted(doubtful, 'dose', 'doses')} in the last day."
    return f"All is well. {heard}"


def _care(job: Job, tx: Transaction) -> Care | None:
    household = load_household(job.household_id, tx)
    person = household.by_id.get(job.subject_id)
    return Care(household, person, tx) if person and person.standing is not Standing.GONE else None
