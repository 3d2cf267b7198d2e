from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.care.steps import ANSWER, add_topic, link_carers


def test_a_carer_writes_a_topic_tries_a_sentence_adds_it_and_sees_how_often_it_came_up(family, clock):
    gran, dana = link_carers(family), signed_in(family, "Dana")
    path, odd = f"/care/{gran.id}/topics", "Is the lighthouse lit?"
    assert "No hard topics yet" in dana.get(path)
    wording = {"description": "Her husband Walter died", "examples": "Where's Walter?\r\n\r\nIs he home?"}
    page = dana.post(f"{path}/new", **wording, response="He is not here.")
    assert "It has not come up yet" in page
    assert "Gran would hear: He is not here." in dana.post(path, do="test", sentence="Has Walter rung?")

    tried = dana.post(path, do="test", sentence=odd)
    assert "No topic answers that" in tried
    dana.post(path, do="example", sentence=odd, topic=tried.field("topic"))
    assert family.gran.recall("is the lighthouse lit").speech == "He is not here."
    clock.advance(days=8)
    family.gran.recall("Where's Walter?")
    assert "Came up 1 time in the past week, 2 in all" in dana.get(path)

    wording["description"] = "Her husband Walter, the lifeboatman, died"
    assert "2 in all" in dana.post(page.link("Her husband"), do="save", **wording, response="He is at sea.")
    assert family.gran.recall("Where's Walter?").speech == "He is at sea."
    assert "No hard topics yet" in dana.post(dana.get(path).link("lifeboatman"), do="remove")


@sqlite_only
def test_a_topics_page_lists_only_the_withheld_memories_that_the_carer_can_see(family):
    gran = link_carers(family)
    family.gran.remember("Walter owed me money")
    family.raj.share("Walter's grave needs weeding")
    path = f"/care/{gran.id}/topics/{add_topic(family).id}"
    ines, dana = signed_in(family, "Ines"), signed_in(family, "Dana")
    assert "needs weeding" in ines.get(path)
    assert "owed me" not in ines.get(path)
    assert "None that you can see does" in dana.get(path)
    assert "Kept from Gran" in dana.post(f"/care/{gran.id}/notes", text="The funeral photos are on the shelf")
    assert [signed_in(family, name).get(path).status for name in ("Gran", "Raj")] == [404, 404]


@sqlite_only
def test_a_refused_topic_keeps_what_was_typed(family):
    gran = link_carers(family)
    add_topic(family)
    page = signed_in(family, "Dana").post(
        f"/care/{gran.id}/topics/new", description="Her brother died", examples="Where's Walter?", response="Hush now"
    )
    assert "example of another topic" in page
    assert "Hush now" in page
    assert family.gran.recall("Where's Walter?").speech == ANSWER


@sqlite_only
def test_an_example_outranks_a_guess_at_a_call_for_help_and_never_a_plain_one(family_with_model, monkeypatch):
    family = family_with_model
    gran = link_carers(family)
    topic = add_topic(family)
    monkeypatch.setattr("hearthkeep.language.care.calls.shares", lambda *_: {"help": 1, "hurt": 0})
    ines, page = signed_in(family, "Ines"), f"/care/{gran.id}/topics"
    guessed, plain = "Walter has gone and I am all alone", "Help me Walter, I've fallen and I can't get up"

    for sentence in (guessed, plain):
        assert "taken as a call for help" in ines.post(page, do="test", sentence=sentence)
        ines.post(page, do="example", topic=topic.id, sentence=sentence)

    assert "Gran would hear:" in ines.post(page, do="test", sentence=guessed)
    assert family.gran.call("care_response", text=guessed).speech == topic.wording.response
    assert "taken as a call for help" in ines.post(page, do="test", sentence=plain)
    assert "emergency_number" in family.gran.call("care_response", text=plain)
