"""What a call waits for of the embedding model, and what it does not."""

from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

from hearthkeep.core.search import finding, meanings
from hearthkeep.core.search.meanings import _AtOnce
from tests.family import Family, sqlite_only

NEVER = 60


def test_a_caller_goes_on_once_its_work_has_begun_and_before_that_has_ended(monkeypatch):
    monkeypatch.setattr(meanings, "_HEAD_START_SECONDS", NEVER)
    may_begin, may_end = Event(), Event()
    with ThreadPoolExecutor(1) as caller, _AtOnce(1, initializer=may_begin.wait, initargs=[NEVER]) as threads:
        handing_over = caller.submit(threads.submit, may_end.wait, timeout=NEVER)
        went_on_too_soon = wait([handing_over], timeout=0.05).done
        may_begin.set()
        work = handing_over.result()
        was_running = work.running()
        may_end.set()
    assert (went_on_too_soon, was_running, work.result()) == (set(), True, True)


def test_a_caller_does_not_wait_for_a_thread_to_come_free():
    may_end = Event()
    with _AtOnce(1) as threads:
        threads.submit(may_end.wait, NEVER)
        queued = threads.submit(max, 2, 3)
        had_begun = queued.running() or queued.done()
        may_end.set()
    assert (had_begun, queued.result()) == (False, 3)


@sqlite_only
def test_a_search_embeds_what_is_short_or_was_just_said_and_leaves_the_rest_to_the_job(open_home, embedder, clock):
    before, long = Family.move_in(open_home()).ines, "We talked over the holiday once more. " * 8
    records = {"old and short": before.add("The gate sticks"), "old and long": before.add(f"{long}Lou is coming.")}
    clock.advance(minutes=2)
    records["new and long"] = before.add(f"{long}Des is not.")

    home = open_home(embedder=embedder)
    ines = Family(home).ines.caller
    with home.database.read() as tx:
        view = home.indexes.view_with_meanings(ines, tx)
    embedded = view.ids(view["embedded"].nonzero()[0])
    assert [name for name, record in records.items() if record.id in embedded] == ["old and short", "new and long"]


@sqlite_only
def test_what_is_read_while_the_model_works_changes_no_answer(open_home, embedder, monkeypatch):
    family, read_ahead, reading = Family.move_in(open_home(embedder=embedder)), [], finding._read_ahead
    monkeypatch.setattr(finding, "_read_ahead", lambda *given: read_ahead.append(reading(*given)) or read_ahead[-1])
    for n in range(20):
        family.ines.add(f"The key to locker {n} is on hook {n}")
    family.home.run_due_jobs()

    first, again = (family.ines.call("recall", query="Where is the key?") for _ in range(2))
    assert (first, len(first["memories"]), [*map(len, read_ahead)]) == (again, 10, [12])
