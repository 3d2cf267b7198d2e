"""One household's index with its callers' views, and keeping them in step with the database."""

import threading
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime

from sqlalchemy import select

from hearthkeep.core.household.audience import sight_of
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.reading import stored_by_id, stored_records, withheld_from
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import records
from hearthkeep.core.search.embeddings import stored_vectors
from hearthkeep.core.search.index import Index
from hearthkeep.core.search.meanings import Vectors
from hearthkeep.core.search.view import Reach, View
from hearthkeep.store.changes import changed_since, latest_change
from hearthkeep.store.transaction import Transaction, batches

_BYTES_WHEN_EMPTY = 10_000


class Loaded:
    """It is empty until it first catches up. Whoever changes it, or makes a view, holds `lock`."""

    def __init__(self, household: Household, model: str | None, now: datetime) -> None:
        self.index = Index(model)
        self.basis = basis_of(household)
        self.roster_version = household.roster_version
        self.used_at = now
        self.is_whole = False
        self.lock = threading.Lock()
        self._views: dict[object, View] = {}

    @property
    def nbytes(self) -> int:
        return _BYTES_WHEN_EMPTY + self.index.nbytes + sum(view.nbytes for view in list(self._views.values()))

    def view(self, caller: Caller, reach: Reach, tx: Transaction) -> View:
        key = (sight_of(caller), caller.household.roster_version, reach)
        view = self._views.get(key)
        if view is None or not view.good_from <= tx.now.timestamp() < view.good_until:
            view = self._views[key] = View(self.index, caller, tx.now, reach, withheld_from(caller, tx))
        return view

    def catch_up(self, household: Household, tx: Transaction, between: Callable[[], None] = lambda: None) -> bool:
        """Whether something had been erased. A first load goes in steps, and calls `between` before each."""
        if tx.writes:
            raise RuntimeError("search runs in a read: a write could still be rolled back")
        index, latest, erased = self.index, latest_change(household.id, tx), set[str]()
        if self.is_whole and latest <= index.seen_change:
            return False
        if self.is_whole:
            changed = changed_since(household.id, index.seen_change, tx)
            stored = sorted(stored_by_id(household.id, changed, tx), key=lambda record: record.number)
            _put(index, household, stored, tx)
            erased = changed - {record.id for record in stored}
        else:
            # A load that fails leaves nothing behind, since no change log would say what has gone from it.
            index = Index(index.model)
            numbers = select(records.c.number).filter_by(household_id=household.id).order_by(records.c.number)
            for step in batches(tx.execute(numbers).scalars().all()):
                between()
                _put(
                    index, household, stored_records(household.id, tx, records.c.number.between(step[0], step[-1])), tx
                )
        if erased:
            index.remove(erased)
        index.seen_change = latest
        self.index, self.is_whole = index, True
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
