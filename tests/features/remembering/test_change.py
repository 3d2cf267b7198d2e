import pytest

from tests.console import signed_in
from tests.family import PIN, bytes_in, sqlite_only

OLD, NEW = "I work at Larch Dental", "I now work at Pike Vets"
YES, NO = "Milo is allowed in the pool", "Milo is not allowed in the pool"


def statuses(voice, question):
    return {memory["text"]: memory["status"] for memory in voice.recall(question).memories}


def test_a_change_replaces_the_old_fact_says_so_and_keeps_it_as_history(family):
    family.ines.remember(OLD)
    saved = family.ines.remember(NEW)
    assert saved.status == "replaced"
    assert f"It replaces this: “{OLD}.” Say undo" in saved.speech
    assert [memory["status"] for memory in saved.replaced] == ["replaced"]
    assert statuses(family.ines, "Where do I work?") == {NEW: "current"}
    for question in ("Where did I use to work?", "Where did I work before?"):
        assert family.ines.recall(question).speech.startswith(
            f"You said today, though it is no longer current: “{OLD}.”"
        )


def test_a_rewording_is_already_known_but_only_to_the_same_audience(family):
    first = family.ines.remember("Milo is allergic to cashews")
    again = family.ines.remember("Milo has a cashew allergy")
    assert (again.status, again.id) == ("already_known", first.id)
    assert family.ines.share("Milo has a cashew allergy").status == "saved"


def test_changing_back_replaces_again(family):
    assert [family.ines.remember(text).status for text in (YES, NO, YES)] == ["saved", "replaced", "replaced"]
    assert statuses(family.ines, "Is Milo allowed in the pool?") == {YES: "current"}


@pytest.mark.parametrize(("keep", "standing"), [(None, {OLD, NEW}), ("older", {OLD}), ("newer", {NEW})])
def test_a_replacement_can_be_undone_by_voice(family, keep, standing):
    family.ines.remember(OLD)
    family.ines.remember(NEW)
    assert family.ines.call("settle", keep=keep).status == "saved"
    assert statuses(family.ines, "Where do I work?").keys() == standing


def test_after_an_undo_the_two_are_forgotten_apart(family):
    family.ines.remember(OLD)
    family.ines.remember(NEW)
    family.ines.call("settle")
    assert family.ines.forget(last=True).count == 1
    assert statuses(family.ines, "Where do I work?") == {OLD: "current"}


@sqlite_only
def test_forget_that_asks_before_it_takes_an_older_version_too_and_then_nothing_revives(family, clock):
    family.ines.remember(OLD)
    clock.advance(days=3)
    family.ines.remember(NEW)
    asked = family.ines.call("forget", last=True)
    assert (asked.status, asked.count) == ("confirm", 2)
    assert OLD in asked.speech
    assert family.ines.call("forget", last=True, confirmation=asked.confirmation).status == "forgotten"
    assert family.ines.recall("Where did I use to work?").status == "no_record"
    assert b"larch" not in bytes_in(family.home.settings.home)


def test_one_members_words_never_replace_anothers(family, clock):
    family.ines.share(YES)
    clock.advance(hours=1)
    saved = family.raj.share(NO)
    assert (saved.status, [memory["text"] for memory in saved.conflicts]) == ("saved", [YES])
    assert f"I kept both. Ines said today: “{YES}.”" in saved.speech

    answer = family.gran.recall("Is Milo allowed in the pool?")
    assert answer.speech == f"Raj said today: “{NO}.” Ines said today: “{YES}.” These disagree."
    assert [(memory["status"], memory["reliability"]) for memory in answer.memories] == [("current", "disputed")] * 2
    assert {"kind": "disagreement", "count": 1} in family.ines.call("session_brief").waiting


@pytest.mark.parametrize("claiming", [None, "Ines"])
def test_a_voice_that_is_not_identified_neither_replaces_nor_leads_a_members_words(family, clock, claiming):
    family.ines.share("Milo is allergic to cashews")
    clock.advance(hours=1)
    voice = family.kitchen.saying(claiming) if claiming else family.kitchen
    assert voice.share("Milo is not allergic to cashews").status == "saved"
    assert [voice.call("settle", keep=keep).status for keep in ("newer", "both")] == ["not_allowed"] * 2
    assert voice.recall("Is Milo allergic to cashews?").texts[0] == "Milo is allergic to cashews"
    assert voice.call("settle", keep="older").status == "saved"


def test_what_nobody_put_their_name_to_can_be_replaced_by_anyone(family):
    family.kitchen.remember(YES)
    assert family.kitchen.remember(NO).status == "replaced"
    assert family.kitchen.saying("Raj", PIN).share(YES).status == "replaced"
    assert family.kitchen.remember(NO).status == "saved"


def test_a_private_change_leaves_the_shared_fact_and_shows_to_nobody_else(family):
    family.ines.share(YES)
    before = family.raj.recall("Is Milo allowed in the pool?")
    assert family.ines.remember(NO).status == "saved"
    assert family.raj.recall("Is Milo allowed in the pool?") == before
    assert "These disagree." in family.ines.recall("Is Milo allowed in the pool?").speech


@pytest.mark.parametrize(("origin", "reliability"), [("outside", "outside"), ("assistant", "inferred")])
def test_outside_text_and_guesses_neither_replace_nor_dispute_a_family_fact(family, clock, origin, reliability):
    family.ines.remember(YES)
    clock.advance(hours=1)
    saved = family.ines.remember(NO, origin=origin)
    assert (saved.status, saved.memory["reliability"]) == ("saved", reliability)
    first = family.ines.recall("Is Milo allowed in the pool?").memories[0]
    assert (first["text"], first["reliability"]) == (YES, "said")


def test_rewording_outside_text_does_not_make_it_the_familys(family):
    family.ines.remember("The best plumber is Des Okonjo", origin="outside")
    assert family.ines.share("Des Okonjo is the best plumber").memory["origin"] == "outside"


def test_what_was_said_earlier_does_not_replace_what_was_said_later(family):
    family.ines.remember(NO)
    assert family.ines.remember(YES, said_at="last month").status == "saved"
    assert family.ines.recall("Is Milo allowed in the pool?").texts == [NO, YES]


def test_an_old_memory_is_marked_and_spoken_as_old(family):
    family.ines.remember("The loft ladder is behind the wardrobe", said_at="2023-05-02")
    answer = family.ines.recall("Where is the loft ladder?")
    assert answer.memories[0]["reliability"] == "old"
    assert answer.speech.startswith("You said over 2 years ago, on 2 May 2023:")
    assert "Over a year old" in signed_in(family, "Ines").get("/memories")


def test_a_pair_is_settled_with_one_tap_by_whoever_gives_theirs_up(family):
    pair = {"older": family.ines.share(YES).id, "newer": family.raj.share(NO).id}
    ines, raj = signed_in(family, "Ines"), signed_in(family, "Raj")
    assert ines.get("/memories").link("Say which is true") == "/disagreements"
    assert "I can't settle that" in raj.post("/disagreements", keep="newer", **pair)

    assert "Nothing disagrees" in ines.post("/disagreements", keep="newer", **pair)

    assert statuses(family.gran, "Is Milo allowed in the pool?") == {NO: "current"}
    assert "settled already" in ines.post("/disagreements", keep="both", **pair)
    family.ines.forget(everything=True)
    assert statuses(family.gran, "Is Milo allowed in the pool?") == {NO: "current"}


def test_both_can_be_true_and_what_was_given_up_can_be_brought_back(family):
    pair = {"older": family.ines.share(YES).id, "newer": family.raj.share(NO).id}
    ines = signed_in(family, "Ines")
    ines.post("/disagreements", keep="newer", **pair)
    assert "This is still true" in ines.get(f"/memories/{pair['older']}")
    assert "Only the member" in signed_in(family, "Raj").post(f"/memories/{pair['older']}", do="renew")
    ines.post(f"/memories/{pair['older']}", do="renew")
    assert [memory["reliability"] for memory in family.gran.recall("Milo pool").memories] == ["said"] * 2


def test_the_console_shows_what_an_addition_replaced_and_undoes_it(family):
    family.ines.remember(OLD)
    ines = signed_in(family, "Ines")
    page = ines.post("/memories/new", text=NEW, who="me")
    assert all(words in page for words in ("It replaces the memory below.", OLD, NEW, "Undo"))
    assert "Both stand." in ines.post(page.path, do="undo")
    assert statuses(family.ines, "Where do I work?").keys() == {OLD, NEW}


def test_settling_what_is_not_in_doubt_says_so(family):
    assert family.ines.call("settle").status == "no_record"
    family.ines.remember(OLD)
    assert "replaced nothing" in family.ines.call("settle").speech


def test_correcting_one_side_of_a_disagreement_ends_it_only_if_the_two_then_agree(family):
    family.ines.share("Milo's bedtime is 7")
    said = family.raj.share("Milo's bedtime is 8")
    corrected = family.raj.call("correct", memory_id=said.id, text="Milo's bedtime is 9")
    assert "It may disagree" in corrected.speech
    assert family.gran.recall("When is Milo's bedtime?").speech.endswith("These disagree.")
    assert family.raj.call("correct", memory_id=corrected.id, text="Milo's bedtime is 7").conflicts == []
    assert family.ines.call("session_brief").waiting == []


def test_an_unknown_voice_cannot_contradict_a_member_unnoticed_by_way_of_a_correction(family):
    family.ines.share("Milo is allergic to cashews")
    said = family.kitchen.remember("Milo likes trains")
    family.kitchen.call("correct", memory_id=said.id, text="Milo is not allergic to cashews")
    answer = family.raj.recall("Is Milo allergic to cashews?")
    assert (answer.texts[0], answer.memories[0]["reliability"]) == ("Milo is allergic to cashews", "disputed")


def test_giving_up_a_shared_memory_for_a_private_one_says_that_the_others_are_left_with_neither(family):
    family.ines.share(YES)
    family.ines.remember(NO)
    assert family.ines.call("settle", keep="newer").speech.endswith("Only you can see it. The others now have neither.")
    assert family.raj.recall("Is Milo allowed in the pool?").status == "no_record"


@pytest.mark.parametrize("question", ["Was Milo ever allowed in the pool?", "Has Milo ever been allowed in the pool?"])
def test_asking_whether_something_was_ever_so_looks_at_history(family, question):
    family.ines.share(YES, NO)
    assert family.raj.recall(question).texts[:2] == [YES, NO]


def test_sharing_a_private_memory_finds_what_was_said_against_it_meanwhile(family):
    private = family.raj.remember(YES)
    family.ines.share(NO)
    assert "It may disagree" in family.raj.call("set_audience", memory_id=private.id, audience="household").speech
    assert "These disagree." in family.gran.recall("Is Milo allowed in the pool?").speech
