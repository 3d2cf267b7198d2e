"""A household whose index is not in memory: answering from a skim or from its notes, while the index loads."""

import logging
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from sqlalchemy import ColumnElement, func, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.tables import connections
from hearthkeep.core.records.reading import TOLD_AT_HOME, visible_records, visible_to
from hearthkeep.core.records.record import FACT, LOGGED
from hearthkeep.core.records.tables import records
from hearthkeep.core.search.finding import Findings, Query, find
from hearthkeep.core.search.index import Index
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.pgvector import pgvector_schema
from hearthkeep.core.search.skim import NeedsIndex
from hearthkeep.core.search.skimming import find_by_skimming
from hearthkeep.core.search.view import Reach, View
from hearthkeep.errors import without_words
from hearthkeep.store.database import Database
from hearthkeep.store.schema import households
from hearthkeep.store.transaction import Transaction

# With fewer records than this, building the index takes hardly longer than skimming does.
FEWEST_SKIMMED = 150
# The same for the records that the brief can do without.
FEWEST_PASSED_OVER = 500
_MOST_WAITING = 64
# Loading takes turns with calls, and on a server of many, most households will call another.
_LOADED_AT_A_START = 20

_MAY_BE_SHOWN = records.c.kind.not_in([FACT, *LOGGED]) & records.c.replaced_by.is_(None)
_LAST_USED = (
    select(households.c.id)
    .outerjoin(connections, connections.c.household_id == households.c.id)
    .group_by(households.c.id)
    .order_by(func.max(connections.c.last_used_at).desc().nulls_last(), households.c.last_change.desc())
    .limit(_LOADED_AT_A_START)
)

log = logging.getLogger(__name__)


class ColdStarts:
    def __init__(self, indexes: Indexes, database: Database) -> None:
        self.skimmed = 0
        self._indexes, self._database = indexes, database
        self._loader = ThreadPoolExecutor(1, "index")
        self._waiting: set[str] = set()
        self._closed = threading.Event()

    def find(self, caller: Caller, query: Query, tx: Transaction) -> Findings:
        """As `find`. It waits for the index only where a skim cannot be made, or would not do."""
        if not self._indexes.is_ready(caller.household.id) and _is_worth_skimming(caller, tx):
            with suppress(NeedsIndex):
                findings = find_by_skimming(caller, query, self._indexes, tx)
                self.skimmed += 1
                self._did_without_the_index(caller, tx)
                return findings
        return find(caller, query, self._indexes, tx)

    def told(self, caller: Caller, tx: Transaction) -> View:
        """A view of the notes told at home. Nothing in it rests on any other record, so it is the same either way."""
        if self._indexes.is_ready(caller.household.id) or not _sees(FEWEST_PASSED_OVER, caller, tx, ~TOLD_AT_HOME):
            return self._indexes.view(caller, tx, Reach.TOLD)
        notes = Index(model=None)
        for record in visible_records(caller, tx, TOLD_AT_HOME, _MAY_BE_SHOWN):
            notes.put(record, caller.household)
        self._did_without_the_index(caller, tx)
        return View(notes, caller, tx.now, Reach.TOLD, withheld=())

    def warm(self, household_id: str) -> None:
        """Have its index loaded soon. It returns at once, and does nothing if the loader is far behind."""
        if self._indexes.is_ready(household_id) or household_id in self._waiting or len(self._waiting) >= _MOST_WAITING:
            return
        self._waiting.add(household_id)
        # The home may have just been closed.
        with suppress(RuntimeError):
            self._loader.submit(self._load, household_id)

    def warm_the_last_used(self) -> None:
        """For a server that is starting. It returns at once, and they are loaded for as long as there is room."""
        with self._database.read() as tx:
            self._warm_in_turn(tx.execute(_LAST_USED).scalars().all())

    def close(self) -> None:
        self._closed.set()
        self._loader.shutdown(cancel_futures=True)

    def _did_without_the_index(self, caller: Caller, tx: Transaction) -> None:
        self._indexes.forget_cached_words_soon(tx.now)
        # Only now: the two would take turns at one interpreter.
        self.warm(caller.household.id)

    def _warm_in_turn(self, household_ids: Sequence[str]) -> None:
        """One at a time, so that a household which calls meanwhile waits behind no more than one."""

        def load_the_first() -> None:
            self._load(household_ids[0], in_spare_room=True)
            if not self._indexes.evictions:
                self._warm_in_turn(household_ids[1:])

        if household_ids:
            with suppress(RuntimeError):
                self._loader.submit(load_the_first)

    def _load(self, household_id: str, *, in_spare_room: bool = False) -> None:
        try:
            for _ in self._indexes.loading(household_id, self._database, in_spare_room=in_spare_room):
                if self._closed.is_set():
                    return
        except Exception as error:  # noqa: BLE001 - the household's next call loads it instead
            log.warning("An index could not be loaded ahead of time: %s", without_words(error))
        finally:
            self._waiting.discard(household_id)


def _is_worth_skimming(caller: Caller, tx: Transaction) -> bool:
    return pgvector_schema(tx) is not None and _sees(FEWEST_SKIMMED, caller, tx)


def _sees(at_least: int, caller: Caller, tx: Transaction, *conditions: ColumnElement[bool]) -> bool:
    """A hidden record must not decide which way they are answered."""
    last = select(records.c.id).where(visible_to(caller), *conditions).offset(at_least - 1).limit(1)
    return tx.execute(last).first() is not None
