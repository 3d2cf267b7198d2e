import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import select

from hearthkeep.store.jobs import LEASE, run_next, schedule
from hearthkeep.store.schema import jobs
from tests.family import Family
from tests.processes import eventually


@pytest.fixture
def later(family):
    def add(subject_id="", **span):
        with family.home.database.write(family.household.id) as tx:
            schedule(family.household.id, "chore", tx, subject_id=subject_id, at=tx.now + timedelta(**span))

    return add


def drain(home, handler):
    while run_next(home.database, {"chore": handler}):
        pass


def test_a_timer_fires_once_when_due_even_after_a_restart(later, open_home, clock):
    later("kettle", minutes=5)
    restarted, ran = open_home(), []
    drain(restarted, ran.append)
    assert ran == []

    clock.advance(minutes=5)
    drain(restarted, ran.append)
    clock.advance(days=1)
    drain(restarted, ran.append)

    assert [job.subject_id for job in ran] == ["kettle"]


def test_a_job_is_rolled_back_with_the_transaction_that_asked_for_it(family):
    with pytest.raises(ZeroDivisionError), family.home.database.write(family.household.id) as tx:
        schedule(family.household.id, "chore", tx)
        raise ZeroDivisionError
    assert not run_next(family.home.database, {"chore": print})


def test_the_same_waiting_job_is_not_queued_twice(family, later):
    ran = []
    for subject in ("a", "a", "b"):
        later(subject)
    drain(family.home, ran.append)
    assert sorted(job.subject_id for job in ran) == ["a", "b"]


def test_a_job_asked_for_while_it_runs_runs_again(family, later):
    ran = []
    later()
    drain(family.home, lambda job: (ran.append(job), len(ran) == 1 and later()))
    assert len(ran) == 2


def test_a_failing_job_comes_round_again_and_its_words_stay_out_of_the_log(family, later, clock, caplog):
    attempts, words = [], "the heron statue"

    def flaky(job):
        attempts.append(job.attempts)
        if job.attempts < 3:
            raise ValueError(words)

    later()
    for _ in range(5):
        drain(family.home, flaky)
        clock.advance(seconds=10)

    assert attempts == [1, 2, 3]
    assert "ValueError" in caplog.text
    assert words not in caplog.text


def test_a_job_whose_worker_died_is_taken_up_when_its_lease_ends(family, later, clock):
    def die(_):
        raise SystemExit

    ran = []
    later()
    with pytest.raises(SystemExit):
        drain(family.home, die)
    drain(family.home, ran.append)
    assert ran == []

    clock.now += LEASE
    drain(family.home, ran.append)
    assert len(ran) == 1


def test_two_workers_never_take_the_same_job(later, open_home):
    for n in range(40):
        later(str(n))
    ran, ready = [], threading.Barrier(2)

    def work(home):
        ready.wait()
        drain(home, ran.append)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(work, [open_home(), open_home()]))
    assert sorted(int(job.subject_id) for job in ran) == list(range(40))


def test_one_households_backlog_starves_no_other(family, later, clock):
    for n in range(10):
        later(str(n))
    clock.advance(minutes=1)
    other, ran = Family.move_in(family.home, "Okafor").household.id, []
    with family.home.database.write(other) as tx:
        schedule(other, "chore", tx)

    drain(family.home, ran.append)

    assert other in [job.household_id for job in ran[:2]]


def test_a_job_waits_for_its_twin_and_for_no_other(family, later):
    meanwhile, afterwards = [], []

    def first(_):
        later("kettle")
        later("oven")
        drain(family.home, meanwhile.append)

    later("kettle")
    run_next(family.home.database, {"chore": first})
    drain(family.home, afterwards.append)

    assert [[job.subject_id for job in each] for each in (meanwhile, afterwards)] == [["oven"], ["kettle"]]


def test_a_job_that_outlives_its_lease_stays_with_its_worker(family, later, clock, monkeypatch):
    monkeypatch.setattr("hearthkeep.store.jobs.RENEWAL_SECONDS", 0.01)
    database, taken = family.home.database, []

    def lease_ends():
        with database.read() as tx:
            return tx.execute(select(jobs.c.due_at).filter_by(kind="chore")).scalar_one()

    def slow(_):
        for _ in range(3):
            clock.now += LEASE * 0.9
            eventually(lambda: lease_ends() == clock.now + LEASE)
            taken.append(run_next(database, {"chore": print}))

    later()
    drain(family.home, slow)

    assert taken == [False] * 3
