"""Limits on how often a thing may be tried. The counts are in the database, so every server shares them."""

import hashlib
import json
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, insert, select, update

from hearthkeep.errors import TooOften
from hearthkeep.store.database import Database
from hearthkeep.store.schema import attempts, still_running
from hearthkeep.store.transaction import Transaction


@dataclass(frozen=True)
class Limit:
    name: str
    times: int
    within: timedelta

    def spend(self, who: object, database: Database) -> None:
        """Count a try, or refuse it. Counting first means that trying in parallel gains nothing."""
        key = self._key(who)
        # A flood that is already refused must not queue for the writer.
        self.check(who, database)
        with database.write(None, only=key) as tx:
            tx.execute(delete(attempts).filter_by(key_hash=key).where(~self._counts(tx)))
            if tries := self._tries_so_far(key, tx):
                tx.execute(update(attempts).filter_by(key_hash=key).values(tries=tries + 1))
            else:
                tx.execute(insert(attempts).values(key_hash=key, tries=1, expires_at=tx.now + self.within))
            over = select(attempts.c.key_hash).where(attempts.c.expires_at <= tx.now).with_for_update(skip_locked=True)
            tx.execute(delete(attempts).where(attempts.c.key_hash.in_(over)))

    def check(self, who: object, database: Database) -> None:
        """Refuse a try, without counting it."""
        with database.read() as tx:
            self._tries_so_far(self._key(who), tx)

    def refund(self, who: object, database: Database) -> None:
        """For a try that turned out to be right."""
        key = self._key(who)
        ours = attempts.c.key_hash == key
        with database.write(None, only=key) as tx:
            tx.execute(update(attempts).where(ours).values(tries=attempts.c.tries - 1))
            tx.execute(delete(attempts).where(ours, attempts.c.tries <= 0))

    def _tries_so_far(self, key: str, tx: Transaction) -> int:
        row = tx.execute(select(attempts).filter_by(key_hash=key).where(self._counts(tx))).first()
        if row and row.tries >= self.times:
            raise TooOften(int((row.expires_at - tx.now).total_seconds()))
        return row.tries if row else 0

    def _counts(self, tx: Transaction) -> ColumnElement[bool]:
        return still_running(attempts.c.expires_at, self.within, tx.now)

    def _key(self, who: object) -> str:
        return hashlib.sha256(json.dumps([self.name, who]).encode()).hexdigest()
