from sqlalchemy import func, select

from hearthkeep.store.jobs import run_next
from hearthkeep.store.schema import metadata
from hearthkeep.surface.sample import create_sample
from tests.family import sqlite_only


@sqlite_only
def test_any_job_of_the_sample_family_adds_nothing_when_it_is_run_again(open_home, clock):
    """As it is when its worker dies just before striking it off."""
    home, ran, added = open_home(), set(), set()
    create_sample(home, "America/Chicago")
    tables = [table for table in metadata.sorted_tables if table.name not in ("jobs", "audit")]
    counts = select(*(select(func.count()).select_from(each).scalar_subquery().label(each.name) for each in tables))

    def rows():
        with home.database.read() as tx:
            return tx.execute(counts).one()._asdict()

    def twice(job):
        home.jobs[job.kind](job)
        once = rows()
        home.jobs[job.kind](job)
        added.update((job.kind, name) for name, count in rows().items() if count != once[name])
        ran.add(job.kind)

    for _ in range(12):
        clock.advance(hours=3)
        while run_next(home.database, dict.fromkeys(home.jobs, twice)):
            pass

    assert ran >= {"action", "care_watch", "delivery", "family_radio", "habits_upkeep", "journal_keeping"}
    assert added == set()
