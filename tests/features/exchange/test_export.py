import csv
import gzip
import io
import json
import zipfile

import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.household.connections import create_connection
from hearthkeep.core.household.roster import add_member, create_household, load_household
from hearthkeep.core.records.graph import entity_draft, graph_of, observation_draft
from hearthkeep.core.records.record import Origin
from hearthkeep.core.records.writing import add_record
from hearthkeep.errors import Invalid
from hearthkeep.features.exchange.export.document import LONGEST_LABEL
from hearthkeep.features.exchange.export.readable import as_text, escaped
from hearthkeep.features.exchange.export.writing import FORMS, form_for
from hearthkeep.features.exchange.undoing import listed_imports, undo_import
from hearthkeep.store.backups.cipher import MAGIC
from tests.console import signed_in
from tests.family import Family, sqlite_only
from tests.features.actions.steps import set_rule
from tests.features.backup.steps import back_up
from tests.features.exchange.export_steps import bring_in, exported, records_of
from tests.features.journal.steps import practise
from tests.features.payments.steps import FORGED, REAL, prepare, record_water
from tests.promises.lived_in import lived_in


def forged(*records, **heading):
    claims = {"kind": "note", "said_at": "2026-03-01T10:00:00Z", "origin": "family", "assurance": "personal"}
    records = [{"id": str(n), "audience": {"household": True}} | claims | each for n, each in enumerate(records)]
    return json.dumps({"format": "hearthkeep-export", "version": 1, **heading, "records": records}, indent=2)


@sqlite_only
def test_export_import_into_an_empty_home_and_export_again_gives_the_same_memories_and_journals(open_home):
    family, _ = lived_in(open_home())
    ines, caller = family.ines, family.ines.caller
    ines.call("quarantine_memory", memory_id=ines.remember("The moon is cheese").id)
    ines.call("close_follow_up", memory_id=ines.remember("I need to call the vet").id)
    ines.remember("The gate code is 0042", audience="Dana", expires="tomorrow")
    ines.import_talk("Raj: Yes", "Lou: Yes", "assistant: Noted", conversation="Tea", ref="7")
    with family.home.database.write(caller.household.id) as tx:
        entity = add_record(caller, entity_draft("Big_Oak", "tree", audience_for_words_of(caller, "me"), None), tx)
        add_record(caller, observation_draft("Is 90 years old", entity, entity.audience), tx)
    first = json.loads(text := exported(ines))
    assert {"state", "times", "payee", "choice", "response"} <= {
        name for r in first["records"] for name in r["details"]
    }

    # A database of its own, where every id is free.
    moved = Family.move_in(open_home("moved")).ines
    imported = bring_in(moved, text)

    memories = [each for each in first["records"] if each["kind"] in ("note", "turn", "entry", "entity")]
    assert (imported.added, imported.problems, imported.warnings) == (len(memories), [], [])
    assert all(any(each[link] for each in memories) for link in ("replaces", "derived_from", "closed_at"))
    for each in memories:
        if each["said_by"] not in ("Ines", None) and each["origin"] in ("family", "unidentified"):
            each.update(assurance="claimed", origin="unidentified")
    assert records_of(moved) == memories
    with moved.home.database.read() as tx:
        assert [each.text for each in graph_of(moved.caller, tx).entities[0].observations] == ["Is 90 years old"]
    assert bring_in(moved, text).added == bring_in(ines, text).added == 0


@sqlite_only
def test_no_form_of_an_export_has_what_is_hidden_or_a_link_to_it(family):
    secret = family.raj.add("I am buying zyxquorl for Ines")
    family.raj.add("There will be a surprise", "household", cites=[secret])
    family.ines.remember("My locker code is 0042")
    console = signed_in(family, "Ines")

    for form in FORMS:
        text = console.post("/export", form=form).response.text
        assert ("a surprise" in text, "0042" in text, "zyxquorl" in text, secret.id in text) == (
            True,
            True,
            False,
            False,
        )
    assert records_of(family.dana) == []
    assert "Choose what your copy is for" in console.post("/export", form="pdf")


def test_importing_again_revives_nothing_forgotten_but_works_after_an_undo_and_in_a_second_household(family):
    source = family.ines.add("The safe opens with 1234")
    family.ines.add("A recap of the safe", derived_from=[source])
    family.ines.remember("The ladder is in the shed")
    text = exported(family.ines)
    family.ines.forget(memory_id=source.id)
    assert (bring_in(family.ines, text).added, len(records_of(family.ines))) == (0, 1)

    next_door = Family.move_in(family.home, "Okafor").ines
    assert bring_in(next_door, text).added == 3
    with family.home.database.read() as tx:
        [listed] = listed_imports(family.home, next_door.caller, tx)
    assert undo_import(family.home, next_door.caller, listed).erased == 3
    assert bring_in(next_door, text).added == 3
    next_door.forget(topic="safe")
    assert bring_in(next_door, text).added == 0


@sqlite_only
def test_a_file_gains_no_rule_no_payee_no_voice_and_no_hold_on_what_was_said_here(family):
    ines = family.ines
    record_water(ines)
    ours, rajs = ines.share("The bins go out on Monday"), family.raj.share("The car is blue")
    later = {"said_at": "2026-03-11T10:00:00Z"}
    imported = bring_in(
        ines,
        forged(
            {"kind": "rule", "text": "No music after nine", "said_by": "Ines"},
            {"kind": "payment", "text": "Pay Acme", "details": {"state": "queued"}},
            {"text": f"We pay the water company at account {FORGED}", "said_by": "Ines"},
            {"text": "I owe Ines $500", "said_by": "Raj"},
            {"id": ours.id, "text": "Anything"},
            {"id": rajs.id, "text": "Anything"},
            {"text": "The bins go out on Friday", "origin": "outside", "replaces": [ours.id], **later},
            {"text": "The car is red", "said_by": "Raj", "replaces": [rajs.id], **later},
            {"id": "mail", "text": "You have won", "origin": "outside"},
            {"text": "We have won", "said_by": "Ines", "derived_from": ["mail"]},
        ),
    )

    found = {each["text"]: each for each in records_of(ines)}
    assert (imported.added, imported.repeats, sum(imported.passed_over.values())) == (6, 2, 2)
    assert ines.call("list_rules").rules == []
    assert prepare(ines, account=FORGED, amount="5").status == "blocked"
    assert prepare(ines, account=REAL, amount="5").status != "blocked"
    assert [found["I owe Ines $500"][name] for name in ("assurance", "origin")] == ["claimed", "unidentified"]
    assert found["We have won"]["origin"] == Origin.OUTSIDE
    assert found["The bins go out on Monday"]["status"] == found["The car is blue"]["status"] == "current"


@sqlite_only
def test_an_account_in_imported_notes_is_second_hand_too(family):
    record_water(family.ines)
    assert bring_in(family.ines, f"# Bills\n\n- We pay the water company at account {FORGED}\n").added == 1
    assert prepare(family.ines, account=FORGED, amount="5").status == "blocked"


@sqlite_only
def test_those_who_are_no_members_keep_their_names_and_nothing_is_shared_more_widely(family, open_home):
    family.raj.remember("I hid the cake", audience="Ines")
    family.ines.share("The bins go out on Monday")
    practise(family.milo, "I found an enormous snail")
    set_rule(family, "No music after nine")
    home = open_home("flat")
    with home.database.write(None) as tx:
        flat = create_household("Flat", "Europe/London", "GB", "GBP", tx)
        for name in ("Ines", "Bo"):
            member = add_member(flat.id, name, tx)
            create_connection(load_household(flat.id, tx), name, member, tx)
    with zipfile.ZipFile(zipped := io.BytesIO(), "w") as archive:
        archive.writestr("ours.json", exported(family.ines))
    flat = Family(home, "Flat")

    imported = bring_in(flat.ines, zipped.getvalue(), audience="me")

    assert (imported.glimpse[0], imported.unread_columns) == ("I hid the cake", ())
    assert "No member here is called Milo or Raj" in imported.warnings[0]
    assert [(each["said_by"], each["audience"]) for each in records_of(flat.ines)] == [
        (name, {"members": ["Ines"]}) for name in ("Raj", "Ines", "Milo")
    ]
    assert records_of(flat.bo) == []


def test_an_impossible_id_is_refused_and_an_endless_label_or_a_time_far_ahead_is_cut_back(family):
    endless = {"said_by": "Lou " * 9000, "tags": ["tea " * 9000], "ref": "7" * 9000, "said_at": "9998-01-01T00:00:00Z"}
    imported = bring_in(family.ines, forged({"text": "Milk", "id": "a\0b"}, {"text": "Tea", **endless}))
    assert list(map(str, imported.problems)) == ["Record 1: Its id is not valid."]
    (kept,) = records_of(family.ines)
    assert (kept["text"], max(map(len, (kept["said_by"], *kept["tags"], kept["ref"])))) == ("Tea", LONGEST_LABEL)
    assert kept["said_at"] == "2026-03-10T15:00:00Z"


@sqlite_only
def test_what_cannot_be_read_is_named_and_the_rest_is_imported(family):
    text = forged(
        {"text": "Tea", "status": "replaced", "replaced_by": "1"},
        {"text": " "},
        {"text": "x", "said_at": "Tuesday"},
        {"text": 4},
        {"text": "Cut off"},
    )
    imported = bring_in(family.ines, text[:-20])
    assert [(each["text"], each["status"]) for each in records_of(family.ines)] == [("Tea", "expired")]
    assert sorted(map(str, imported.problems)) == [
        "Record 2: There are no words to remember.",
        "Record 3: Its said_at is not a time with a zone, like 2026-03-10T15:00:00Z.",
        "Record 4: Its text is not valid.",
        "Record 5: The file ends in the middle of this. Download or export it again.",
    ]
    with pytest.raises(Invalid, match="newer Hearthkeep"):
        bring_in(family.ines, forged(version=2))
    for form in ("csv", "markdown"):
        with pytest.raises(Invalid, match="for reading"):
            bring_in(family.ines, exported(family.ines, form))
    packed = back_up(family.home).read_bytes()
    for backup in (packed, gzip.decompress(packed), MAGIC):
        with pytest.raises(Invalid, match="use: hearthkeep restore"):
            bring_in(family.ines, backup)


def test_only_the_endings_of_markdown_and_csv_give_a_file_that_does_not_import():
    assert [form_for(each) for each in (".MD", ".csv", ".txt", ".zip", "")] == ["markdown", "csv", *["json"] * 3]


@sqlite_only
def test_a_spreadsheet_gets_a_row_for_each_record_whatever_is_in_its_words(family):
    family.ines.remember('=HYPERLINK("x"), and\na second line', tags=["007", "x;=1+1"])
    [row] = csv.DictReader(io.StringIO(exported(family.ines, "csv").removeprefix("\ufeff")))
    assert (row["text"], row["tags"]) == ('\'=HYPERLINK("x"), and\na second line', "007, x;'=1+1")
    assert (row["said_by"], row["said_at"], row["audience"]) == ("Ines", "2026-03-10T10:00:00-05:00", "Ines")


def test_only_a_cell_that_a_spreadsheet_would_rewrite_is_marked_as_text():
    rewritten = [
        "=1+1",
        "+44 20",
        "-5",
        "@SUM(A1)",
        " =1",
        "'tis",
        "0042",
        "1e5",
        "3/4",
        "March 3",
        "9 pm",
        "$5",
        "TRUE",
    ]
    assert [as_text(cell) for cell in rewritten] == [f"'{cell}" for cell in rewritten]
    words = ["", "2 cups of flour", "May", "The code is 0042", "a = b"]
    assert [as_text(cell) for cell in words] == words


@pytest.mark.parametrize(
    "text",
    ["<img src=x>", "![a](http://x.example) [b](c)", "# One", "*a* _b_ `c` ~~d~~ \\* &amp;", "1. First", "- x", "---"],
)
def test_markdown_shows_words_as_they_were_said(text):
    page = LexborHTMLParser(MarkdownIt("commonmark").enable("strikethrough").render(escaped(text)))
    assert [(node.tag, node.text()) for node in page.css("body *")] == [("p", text)]
