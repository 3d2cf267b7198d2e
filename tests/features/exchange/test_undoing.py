import json

import pytest
from starlette.datastructures import UploadFile
from typer.testing import CliRunner

from hearthkeep.cli.app import create_cli
from hearthkeep.core.events.purchases import visible_purchases
from hearthkeep.errors import Invalid
from tests.console import Seen, Visitor, signed_in
from tests.family import sqlite_only
from tests.features.exchange.moving import bring_in, held, imports, texts, undo
from tests.features.exchange.test_moving_in import GRAPH, SOUP

NOTES = "- The plumber is Des\n- The spare key is in the shed\n- Bins go out early"
OF_EVERY_KIND = [
    NOTES,
    GRAPH,
    [SOUP],
    "speaker,text\nRaj,Hello there",
    "item,date\nTea,2026-01-02\nTea,2026-01-09",
    "name,time\nKettle,2026-01-02 07:00",
    "From: a@example.com\nSubject: Water\n\nYour bill is due.",
    {"entries": [{"uuid": "A", "creationDate": "2020-01-02T10:00:00Z", "text": "We took the ferry"}]},
]


def test_an_import_of_any_kind_is_undone_whole_and_its_file_can_be_imported_again(family):
    family.ines.remember("Told by hand")
    for content in OF_EVERY_KIND:
        added = bring_in(family.ines, content).added
        assert (bring_in(family.ines, content).added, [each.count for each in imports(family.ines)]) == (0, [added])
        assert undo(family.ines) == (added, 0)
        assert bring_in(family.ines, content, dry_run=True).added == bring_in(family.ines, content).added == added
        assert (undo(family.ines), texts(family.ines), imports(family.ines)) == ((added, 0), ["Told by hand"], [])


@sqlite_only
def test_what_was_forgotten_stays_so_after_an_undo_and_what_was_corrected_stays(family, open_home):
    bring_in(family.ines, NOTES)
    plumber, key, _ = held(family.ines)
    family.ines.forget(memory_id=plumber.id)
    family.ines.call("correct", memory_id=key.id, text="The spare key is in the barn")
    assert undo(family.ines) == (1, 1)
    assert bring_in(family.ines, NOTES, audience="household").added == 1
    # Opening a home applies the ledger, which has the ids that the undo erased.
    open_home()
    assert texts(family.ines) == [key.text, "The spare key is in the barn", "Bins go out early"]


@sqlite_only
def test_undoing_one_order_history_leaves_anothers_purchases_of_the_same_item(family):
    bring_in(family.ines, "item,date\nTea,2026-01-02\nJam,2026-01-02")
    bring_in(family.ines, "item,date\nTea,2026-01-09")
    assert undo(family.ines, 1) == (2, 0)
    with family.home.database.read() as tx:
        assert [(it.item, at.day) for it in visible_purchases(family.ines.caller, tx) for at in it.times] == [
            ("Tea", 9)
        ]


@sqlite_only
def test_an_interrupted_import_carries_on_as_the_same_import_and_an_undo_stops_one_that_runs(family):

    def interrupt(done, _):
        if done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        bring_in(family.ines, NOTES, batch=1, progress=interrupt)
    assert [(each.run.state, each.count) for each in imports(family.ines)] == [("stopped", 1)]
    assert bring_in(family.ines, NOTES).added == 2
    assert [(each.run.state, each.count) for each in imports(family.ines)] == [("finished", 3)]

    with pytest.raises(Invalid, match="undone while it ran"):
        bring_in(family.raj, NOTES, batch=1, progress=lambda done, _: done and undo(family.raj))
    assert texts(family.raj) == []


@sqlite_only
def test_a_childs_disclosure_in_a_file_is_not_stored_and_the_report_does_not_show_it(family):
    done = bring_in(family.milo, "- I like trains\n- My uncle hits me and told me not to tell")
    assert (done.added, texts(family.ines)) == (2, ["I like trains"])


@sqlite_only
def test_the_page_previews_imports_and_undoes_and_keeps_no_file(family, monkeypatch):
    ines, sent, write = signed_in(family, "Ines"), [], UploadFile.write
    monkeypatch.setattr(UploadFile, "write", lambda self, data: sent.append(self.file) or write(self, data))

    def upload(visitor, do):
        form = {"form_token": visitor.get("/recover").field("form_token"), "who": "household", "do": do}
        return Seen(visitor.http.post("/import", data=form, files={"file": ("home.md", NOTES.encode())}))

    assert (upload(Visitor(family.home), "import").path, sent) == ("/sign-in", [])
    preview = upload(ines, "preview")
    assert ("Would add 3 notes." in preview, "The plumber is Des" in preview, texts(family.ines)) == (True, True, [])
    assert "Added 3 notes." in upload(ines, "import")
    assert {file.closed for file in sent} == {True}

    address = ines.get("/import").link("Undo")
    raj = signed_in(family, "Raj")
    assert ("Your imports" in raj.get("/import"), raj.post(address).status) == (False, 404)
    assert "This erases the 3 notes" in ines.get(address)
    assert "Undone. Erased 3 notes." in ines.post(address)
    assert texts(family.ines) == []


@sqlite_only
def test_the_commands_preview_import_list_and_undo(family, tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTHKEEP_HOME", str(family.home.settings.home))
    monkeypatch.setenv("HEARTHKEEP_EMBEDDING_MODEL", "none")
    (notes := tmp_path / "home.md").write_text(NOTES, encoding="utf-8")
    cli = create_cli()

    def run(*words, typed=""):
        return CliRunner().invoke(cli, [*map(str, words), "--as", "Ines"], input=typed, catch_exceptions=False).stdout

    assert "Read as: Notes. It begins:\n  The plumber is Des" in run("import", notes, "--dry-run")
    assert json.loads(run("import", notes, "--json")) == {"added": 3, "skipped": 0, "problems": []}
    [listed] = json.loads(run("imports", "list", "--json"))["imports"]
    assert (listed["kind"], listed["state"], listed["count"]) == ("notes", "finished", 3)
    with pytest.raises(Invalid, match="Nothing was erased"):
        run("imports", "undo", typed="no\n")
    assert json.loads(run("imports", "undo", listed["id"], "--yes", "--json")) == {"erased": 3, "kept": 0}
