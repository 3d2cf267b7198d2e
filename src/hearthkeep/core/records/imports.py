"""The record of one import: whose it was, how far it got, and which records it made. It holds no words.

An importer derives a record's id from what the file says, so the id alone, which is all that an erasure leaves, keeps
what was forgotten from coming back. An undo is no such wish: it notes the ids that it erases, and each of those is
then followed by another. Ids that stand for the same words begin alike, and that beginning is their stem.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import bindparam, delete, func, insert, literal, select, update

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.tables import imported_records, imports, record_words, records, undone_records
from hearthkeep.errors import Invalid
from hearthkeep.store.ledger import Gone
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction, batches

# A process that was killed could not say that it had stopped.
_SILENT_FOR = timedelta(minutes=3)
_STEM = 16

_UNDONE = select(undone_records.c.record_id).where(undone_records.c.record_id.in_(bindparam("ids", expanding=True)))


class State(StrEnum):
    RUNNING = "running"
    STOPPED = "stopped"
    FINISHED = "finished"


@dataclass(frozen=True)
class Import:
    id: str
    kind: str
    began_at: datetime
    state: State
    percent: int


def begin_import(caller: Caller, kind: str, file_key: str, tx: Transaction) -> str:
    """Gives its id: that of this member's unfinished import of the same file, if there is one."""
    same = {"household_id": caller.household.id, "member_id": caller.in_person.id, "kind": kind, "file_key": file_key}
    unfinished = select(imports.c.id).filter_by(**same).where(imports.c.state != State.FINISHED)
    if (import_id := tx.execute(unfinished).scalar()) is None:
        import_id = new_id()
        fresh = {"id": import_id, "began_at": tx.now, "alive_at": tx.now, "state": State.RUNNING, "percent": 0}
        tx.execute(insert(imports), same | fresh)
    note_progress(import_id, tx, state=State.RUNNING)
    return import_id


def note_progress(import_id: str, tx: Transaction, **how_far: State | int) -> bool:
    """False if the import is no longer there."""
    return bool(tx.execute(update(imports).filter_by(id=import_id).values(alive_at=tx.now, **how_far)).rowcount)


@contextmanager
def as_part_of(import_id: str, household_id: str, tx: Transaction) -> Iterator[None]:
    """Every record that is made meanwhile belongs to this import."""
    if not note_progress(import_id, tx):
        raise Invalid("This import was undone while it ran, so it has stopped.")
    ours = records.c.household_id == household_id
    before = tx.execute(select(func.max(records.c.number)).where(ours)).scalar() or 0
    yield
    made = select(records.c.household_id, records.c.id, literal(import_id)).where(ours, records.c.number > before)
    tx.execute(insert(imported_records).from_select(["household_id", "record_id", "import_id"], made))


def imports_of(caller: Caller, tx: Transaction) -> list[Import]:
    """The caller's own, newest first."""
    theirs = select(imports).filter_by(household_id=caller.household.id, member_id=caller.in_person.id)
    found = []
    for row in tx.execute(theirs.order_by(imports.c.position.desc())):
        has_died = row.state == State.RUNNING and row.alive_at < tx.now - _SILENT_FOR
        found.append(
            Import(row.id, row.kind, row.began_at, State.STOPPED if has_died else State(row.state), row.percent)
        )
    return found


def drop_import(import_id: str, tx: Transaction) -> None:
    tx.execute(delete(imports).filter_by(id=import_id))


def drop_imports_of(member_id: str, tx: Transaction) -> None:
    tx.execute(delete(imports).filter_by(member_id=member_id))


def note_as_undone(household_id: str, record_ids: Collection[str], tx: Transaction) -> None:
    if record_ids:
        tx.execute(insert(undone_records), [{"household_id": household_id, "record_id": each} for each in record_ids])
        tx.announce(Gone("undone", household_id, record_ids))


def undone_among(record_ids: Iterable[str], tx: Transaction) -> set[str]:
    return {each for batch in batches(record_ids) for each in tx.execute(_UNDONE, {"ids": batch}).scalars()}


def ids_in_force(household: Household, derived: Iterable[str], tx: Transaction) -> dict[str, str]:
    """For each id that an importer derived, the one to look for and to store under: itself, unless it was undone."""
    in_force = {each: each for each in derived}
    while undone := undone_among(in_force.values(), tx):
        in_force = {k: akin_to(household, each, "again") if each in undone else each for k, each in in_force.items()}
    return in_force


def stem_of(record_id: str) -> str:
    return record_id[:_STEM]


def akin_to(household: Household, record_id: str, *difference: str) -> str:
    """Another id with the same stem."""
    return stem_of(record_id) + household.fingerprint(record_id, *difference)[_STEM:]


def forgotten_stems(household_id: str, tx: Transaction) -> set[str]:
    """Of the records that were erased, other than by an undo."""
    undone = select(undone_records).filter_by(record_id=record_words.c.record_id).exists()
    erased = select(record_words.c.record_id).filter_by(household_id=household_id, text=None)
    return set(map(stem_of, tx.execute(erased.where(~undone)).scalars()))
