import pytest

from tests.family import PIN


@pytest.fixture
def party(family):
    family.ines.remember("The surprise party is on Saturday")
    family.ines.remember("Lou is bringing the surprise party cake")
    family.ines.remember("The gate code is 1234")
    family.raj.share("The surprise party needs chairs")
    return family


def test_a_wide_forget_says_what_will_go_and_waits_for_a_yes(party):
    asked = party.ines.call("forget", topic="the surprise party")
    assert (asked.status, asked.count) == ("confirm", 2)
    assert "1 that is not yours would stay" in asked.speech
    assert len(party.ines.recall("surprise party").memories) == 3

    done = party.ines.call("forget", topic="the surprise party", confirmation=asked.confirmation)

    assert (done.status, done.count) == ("forgotten", 2)
    assert party.ines.recall("surprise party").texts == ["The surprise party needs chairs"]
    assert party.ines.recall("What's the gate code?").status == "found"


def test_a_yes_covers_only_that_caller_that_request_and_those_memories_and_not_for_long(party, clock):
    def yes():
        return party.ines.call("forget", topic="surprise party").confirmation

    assert party.raj.call("forget", topic="surprise party", confirmation=yes()).status == "confirm"
    assert party.ines.call("forget", everything=True, confirmation=yes()).status == "confirm"
    assert party.ines.call("forget", topic="surprise party", confirmation="yes").status == "confirm"
    before = yes()
    party.ines.remember("The surprise party has moved")
    assert party.ines.call("forget", topic="surprise party", confirmation=before).status == "confirm"
    stale = yes()
    clock.advance(minutes=5)
    assert party.ines.call("forget", topic="surprise party", confirmation=stale).status == "confirm"
    assert len(party.ines.recall("surprise party").memories) == 4


def test_a_topic_reaches_history_and_other_wordings_but_not_other_peoples_facts(family_with_model):
    ines = family_with_model.ines
    ines.call("correct", memory_id=ines.remember("Milo has a nut allergy").id, text="Milo has outgrown it")
    ines.remember("Milo is allergic to cats")
    ines.remember("Otto is allergic to cats")
    ines.remember("Milo loves dinosaurs")
    going = ines.call("forget", topic="Milo's allergies").texts
    assert sorted(going) == ["Milo has a nut allergy", "Milo has outgrown it", "Milo is allergic to cats"]


def test_forgetting_a_person_takes_every_memory_that_they_figure_in(family):
    for text in ("My sister Lou is vegan", "I lent the ladder to Lou", "My sister's birthday is in May", "Louis is 9"):
        family.ines.remember(text)
    family.ines.remember("Likes tulips", about="Lou")
    family.ines.import_talk("Lou: I've moved house")

    assert family.ines.forget(person="Lou").count == 5
    assert family.ines.call("forget", everything=True).texts == ["Louis is 9"]


def test_on_a_shared_speaker_a_wide_forget_is_finished_on_the_members_own_device(party):
    for shared in (party.kitchen.saying("Ines", PIN), party.hall.on(voice="Ines")):
        asked = shared.call("forget", topic="surprise party")
        assert asked.status == shared.call("forget", waiting=True).status == "awaiting_approval"
        assert "confirmation" not in asked
    assert len(party.ines.recall("surprise party").memories) == 3
    assert party.ines.call("session_brief").waiting == [{"kind": "forget", "count": 2}]
    assert party.raj.forget(waiting=True).status == "no_record"

    assert party.ines.forget(waiting=True).count == 2
    assert party.ines.call("session_brief").waiting == []


def test_nobody_erases_what_is_not_theirs(party):
    rajs = party.ines.recall("chairs").memories[0]["id"]
    for voice in (party.ines, party.milo, party.kitchen, party.kitchen.saying("Raj")):
        assert voice.forget(memory_id=rajs).status == voice.forget(topic="chairs").status == "not_allowed"
    assert party.kitchen.forget(everything=True).status == "not_allowed"
    assert party.dana.forget(memory_id=rajs) == party.dana.forget(memory_id="nothing")


def test_a_guardian_may_erase_a_childs_memory_and_an_adult_an_unknown_voices(family):
    assert family.ines.forget(memory_id=family.milo.remember("I hate peas").id).status == "forgotten"
    assert family.raj.forget(memory_id=family.kitchen.remember("Bins on Monday").id).status == "forgotten"


def test_forget_that_takes_back_the_last_thing_only_once_and_only_for_a_while(family, clock):
    for text in ("first", "second"):
        family.ines.remember(f"The {text} thing")
    assert family.ines.forget(last=True).status == "forgotten"
    assert family.ines.forget(last=True).status == "no_record"
    family.ines.remember("The third thing")
    clock.advance(minutes=16)
    assert family.ines.forget(last=True).status == "no_record"
    assert sorted(family.ines.recall("first second third").texts) == ["The first thing", "The third thing"]


def test_an_unknown_voice_takes_back_only_what_it_just_said_to_that_device(family):
    family.kitchen.saying("Ines", PIN).share("The gate code is 1234")
    assert (
        family.kitchen.forget(last=True).status == family.kitchen.saying("Ines").forget(last=True).status == "no_record"
    )
    assert family.kitchen.remember("The gate code is 1234").status == "already_known"
    assert family.kitchen.forget(last=True).status == "not_allowed"

    upstairs = family.kitchen.on(device="upstairs")
    upstairs.remember("A note for Raj", audience="Raj")
    assert family.kitchen.on(device="garage").forget(last=True).status == "no_record"
    assert upstairs.forget(last=True).status == "forgotten"


def test_an_unknown_voice_cannot_take_a_members_correction_with_it(family):
    said = family.kitchen.remember("Bins on Monday")
    family.ines.call("correct", memory_id=said.id, text="Bins on Tuesday")
    assert family.kitchen.forget(last=True).status == family.kitchen.forget(memory_id=said.id).status == "not_allowed"


@pytest.mark.parametrize("selector", [{}, {"last": False}, {"last": True, "everything": True}, {"topic": " "}])
def test_forget_takes_exactly_one_selector(family, selector):
    assert family.ines.call("forget", **selector).status == "invalid"


def test_someone_who_is_named_only_in_passing_can_be_asked_after_and_forgotten(family):
    family.ines.remember("I had coffee with Marta")
    family.ines.remember("I had tea alone")
    assert family.ines.call("know_about", person="Marta").texts == ["I had coffee with Marta"]
    assert family.ines.forget(person="Marta").count == 1


def test_forget_that_asks_before_it_takes_what_someone_else_said_a_moment_ago(family):
    family.kitchen.remember("Milo is allowed in the pool")
    assert family.ines.share("Milo is not allowed in the pool").status == "replaced"
    asked = family.ines.call("forget", last=True)
    assert (asked.status, asked.count) == ("confirm", 2)


@pytest.mark.parametrize("who", ["kitchen", "milo"])
def test_whoever_may_not_erase_what_they_replaced_is_told_how_to_take_their_own_words_back(family, clock, who):
    voice = getattr(family, who)
    family.kitchen.remember("Milo is allowed in the pool")
    clock.advance(hours=2)
    voice.share("Milo is not allowed in the pool")
    assert "Say undo, and then forget that." in voice.forget(last=True).speech
    voice.call("settle")
    assert voice.forget(last=True).count == 1
    assert voice.recall("Is Milo allowed in the pool?").texts == ["Milo is allowed in the pool"]
