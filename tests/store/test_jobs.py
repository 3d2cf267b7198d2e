import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from hearthkeep.store.jobs import LEASE, run_next, schedule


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
