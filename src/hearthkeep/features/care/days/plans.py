"""What the carers have set up for one person, and the days on which that person is away."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from sqlalchemy import delete, insert, select, update

from hearthkeep.core.household.household import Household, Member
from hearthkeep.errors import Invalid
from hearthkeep.features.care.days.tables import OF_A_PERSON, away_days, care_plans
from hearthkeep.store.jobs import schedule
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction

WATCH_JOB = "care_watch"
_LONGEST_ABSENCE = timedelta(days=366)


@dataclass(frozen=True)
class Plan:
    """The person has `grace_minutes` to answer, and each carer `step_minutes` to acknowledge."""

    household_id: str
    person_id: str
    due_at: datetime
    laid_out_to: date
    grace_minutes: int = 30
    step_minutes: int = 15
    speaker_entity_id: str | None = None
    confidant_id: str | None = None
    all_well_at: time | None = None
    all_well_on: date | None = None
    heartbeat_url: str | None = field(default=None, repr=False)
    heartbeat_trouble: str | None = None
    group_owner_id: str | None = None
    good_morning_on: date | None = None
    good_night_on: date | None = None


@dataclass(frozen=True)
class Away:
    id: str
    first: date
    last: date


@dataclass(frozen=True)
class Care:
    """One person's care, within one transaction."""

    household: Household
    person: Member
    tx: Transaction

    @property
    def now(self) -> datetime:
        return self.local(self.tx.now)

    @property
    def carers(self) -> list[Member]:
        return self.household.carers_of(self.person)

    @property
    def key(self) -> dict[str, str]:
        return {"household_id": self.household.id, "person_id": self.person.id}

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(self.household.zone)


def plan_of(care: Care) -> Plan:
    """With the defaults, until something is set up."""
    row = care.tx.execute(select(care_plans).filter_by(**care.key)).first()
    return Plan(**row._mapping) if row else Plan(care.household.id, care.person.id, care.tx.now, care.now.date())


def change_plan(care: Care, **changes: object) -> None:
    if not care.tx.execute(update(care_plans).filter_by(**care.key).values(care.key | changes)).rowcount:
        care.tx.execute(insert(care_plans).values(vars(plan_of(care)) | changes))


def wake_the_watch(care: Care) -> None:
    """After any change that may have brought something forward."""
    change_plan(care)
    schedule(care.household.id, WATCH_JOB, care.tx, subject_id=care.person.id)


def absences(care: Care) -> list[Away]:
    theirs = select(away_days.c.id, away_days.c.first, away_days.c.last).filter_by(**care.key)
    return [Away(**row._mapping) for row in care.tx.execute(theirs.order_by(away_days.c.first))]


def is_away(care: Care, moment: datetime) -> bool:
    return any(away.first <= care.local(moment).date() <= away.last for away in absences(care))


def add_absence(care: Care, first: date, last: date) -> None:
    if last < first:
        raise Invalid("The last day away comes before the first. Check the dates.")
    if last < care.now.date():
        raise Invalid("Those days are over. Choose today or later.")
    if last - first > _LONGEST_ABSENCE:
        raise Invalid("That is more than a year. To stop check-ins for good, remove the windows.")
    care.tx.execute(insert(away_days).values(id=new_id(), first=first, last=last, **care.key))


def end_absence(care: Care, away_id: str) -> None:
    care.tx.execute(delete(away_days).filter_by(id=away_id, **care.key))
    wake_the_watch(care)


def clear_days_of(member_id: str, tx: Transaction) -> None:
    for table in OF_A_PERSON:
        tx.execute(delete(table).filter_by(person_id=member_id))
