"""Which routines were dismissed, and which were offered to whom. A mark still fits a routine that has drifted."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import delete, insert, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.errors import NoRecord
from hearthkeep.features.habits.habits import Habit, habits_of
from hearthkeep.features.habits.mining import WIDEST
from hearthkeep.features.habits.tables import routine_marks
from hearthkeep.features.habits.windows import minutes_apart
from hearthkeep.store.transaction import Transaction


@dataclass(frozen=True)
class Mark:
    position: int
    record_id: str
    days: str
    minute: int
    at: datetime

    def fits(self, habit: Habit) -> bool:
        routine = habit.routine
        return (
            any(sensor.id == self.record_id for sensor in habit.sensors)
            and not routine.window.days.isdisjoint(map(int, self.days))
            and abs(minutes_apart(self.minute, routine.usual)) <= WIDEST / 2
        )


def dismissals(caller: Caller, tx: Transaction) -> list[Mark]:
    return _marks(caller, None, tx)


def offers(caller: Caller, tx: Transaction) -> list[Mark]:
    return _marks(caller, caller.identified.id, tx) if caller.identified else []


def current_habits(caller: Caller, tx: Transaction) -> list[Habit]:
    """Neither faded nor dismissed."""
    habits = [habit for habit in habits_of(caller, tx) if not habit.has_faded]
    dismissed = dismissals(caller, tx) if habits else []
    return [habit for habit in habits if not any(mark.fits(habit) for mark in dismissed)]


def habit_named(caller: Caller, routine_id: str, tx: Transaction) -> Habit:
    for habit in habits_of(caller, tx):
        if habit.id == routine_id:
            return habit
    raise NoRecord


def dismiss(caller: Caller, habit: Habit, tx: Transaction) -> None:
    """For all who can see it. Anyone who can may do so, since it is undone with one tap."""
    bring_back(caller, habit, tx)
    _mark(caller, habit, None, tx)


def bring_back(caller: Caller, habit: Habit, tx: Transaction) -> None:
    fitting = [mark.position for mark in dismissals(caller, tx) if mark.fits(habit)]
    tx.execute(delete(routine_marks).where(routine_marks.c.position.in_(fitting)))


def note_as_offered(caller: Caller, habit: Habit, tx: Transaction) -> None:
    assert caller.identified is not None
    _mark(caller, habit, caller.identified.id, tx)


def _marks(caller: Caller, offered_to: str | None, tx: Transaction) -> list[Mark]:
    rows = tx.execute(select(routine_marks).filter_by(household_id=caller.household.id, offered_to=offered_to))
    return [Mark(row.position, row.record_id, row.days, row.minute, row.at) for row in rows]


def _mark(caller: Caller, habit: Habit, offered_to: str | None, tx: Transaction) -> None:
    days = "".join(map(str, sorted(habit.routine.window.days)))
    mark = {"days": days, "minute": habit.routine.usual, "offered_to": offered_to, "at": tx.now}
    # Read afresh, since a sensor may have been erased after the routine was looked up.
    for sensor in visible_by_id(caller, (sensor.id for sensor in habit.sensors), tx):
        tx.execute(insert(routine_marks).values(household_id=sensor.household_id, record_id=sensor.id, **mark))
