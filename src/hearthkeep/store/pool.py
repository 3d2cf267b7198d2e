"""Sharing a few connections to PostgreSQL among many threads."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, Engine

from hearthkeep.store.engine import BUSY_SECONDS
from hearthkeep.store.outages import DatabaseAway


class Pool:
    """A page may count a try while its read is open. If every connection were held by such a thread, all would wait
    for good. So the last is kept for a thread that has one already."""

    def __init__(self, engine: Engine, size: int) -> None:
        self._engine = engine
        self._places = threading.Semaphore(size - 1)
        self._holders: set[int] = set()

    @contextmanager
    def connect(self) -> Iterator[Connection]:
        thread = threading.get_ident()
        if is_its_first := thread not in self._holders:
            if not self._places.acquire(timeout=BUSY_SECONDS):
                raise DatabaseAway
            self._holders.add(thread)
        try:
            with self._engine.connect() as connection:
                yield connection
        finally:
            if is_its_first:
                self._holders.discard(thread)
                self._places.release()
