"""Crashes, restores and upgrades."""

from contextlib import contextmanager

import pytest
from starlette.testclient import TestClient

from hearthkeep.errors import NotAllowed
from hearthkeep.server.app import create_app
from tests.console import SITE
from tests.family import Family, sqlite_only
from tests.features.backup.steps import back_up, restore_from


class Killed(BaseException):
    pass


@contextmanager
def failing(owner, method, error, *, after=False):
    real = getattr(owner, method)

    def fail(*arguments):
        if after:
            real(*arguments)
        raise error

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(owner, method, fail)
        yield


@sqlite_only
def test_what_was_stored_just_before_a_crash_is_still_erased_when_forgotten(family, open_gadget):
    gadget = open_gadget().connect(family)
    saved = family.ines.share("The safe is behind the zanzibar map")
    with failing(gadget.device.copy, "store", Killed, after=True), pytest.raises(Killed):
        gadget.connect(family)
    family.ines.forget(memory_id=saved.id)
    assert open_gadget().sync()
    assert b"zanzibar" not in gadget.bytes


@sqlite_only
def test_words_said_again_after_a_crash_cut_them_off_reach_the_server(family, laptop, open_gadget):
    laptop.go_offline()
    with failing(laptop.device.folder, "keep", Killed), pytest.raises(Killed):
        laptop.remember("The gate code is 7741")
    restarted = open_gadget("laptop")
    assert restarted.remember("The gate code is 7741").queued
    assert restarted.remember("The gate code is 7741").queued
    assert len(restarted.device.folder.waiting()) == 1
    restarted.come_back()
    assert family.ines.recall("What is the gate code?").status == "found"


@sqlite_only
def test_a_full_disk_gets_a_sentence_and_no_promise(laptop):
    laptop.go_offline()
    with failing(laptop.device.folder, "keep", OSError(28, "No space left on device")):
        assert laptop.remember("The gate code is 7741").status == "failed"


@sqlite_only
def test_a_copy_that_was_deleted_is_fetched_again(family, kitchen, open_gadget):
    family.ines.share("Lunch is at noon")
    kitchen.sync()
    kitchen.device.copy.home.close()
    for file in kitchen.device.folder.path.glob("hearthkeep.db*"):
        file.unlink()
    restarted = open_gadget("kitchen")
    assert restarted.sync() and restarted.held == ["Lunch is at noon"]


@sqlite_only
def test_an_upgrade_leaves_no_backup_that_forgetting_would_not_reach(kitchen, open_gadget, clock):
    home = kitchen.device.copy.home
    home.back_up(backup := home.shelf.place_for("before-upgrade", clock()), None)
    open_gadget("kitchen")
    assert not backup.exists()


def test_a_device_follows_a_restored_server_and_brings_back_nothing_forgotten(family, laptop):
    safe = family.ines.remember("The safe is behind the zanzibar map")
    laptop.remember("Lunch is at noon")
    backup = back_up(family.home)
    laptop.remember("The ladder is in the loft")
    laptop.line.state = "deaf"
    laptop.remember("The spare key is under the timbuktu pot")
    laptop.remember("Bins go out on Thursday")
    for each in (safe.id, family.ines.recall("Where is the spare key?").memories[0]["id"]):
        family.ines.forget(memory_id=each)
    restore_from(backup, family.home)
    laptop.come_back()
    assert laptop.held == ["Bins go out on Thursday", "Lunch is at noon"]
    assert not any(word in laptop.bytes for word in (b"zanzibar", b"timbuktu"))


@sqlite_only
def test_a_device_that_met_an_empty_server_goes_on_by_itself_once_that_is_restored(family, laptop, open_home):
    laptop.remember("The safe is behind the zanzibar map")
    backup = back_up(family.home)
    laptop.go_offline()
    laptop.remember("The gate code is 7741")
    laptop.line.server = TestClient(create_app(new := open_home("new")), base_url=SITE)
    with pytest.raises(NotAllowed):
        laptop.come_back()
    assert laptop.held == [] and laptop.recall("Where is the safe?").status == "not_allowed"
    restore_from(backup, new)
    assert laptop.sync()
    assert laptop.held == ["The gate code is 7741", "The safe is behind the zanzibar map"]
    assert Family(new).ines.recall("What is the gate code?").status == "found"


@sqlite_only
def test_words_that_arrive_late_do_not_replace_what_was_said_since(family, laptop, clock):
    laptop.go_offline()
    laptop.remember("I work at the museum now")
    clock.advance(days=2)
    family.ines.remember("I work at the zoo now")
    laptop.come_back()
    assert family.ines.recall("Where do I work?").texts[0] == "I work at the zoo now"


@sqlite_only
def test_words_that_the_server_is_too_busy_for_wait_and_reach_it_later(family, laptop):
    laptop.go_offline()
    assert laptop.remember("The gate code is 7741").queued

    laptop.line.state = "busy"
    assert not laptop.sync()

    laptop.come_back()
    assert family.ines.recall("gate code").texts == ["The gate code is 7741"]
