"""Putting a home right after the clock has jumped, or PostgreSQL has come back."""

import logging
from datetime import datetime
from typing import TYPE_CHECKING

from sqlalchemy import func, select

from hearthkeep.store.jobs import bring_all_forward
from hearthkeep.store.timekeeper import DOUBT, Reading

if TYPE_CHECKING:
    from hearthkeep.surface.home import Home

log = logging.getLogger(__name__)


def keep_time(home: "Home") -> None:
    last, now = home.timekeeper.last_reading(), home.database.clock()
    reading = last.then(now) if last else Reading(now, now, now)
    if last and reading.at < last.at:
        with home.database.write(None) as tx:
            bring_all_forward(tx)
        log.warning("The clock went back, from %s. Every timer is being worked out again.", _written(last.at))
    elif last and reading.at - last.at > DOUBT:
        spared = f"For {DOUBT.days} days, nothing is erased for its age."
        log.warning("The clock leapt forward, or nothing has run here, since %s. %s", _written(last.at), spared)
    if reading != last:
        home.timekeeper.note(reading)


class Restarts:
    """A standby that takes over may lack the last commits. Indexes have seen those."""

    def __init__(self, home: "Home") -> None:
        self._home = home
        self._started_at: datetime | None = None

    def look(self) -> None:
        with self._home.database.read() as tx:
            started_at = tx.execute(select(func.pg_postmaster_start_time())).scalar_one()
        if self._started_at not in (None, started_at):
            self._home.indexes.drop_all()
            log.info("PostgreSQL has restarted. Indexes are being built anew.")
        self._started_at = started_at


def _written(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M} UTC"
