"""What the runs cannot bring about at will."""

import errno
import hashlib
import sqlite3

import pytest
from sqlalchemy import event, text
from sqlalchemy.exc import DBAPIError, InternalError

from hearthkeep.outside.model_files import DamagedModel, model_file
from hearthkeep.store.database import MOST_DEFERRED
from hearthkeep.store.outages import DatabaseAway, outage_behind
from hearthkeep.surface.dispatch import call_tool
from hearthkeep.surface.worker import working
from tests.family import sqlite_only
from tests.features.care.days.steps import settle_in, states, until, window
from tests.processes import eventually


def no_room(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


@sqlite_only
def test_on_a_full_disk_someone_is_still_answered_and_counts_as_heard_once_there_is_room(open_home):
    family = settle_in(open_home(), channels=())
    family.gran.remember("I need to call the vet")
    window(family)
    until(family, "10:40")
    event.listen(family.home.database.engine, "commit", no_room)

    assert family.gran.recall("vet").status == "found"
    assert "call the vet" in family.gran.call("session_brief").speech
    refused = call_tool(family.home, family.gran.connection, "recall", {"query": "I've fallen and I can't get up"})
    assert refused.is_error
    assert "call your emergency number" in refused.speech

    event.remove(family.home.database.engine, "commit", no_room)
    family.home.database.flush()
    assert states(family, "check_ins") == ["met"]


@sqlite_only
def test_what_reads_leave_to_be_written_does_not_pile_up_without_bound(family):
    database, written = family.home.database, []
    for number in range(MOST_DEFERRED + 5):
        database.defer(family.household.id, lambda _, number=number: written.append(number))
    database.flush()

    assert written == list(range(5, MOST_DEFERRED + 5))


@sqlite_only
def test_an_outage_that_every_thread_meets_is_logged_once(open_home, monkeypatch, caplog):
    def away():
        tries.append(None)
        raise DatabaseAway

    home, tries = open_home(), []
    with monkeypatch.context() as patch, working(home):
        patch.setattr(home.database, "read", away)
        eventually(lambda: len(tries) > 2)

    assert caplog.text.count("Background work") == 1


def test_a_pooler_that_answers_twice_as_it_loses_its_server_is_an_outage():
    twice = InternalError(None, None, Exception("received 2 results from command 'ROLLBACK'"))
    assert isinstance(outage_behind(twice), DatabaseAway)


def test_a_fault_of_our_own_is_not_passed_off_as_an_outage(open_home):
    with pytest.raises(DBAPIError) as caught, open_home().database.read() as tx:
        tx.execute(text("SELECT * FROM nowhere"))

    assert outage_behind(caught.value) is None
    assert outage_behind(sqlite3.DatabaseError()) is None


@pytest.mark.parametrize("linked", [True, False])
def test_a_cached_file_is_held_to_its_digest_even_in_a_copy_without_links(tmp_path, monkeypatch, linked):
    folder = tmp_path / "models--some--model"
    blob, file = folder / "blobs" / hashlib.sha256(b"sound").hexdigest(), folder / "snapshots/one/onnx/model.onnx"
    for each in (blob, file, latest := folder / "refs/main"):
        each.parent.mkdir(parents=True)
    latest.write_text("one")
    blob.write_bytes(b"sound")
    file.symlink_to(blob) if linked else file.write_bytes(b"sound")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    assert model_file("some/model", ("onnx/model.onnx",), download=False) == file

    file.write_bytes(b"round")
    with pytest.raises(DamagedModel):
        model_file("some/model", ("onnx/model.onnx",), download=False)
