import json

import pytest
from sqlalchemy import event

from hearthkeep.store.ledger import Acting, Entry, Gone
from hearthkeep.store.schema import new_id
from hearthkeep.surface.dispatch import call_tool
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


def no_room(_):
    raise OSError(28, "No space left on device")


def test_an_erasure_that_the_file_has_no_room_for_is_refused(family, monkeypatch):
    saved = family.ines.remember("The safe opens with 1234")
    with monkeypatch.context() as patch:
        patch.setattr("hearthkeep.store.ledger_file._appending", no_room)
        refused = call_tool(family.home, family.ines.connection, "forget", {"memory_id": saved.id})

    assert (refused.status, family.ines.recall("safe").status) == ("failed", "found")
    assert "The disk is full" in refused.speech


def test_with_no_room_in_the_file_a_payment_waits_and_a_message_does_not(family, monkeypatch):
    home, ours = family.home, family.household.id
    with monkeypatch.context() as patch:
        patch.setattr("hearthkeep.store.ledger_file._appending", no_room)
        with pytest.raises(OSError, match="No space"), home.database.write(ours) as tx:
            tx.announce(Acting(ours, "payment"))
        with home.database.write(ours) as tx:
            tx.announce(Acting(ours, "message", urgent=True))
    home.keep_the_ledger()

    assert ids_in(home) == ["message"]


def test_an_older_database_is_put_right_even_on_a_full_disk(family, monkeypatch):
    saved = family.ines.remember("The safe opens with 1234")
    family.home.ledger.path.write_text(Entry("erased", [saved.id], family.household.id).line(99))
    monkeypatch.setattr("hearthkeep.store.ledger_file._appending", no_room)

    family.home.keep_the_ledger()

    assert family.ines.recall("safe").status == "no_record"


def test_an_erasure_stands_when_the_file_fails_after_the_commit_and_is_copied_later(family, monkeypatch, caplog):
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
