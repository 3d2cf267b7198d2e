"""Durable jobs and timers. A job is a kind, an id to work on and a time: it has no payload to leak."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import bindparam, delete, insert, select, update

from hearthkeep.errors import without_words
from hearthkeep.store.database import Database
from hearthkeep.store.outages import outage_behind
from hearthkeep.store.schema import jobs, new_id
from hearthkeep.store.transaction import Transaction

LEASE = timedelta(minutes=2)

_THE_SAME = (
    select(jobs.c.id)
    .filter_by(**{name: bindparam(name) for name in ("household_id", "kind", "subject_id", "attempts")})
    .where(jobs.c.due_at <= bindparam("due_at"))
    .limit(1)
)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    id: str
    household_id: str
    kind: str
    subject_id: str
    attempts: int


Handler = Callable[[Job], object]


def schedule(
    household_id: str, kind: str, tx: Transaction, *, subject_id: str = "", at: datetime | None = None
) -> None:
    """Have a job run at least once, at that time or soon after, if this transaction commits.

    The same job, due no later and not yet begun, stands in for it.
    """
    job = {"household_id": household_id, "kind": kind, "subject_id": subject_id, "attempts": 0, "due_at": at or tx.now}
    if tx.execute(_THE_SAME, job).first() is None:
        tx.execute(insert(jobs), {**job, "id": new_id()})


def bring_all_forward(tx: Transaction) -> None:
    """For when the clock has gone back. A job that is run early looks at the time, and schedules itself again."""
    for which, at in ((jobs.c.attempts == 0, tx.now), (jobs.c.attempts > 0, tx.now + LEASE)):
        tx.execute(update(jobs).where(which, jobs.c.due_at > at).values(due_at=at))


def run_next(database: Database, handlers: Mapping[str, Handler]) -> bool:
    """Run the job that has been due the longest. False if there is none."""
    job = _lease(database, list(handlers))
    if job is None:
        return False
    ours = (jobs.c.id == job.id) & (jobs.c.attempts == job.attempts)
    try:
        handlers[job.kind](job)
    except Exception as error:  # noqa: BLE001 - whatever went wrong, the job must come round again
        log.warning(
            "A %s job failed, and will be tried again: %s", job.kind, outage_behind(error) or without_words(error)
        )
        with database.write(job.household_id) as tx:
            pause = timedelta(seconds=min(2 ** min(job.attempts, 12), 3600))
            tx.execute(update(jobs).where(ours).values(due_at=tx.now + pause))
    else:
        with database.write(job.household_id) as tx:
            tx.execute(delete(jobs).where(ours))
    return True


def _lease(database: Database, kinds: list[str]) -> Job | None:
    """Taking a job moves its time forward, so it simply falls due again if its worker dies."""
    while True:
        with database.read() as tx:
            due = select(jobs).where(jobs.c.due_at <= tx.now, jobs.c.kind.in_(kinds))
            row = tx.execute(due.order_by(jobs.c.due_at).limit(1)).first()
        if row is None:
            return None
        with database.write(row.household_id) as tx:
            untaken = update(jobs).where(jobs.c.id == row.id, jobs.c.attempts == row.attempts)
            if tx.execute(untaken.values(attempts=row.attempts + 1, due_at=tx.now + LEASE)).rowcount:
                return Job(row.id, row.household_id, row.kind, row.subject_id, row.attempts + 1)
