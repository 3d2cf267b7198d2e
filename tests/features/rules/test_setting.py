import json

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from hearthkeep.cli.app import create_cli
from hearthkeep.core.household.connections import local_connection
from hearthkeep.core.household.household import Role
from hearthkeep.core.household.roster import add_member
from hearthkeep.core.records.record import RULE
from hearthkeep.core.rules.tables import rule_exceptions, rules
from tests.family import PIN, Family, Voice, bytes_in, sqlite_only
from tests.features.rules.steps import MUSIC, ruling, set_rule


def texts(voice, tool="list_rules"):
    return [rule["text"] for rule in voice.call(tool).rules]


def test_a_rule_is_read_back_with_what_can_be_enforced_and_saved_only_after_a_yes(family):
    asked = family.ines.call("set_rule", text=MUSIC)

    assert asked.status == "confirm"
    assert asked.speech == (
        "No music for anyone from 9:30 pm until 6 am on school nights. "
        "I can only stop requests made through me. Shall I save it?"
    )
    assert texts(family.raj) == []
    assert family.ines.call("set_rule", text=MUSIC, confirmation=asked.confirmation).status == "saved"
    assert texts(family.raj) == texts(family.milo) == texts(family.kitchen) == [MUSIC]


@sqlite_only
def test_a_yes_holds_only_for_those_words_and_that_adult(family):
    yes = family.ines.call("set_rule", text=MUSIC).confirmation
    assert family.ines.call("set_rule", text="no TV", confirmation=yes).status == "confirm"
    assert family.raj.call("set_rule", text=MUSIC, confirmation=yes).status == "confirm"
    assert texts(family.ines) == []


@sqlite_only
def test_an_unclear_rule_saves_nothing_and_points_to_the_form(family):
    reply = family.ines.call("set_rule", text="no TV until homework is done")
    assert (reply.status, "confirmation" in reply, texts(family.ines)) == ("unclear", False, [])
    assert "until homework is done" in reply.speech
    assert "form" in reply.speech


@sqlite_only
def test_the_same_rule_in_other_words_makes_one(family):
    first = set_rule(family.ines, "no TV or games on weekends")
    again = family.raj.call("set_rule", text="Games and television are banned on Saturdays and Sundays.")
    assert (again.status, again.rule["id"], len(texts(family.raj))) == ("saved", first, 1)


@sqlite_only
def test_only_an_identified_adult_sets_lifts_or_removes_a_rule(family):
    rule_id = set_rule(family.kitchen.saying("Raj", PIN), MUSIC)
    for voice in (family.milo, family.dana, family.kitchen, family.kitchen.saying("Ines")):
        assert voice.call("set_rule", text="no TV").status == "not_allowed"
        assert voice.call("allow_exception", rule_id=rule_id, until="tonight").status == "not_allowed"
        assert voice.call("remove_rule", rule_id=rule_id).status == "not_allowed"
        assert voice.forget(memory_id=rule_id).status == "not_allowed"

    assert family.hall.on(voice="Gran").call("remove_rule", rule_id=rule_id).rules == []


@sqlite_only
def test_another_household_can_neither_see_nor_touch_a_rule(family):
    rule_id, neighbour = set_rule(family.ines, "no music"), Family.move_in(family.home, "Next door").ines
    assert neighbour.call("remove_rule", rule_id=rule_id).status == "no_record"
    assert neighbour.call("allow_exception", rule_id=rule_id, until="tonight").status == "no_record"
    assert (texts(neighbour), ruling(neighbour, "play some music")) == ([], "allowed")


@sqlite_only
def test_a_carer_sees_just_the_rules_that_bind_them_even_if_they_came_later(family):
    for text in ("no music", "the kids can't watch TV", "Dana can't order takeaway"):
        set_rule(family.ines, text)
    with family.home.database.write(family.household.id) as tx:
        newcomer = add_member(family.household.id, "Noor", tx, role=Role.CARER)
    noor = Voice(family.home, local_connection(family.household, newcomer, "Noor's phone"))

    assert texts(family.dana) == ["no music", "Dana can't order takeaway"]
    assert (texts(noor), ruling(noor, "play some music")) == (["no music"], "blocked")
    assert noor.recall("no music").texts == ["no music"]


@pytest.mark.parametrize("tool, argument", [("forget", "memory_id"), ("remove_rule", "rule_id")])
def test_forgetting_or_removing_a_rule_leaves_nothing_of_it(family, tool, argument):
    rule_id = set_rule(family.ines, "no zyxquorl after 8")
    family.ines.call("allow_exception", rule_id=rule_id, until="tonight")

    family.ines.call(tool, **{argument: rule_id})

    with family.home.database.read() as tx:
        assert tx.execute(select(rules)).all() == tx.execute(select(rule_exceptions)).all() == []
    assert b"zyxquorl" not in bytes_in(family.home.settings.home)


@sqlite_only
def test_nothing_told_imported_or_from_outside_becomes_a_rule(family):
    told = family.ines.remember("no music on Tuesdays", audience="household")
    family.ines.import_talk("Ines: no music", audience="household")
    family.ines.add("no music at all", audience="household", kind=RULE)
    family.ines.remember("never play music", source="a newsletter")

    assert (told.status, told.looks_like_rule) == ("saved", True)
    assert "sounds like a house rule" in told.speech
    assert family.ines.remember("Milo can't eat peanuts").looks_like_rule is False
    assert family.ines.call("set_rule", text="Never play music.").status == "not_allowed"
    assert (texts(family.ines), ruling(family.ines, "play some music")) == ([], "allowed")


@sqlite_only
def test_the_brief_has_the_rules_that_bind_the_caller_now(family):
    for text in (MUSIC, "the kids can't play games before 4"):
        set_rule(family.ines, text)
    assert texts(family.milo, "session_brief") == ["the kids can't play games before 4"]
    assert texts(family.raj, "session_brief") == []


@sqlite_only
def test_rules_are_added_listed_and_removed_from_the_command_line(family):
    env = {"HEARTHKEEP_HOME": str(family.home.settings.home), "HEARTHKEEP_EMBEDDING_MODEL": "none"}

    def rule(*arguments, answer=None):
        return CliRunner().invoke(create_cli(), ["rule", *arguments, "--as", "Ines"], input=answer, env=env)

    assert "Nothing was saved" in str(rule("add", "no TV", answer="no\n").exception)
    assert "until dinner" in str(rule("add", "no TV until dinner", "--yes").exception)
    saved = json.loads(rule("add", MUSIC, "--yes", "--json").stdout)
    assert "from 9:30 pm until 6 am" in rule("list").stdout
    assert "no longer a rule" in rule("remove", saved["rule"]["id"]).stdout
    assert texts(family.ines) == []
