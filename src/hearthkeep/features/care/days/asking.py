"""Saying something to the person unprompted: aloud in their home, by message, and in their next brief."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import ColumnElement, insert, select, update

from hearthkeep.core.devices.announcing import announce
from hearthkeep.core.devices.hub import hub_of
from hearthkeep.core.devices.outcomes import Done
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.reach import Reach, reach_of, withdraw
from hearthkeep.features.care.days.plans import Care, plan_of
from hearthkeep.features.care.days.tables import care_asks, care_plans
from hearthkeep.language.phrasing import upper_first
from hearthkeep.language.words import sentences
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home

ANNOUNCE_JOB = "care_announcement"
# After this a reminder is stale, and is said no more.
FRESH_FOR = timedelta(hours=1)
_ASKS = select(*(column for column in care_asks.c if column.name not in ("household_id", "person_id")))
_WAITING = "waiting"


class About(StrEnum):
    CHECK_IN = "check_in"
    DOSE = "dose"
    DRILL = "drill"


@dataclass(frozen=True)
class Ask:
    """`due_at` says which window or dose it is about. `aloud` is None where there is no speaker."""

    id: str
    about: str
    due_at: datetime
    at: datetime
    sentence: str
    notice_id: str
    message: str | None = None
    aloud: str | None = None
    briefed: bool = False
    answered: bool = False

    @property
    def reached(self) -> bool:
        return self.briefed or self.aloud == Done.DONE or self.message == Reach.DELIVERED

    @property
    def in_a_brief(self) -> str:
        """They have been greeted, and are talking to their assistant as it is."""
        return upper_first(sentences(self.sentence)[0].partition(", ")[2])

    @property
    def tried(self) -> bool:
        return self.aloud is not None or self.message != Reach.NO_CHANNEL


def ask(care: Care, about: About, due_at: datetime, sentence: str) -> None:
    """The sentence opens with their name and a comma."""
    household_id, tx = care.household.id, care.tx
    notice = notify(household_id, care.person, sentence, tx, only_by_message=True)
    asked = Ask(
        new_id(),
        about,
        due_at,
        tx.now,
        sentence,
        notice.id,
        aloud=_WAITING if plan_of(care).speaker_entity_id else None,
    )
    tx.execute(insert(care_asks).values(vars(asked) | care.key))
    if asked.aloud:
        schedule(household_id, ANNOUNCE_JOB, tx, subject_id=asked.id)


def asks(care: Care, about: About, since: datetime) -> dict[datetime, Ask]:
    """By what they are about, oldest first."""
    found = _asks(care, care_asks.c.about == about, care_asks.c.due_at >= since)
    return {each.due_at: replace(each, message=each.message or reach_of(each.notice_id, care.tx)) for each in found}


def note_as_answered(care: Care, about: About, due_at: datetime | None = None) -> None:
    """A reminder that arrived after the dose would invite another."""
    which = [care_asks.c.due_at == due_at] if due_at else []
    for each in _asks(care, care_asks.c.about == about, ~care_asks.c.answered, *which):
        withdraw(each.notice_id, care.tx)
        _change(each.id, care.tx, answered=True)


def settle_asks(care: Care) -> None:
    for each in _asks(care, care_asks.c.message.is_(None), care_asks.c.at <= care.tx.now - FRESH_FOR):
        withdraw(each.notice_id, care.tx)
        _change(each.id, care.tx, message=reach_of(each.notice_id, care.tx))


def waiting_for_the_brief(care: Care) -> list[Ask]:
    """The latest of each sort. Asking how they are stays good for longer than a reminder does."""
    now = care.tx.now
    unheard = _asks(care, ~care_asks.c.answered, ~care_asks.c.briefed, care_asks.c.due_at > now - timedelta(days=1))
    fresh = (each for each in unheard if each.about == About.CHECK_IN or now < each.at + FRESH_FOR)
    return list({each.about: each for each in fresh}.values())


def note_as_briefed(said: list[Ask], tx: Transaction) -> None:
    for each in said:
        _change(each.id, tx, briefed=True)


def say_aloud(home: Home, job: Job) -> None:
    """At most once: until it is known how it went, it stands as unknown."""
    with home.database.write(job.household_id) as tx:
        with_speaker = select(care_asks, care_plans.c.speaker_entity_id).where(
            care_plans.c.person_id == care_asks.c.person_id
        )
        row = tx.execute(with_speaker.where(care_asks.c.id == job.subject_id, care_asks.c.aloud == _WAITING)).first()
        if row is None:
            return
        is_stale = row.answered or tx.now >= row.at + FRESH_FOR
        _change(row.id, tx, aloud=Done.FAILED if is_stale else Done.UNKNOWN)
        hub = hub_of(job.household_id, tx)
    if not is_stale:
        done = announce(hub, row.speaker_entity_id, row.sentence, home.settings)
        with home.database.write(job.household_id) as tx:
            _change(row.id, tx, aloud=done)


def _asks(care: Care, *conditions: ColumnElement[bool]) -> list[Ask]:
    theirs = _ASKS.where(care_asks.c.person_id == care.person.id, *conditions).order_by(care_asks.c.due_at)
    return [Ask(**row._mapping) for row in care.tx.execute(theirs)]


def _change(ask_id: str, tx: Transaction, **changes: object) -> None:
    tx.execute(update(care_asks).filter_by(id=ask_id).values(changes))
