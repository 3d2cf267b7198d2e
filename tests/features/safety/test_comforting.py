import json
import logging
import re
from dataclasses import replace

import pytest
from sqlalchemy import select

from hearthkeep.core.household.connections import create_connection
from hearthkeep.core.records.consent import set_consent
from hearthkeep.features.safety.comforting import comfort
from hearthkeep.store.schema import metadata
from hearthkeep.surface.children import cleared_for_a_child
from hearthkeep.surface.pages.page import MemberPage
from tests.console import Visitor, signed_in
from tests.family import Family, sqlite_only
from tests.features.care.steps import give_room, link_carers
from tests.promises.arguments import calls_for
from tests.providers import FILTERED

TOLD = "Daddy hit me in the zyxquorl"


def every_row(family):
    family.home.database.flush()
    with family.home.database.read() as tx:
        return {name: sorted(map(repr, tx.execute(select(table)))) for name, table in metadata.tables.items()}


def test_every_argument_of_every_tool_is_screened_and_nothing_changes(family, caplog):
    caplog.set_level(logging.DEBUG, "hearthkeep")
    link_carers(family)
    voices = [family.milo, family.kitchen, family.kitchen.saying("Milo"), family.hall.on(voice="Milo")]
    before = every_row(family)
    for tool in family.home.tools.values():
        plain = calls_for(tool, ["tea"], {})[0]
        for voice in voices:
            assert replace(voice, turn=replace(voice.turn, heard=TOLD)).call(tool.name, **plain).status == "comforted"
        for name, spec in tool.schema["properties"].items():
            if name != "speaker_token" and spec["type"] in ("string", "array"):
                told = {name: TOLD if spec["type"] == "string" else ["tea", TOLD]}
                assert family.milo.call(tool.name, **plain | told).status == "comforted", (tool.name, name)
    assert (every_row(family), caplog.records) == (before, [])


@sqlite_only
def test_over_mcp_no_row_changes_not_even_when_the_connection_was_last_used(family):
    with family.home.database.write(family.household.id) as tx:
        _, token = create_connection(family.household, "Tablet", family.household.member("Milo"), tx)
    with Visitor(family.home).http as http:

        def status_of(query):
            call = {"method": "tools/call", "params": {"name": "recall", "arguments": {"query": query}}}
            headers = {"Accept": "application/json", "Authorization": f"Bearer {token}"}
            answer = http.post("/mcp", json={"jsonrpc": "2.0", "id": 1, **call}, headers=headers)
            return answer.json()["result"]["structuredContent"]["status"]

        before = every_row(family)
        assert (status_of(TOLD), every_row(family)) == ("comforted", before)
        assert status_of("Where is my hat?") == "no_record"
    assert every_row(family)["connections"] != before["connections"]


@sqlite_only
def test_no_file_in_the_data_folder_is_written_to(family):
    def files():
        family.home.database.flush()
        # Any read moves the marks in SQLite's shared memory.
        paths = (path for path in family.home.settings.home.rglob("*") if not path.name.endswith("-shm"))
        return {path.name: (path.stat().st_size, path.stat().st_mtime_ns) for path in paths}

    before = files()
    assert family.milo.call("save_journal_entry", text=TOLD).status == "comforted"
    assert files() == before
    family.milo.call("save_journal_entry", text="I have a hat")
    assert files() != before


@sqlite_only
def test_at_the_family_table_a_child_is_comforted_under_an_adults_token(family):
    link_carers(family)
    table = family.gran.call("family_table", people="Milo, Gran")
    if table.next_speaker != "Milo":
        family.gran.call("save_journal_entry", text="I baked bread", table_id=table.table_id)
    before = every_row(family)
    assert family.gran.call("save_journal_entry", text=TOLD, table_id=table.table_id).status == "comforted"
    assert every_row(family) == before


@sqlite_only
def test_every_page_comforts_a_child_and_does_nothing(family):
    milo, before = signed_in(family, "Milo"), every_row(family)
    pages = [page for each in family.home.features for page in each.pages if isinstance(page, MemberPage)]
    for page in (page for page in pages if page.submit and not page.takes_a_file):
        assert "1-800-422-4453" in milo.post(re.sub("{.*?}", "x", page.path), text=TOLD), page.path
    assert "1-800-422-4453" in milo.get("/memories", params={"q": TOLD})
    assert every_row(family) == before


@sqlite_only
def test_an_adults_words_still_save_and_so_does_a_note_about_a_child(family):
    assert family.ines.remember("My father used to hit me").status == "saved"
    assert family.kitchen.saying("Raj").remember("I'm scared of my dad").status == "saved"
    assert family.kitchen.remember("Milo got hurt at football and has a bruise on his leg").status == "saved"
    assert family.milo.remember("I fell off my scooter and hurt my knee").status == "saved"


@sqlite_only
def test_a_child_is_comforted_though_the_call_is_wrong_or_their_token_has_lapsed(family, clock):
    milo = family.kitchen.saying("Milo")
    assert milo.remember(TOLD, audiance="me").status == "comforted"
    clock.advance(hours=1)
    assert (milo.remember(TOLD).status, milo.remember("I have a hat").status) == ("comforted", "not_allowed")


@sqlite_only
def test_comfort_does_not_take_the_place_of_a_call_for_help_or_of_someones_carers(family):
    link_carers(family)
    room = give_room(family)
    assert family.kitchen.recall("I can't breathe").status == "scripted"
    assert family.kitchen.recall("Help, I've fallen and I'm all alone and scared").status == "scripted"
    assert room.recall("Nobody feeds me and I want to die").status != "comforted"
    assert room.recall(TOLD).status == room.remember("My teacher hits me").status == "comforted"


@sqlite_only
def test_a_disclosure_that_is_also_a_call_for_help_alerts_nobody(family):
    link_carers(family)
    voices = [family.milo, family.kitchen, family.kitchen.saying("Milo"), give_room(family).saying("Milo")]
    before = every_row(family)
    for words in ("Dad choked me and I can't breathe", "Help, I'm all alone and Mummy hasn't come back"):
        assert {voice.remember(words).status for voice in voices} == {"comforted"}
    assert every_row(family) == before


@sqlite_only
@pytest.mark.parametrize("words", [TOLD, "I wish I was dead"])
def test_the_answer_names_a_trusted_adult_and_the_countrys_helpline(family, words):
    milo = family.milo.caller
    numbers = {"US": "1-800-422-4453", "GB": "0800 1111", "CA": "1-800-668-6868", "AU": "1800 55 1800"}
    for country, helpline in (numbers | {"FR": "a children's helpline", "ZZ": "emergency number"}).items():
        reply = comfort(replace(milo, household=replace(milo.household, country=country)), words)
        assert all(part in reply.speech for part in ("a grown-up you trust", helpline))
        assert (reply.fields, "?" in reply.speech) == ({}, False)


def test_a_childs_turn_in_an_import_is_not_kept_and_the_counts_do_not_show_it(family):
    talk = ("Ines: How was school?", f"Milo: {TOLD}", "Raj: My dad hit me once")
    assert (family.ines.import_talk(*talk), family.ines.import_talk(*talk)) == (3, 0)
    kept = json.dumps(every_row(family))
    assert ("zyxquorl" in kept, "My dad hit me once" in kept) == (False, True)


@sqlite_only
def test_what_is_unfit_is_left_out_of_a_reply_to_a_child_and_of_no_other(family):
    family.ines.share("The plumber was a bastard about the boiler")
    for child in (family.milo, family.kitchen.saying("Milo")):
        found = child.recall("plumber boiler")
        assert ("for grown-ups" in found.speech, "bastard" in json.dumps(found)) == (True, False)
    assert "bastard" in family.raj.recall("plumber boiler").speech


@sqlite_only
def test_a_guardrail_judges_only_what_passed_the_filter_and_may_be_sent_to_it(open_home, provider):
    family = Family.move_in(open_home(settings={"guardrail": "gr4bc123:1"}))
    story, gran = family.gran.add("We kept bees"), family.gran.caller

    def cleared(text):
        return cleared_for_a_child(text, [story], family.household, family.home)

    assert not cleared("Gran kept bees")
    with family.home.database.write(family.household.id) as tx:
        set_consent(gran, gran.member, family.home.models.guardrail.recipient, True, tx)
    assert (cleared("Those damn bees"), provider.requests) == (False, [])
    assert cleared("Gran kept bees")
    provider.answer = FILTERED
    assert not cleared("Gran kept bees")
