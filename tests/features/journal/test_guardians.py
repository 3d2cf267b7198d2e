"""What a child's guardians get, and that nobody else does."""

import pytest

from hearthkeep.core.household.roster import add_guardian, add_nickname
from tests.console import signed_in
from tests.family import PIN, sqlite_only
from tests.features.journal.steps import decide, everything_said_to, heard_at_home, log, notices_of, practise
from tests.promises.crawling import crawl


@pytest.fixture
def two_parents(family):
    """Ines is Mum and Raj is Dad, and both are Milo's guardians."""
    household = family.household
    with family.home.database.write(household.id) as tx:
        add_guardian(household.id, household.member("Milo"), household.member("Raj"), tx)
        for name, nickname in (("Ines", "Mum"), ("Raj", "Dad")):
            add_nickname(household.id, household.member(name), nickname, tx)
    return family


def a_day_passes(family, clock):
    clock.advance(days=1, hours=3)
    family.home.run_due_jobs()
    clock.advance(hours=-3)


def test_a_guardian_hears_words_per_answer_over_time_and_the_new_big_words(family, clock):
    for text in ("We did races", "It was enormous", "I had soup"):
        log(family.milo, text)
    clock.advance(weeks=3)
    for text in (
        "We saw an enormous hole in the road",
        "The moth had camouflage on its wings",
        "I ran up the big hill",
    ):
        log(family.milo, text)

    found = family.ines.call("speaking_progress", person="Milo")
    assert [(week["start"], week["words_per_answer"]) for week in found.weeks] == [("2026-03-09", 3), ("2026-03-30", 7)]
    assert found.big_words == ["camouflage", "enormous"]
    assert found.speech == (
        "This week, Milo used about 7 words an answer. 3 weeks earlier, it was 3. New big words: camouflage. "
        "These are practice indicators, not a diagnosis."
    )

    family.milo.forget(last=True)
    assert family.ines.call("speaking_progress", person="Milo").weeks[-1]["words_per_answer"] == 7.5


@sqlite_only
def test_a_guardian_can_ask_what_their_child_said_today(family, clock):
    log(family.kitchen.saying("Milo"), "I had soup")
    clock.advance(days=1)
    practise(family.kitchen.saying("Milo"), "Dinosaurs and pizza", "The teacher brought in a real fossil")

    for guardian in (family.ines, family.kitchen.saying("Ines", PIN)):
        for question in ("What did Milo say today?", "What did Milo do today?"):
            found = guardian.recall(question)
            assert (found.status, set(found.texts)) == (
                "found",
                {"Dinosaurs and pizza", "The teacher brought in a real fossil"},
            )


@sqlite_only
def test_without_a_guardians_consent_a_childs_entry_reaches_no_other_adult(family, clock):
    decide(family.ines, "Milo", nudges=True)
    milo, milo_id = family.kitchen.saying("Milo"), family.household.member("Milo").id
    _, first, _ = practise(milo, "Ines was tired so I fed the enormous quokka", "The quokka hopped away")
    log(milo, "I want Gran to hear about the quokka", audience="household, Gran, Dana")
    log(family.milo, "I drew the quokka", audience="household")
    assert family.milo.call("set_audience", memory_id=first.id, audience="household").status == "not_allowed"
    assert family.milo.call("correct", memory_id=first.id, text="I fed the quokka").status == "invalid"
    a_day_passes(family, clock)

    assert [notices_of(family, name) for name in ("Raj", "Gran", "Dana")] == [[], [], []]

    raj = signed_in(family, "Raj")
    pages = [*(raj.get(f"/journals/{milo_id}{end}") for end in ("", "/progress", "/settings")), *crawl(raj, 2)]
    asking = ["Milo", "What did Milo say yesterday?"]
    assert len(family.ines.recall(asking[1]).texts) == 4
    replies = [everything_said_to(voice, asking, first.id) for voice in (family.raj, family.kitchen, family.dana)]
    reached = [*(page.html for page in pages), *replies]
    assert [each for each in reached if "quokka" in each or "enormous" in each] == []

    decide(family.ines, "Milo", spoken_at_home=True)
    family.home.run_due_jobs()
    assert "quokka" in family.kitchen.call("family_radio").speech


def test_a_nudge_is_off_by_default_comes_the_next_day_names_no_child_and_is_rare(two_parents, clock):
    family, milo = two_parents, two_parents.milo
    log(milo, "Daddy was really tired today")
    a_day_passes(family, clock)
    assert notices_of(family, "Ines") == []

    decide(family.ines, "Milo", nudges=True)
    log(milo, "daddy looks so sleepy")
    family.home.run_due_jobs()
    assert notices_of(family, "Ines") == []
    a_day_passes(family, clock)
    nudge = "A gentle thought: today might be a good day to ask Raj how they are doing."
    assert [notices_of(family, name) for name in ("Ines", "Raj", "Gran", "Milo")] == [[nudge], [], [], []]

    log(milo, "Dad is tired again")
    a_day_passes(family, clock)
    assert notices_of(family, "Ines") == [nudge]
    clock.advance(days=14)
    log(milo, "Dad is worried about work")
    a_day_passes(family, clock)
    assert notices_of(family, "Ines") == [nudge, nudge]


@sqlite_only
def test_there_is_no_nudge_on_conflict_denial_another_person_or_what_was_taken_back(two_parents, clock):
    family, milo = two_parents, two_parents.milo
    decide(family.ines, "Milo", nudges=True)
    for texts in (
        ["Mummy is tired and cross"],
        ["Mummy was tired", "They were shouting in the night"],
        ["Mummy wasn't tired today"],
        ["I was tired so Mummy carried me"],
        ["Gran was tired"],
        ["Theo's mum was tired"],
        ["Mummy is tired of Daddy"],
        ["Mummy is tired because Daddy locked her out"],
        ["Mum's tired because they disagreed all night"],
    ):
        for text in texts:
            assert log(milo, text).status == "saved"
        a_day_passes(family, clock)
        clock.advance(days=4)
    log(milo, "Mummy is tired", audience="me")
    log(milo, "Mummy is so tired")
    milo.forget(last=True)
    a_day_passes(family, clock)
    assert notices_of(family, "Raj") == notices_of(family, "Ines") == []


@sqlite_only
def test_what_a_child_asked_to_keep_private_stays_so_through_the_follow_up(family):
    decide(family.ines, "Milo", spoken_at_home=True)
    milo = family.kitchen.saying("Milo")
    first = log(milo, "I made a card for Gran", audience="me")
    log(milo, "I hid it under my bed", prompt_id=first.prompt_id)
    log(milo, "We had noodles for lunch")
    assert heard_at_home(family.gran) == ["We had noodles for lunch"]
