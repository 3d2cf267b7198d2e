"""The running order is prepared by a job, and played only while it still stands on the same entries."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, insert, select

from hearthkeep.core.records.record import ENTRY, Record
from hearthkeep.core.records.tables import records
from hearthkeep.features.journal.entries import Entry, of_kind, since
from hearthkeep.features.journal.family.hearing import PREPARE_JOB, Hearing, prepare_soon
from hearthkeep.features.journal.family.screening import screen_some
from hearthkeep.features.journal.family.tables import radio_items, thread_answers
from hearthkeep.features.journal.memoir.asking import MEMOIR
from hearthkeep.features.journal.radio.running_order import Item, Part, running_order
from hearthkeep.features.journal.threads.threads import WAITS
from hearthkeep.language.times import Period
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home
from hearthkeep.surface.tool import Call

_MEMOIRS_FROM = timedelta(days=90)


@dataclass(frozen=True)
class Material:
    """What everyone at home may hear, by id, the newest first."""

    hearing: Hearing
    entries: dict[str, Entry]

    @property
    def basis(self) -> str:
        call = self.hearing.call
        return call.caller.household.fingerprint("radio", call.local_now.date(), list(self.entries))


def week_began(call: Call) -> datetime:
    """The week is today and the six days before."""
    return Period.of_days(call.local_now.date() - timedelta(days=6), call.caller.household.zone).start


def material_for(hearing: Hearing) -> Material:
    began = week_began(hearing.call)
    wanted = since(began - _MEMOIRS_FROM) & (since(began - WAITS) | of_kind(MEMOIR.name))
    return Material(hearing, {entry.record.id: entry for entry in hearing.recent(wanted)})


def on_air(material: Material) -> list[Item]:
    """If something has been erased or added since the job ran, it is chosen again here and now, to the same rule."""
    call = material.hearing.call
    ours = select(radio_items).filter_by(household_id=call.caller.household.id, basis=material.basis)
    if rows := call.tx.execute(ours.order_by(radio_items.c.place)).all():
        return [Item(Part(row.part), row.record_id, row.start) for row in rows]
    if items := _chosen(material):
        prepare_soon(call)
    return items


def prepare_after_an_entry(record: Record, tx: Transaction) -> None:
    if record.kind == ENTRY:
        schedule(record.household_id, PREPARE_JOB, tx)


def prepare(home: Home, job: Job) -> None:
    household_id = job.household_id
    more_to_screen = screen_some(home, household_id)
    with home.database.read() as tx:
        material = material_for(Hearing.in_a_job(home, household_id, tx))
        items, basis, call = _chosen(material), material.basis, material.hearing.call
        tomorrow = Period.of_days(call.local_now.date(), call.caller.household.zone).end
    with home.database.write(household_id) as tx:
        tx.execute(delete(radio_items).filter_by(household_id=household_id))
        ids = {item.record_id for item in items}
        intact = set(tx.execute(select(records.c.id).where(records.c.id.in_(ids))).scalars()) == ids
        if items and intact:
            rows = [{"place": place, **vars(item)} for place, item in enumerate(items)]
            tx.execute(insert(radio_items).values(household_id=household_id, basis=basis), rows)
        if more_to_screen or not intact:
            schedule(household_id, PREPARE_JOB, tx)
        elif items:
            schedule(household_id, PREPARE_JOB, tx, at=tomorrow)


def _chosen(material: Material) -> list[Item]:
    call, began = material.hearing.call, week_began(material.hearing.call)
    ours = select(thread_answers).filter_by(household_id=call.caller.household.id)
    stories = {row.answer_id: row.story_id for row in call.tx.execute(ours.where(thread_answers.c.given_at >= began))}
    return running_order(list(material.entries.values()), stories, material.hearing.listeners, began)
