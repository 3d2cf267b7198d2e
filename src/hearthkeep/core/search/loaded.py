"""One household's index with its callers' views, and keeping them in step with the database."""

import threading
from collections.abc import Iterable, Mapping
from datetime import datetime

from hearthkeep.core.household.audience import sight_of
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.reading import stored_after, stored_by_id, withheld_from
from hearthkeep.core.records.record import Record
from hearthkeep.core.search.embeddings import stored_vectors
from hearthkeep.core.search.index import Index
from hearthkeep.core.search.meanings import Vectors
from hearthkeep.core.search.view import Reach, View
from hearthkeep.store.changes import changed_since, latest_change
from hearthkeep.store.transaction import Transaction

_BYTES_WHEN_EMPTY = 8000
# An erasure may have to wait for one step.
RECORDS_A_STEP = 500


class Loaded:
    """It is loaded in steps, by whoever needs it. Whoever changes it, or makes a view, holds `lock`."""

    def __init__(self, household: Household, model: str | None, now: datetime) -> None:
        self.index = Index(model)
        self.basis = basis_of(household)
        self.roster_version = household.roster_version
        self.used_at = now
        self.is_whole = False
        self.lock = threading.Lock()
        self._loaded_to = 0
        self._views: dict[object, View] = {}

    @property
    def nbytes(self) -> int:
        sizes = [self.index.nbytes, *(view.nbytes for view in list(self._views.values()))]
        return sum(sizes) + len(sizes) * _BYTES_WHEN_EMPTY

    def view(self, caller: Caller, reach: Reach, tx: Transaction) -> View:
        key = (sight_of(caller), caller.household.roster_version, reach)
        view = self._views.get(key)
        if view is None or not view.good_from <= tx.now.timestamp() < view.good_until:
            view = View(self.index, caller, tx.now, reach, withheld_from(caller, tx))
            # A read that began before the index's last change may not know of all that is withheld by now.
            if not caller.cared_for or latest_change(caller.household.id, tx) >= self.index.seen_change:
                self._views[key] = view
        return view

    def load_a_step(self, household: Household, tx: Transaction) -> None:
        """Each may have a read of its own: catching up then starts from the oldest of them."""
        index, latest = self.index, latest_change(household.id, tx)
        index.seen_change = min(index.seen_change, latest) if self._loaded_to else latest
        if stored := stored_after(household.id, self._loaded_to, RECORDS_A_STEP, tx):
            _put(index, household, stored, tx)
            self._loaded_to = stored[-1].number
        if len(stored) < RECORDS_A_STEP:
            index.pack()
            self.is_whole = True

    def catch_up(self, household: Household, tx: Transaction) -> bool:
        """Whether something had been erased."""
        if tx.writes:
            raise RuntimeError("search runs in a read: a write could still be rolled back")
        while not self.is_whole:
            self.load_a_step(household, tx)
        index, latest = self.index, latest_change(household.id, tx)
        if latest <= index.seen_change:
            return False
        changed = changed_since(household.id, index.seen_change, tx)
        stored = sorted(stored_by_id(household.id, changed, tx), key=lambda record: record.number)
        _put(index, household, stored, tx)
        if erased := changed - {record.id for record in stored}:
            index.remove(erased)
        index.seen_change = latest
        self._views.clear()
        return bool(erased)

    def put_vectors(self, vectors: Mapping[str, Vectors]) -> None:
        for record_id, each in vectors.items():
            self.index.put_vectors(record_id, each)
        self._views.clear()

    def remove(self, record_ids: Iterable[str]) -> None:
        self.index.remove(record_ids)
        self._views.clear()


def basis_of(household: Household) -> tuple[object, ...]:
    """The history that an index follows, and the zone and country by which its records' days were worked out."""
    return household.history, household.zone, household.country


def _put(index: Index, household: Household, stored: list[Record], tx: Transaction) -> None:
    for record in stored:
        index.put(record, household)
    if index.model:
        for record_id, vectors in stored_vectors(stored, index.model, tx).items():
            index.put_vectors(record_id, vectors)
