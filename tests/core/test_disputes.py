"""One read asks for a record's disputes once, and what it keeps of them shows nothing stale or hidden."""

import pytest
from sqlalchemy import event

from hearthkeep.core.records.disputes import close_dispute, disputes_over, open_dispute
from tests.family import sqlite_only

pytestmark = sqlite_only


@pytest.fixture
def rivals(family):
    """Everyone can see the older, and only Ines the newer."""
    older, newer = family.ines.add("The bins go out on Monday", "household"), family.ines.add("Bin day is Friday")
    with family.home.database.write(family.household.id) as tx:
        open_dispute(older, newer, tx)
    return older, newer


def test_a_read_asks_only_about_records_that_it_has_not_asked_about(family, rivals):
    ines, calm, asked = family.ines.caller, family.ines.add("The gate sticks"), []
    with family.home.database.read() as tx:
        first = disputes_over(ines, [rivals[0], calm], tx)
        event.listen(tx.connection, "before_execute", lambda *each: asked.append(each))
        assert [(each.older.id, each.newer.id) for each in first] == [tuple(each.id for each in rivals)]
        assert (disputes_over(ines, [rivals[0]], tx), disputes_over(ines, [calm], tx), asked) == (first, [], [])
        assert disputes_over(ines, rivals, tx) == first
        assert asked


@pytest.mark.parametrize("order", [("ines", "raj"), ("raj", "ines")])
def test_what_was_found_for_one_caller_is_not_given_to_another_in_the_same_read(family, rivals, order):
    callers = {name: getattr(family, name).caller for name in order}
    with family.home.database.read() as tx:
        found = {name: len(disputes_over(caller, rivals[:1], tx)) for name, caller in callers.items()}
    assert found == {"ines": 1, "raj": 0}


def test_nothing_is_kept_within_a_write_or_for_the_next_read(family, rivals):
    ines, database = family.ines.caller, family.home.database
    with database.read() as tx:
        assert disputes_over(ines, rivals, tx)
    with database.write(family.household.id) as tx:
        close_dispute(*disputes_over(ines, rivals, tx), tx)
        assert disputes_over(ines, rivals, tx) == []
    with database.read() as tx:
        assert disputes_over(ines, rivals, tx) == []
