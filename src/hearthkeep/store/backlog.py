"""How far behind the jobs are, over all households."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import func, select

from hearthkeep.store.schema import jobs
from hearthkeep.store.transaction import Transaction


@dataclass(frozen=True)
class Backlog:
    """A job is `waiting` once it is due, and `retried` from its second try until it succeeds."""

    waiting: int
    longest_wait: timedelta
    retried: int


def backlog(kinds: Collection[str], tx: Transaction) -> Backlog:
    counted = select(func.count().label("number"), func.min(jobs.c.due_at).label("earliest")).where(
        jobs.c.kind.in_(kinds)
    )
    due = tx.execute(counted.where(jobs.c.due_at <= tx.now)).one()
    retried = tx.execute(counted.where(jobs.c.attempts > 1)).one()
    return Backlog(due.number, tx.now - (due.earliest or tx.now), retried.number)
