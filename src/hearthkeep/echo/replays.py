"""A signed request is good once. A second "forget that" would erase something else."""

import hashlib
from datetime import datetime
from threading import Lock

from hearthkeep.echo.requests import TOLERANCE, NotFromAlexa

ANSWERED = "That request has been answered already."


class Replays:
    """In memory, since a request that holds a child's disclosure must leave nothing in the database."""

    def __init__(self) -> None:
        self._sent_at: dict[bytes, datetime] = {}
        self._lock = Lock()

    def check(self, body: bytes, sent_at: datetime, now: datetime) -> None:
        digest = hashlib.sha256(body).digest()
        with self._lock:
            if digest in self._sent_at:
                raise NotFromAlexa(ANSWERED)
            self._sent_at = {each: at for each, at in self._sent_at.items() if now - at <= TOLERANCE}
            self._sent_at[digest] = sent_at
