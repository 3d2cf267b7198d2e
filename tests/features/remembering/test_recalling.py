import pytest

from hearthkeep.core.household.roster import add_nickname


@pytest.fixture(params=["family", "family_with_model"], ids=["keyword", "model"])
def anyhow(request, new_database):
    """Who a record is about is checked in code, so this holds with the model and without."""
    return request.getfixturevalue(request.param)


def answer(voice, question):
    result = voice.recall(question)
    return result.texts[0] if result.status == "found" else None


def test_my_means_the_speaker_and_a_name_means_whoever_said_my(anyhow):
    anyhow.ines.share("My shoe size is 6")
    anyhow.raj.share("i'm a size 11 shoe")
    assert answer(anyhow.ines, "What's my shoe size?") == "My shoe size is 6"
    assert answer(anyhow.ines, "whats raj's shoe size") == "i'm a size 11 shoe"
    assert anyhow.gran.recall("What's my shoe size?").status == "no_record"
    assert anyhow.gran.recall("What's Milo's shoe size?").status == "no_record"


def test_an_unknown_voice_can_ask_for_what_an_unknown_voice_said(anyhow):
    anyhow.kitchen.remember("My locker number is 12")
    assert anyhow.kitchen.recall("What's my locker number?").speech == "Someone said today: “My locker number is 12.”"
    assert anyhow.ines.recall("What's my locker number?").status == "unsure"


@pytest.mark.parametrize(
    ("introduction", "asker", "question"),
    [
        ("Ines is my mum", "milo", "What is Mum allergic to?"),
        ("My mum is Ines", "milo", "what is my mom allergic to"),
        ("Mum is Ines", "raj", "What is Mum allergic to?"),
        ("Milo's mum is called Ines", "raj", "What is Milo's mother allergic to?"),
        ("Everyone calls Ines Nessie", "raj", "What is Nessie allergic to?"),
        ("Ines goes by Nessie", "gran", "what is nessie allergic to"),
        ("My wife Ines is from Porto", "raj", "What's my wife allergic to?"),
    ],
)
def test_a_relation_or_a_nickname_that_was_told_means_the_member(anyhow, introduction, asker, question):
    anyhow.ines.share("I'm allergic to penicillin")
    anyhow.gran.share("I'm allergic to cats")
    voice = getattr(anyhow, asker)
    assert answer(voice, question) is None

    voice.share(introduction)

    assert voice.recall(question).texts[0] == answer(voice, question) == "I'm allergic to penicillin"


def test_a_members_nickname_works_both_ways_and_is_not_her_own_mother(anyhow):
    with anyhow.home.database.write(anyhow.household.id) as tx:
        add_nickname(anyhow.household.id, anyhow.household.member("Ines"), "Mum", tx)
    anyhow.ines.share("I'm allergic to penicillin")
    anyhow.milo.share("Mum's favourite colour is green")

    assert answer(anyhow.milo, "What is Mummy allergic to?") == "I'm allergic to penicillin"
    assert answer(anyhow.raj, "What's Ines's favourite colour?") == "Mum's favourite colour is green"
    assert answer(anyhow.ines, "What is my mum allergic to?") is None
    assert answer(anyhow.raj, "What is my mum allergic to?") is None


def test_a_guardian_is_only_offered_as_who_mum_might_be(anyhow):
    anyhow.ines.share("I'm allergic to penicillin")
    result = anyhow.milo.recall("What is Mum allergic to?")
    assert (result.status, result.texts) == ("unsure", ["I'm allergic to penicillin"])


@pytest.mark.parametrize(
    ("fact", "question"),
    [
        ("Milo is allergic to cashews", "What is Otto allergic to?"),
        ("otto is allergic to cashews", "what is milo allergic to"),
        ("Milo is scared of Otto", "What is Otto scared of?"),
        ("I think Milo is allergic to cashews", "What am I allergic to?"),
        ("Gran says Milo is allergic to cashews", "What is Gran allergic to?"),
        ("Milo's friend Yuki is terrified of dogs", "What is Milo terrified of?"),
        ("My sister is allergic to cashews", "What am I allergic to?"),
        ("Is Milo allergic to cashews?", "What is Milo allergic to?"),
    ],
)
def test_a_question_on_one_person_is_not_answered_with_a_fact_on_another(anyhow, fact, question):
    anyhow.ines.remember(fact)
    assert answer(anyhow.ines, question) is None


def test_a_relation_is_found_by_name_and_by_relation(anyhow):
    anyhow.ines.share("My sister Lou is vegan", "Lou lives in Leeds")
    assert answer(anyhow.ines, "Who is my sister?") == "My sister Lou is vegan"
    assert answer(anyhow.ines, "Where does my sister live?") == "Lou lives in Leeds"
    assert answer(anyhow.raj, "Where does Ines's sister live?") == "Lou lives in Leeds"
    assert answer(anyhow.raj, "Where does my sister live?") is None
    assert anyhow.raj.recall("Does Ines have a sister?").texts[0] == "My sister Lou is vegan"


def test_asking_what_to_cook_for_a_friend_brings_up_their_allergy(anyhow):
    anyhow.ines.share("Our friend Otto has a shellfish allergy", "Otto drives a red van", "Lou is vegan")
    assert answer(anyhow.raj, "What should I cook for Otto?") == "Our friend Otto has a shellfish allergy"


def test_the_speech_joins_the_memories_that_the_answer_needs(anyhow, clock):
    anyhow.ines.share("Milo is allergic to cashews", "Milo loves dinosaurs")
    clock.advance(days=1)
    anyhow.raj.share("Milo is allergic to penicillin")
    speech = anyhow.gran.recall("What is Milo allergic to?").speech
    assert "Ines said yesterday: “Milo is allergic to cashews.”" in speech
    assert "Raj said today: “Milo is allergic to penicillin.”" in speech
    assert "dinosaurs" not in speech


def test_the_nearest_thing_is_offered_as_such(anyhow):
    anyhow.ines.share("The car is parked in bay 12")
    result = anyhow.kitchen.recall("When is the car's insurance due?")
    assert result.status == "unsure"
    assert result.speech.startswith("I have no record of exactly that. The nearest: Ines said today")
    assert result.speech.endswith("Only shared notes can be seen here.")


def test_speech_is_short_and_has_no_markup(family):
    family.ines.remember("<b>The wifi</b> password is **on** [the fridge](http://x.example) " + "and so on " * 50)
    speech = family.ines.recall("What is the wifi password?").speech
    assert "The wifi password is on the fridge" in speech
    assert len(speech.split()) <= 32


def test_filters_narrow_by_person_tag_and_time(family):
    family.ines.remember("Milo has a red coat", said_at="2026-02-01", tags="clothes")
    family.ines.remember("Has a blue coat", about="Otto", said_at="2026-03-08T23:30", tags=["Clothes", "gifts"])
    family.ines.remember("The coat hooks are loose")

    def found(**filters):
        return sorted(text.split()[-2] for text in family.ines.recall("coat", **filters).texts)

    assert found() == ["are", "blue", "red"]
    assert found(about="otto") == found(tags="clothes, GIFTS") == found(since="March", until="Sunday") == ["blue"]
    assert found(until="last month") == found(about="Milo") == ["red"]
    assert len(found(limit=2)) == 2
    assert family.ines.recall("coat", since="today", until="yesterday").status == "invalid"


@pytest.mark.parametrize("arguments", [{"query": " "}, {"query": "x" * 1001}, {"query": "x", "limit": 0}])
def test_a_bad_question_is_invalid(family, arguments):
    assert family.ines.call("recall", **arguments).status == "invalid"


def test_a_profile_says_what_is_vital_in_full_and_leaves_the_rest_out_rather_than_cut_it(family):
    vital = [
        "Milo is allergic to cashews, and his EpiPen is kept in the front pocket of his blue school bag",
        "Milo has asthma. His inhaler is in the kitchen drawer to the left of the sink, behind the tea towels",
    ]
    family.ines.share(*vital, "Milo loves the big dinosaur book that his cousin gave him on their trip to the coast")

    speech = family.gran.call("know_about", person="Milo").speech

    assert all(each in speech for each in vital)
    assert "Milo loves" not in speech
    assert speech.endswith("I have 1 more.")


def test_a_profile_leads_with_health_and_holds_only_that_person(family, clock):
    family.ines.share("Milo is allergic to cashews")
    clock.advance(days=2)
    family.milo.share("I love dinosaurs")
    family.raj.share("Otto is allergic to cats", "The bins go out on Monday")

    assert family.gran.call("know_about", person="milo").texts == ["Milo is allergic to cashews", "I love dinosaurs"]
    assert family.milo.call("know_about", person="me").speech.startswith("Ines said on Tuesday: “Milo is allergic")
    assert family.gran.call("know_about", person="Lou").status == "no_record"
