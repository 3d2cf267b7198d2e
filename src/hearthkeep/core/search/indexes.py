"""The indexes of the active households: built on first use, caught up before each read, and kept under a cap."""

import threading
from collections import OrderedDict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

import numpy as np
from sqlalchemy import bindparam, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.consent import may_send_words_of
from hearthkeep.core.records.occasions import in_writing, occasions_of
from hearthkeep.core.records.reading import stored_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.search.embeddings import vectors_for
from hearthkeep.core.search.loaded import Loaded, basis_of
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.core.search.view import Reach, View
from hearthkeep.language.caches import forget_cached_words
from hearthkeep.store.database import Database
from hearthkeep.store.schema import households
from hearthkeep.store.transaction import Transaction

IDLE = timedelta(hours=12)
# An index of so many records takes seconds to build, so it goes only to make room.
_WORTH_KEEPING = 5000
# A call or a load that was under way may put erased words back in the caches, and a household that was let go has left
# its own there. Filling them again costs every household time, so one emptying serves all of these in this long.
WORDS_LINGER = timedelta(seconds=30)
# How many of the newest records a search embeds itself, when the job has not reached them yet.
EMBEDDED_ON_THE_SPOT = 16
_JUST_REMEMBERED = timedelta(minutes=1)
_SHORT = 200
_REFRESHED_AT_ONCE = 500

_STATES = select(households.c.id, households.c.last_change, households.c.roster_version).where(
    households.c.id.in_(bindparam("ids", expanding=True))
)


class Indexes:
    """Over `most_bytes`, the households that were used longest ago are let go. The last one stays, however large."""

    def __init__(self, meanings: Meanings, most_bytes: int) -> None:
        self.meanings = meanings
        self.most_bytes = most_bytes
        self.bytes_held = 0
        self.evictions = 0
        self._active: OrderedDict[str, Loaded] = OrderedDict()
        self._counted: dict[str, int] = {}
        self._to_refresh: list[str] = []
        self._unwatched_since: datetime | None = None
        self._has_erased = False
        self._lock = threading.RLock()

    @property
    def households_held(self) -> int:
        return len(self._active)

    def view(self, caller: Caller, tx: Transaction, reach: Reach = Reach.CURRENT) -> View:
        """What the caller may see, with everything committed so far in it."""
        loaded = self._in_use(caller.household, tx.now)
        with loaded.lock:
            if loaded.catch_up(caller.household, tx):
                self._forget_erased_words()
            view = loaded.view(caller, reach, tx)
        self._count(caller.household.id, loaded, tx.now)
        return view

    def view_with_meanings(self, caller: Caller, tx: Transaction, reach: Reach = Reach.CURRENT) -> View:
        """The same, with vectors for what was remembered a moment ago."""
        view = self.view(caller, tx, reach)
        loaded = self._active.get(caller.household.id)
        newest = np.arange(max(view.size - EMBEDDED_ON_THE_SPOT, 0), view.size)
        waiting = view.ids(newest[~view["embedded"][newest]])
        if not (waiting and loaded and loaded.index.model) or self.meanings.remote:
            return view
        if not (fresh := _worth_waiting_for(stored_by_id(caller.household.id, waiting, tx), tx.now)):
            return view
        vectors = vectors_for(caller.household, (record.text for record in fresh), self.meanings, tx)
        with loaded.lock:
            loaded.put_vectors({record.id: vectors[record.text] for record in fresh})
            return loaded.view(caller, reach, tx) if loaded.is_whole else view

    def occasions_in(self, record: Record, household: Household) -> str:
        """As `in_writing` gives them. The index has read a note's already, and an erasure of others leaves those."""
        loaded = self._active.get(household.id)
        known = loaded.index.occasions.get(record.id) if loaded and loaded.basis == basis_of(household) else None
        return in_writing(occasions_of(record, household)) if known is None else known

    def is_ready(self, household_id: str) -> bool:
        loaded = self._active.get(household_id)
        return loaded is not None and loaded.is_whole and loaded.index.model == self.meanings.model

    def loading(self, household_id: str, database: Database, *, in_spare_room: bool = False) -> Iterator[None]:
        """Ahead of its use, a step at a time. Each has a short read, so that none holds up an erasure or a scrub.

        It ends early if the index has to make room. One that is loaded `in_spare_room` is the first that does.
        """
        with database.read() as tx:
            household = load_household(household_id, tx)
        with self._lock:
            if in_spare_room and household_id in self._active:
                return
            loaded = self._in_use(household, tx.now)
            self._active.move_to_end(household_id, last=not in_spare_room)
        while not loaded.is_whole and self._active.get(household_id) is loaded:
            with database.read() as tx, loaded.lock:
                household = load_household(household_id, tx)
                if loaded.is_whole or loaded.basis != basis_of(household):
                    break
                loaded.load_a_step(household, tx)
            self._count(household_id, loaded, tx.now, may_go=True)
            yield
        if self._active.get(household_id) is loaded:
            with database.read() as tx:
                if self._follow(household_id, loaded, True, tx):
                    self._forget_erased_words()

    def mode(self, caller: Caller, tx: Transaction) -> str:
        """How this caller's questions are searched just now: hybrid or keyword."""
        remote = self.meanings.remote
        withheld = remote and not may_send_words_of(caller, remote.endpoint.recipient, tx)
        return "keyword" if withheld else self.meanings.mode

    def refresh(self, tx: Transaction) -> None:
        """Let go of idle households, and of whatever has been erased or restored over, by any process.

        It takes them in turn, a few hundred with one query, so it costs the same however many there are.
        """
        with self._lock:
            waiting = self._to_refresh or list(self._active)
            turn, self._to_refresh = waiting[:_REFRESHED_AT_ONCE], waiting[_REFRESHED_AT_ONCE:]
        states = {row.id: (row.last_change, row.roster_version) for row in tx.execute(_STATES, {"ids": turn})}
        outdated = False
        for household_id in turn:
            if (loaded := self._active.get(household_id)) is None:
                continue
            if tx.now - loaded.used_at > IDLE and len(loaded.index.ids) < _WORTH_KEEPING:
                self._let_go(household_id, tx.now)
            elif states.get(household_id) != (loaded.index.seen_change, loaded.roster_version):
                outdated |= self._follow(household_id, loaded, household_id in states, tx)
        if outdated:
            self._forget_erased_words()
        self._empty_caches_when_due(tx)

    def drop(self, household_id: str, record_ids: Iterable[str]) -> None:
        """Take erased records out of memory now, without waiting for the next read."""
        if loaded := self._active.get(household_id):
            with loaded.lock:
                loaded.remove(record_ids)
        self._forget_erased_words()

    def drop_household(self, household_id: str, now: datetime) -> None:
        self._let_go(household_id, now)
        self._forget_erased_words()

    def drop_all(self) -> None:
        with self._lock:
            self._active.clear()
            self._counted.clear()
            self.bytes_held = 0
        self._forget_erased_words()

    def forget_cached_words_soon(self, now: datetime) -> None:
        """For words that were read with no index here to watch for their erasure."""
        self._unwatched_since = self._unwatched_since or now

    def _in_use(self, household: Household, now: datetime) -> Loaded:
        with self._lock:
            loaded, model = self._active.get(household.id), self.meanings.model
            if loaded is None or (loaded.index.model, loaded.basis) != (model, basis_of(household)):
                self._let_go(household.id, now)
                loaded = self._active[household.id] = Loaded(household, model, now)
            self._active.move_to_end(household.id)
            loaded.used_at = now
            return loaded

    def _count(self, household_id: str, loaded: Loaded, now: datetime, *, may_go: bool = False) -> None:
        size = loaded.nbytes
        with self._lock:
            if self._active.get(household_id) is not loaded:
                self.forget_cached_words_soon(now)
                return
            self.bytes_held += size - self._counted.get(household_id, 0)
            self._counted[household_id] = size
            while self.bytes_held > self.most_bytes and len(self._active) > 1:
                self._let_go(next(each for each in self._active if may_go or each != household_id), now)
                self.evictions += 1

    def _let_go(self, household_id: str, now: datetime) -> None:
        with self._lock:
            if self._active.pop(household_id, None) is not None:
                self.bytes_held -= self._counted.pop(household_id, 0)
                self.forget_cached_words_soon(now)

    def _follow(self, household_id: str, loaded: Loaded, is_there: bool, tx: Transaction) -> bool:
        """Whether words have gone from it. One that is still loading has its turn in the next round."""
        household = load_household(household_id, tx) if is_there else None
        if household is None or loaded.basis != basis_of(household):
            self._let_go(household_id, tx.now)
            return True
        if not loaded.is_whole:
            return False
        with loaded.lock:
            loaded.roster_version = household.roster_version
            erased = loaded.catch_up(household, tx)
        self._count(household_id, loaded, tx.now)
        return erased

    def _empty_caches_when_due(self, tx: Transaction) -> None:
        if self._unwatched_since and abs(tx.now - self._unwatched_since) >= WORDS_LINGER:
            self._unwatched_since = None
            self._forget_cached_words()
            # A compiled statement keeps the values that it first ran with.
            tx.connection.engine.clear_compiled_cache()
        if self._has_erased and not self._unwatched_since:
            self._has_erased, self._unwatched_since = False, tx.now

    def _forget_erased_words(self) -> None:
        self._forget_cached_words()
        self._has_erased = True

    def _forget_cached_words(self) -> None:
        self.meanings.forget_cached_words()
        forget_cached_words()


def _worth_waiting_for(waiting: Iterable[Record], now: datetime) -> list[Record]:
    """After a change of model the newest may be old, and long. Those are left to the job."""
    return [each for each in waiting if now - each.received_at < _JUST_REMEMBERED or len(each.text) <= _SHORT]
