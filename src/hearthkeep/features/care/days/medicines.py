"""A person's medicines, and their carer's words for a dose in doubt. Both are records."""

from collections.abc import Collection
from datetime import time

from sqlalchemy import delete, insert, select, update

from hearthkeep.core.household.audience import care_audience
from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import CARE_LOG, Record
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.errors import Invalid
from hearthkeep.features.care.days.doses import Medicine
from hearthkeep.features.care.days.plans import Care, wake_the_watch
from hearthkeep.features.care.days.tables import medicines, unsure_words
from hearthkeep.language.words import as_heard

LONGEST_NAME, LONGEST_WORDS = 200, 300
_MOST_SCHEDULED = 40


def medicines_of(care: Care) -> list[Medicine]:
    """Stopped ones too, oldest first. For use once it is known that the caller is the person or their carer."""
    rows = {row.record_id: row for row in care.tx.execute(select(medicines).filter_by(**care.key))}
    return [
        Medicine(
            record.id,
            record.text,
            tuple(map(time.fromisoformat, row.times)),
            frozenset(row.weekdays),
            row.started_at,
            row.stopped_at,
        )
        for record in _records(care, rows)
        for row in [rows[record.id]]
    ]


def scheduled_medicines(care: Care) -> list[Medicine]:
    return [each for each in medicines_of(care) if each.times and not each.stopped_at]


def schedule_medicine(
    care: Care, caller: Caller, name: str, times: Collection[time], weekdays: Collection[int]
) -> None:
    others = scheduled_medicines(care)
    if not (name and times and weekdays):
        raise Invalid("A schedule needs the medicine's name, at least one time and at least one day.")
    if any(as_heard(each.name) == as_heard(name) for each in others):
        raise Invalid("That medicine has a schedule already. To change it, stop it and add it again.")
    if len(others) >= _MOST_SCHEDULED:
        raise Invalid(f"There can be {_MOST_SCHEDULED} schedules. Stop one to make room.")
    add_medicine(care, caller, name, times, weekdays)
    wake_the_watch(care)


def add_medicine(
    care: Care, caller: Caller, name: str, times: Collection[time] = (), weekdays: Collection[int] = ()
) -> Medicine:
    if len(name) > LONGEST_NAME:
        raise Invalid(f"A medicine's name can have {LONGEST_NAME} characters.")
    record = add_record(caller, Draft(name, care_audience(care.person), kind=CARE_LOG), care.tx)
    medicine = Medicine(record.id, record.text, tuple(sorted(set(times))), frozenset(weekdays), care.tx.now)
    when = {"times": [each.isoformat("minutes") for each in medicine.times], "weekdays": sorted(medicine.weekdays)}
    care.tx.execute(insert(medicines).values(record_id=record.id, started_at=care.tx.now, **when, **care.key))
    return medicine


def stop_medicine(care: Care, record_id: str) -> None:
    """Its log is kept."""
    theirs = update(medicines).filter_by(record_id=record_id, stopped_at=None, **care.key)
    care.tx.execute(theirs.values(stopped_at=care.tx.now))


def words_when_unsure(care: Care) -> str:
    chosen = care.tx.execute(select(unsure_words.c.record_id).filter_by(**care.key)).scalars().all()
    return next((r.text for r in _records(care, chosen)), f"Please check with {care.carers[0].name} before taking any.")


def set_words_when_unsure(care: Care, caller: Caller, words: str) -> None:
    if not 0 < len(words) <= LONGEST_WORDS:
        raise Invalid(f"Write a sentence or two, of up to {LONGEST_WORDS} characters.")
    record = add_record(caller, Draft(words, care_audience(care.person), kind=CARE_LOG), care.tx)
    care.tx.execute(delete(unsure_words).filter_by(**care.key))
    care.tx.execute(insert(unsure_words).values(record_id=record.id, **care.key))


def _records(care: Care, record_ids: Collection[str]) -> list[Record]:
    person = at_this_machine(care.household, care.person, "the dose log")
    return sorted(visible_by_id(person, record_ids, care.tx), key=lambda record: record.number)
