"""Faults that users of other memory systems reported. Those on erased bytes, several processes, a change of
model, a new job and "tomorrow" are with the promises and the tests of search, change and time."""

from datetime import UTC, datetime

import pytest

from hearthkeep.core.household.roster import add_member
from tests.family import Family


@pytest.fixture
def family(family_with_model):
    return family_with_model


def test_a_private_note_on_someone_is_absent_from_anothers_recall_profile_brief_and_counts(family):
    family.ines.remember("Otto is seeing a counsellor")
    family.raj.remember("Otto likes trains")
    replies = [
        family.raj.recall("Is Otto seeing a counsellor?"),
        family.raj.call("know_about", person="Otto"),
        family.raj.call("session_brief"),
        family.raj.call("forget", person="Otto"),
    ]
    assert "counsellor" not in str(replies)
    assert replies[-1].count == 1


@pytest.mark.parametrize("audience", ["me", "household"])
def test_ann_is_not_anna(family, audience):
    with family.home.database.write(family.household.id) as tx:
        for name in ("Ann", "Anna"):
            add_member(family.household.id, name, tx)
    family.hall.on(voice="Ann").remember("My locker code is 4417", audience=audience)
    assert family.hall.on(voice="Anna").recall("What's my locker code?").status == "no_record"


def test_an_unknown_voice_is_kept_and_marked_as_unidentified(family):
    family.kitchen.remember("bins go out Tuesday")
    memory = family.ines.recall("When do the bins go out?").memories[0]
    assert (memory["origin"], memory["said_by"], memory["via"]) == ("unidentified", None, "Kitchen")


def test_forgetting_everything_of_mine_leaves_everyone_elses(family):
    family.ines.share("Raj is allergic to wasps")
    family.milo.remember("I like wasps")
    family.raj.share("I saw wasps in the shed")
    assert family.raj.forget(everything=True).count == 1
    assert sorted(family.ines.recall("wasps").texts) == ["I like wasps", "Raj is allergic to wasps"]


def test_of_two_facts_on_someone_only_the_other_remains_after_a_restart(family, open_home, embedder):
    gone = family.ines.share("Aunt Bea keeps bees")
    family.ines.share("Aunt Bea lives in Tenby")
    assert len(family.ines.call("know_about", person="Aunt Bea").memories) == 2
    family.ines.forget(memory_id=gone.id)
    for each in (family, Family(open_home(embedder=embedder))):
        assert each.ines.call("know_about", person="Aunt Bea").texts == ["Aunt Bea lives in Tenby"]


def test_two_allergies_are_both_current(family):
    family.ines.share("Milo is allergic to cashews", "Milo is allergic to penicillin")
    assert [memory["status"] for memory in family.ines.recall("What is Milo allergic to?").memories] == ["current"] * 2


def test_a_negation_is_stored_and_wins(family, clock):
    family.ines.share("Milo is allowed in the pool")
    clock.advance(hours=1)
    assert family.ines.share("Milo is not allowed in the pool").status == "replaced"
    assert family.ines.recall("Is Milo allowed in the pool?").texts == ["Milo is not allowed in the pool"]


def test_dont_forget_is_saved_and_erases_nothing(family):
    family.ines.remember("Pip eats kibble")
    assert family.ines.remember("Don't forget to feed Pip").status == "saved"
    assert len(family.ines.recall("Pip").memories) == 2


@pytest.mark.parametrize(
    ("one", "other", "question"),
    [
        ("Bus 41 leaves at 7", "Bus 42 leaves at 8", "When does bus 41 leave?"),
        ("Dr Joan Pell works on Mondays", "Dr John Pell works on Fridays", "When does Dr Joan Pell work?"),
    ],
)
def test_look_alikes_are_kept_apart(family, one, other, question):
    family.ines.remember(other)
    assert family.ines.recall(question).status != "found"
    assert family.ines.remember(one).status == "saved"
    assert family.ines.recall(question).speech == f"You said today: “{one}.”"


def test_an_evening_in_chicago_is_that_day_whatever_the_servers_zone(family, clock):
    clock.now = datetime(2026, 3, 4, 3, 30, tzinfo=UTC)
    assert family.ines.remember("saw the vet today").memory["said_at"] == "2026-03-03T21:30:00-06:00"
    clock.advance(days=20)
    assert "on 3 March" in family.ines.recall("When did I see the vet?").speech


@pytest.mark.parametrize(("question", "status"), [("花生", "found"), ("奶", "found"), ("汽车", "no_record")])
def test_a_script_without_spaces_is_searched(family, question, status):
    family.ines.remember("奶奶对花生过敏")
    assert family.ines.recall(question).status == status


@pytest.mark.parametrize("question", ["What's NOT ok for O'Neil's dog/cat?", 'dog" OR * NEAR(', "%_\\ grapes';--"])
def test_a_question_has_no_query_syntax(family, question):
    family.ines.remember("Grapes are not ok for O'Neil's dog")
    assert family.ines.recall(question).texts == ["Grapes are not ok for O'Neil's dog"]


def test_saving_a_recalled_fact_twenty_times_makes_one_record_no_more_trusted(family):
    family.ines.remember("Ines prefers the aisle seat", origin="assistant")
    assert {family.ines.remember("Ines prefers the aisle seat").status for _ in range(20)} == {"already_known"}
    assert [memory["origin"] for memory in family.ines.recall("aisle seat").memories] == ["assistant"]


def test_my_sisters_diet_is_not_mine_and_the_subject_can_be_edited(family):
    saved = family.ines.remember("my sister Lou is vegan")
    assert saved.memory["about"] == ["Lou"]
    assert family.ines.recall("am I vegan?").status != "found"
    family.ines.call("correct", memory_id=saved.id, text="my sister Lou is vegan", about="Lou, me")
    assert family.ines.recall("am I vegan?").status == "found"


def test_what_an_assistant_said_in_an_imported_chat_is_not_the_familys_fact(family):
    family.ines.import_talk("user: What could I do this summer?", "assistant: You might enjoy kayaking")
    result = family.ines.recall("kayaking")
    assert [(memory["origin"], memory["said_by"]) for memory in result.memories] == [
        ("assistant", "assistant"),
        ("family", "Ines"),
    ]
    assert "An assistant noted" in result.speech


def test_knowing_grans_pharmacy_is_not_knowing_her_allergy(family):
    family.ines.share("Gran's pharmacy is Boots on Mill Lane")
    assert family.ines.recall("What is Gran allergic to?").status != "found"


@pytest.mark.parametrize("selector", [{"everything": True}, {"topic": "barn"}])
def test_listing_and_forgetting_reach_all_of_250_records(family, selector):
    for n in range(250):
        family.ines.remember(f"Crate {n} is in the barn")
    assert len(family.ines.recall("barn", limit=500).memories) == 250
    assert family.ines.forget(**selector).count == 250
    assert family.ines.recall("barn").status == "no_record"
