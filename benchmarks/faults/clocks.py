"""A clock that jumps under load, by hours and by years, each way, and is put right each time."""

import random
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, time, timedelta
from pathlib import Path

from sqlalchemy import func, select

from benchmarks.faults.book import Book
from benchmarks.faults.box import BEGINNING, Box, new_box, until
from benchmarks.faults.checker import check_everything, let_jobs_finish
from benchmarks.faults.workload import assistant, move_in, talking
from hearthkeep.core.household.caller import at_this_machine
from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.roster import add_member, choose_household
from hearthkeep.core.household.tables import notices
from hearthkeep.features.accounts.membership import GRACE, remove
from hearthkeep.features.actions.tables import action_steps
from hearthkeep.features.care.days.check_ins import add_window
from hearthkeep.features.care.days.medicines import schedule_medicine
from hearthkeep.features.care.days.plans import Care
from hearthkeep.features.care.days.tables import care_asks
from hearthkeep.store.schema import jobs
from hearthkeep.store.timekeeper import Timekeeper
from hearthkeep.surface import worker

HOUR, DAY, YEAR = timedelta(hours=1), timedelta(days=1), timedelta(days=365)
# The last is a machine that wakes in 1970.
_JUMPS = (7 * HOUR, -7 * HOUR, 5 * YEAR, 2 * DAY, -2 * YEAR, 40 * YEAR, -60 * YEAR)
# A missed reminder, and a question to Gran. Her carers hear of nothing.
_MOST_NOTICES = 2
# At 9:00 in Chicago, Ines's reminder and Gran's medicine are due, and Gran's check-in closes.
_NINE = BEGINNING - 3 * HOUR
_EACH_MORNING = Counter(["reminder", "dose", "check_in"])


def run(model: str, jumps: Sequence[timedelta] = _JUMPS, writes: int = 20, seed: int = 13) -> tuple[Book, str]:
    dice, most_notices = random.Random(seed), 0
    with new_box(model) as box:
        book = move_in(box)
        backup = _set_up_timers(box)
        with box.serving(_look_more_often) as (_, url):
            with assistant(book, "Ines", url, dice) as ines:
                asked = ines.call("request_action", request="Remind me every day at 9 am to water the beans")
                book.expect(asked["status"] == "scheduled", "the reminder was not set")
            for day, jump in enumerate(jumps, start=1):
                before, right = _count_notices(box), box.clock()
                for moment in (right + jump, right + timedelta(minutes=10)):
                    with talking(book, url, dice) as wait_for:
                        _set(box, moment)
                        wait_for(writes)
                    let_jobs_finish(box)
                most_notices = max(most_notices, _count_notices(box) - before)
                _check_nothing_is_stuck_or_lost(box, book)
                _check_the_next_morning(box, book, _NINE + day * DAY)
        book.expect(most_notices <= _MOST_NOTICES, f"one jump caused {most_notices} notices")
        box.clock.set((right := box.clock()) + 5 * YEAR)
        book.expect(box.start("connections").succeeds() and backup.exists(), "a wrong clock removed a backup")
        box.clock.set(right)
        check_everything(box, book)
    return (
        book,
        f"{len(jumps)} jumps of the clock and back, of up to 60 years (at most {most_notices} notices from one)",
    )


def _set_up_timers(box: Box) -> Path:
    """Gran's morning, a removed member whose grace has just begun, and a backup, which is given."""
    with box.opened() as home:
        with home.database.write(None) as tx:
            add_member(choose_household(None, tx).id, "Lodger", tx)
            household = choose_household(None, tx)
            ines = at_this_machine(household, household.member("Ines"), "the console")
            care = Care(household, household.member("Gran"), tx)
            add_window(care, time(7), time(9))
            schedule_medicine(care, ines, "Ramipril", [time(9)], range(7))
            remove(ines, household.member("Lodger"), tx)
        home.back_up(backup := home.shelf.place_for("scheduled", tx.now), None)
    return backup


def _look_more_often() -> None:
    """The run waits for the server's next look at the time about a hundred times."""
    worker._TICK_SECONDS = 0.1


def _set(box: Box, moment: datetime) -> None:
    def has_noticed() -> bool:
        reading = Timekeeper(box.home).last_reading()
        return reading is not None and abs(reading.at - box.clock()) < HOUR / 6

    until(has_noticed, "the server to note the time")
    box.clock.set(moment)
    until(has_noticed, "the server to notice the jump")


def _check_nothing_is_stuck_or_lost(box: Box, book: Book) -> None:
    with box.database() as database, database.read() as tx:
        stuck = tx.execute(select(jobs.c.kind).where(jobs.c.due_at > tx.now + GRACE)).scalars().all()
        book.expect(not stuck, f"jobs are stuck in the future: {stuck}")
        (lodger,) = choose_household(None, tx).former
        book.expect(lodger.standing is Standing.REMOVED, "a wrong clock ended a removed member's grace")


def _check_the_next_morning(box: Box, book: Book, nine: datetime) -> None:
    """Everything happens once, even though the clock is then put back to go through nine o'clock again."""
    for moment in (nine - HOUR / 2, nine) * 2:
        _set(box, moment)
        let_jobs_finish(box)
    with box.database() as database, database.read() as tx:
        done = select(action_steps).where(action_steps.c.state == "done", action_steps.c.at.between(nine, nine + HOUR))
        happened = Counter(tx.execute(select(care_asks.c.about).filter_by(due_at=nine)).scalars())
        happened["reminder"] = len(tx.execute(done).all())
    book.expect(happened == _EACH_MORNING, f"on the morning after a jump there were {dict(happened)}")
    _set(box, nine + 3 * HOUR)
    let_jobs_finish(box)


def _count_notices(box: Box) -> int:
    with box.database() as database, database.read() as tx:
        return tx.execute(select(func.count()).select_from(notices)).scalar_one()
