"""Durable jobs and timers. A job is a kind, an id to work on and a time: it has no payload to leak."""

import logging
import random
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile

from sqlalchemy import ColumnElement, bindparam, delete, insert, select, update

from hearthkeep.errors import without_words
from hearthkeep.store.database import Database
from hearthkeep.store.outages import outage_behind, unless_out_of_order
from hearthkeep.store.schema import jobs, new_id, still_running
from hearthkeep.store.transaction import Transaction

LEASE = timedelta(minutes=2)
RENEWAL_SECONDS = 30

_THE_SAME = (
    select(jobs.c.id)
    .filter_by(**{name: bindparam(name) for name in ("household_id", "kind", "subject_id", "attempts")})
    .where(jobs.c.due_at <= bindparam("due_at"))
    .limit(1)
)
_TWIN = jobs.alias("twin")
_RUNNING_TWIN = select(_TWIN.c.id).where(
    _TWIN.c.running, *(_TWIN.c[name] == jobs.c[name] for name in ("household_id", "kind", "subject_id"))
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


def run_next(
    database: Database,
    handlers: Mapping[str, Handler],
    *,
    until: Callable[[], bool] = lambda: False,
    beside_twins: bool = False,
) -> bool:
    """Run the next job of each household that has one due, so that no backlog starves the rest. False if none ran.

    A job waits while its twin, of the same kind and subject, is running anywhere, unless it may run `beside_twins`.
    """
    ready = partial(_ready, list(handlers), beside_twins)
    with database.read() as tx:
        waiting = list(tx.execute(select(jobs.c.household_id).where(*ready(tx.now)).distinct()).scalars())
    # Each worker in an order of its own, or all would race for the same job.
    random.SystemRandom().shuffle(waiting)
    ran = False
    for household_id in takewhile(lambda _: not until(), waiting):
        with database.write(household_id) as tx:
            job = _lease(household_id, ready(tx.now), tx)
        if job:
            _run(job, handlers[job.kind], database)
            ran = True
    return ran


def _ready(kinds: list[str], beside_twins: bool, now: datetime) -> list[ColumnElement[bool]]:
    due = [jobs.c.due_at <= now, jobs.c.kind.in_(kinds)]
    return due if beside_twins else [*due, ~_RUNNING_TWIN.where(still_running(_TWIN.c.due_at, LEASE, now)).exists()]


def _lease(household_id: str, ready: list[ColumnElement[bool]], tx: Transaction) -> Job | None:
    """Taking a job moves its time forward, so it simply falls due again if its worker dies."""
    oldest = select(jobs).filter_by(household_id=household_id).where(*ready).order_by(jobs.c.due_at).limit(1)
    if (row := tx.execute(oldest).first()) is None:
        return None
    tx.execute(update(jobs).filter_by(id=row.id).values(attempts=row.attempts + 1, due_at=tx.now + LEASE, running=True))
    return Job(row.id, row.household_id, row.kind, row.subject_id, row.attempts + 1)


def _run(job: Job, handler: Handler, database: Database) -> None:
    try:
        with _renewed(job, database):
            handler(job)
    except Exception as error:  # noqa: BLE001 - whatever went wrong, the job must come round again
        log.warning(
            "A %s job failed, and will be tried again: %s", job.kind, outage_behind(error) or without_words(error)
        )
        with database.write(job.household_id) as tx:
            pause = timedelta(seconds=min(2 ** min(job.attempts, 12), 3600))
            tx.execute(update(jobs).where(_still_ours(job)).values(due_at=tx.now + pause, running=False))
    else:
        with database.write(job.household_id) as tx:
            tx.execute(delete(jobs).where(_still_ours(job)))


@contextmanager
def _renewed(job: Job, database: Database) -> Iterator[None]:
    """However long a job takes, it is not given to another worker while this one lives."""
    done = threading.Event()

    def renew() -> None:
        while not done.wait(RENEWAL_SECONDS):
            with unless_out_of_order(), database.write(job.household_id) as tx:
                tx.execute(update(jobs).where(_still_ours(job)).values(due_at=tx.now + LEASE))

    (renewing := threading.Thread(target=renew, name="lease", daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        renewing.join()


def _still_ours(job: Job) -> ColumnElement[bool]:
    return (jobs.c.id == job.id) & (jobs.c.attempts == job.attempts)
