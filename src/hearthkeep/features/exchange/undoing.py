"""A member's imports, and taking one back as a whole."""

from dataclasses import dataclass

from sqlalchemy import Select, delete, func, select

from hearthkeep.core.events.series import revise
from hearthkeep.core.events.tables import occurrences
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.erasure import erase, plan_erasure
from hearthkeep.core.records.imports import Import, State, drop_import, imports_of, note_as_undone
from hearthkeep.core.records.lineage import ITS_SOURCES, NEWER, OLDER, reached_from
from hearthkeep.core.records.reading import visible_by_id, visible_to
from hearthkeep.core.records.record import PURCHASE, SENSOR
from hearthkeep.core.records.tables import imported_records, records
from hearthkeep.errors import NoRecord
from hearthkeep.features.exchange.formats import importers_of
from hearthkeep.language.phrasing import counted
from hearthkeep.store.transaction import Transaction, batches
from hearthkeep.surface.home import Home
from hearthkeep.surface.importer import Importer

_BATCH = 500


@dataclass(frozen=True)
class Listed:
    """`count` is how much of it is still here."""

    run: Import
    importer: Importer
    count: int

    @property
    def amount(self) -> str:
        return counted(self.count, self.importer.one, self.importer.many)


@dataclass(frozen=True)
class Undone:
    erased: int
    kept: int


def listed_imports(home: Home, caller: Caller, tx: Transaction) -> list[Listed]:
    """The caller's own, newest first. One of which nothing is left is left out."""
    importers = {importer.name: importer for importer in importers_of(home)}
    found = (Listed(run, importers[run.kind], _count(caller, run.id, tx)) for run in imports_of(caller, tx))
    return [each for each in found if each.count or each.run.state is State.RUNNING]


def listed_import(home: Home, caller: Caller, import_id: str, tx: Transaction) -> Listed:
    for each in listed_imports(home, caller, tx):
        if each.run.id == import_id:
            return each
    raise NoRecord


def is_empty(import_id: str, tx: Transaction) -> bool:
    parts = (select(table.c.record_id).filter_by(import_id=import_id) for table in (imported_records, occurrences))
    return not any(tx.execute(each.limit(1)).first() for each in parts)


def undo_import(home: Home, caller: Caller, chosen: Listed) -> Undone:
    """In short transactions. If it is cut short, the import is still listed with what is left of it."""
    database, household_id, import_id = home.database, caller.household.id, chosen.run.id
    erased = kept = 0
    while True:
        with database.write_in_bulk(household_id) as tx:
            erased += _drop_times(import_id, tx)
            # The newest first, so that what was made from a record has gone before its own turn comes.
            batch = tx.execute(_records_of(import_id).order_by(records.c.number.desc()).limit(_BATCH)).scalars().all()
            if not batch:
                drop_import(import_id, tx)
                break
            done = _undo_records(caller, import_id, list(batch), tx)
        erased, kept = erased + done.erased, kept + done.kept
    database.scrub()
    return Undone(erased, kept)


def receipt(chosen: Listed, undone: Undone) -> str:
    one, many = chosen.importer.one, chosen.importer.many
    kept = f" Kept {counted(undone.kept, one, many)} that someone has since corrected or built on." * bool(undone.kept)
    return f"Undone. Erased {counted(undone.erased, one, many)}.{kept} Earlier exports and backups are not changed."


def _undo_records(caller: Caller, import_id: str, record_ids: list[str], tx: Transaction) -> Undone:
    """What has become part of something that was said since stays: an undo takes back only what the file brought."""
    chosen = visible_by_id(caller, record_ids, tx)
    reached = [record for record in plan_erasure(caller, chosen, tx).going if not record.is_by_a_model]
    ours = _among(import_id, [record.id for record in reached], tx)
    needed = reached_from((record.id for record in reached if record.id not in ours), tx, OLDER, NEWER, ITS_SOURCES)
    in_use = select(occurrences.c.record_id).where(occurrences.c.record_id.in_(record_ids))
    needed |= set(tx.execute(in_use.distinct()).scalars())
    plan = plan_erasure(caller, [record for record in chosen if record.id not in needed], tx)
    going = [record for record in plan.going if record.id in ours]
    note_as_undone(caller.household.id, [record.id for record in going], tx)
    if plan.going:
        erase(caller, plan, tx)
    tx.execute(delete(imported_records).where(imported_records.c.record_id.in_(record_ids)))
    erased, offered = ({r.id for r in each if r.kind not in (SENSOR, PURCHASE)} for each in (going, chosen))
    return Undone(len(erased), len(offered - erased))


def _drop_times(import_id: str, tx: Transaction) -> int:
    """Events and purchases are the times of a series, which may have been there before, and may have others."""
    dropped = delete(occurrences).filter_by(import_id=import_id).returning(occurrences.c.record_id)
    series = tx.execute(dropped).scalars().all()
    revise(set(series), tx)
    return len(series)


def _records_of(import_id: str) -> Select[str]:
    return select(records.c.id).join(imported_records).where(imported_records.c.import_id == import_id)


def _among(import_id: str, record_ids: list[str], tx: Transaction) -> set[str]:
    found = (tx.execute(_records_of(import_id).where(records.c.id.in_(batch))) for batch in batches(record_ids))
    return {record_id for rows in found for record_id in rows.scalars()}


def _count(caller: Caller, import_id: str, tx: Transaction) -> int:
    words = _records_of(import_id).where(records.c.kind.not_in([SENSOR, PURCHASE]))
    times = select(records.c.id).join(occurrences).where(occurrences.c.import_id == import_id)
    counts = (select(func.count()).select_from(each.where(visible_to(caller)).subquery()) for each in (words, times))
    return sum(tx.execute(each).scalar_one() for each in counts)
