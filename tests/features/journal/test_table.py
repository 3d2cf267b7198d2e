from collections import Counter

from hearthkeep.features.journal.table.hosting import QUESTIONS
from hearthkeep.language.safety import fit_for_a_child
from tests.family import PIN, Family, sqlite_only
from tests.features.journal.generations import ANSWER, STORY, allow, tell
from tests.features.journal.steps import entries_seen_by, log


def sit(voice, people="Raj, Gran, Milo"):
    return voice.call("family_table", people=people)


def seen(voice):
    return {entry.record.text for entry in entries_seen_by(voice)}


def test_a_table_opens_with_a_waiting_story_and_keeps_each_answer_for_those_present_and_guardians(family):
    tell(family.gran)
    table = sit(family.kitchen, "Gran, Milo")
    assert (table.next_speaker, STORY in table.speech) == ("Milo", True)

    first = log(family.kitchen, ANSWER, table_id=table.table_id)
    assert first.speech == "Thank you, Milo. Gran, it's your turn. What else would you like to tell us about that?"
    second = log(family.kitchen.saying("Gran"), "We drew the squares with coal", table_id=table.table_id)

    assert [(r.memory["said_by"], r.memory["assurance"]) for r in (first, second)] == [
        ("Milo", "claimed"),
        ("Gran", "claimed"),
    ]
    for voice in (family.gran, family.milo, family.ines):
        assert seen(voice) == {STORY, ANSWER, "We drew the squares with coal"}
    assert seen(family.raj) == seen(family.kitchen.saying("Milo")) == {STORY}
    assert family.kitchen.call("family_table", table_id=table.table_id, end=True).next_speaker is None
    assert log(family.kitchen, "One more thing", table_id=table.table_id).status == "no_record"
    assert STORY not in sit(family.kitchen).speech


@sqlite_only
def test_turns_are_fair_and_each_round_has_a_new_question(family):
    turn, speakers, questions = sit(family.kitchen), Counter(), set()
    for n in range(9):
        assert family.kitchen.call("family_table", table_id=turn.table_id).next_speaker == turn.next_speaker
        speakers[turn.next_speaker] += 1
        assert max(speakers.values()) == n // 3 + 1
        questions.add(turn.speech.partition("your turn. ")[2])
        turn = log(family.kitchen, f"I have {n} ideas", table_id=turn.table_id)
    assert len(questions) == 3


@sqlite_only
def test_talking_out_of_turn_costs_nobody_theirs_and_anyone_may_pass_or_join(family):
    table = sit(family.kitchen, "Raj, Gran")
    waiting, eager = table.people
    for text in ("Me first", "And another thing"):
        assert log(family.kitchen.saying(eager), text, table_id=table.table_id).next_speaker == waiting
    assert log(family.kitchen.saying("Ines"), "I just got in", table_id=table.table_id).status == "not_allowed"

    family.kitchen.call("family_table", table_id=table.table_id, people="Ines")
    assert family.kitchen.call("family_table", skip=True).next_speaker == "Ines"
    assert seen(family.ines) == set()


@sqlite_only
def test_who_goes_first_changes_from_day_to_day(family, clock):
    firsts = set()
    for _ in range(3):
        firsts.add(sit(family.kitchen).next_speaker)
        clock.advance(days=1)
    assert firsts == {"Raj", "Gran", "Milo"}


@sqlite_only
def test_naming_people_opens_nothing_of_theirs_and_seats_no_carer(family):
    tell(family.gran, audience="Milo, Raj")
    assert STORY not in sit(family.kitchen).speech
    assert STORY in sit(family.gran).speech
    assert STORY not in sit(family.gran, "Gran, Milo, Ines").speech
    assert sit(family.kitchen.saying("Ines"), "Milo, Dana").status == "not_allowed"

    tell(family.raj, "I once rode a camel across a beach")
    with_a_carer = sit(family.kitchen.saying("Ines", PIN), "Milo, Dana")
    assert (with_a_carer.status, "camel" in with_a_carer.speech) == ("ok", False)


@sqlite_only
def test_where_nobody_is_named_only_those_who_have_spoken_count_as_present(family):
    table = family.kitchen.call("family_table")
    assert sorted(table.people) == ["Gran", "Ines", "Milo", "Raj"]
    log(family.kitchen.saying("Gran"), "I am here", table_id=table.table_id)
    log(family.kitchen.saying("Milo"), ANSWER, table_id=table.table_id)
    assert [ANSWER in seen(voice) for voice in (family.gran, family.ines, family.raj)] == [True, True, False]


@sqlite_only
def test_only_an_answer_to_the_story_leaves_the_table(family):
    allow(family)
    tell(family.gran)
    table = sit(family.kitchen, "Milo, Raj")
    for text in (ANSWER, "I liked marbles", "My best bit was the custard"):
        log(family.kitchen, text, table_id=table.table_id)
    heard = family.gran.call("session_brief").speech + family.gran.call("family_radio").speech
    assert ("Priya" in heard, "marbles" in heard, "custard" in heard) == (True, False, False)


@sqlite_only
def test_a_voice_with_no_name_can_take_back_what_it_just_said(family):
    table = sit(family.kitchen)
    log(family.kitchen, ANSWER, table_id=table.table_id)
    assert family.kitchen.forget(last=True).status == "forgotten"
    assert seen(family.gran) == set()


def test_a_table_is_not_there_for_outsiders_or_once_it_has_gone_quiet(family, clock):
    table = sit(family.kitchen)
    for voice in (family.ines, family.hall, Family.move_in(family.home, "Next door").kitchen):
        assert voice.call("family_table", table_id=table.table_id).status == "no_record"
    assert log(family.gran, "From my own phone", table_id=table.table_id).status == "saved"
    clock.advance(hours=1)
    assert family.kitchen.call("family_table", table_id=table.table_id).status == "no_record"


@sqlite_only
def test_bad_input_gets_a_sentence_and_takes_no_turn(family):
    assert [sit(family.kitchen, people).status for people in ("Milo", "Milo, milo", "Milo, Zed")] == ["invalid"] * 3
    table = sit(family.kitchen)
    assert log(family.kitchen, "He said that he likes tag", table_id=table.table_id).status == "not_saved"
    assert log(family.kitchen, ANSWER, table_id=table.table_id, audience="household").status == "invalid"
    assert family.kitchen.call("family_table").next_speaker == table.next_speaker


@sqlite_only
def test_a_childs_disclosure_is_comforted_even_under_the_last_speakers_token(family):
    tell(family.gran)
    table, still_gran = sit(family.kitchen), family.kitchen.saying("Gran")
    assert log(still_gran, "My uncle hits me and says I can't tell", table_id=table.table_id).status == "comforted"
    assert seen(family.ines) == {STORY}


@sqlite_only
def test_a_table_goes_on_without_a_story_that_is_erased(family):
    story, table = tell(family.gran), sit(family.kitchen)
    family.gran.forget(memory_id=story.id)
    assert "game" not in family.kitchen.call("family_table", table_id=table.table_id).speech
    assert log(family.kitchen, ANSWER, table_id=table.table_id).status == "saved"


def test_every_question_passes_the_filter():
    assert [each for each in QUESTIONS if not fit_for_a_child(each)] == []
