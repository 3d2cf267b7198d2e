"""The indexes of the active households: built on first use, caught up before each read, dropped when idle."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import numpy as np

from hearthkeep.core.household.audience import circles_of, kept_from
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.household.roster import household_ids, load_household
from hearthkeep.core.records.consent import may_send_words_of
from hearthkeep.core.records.reading import stored_by_id, stored_records, withheld_from
from hearthkeep.core.records.tables import records
from hearthkeep.core.search.embeddings import stored_vectors, vectors_for
from hearthkeep.core.search.index import Index
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.core.search.view import Reach, View
from hearthkeep.language.caches import forget_cached_words
from hearthkeep.store.changes import changed_since, latest_change
from hearthkeep.store.transaction import Transaction

IDLE = timedelta(hours=12)
# How many of the newest records a search embeds itself, when the job has not reached them yet.
_EMBEDDED_ON_THE_SPOT = 16


@dataclass
class _Active:
    index: Index
    used_at: datetime
    basis: tuple[object, ...]
    views: dict[object, View] = field(default_factory=dict)
    lock: threading.Lock = field(default_factory=threading.Lock)


class Indexes:
    def __init__(self, meanings: Meanings) -> None:
        self.meanings = meanings
        self._active: dict[str, _Active] = {}

    def view(self, caller: Caller, tx: Transaction, reach: Reach = Reach.CURRENT) -> View:
        """What the caller may see, with everything committed so far in it."""
        household = caller.household
        active = self._active.get(household.id)
        basis = _basis(household)
        if active is None or (active.index.model, active.basis) != (self.meanings.model, basis):
            active = self._active[household.id] = _Active(Index(self.meanings.model), tx.now, basis)
        with active.lock:
            active.used_at = tx.now
            self._catch_up(active, household, tx)
            key = (circles_of(caller), kept_from(caller), caller.cared_for, household.roster_version, reach)
            view = active.views.get(key)
            if view is None or not view.good_from <= tx.now.timestamp() < view.good_until:
                view = active.views[key] = View(active.index, caller, tx.now, reach, withheld_from(caller, tx))
            return view

    def view_with_meanings(self, caller: Caller, tx: Transaction, reach: Reach = Reach.CURRENT) -> View:
        """The same, with vectors for what was remembered a moment ago."""
        view = self.view(caller, tx, reach)
        active = self._active.get(caller.household.id)
        newest = np.arange(view.size)[-_EMBEDDED_ON_THE_SPOT:]
        waiting = view.ids(newest[~view["embedded"][newest]])
        if not (waiting and active and active.index.model) or self.meanings.remote:
            return view
        fresh = stored_by_id(caller.household.id, waiting, tx)
        vectors = vectors_for(caller.household, (record.text for record in fresh), self.meanings, tx)
        with active.lock:
            for record in fresh:
                active.index.put_vectors(record.id, vectors[record.text])
            active.views.clear()
        return self.view(caller, tx, reach)

    def mode(self, caller: Caller, tx: Transaction) -> str:
        """How this caller's questions are searched just now: hybrid or keyword."""
        remote = self.meanings.remote
        withheld = remote and not may_send_words_of(caller, remote.endpoint.recipient, tx)
        return "keyword" if withheld else self.meanings.mode

    def refresh(self, tx: Transaction) -> None:
        """Let go of idle households, and of whatever has been erased or restored over, by any process."""
        present = set(household_ids(tx)) if self._active else ()
        for household_id, active in list(self._active.items()):
            household = load_household(household_id, tx) if household_id in present else None
            if household is None or active.basis != _basis(household) or tx.now - active.used_at > IDLE:
                self._active.pop(household_id, None)
                self._forget_cached_words()
            else:
                with active.lock:
                    self._catch_up(active, household, tx)

    def drop(self, household_id: str, record_ids: Iterable[str]) -> None:
        """Take erased records out of memory now, without waiting for the next read."""
        if active := self._active.get(household_id):
            with active.lock:
                active.index.remove(record_ids)
                active.views.clear()
        self._forget_cached_words()

    def drop_all(self) -> None:
        self._active.clear()
        self._forget_cached_words()

    def _forget_cached_words(self) -> None:
        self.meanings.forget_cached_words()
        forget_cached_words()

    def _catch_up(self, active: _Active, household: Household, tx: Transaction) -> None:
        if tx.writes:
            raise RuntimeError("search runs in a read: a write could still be rolled back")
        index, latest = active.index, latest_change(household.id, tx)
        if latest <= index.seen_change:
            return
        changed = changed_since(household.id, index.seen_change)
        only = [records.c.id.in_(changed)] if index.seen_change else []
        stored = stored_records(household.id, tx, *only)
        for record in stored:
            index.put(record, household)
        if index.model:
            for record_id, vectors in stored_vectors(household.id, index.model, tx, *only).items():
                index.put_vectors(record_id, vectors)
        if only and (erased := set(tx.execute(changed).scalars()) - {record.id for record in stored}):
            index.remove(erased)
            self._forget_cached_words()
        index.seen_change = latest
        active.views.clear()


def _basis(household: Household) -> tuple[object, ...]:
    """The history that an index follows, and the zone and country by which its records' days were worked out."""
    return household.history, household.zone, household.country
