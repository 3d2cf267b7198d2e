"""Asking the database something for a monitor, which wants an answer even when the database gives none."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from hearthkeep.store.database import Database
from hearthkeep.store.transaction import Transaction

PATIENCE_SECONDS = 2
# A connection that hangs for good must not hide that the database is back.
_GIVEN_UP_AFTER_SECONDS = 10

Answer = TypeVar("Answer")


class Probe(Generic[Answer]):
    """Those who ask together share one query. It has a thread of its own, as the tools' may all be stuck."""

    def __init__(self, database: Database, question: Callable[[Transaction], Answer]) -> None:
        self._database, self._question = database, question
        self._lock = threading.Lock()
        self._latest: Future[Answer | None] | None = None
        self._asked_at = 0.0

    def ask(self) -> Future[Answer | None]:
        """The answer is None if the database could not be used."""
        with self._lock:
            now = time.monotonic()
            if self._latest is None or self._latest.done() or now - self._asked_at > _GIVEN_UP_AFTER_SECONDS:
                self._latest, self._asked_at = Future(), now
                # Once it is running, one who stops waiting cannot cancel it for the others.
                self._latest.set_running_or_notify_cancel()
                threading.Thread(target=self._run, args=(self._latest,), name="probe", daemon=True).start()
            return self._latest

    def _run(self, future: Future[Answer | None]) -> None:
        try:
            with self._database.read() as tx:
                answer: Answer | None = self._question(tx)
        except Exception:  # noqa: BLE001 - the driver, the pool and the disk each fail in their own way
            answer = None
        future.set_result(answer)
