from datetime import timedelta

from hearthkeep.surface.lulls import LONGEST_WAIT, QUIET_FOR
from hearthkeep.surface.worker import working
from tests.family import sqlite_only
from tests.processes import eventually


@sqlite_only
def test_calls_that_never_pause_put_a_turn_off_only_for_so_long(family, clock):
    lulls, turns = family.home.lulls, []
    for _ in range(7):
        family.ines.recall("the gate")
        turns.append(lulls.take_turn())
        clock.advance(seconds=LONGEST_WAIT / timedelta(seconds=3))
    assert turns == [True, False, False, True, False, False, True]


@sqlite_only
def test_a_server_rewrites_the_file_once_calls_have_paused(family, clock, monkeypatch):
    home, turns, rewrites = family.home, [], []
    take_turn = home.lulls.take_turn
    monkeypatch.setattr(home.lulls, "take_turn", lambda: turns.append(take_turn()) or turns[-1])
    monkeypatch.setattr(home.database, "vacuum", lambda: rewrites.append(True))
    family.ines.forget(memory_id=family.ines.remember("The gate sticks").id)
    take_turn()
    clock.advance(minutes=1)
    family.ines.recall("the gate")
    with working(home):
        eventually(lambda: turns)
        assert not turns[0] and not rewrites
        clock.advance(seconds=QUIET_FOR.total_seconds())
        eventually(lambda: rewrites)
