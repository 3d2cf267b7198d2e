"""The database: where transactions begin and end."""

import sqlite3
import threading
import time
from collections import defaultdict, deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from sqlalchemy import select

from hearthkeep.settings import DEFAULT_CONNECTIONS
from hearthkeep.store.clock import Clock
from hearthkeep.store.engine import begin_writing, postgres_engine, sqlite_engine
from hearthkeep.store.outages import unless_out_of_order
from hearthkeep.store.pool import Pool
from hearthkeep.store.schema import households
from hearthkeep.store.transaction import Listener, Transaction, Write

SQLITE_FILE = "hearthkeep.db"
# Any number will do, as long as every Hearthkeep process uses the same one.
_WHOLE_DATABASE_LOCK = 8470
# While nothing can be written, reads go on. Past this many, the oldest notes of them are dropped.
MOST_DEFERRED = 10_000
# Long enough for a write that waits in another process to try twice.
GAP_SECONDS = 0.005


class Database:
    def __init__(
        self, folder: Path, postgres_url: str | None, clock: Clock, connections: int = DEFAULT_CONNECTIONS
    ) -> None:
        self.clock = clock
        self.file = None if postgres_url else folder / SQLITE_FILE
        # SQLite keeps this log for as long as any process has the file open.
        self.found_idle = self.file is not None and not Path(f"{self.file}-wal").exists()
        self.engine = sqlite_engine(self.file) if self.file else postgres_engine(postgres_url or "", connections)
        self._connect = self.engine.connect if self.file else Pool(self.engine, connections).connect
        self._listeners: defaultdict[type, list[Listener]] = defaultdict(list)
        self._deferred: deque[tuple[str, Write]] = deque(maxlen=MOST_DEFERRED)
        # SQLite has one writer, and makes the others poll for their turn. Our own threads queue instead.
        self._writer = threading.Lock() if self.file else nullcontext()
        self._gap_ends = 0.0

    def listen(self, event: type, listener: Listener) -> None:
        self._listeners[event].append(listener)

    @contextmanager
    def read(self) -> Iterator[Transaction]:
        """One consistent snapshot."""
        with self._connect() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY"
            )
            tx = Transaction(connection, self.clock(), writes=False, listeners={})
            yield tx
        self._deferred += tx.deferred

    @contextmanager
    def write(self, household_id: str | None, *, only: str | None = None) -> Iterator[Transaction]:
        """The household's only write in progress, so that its change numbers follow commit order.

        Work that belongs to no household, such as a migration, passes None. It then waits for all other such
        work, unless it names the `only` thing that it touches.
        """
        with self._writer, self._connect() as connection:
            if self.file:
                begin_writing(connection)
            elif household_id is None:
                connection.exec_driver_sql(
                    f"SELECT pg_advisory_xact_lock{'_shared' if only else ''}({_WHOLE_DATABASE_LOCK})"
                )
            else:
                row = select(households.c.id).where(households.c.id == household_id)
                connection.execute(row.with_for_update(key_share=True))
            tx = Transaction(connection, self.clock(), writes=True, listeners=self._listeners)
            if only:
                tx.take_turns_at(only)
            yield tx
            if decided := tx.watch.outcome(connection):
                tx.announce(decided)
            for action in tx.closing:
                action()
            try:
                connection.commit()
            except Exception:
                # SQLite may leave it open, and the connection would go back to the pool with the lock.
                if self.file:
                    connection.connection.rollback()
                raise
        self._deferred += tx.deferred
        for action in tx.committed:
            with unless_out_of_order():
                action()

    @contextmanager
    def write_in_bulk(self, household_id: str) -> Iterator[Transaction]:
        """One of many in a row. SQLite keeps no queue, so others get their turn only in the gaps between these."""
        if self.file:
            time.sleep(max(0, self._gap_ends - time.monotonic()))
        with self.write(household_id) as tx:
            yield tx
        self._gap_ends = time.monotonic() + GAP_SECONDS

    @contextmanager
    def write_alone(self) -> Iterator[Transaction]:
        """The only write in progress, for any household. Reads go on."""
        with self.write(None) as tx:
            if not self.file:
                tx.connection.exec_driver_sql("LOCK TABLE households IN EXCLUSIVE MODE")
            yield tx

    def defer(self, household_id: str, write: Write) -> None:
        self._deferred.append((household_id, write))

    def flush(self) -> None:
        """Write what reads have deferred."""
        waiting: defaultdict[str, list[Write]] = defaultdict(list)
        while True:
            try:
                household_id, write = self._deferred.popleft()
            except IndexError:
                break
            waiting[household_id].append(write)
        try:
            for household_id in list(waiting):
                with self.write(household_id) as tx:
                    # A restore may have taken the household away.
                    is_here = tx.execute(select(households.c.id).filter_by(id=household_id)).first()
                    for write in waiting[household_id] if is_here else ():
                        write(tx)
                del waiting[household_id]
        finally:
            self._deferred += [(key, write) for key, writes in waiting.items() for write in writes]

    def scrub(self, patience: float = 1.0) -> bool:
        """Empty SQLite's write-ahead log of the old pages in it. False if a reader would not let go.

        PostgreSQL's files wait for the operator: see scrubbing/.
        """
        if not self.file:
            return True
        deadline = time.monotonic() + patience
        # A checkpoint that waits also blocks writers, so it tries briefly and often.
        with closing(sqlite3.connect(self.file, timeout=0.03)) as connection:
            while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                if time.monotonic() > deadline:
                    return False
                time.sleep(0.005)
        return True

    def vacuum(self) -> None:
        """Rewrite the SQLite file, which clears the stale copies that moving rows leave in page gaps."""
        if self.file:
            with self._writer, self.engine.connect() as connection:
                connection.exec_driver_sql("VACUUM")

    def close(self) -> None:
        try:
            with unless_out_of_order():
                self.flush()
        finally:
            self.engine.dispose()
