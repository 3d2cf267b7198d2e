import pytest

from tests.console import signed_in
from tests.family import bytes_in, sqlite_only
from tests.features.journal.steps import entries_seen_by, log, notices_of


@pytest.fixture(autouse=True)
def _in_the_afternoon(clock):
    clock.advance(hours=5)


def after(family, clock, days):
    clock.advance(days=days)
    family.home.run_due_jobs()


def texts(voice):
    return [entry.record.text for entry in entries_seen_by(voice)]


def test_an_entry_is_really_erased_after_a_year_with_a_months_notice_and_a_chance_to_keep_it(family, clock):
    log(family.milo, "I fed the quokka")
    dear = log(family.milo, "I lost a tooth")
    after(family, clock, 20)
    log(family.milo, "I drew a wombat")
    after(family, clock, 314)
    assert notices_of(family, "Ines") == []

    after(family, clock, 1)
    told = ["3 old entries in Milo's journal will be erased, starting on 10 March. To keep any, open Journals."]
    assert (notices_of(family, "Ines"), notices_of(family, "Milo")) == (told, [])
    ines = signed_in(family, "Ines")
    going = ines.get(ines.get("/journals").link("Choose what to keep"))
    assert "To be erased on 10 March" in going
    ines.post(going.path, do="keep", entry=dear.id)

    after(family, clock, 29)
    assert len(texts(family.ines)) == 3
    after(family, clock, 1)
    assert texts(family.ines) == ["I drew a wombat", "I lost a tooth"]
    after(family, clock, 400)
    assert (texts(family.ines), notices_of(family, "Ines")) == (["I lost a tooth"], told)
    if family.home.database.file:
        after(family, clock, 1)
        assert b"quokka" not in bytes_in(family.home.settings.home)


@sqlite_only
def test_a_server_that_was_off_for_years_still_gives_notice_first(family, clock):
    log(family.raj, "A fine day")
    after(family, clock, 1000)
    assert (texts(family.raj), len(notices_of(family, "Raj"))) == (["A fine day"], 1)
    after(family, clock, 30)
    assert texts(family.raj) == []


@sqlite_only
def test_choosing_to_keep_entries_for_longer_withdraws_the_notice(family, clock):
    log(family.raj, "A fine day")
    after(family, clock, 340)
    raj = signed_in(family, "Raj")
    raj.post(f"{raj.get('/journals').link('My journal')}/settings", kept="2")
    after(family, clock, 100)
    assert texts(family.raj) == ["A fine day"]
    after(family, clock, 265)
    after(family, clock, 31)
    assert (texts(family.raj), len(notices_of(family, "Raj"))) == ([], 2)


@sqlite_only
def test_only_its_owner_can_keep_an_entry(family, clock):
    shared = log(family.raj, "A fine day", audience="household")
    after(family, clock, 340)
    ines = signed_in(family, "Ines")
    for name in ("Raj", "Ines"):
        ines.post(f"/journals/{family.household.member(name).id}", do="keep", entry=shared.id)
    after(family, clock, 30)
    assert texts(family.raj) == []
