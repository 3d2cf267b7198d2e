import json

import pytest
from sqlalchemy import event

from hearthkeep.store.ledger import Gone
from hearthkeep.store.schema import new_id
from tests.family import sqlite_only

pytestmark = sqlite_only


def enter(family, *ids):
    with family.home.database.write(family.household.id) as tx:
        tx.announce(Gone("revoked", family.household.id, ids))


def ids_in(home):
    lines = home.ledger.path.read_text().splitlines()
    return [each for line in lines if line.endswith("}") for each in json.loads(line)["ids"]]


def test_a_line_cut_short_by_a_crash_is_written_again_and_spoils_no_other(family):
    enter(family, "first")
    enter(family, "second")
    path = family.home.ledger.path
    path.write_bytes(path.read_bytes()[:-9])

    enter(family, "third")

    assert ids_in(family.home) == ["first", "second", "third"]


def test_a_write_that_fails_leaves_nothing_in_the_ledger(family):
    enter(family, "first")
    with pytest.raises(ZeroDivisionError), family.home.database.write(family.household.id) as tx:
        tx.announce(Gone("revoked", family.household.id, ["never"]))
        raise ZeroDivisionError
    family.home.keep_the_ledger()
    assert ids_in(family.home) == ["first"]


def test_an_erasure_goes_ahead_when_the_file_cannot_be_written_and_is_copied_later(family, monkeypatch, caplog):
    def no_room(_):
        raise OSError(28, "No space left on device")

    saved = family.ines.remember("The safe opens with 1234")
    with monkeypatch.context() as patch:
        patch.setattr("hearthkeep.store.ledger_file._packed", no_room)
        assert family.ines.forget(memory_id=saved.id).status == "forgotten"
    assert "could not be added to" in caplog.text

    family.home.keep_the_ledger()

    assert ids_in(family.home) == [saved.id]


def test_checking_a_long_ledger_takes_one_query(family):
    enter(family, *(new_id() for _ in range(5000)))
    asked = []
    event.listen(family.home.database.engine, "before_cursor_execute", lambda *given: asked.append(given[2]))

    family.home.keep_the_ledger()

    assert sum(each.startswith("SELECT") for each in asked) == 1
    assert len(ids_in(family.home)) == 5000
