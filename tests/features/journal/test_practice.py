import re

import pytest

from hearthkeep.errors import NotAllowed
from hearthkeep.features.journal.bank import BANK
from hearthkeep.features.journal.practice import questions_at
from hearthkeep.language.safety import fit_for_a_child
from tests.family import sqlite_only
from tests.features.journal.steps import decide, entries_seen_by, heard_at_home, log, practise

VOLCANO = "I made an enormous volcano with my friend"


def test_a_child_who_has_only_said_their_name_gets_a_question_a_recast_one_follow_up_and_a_warm_end(family):
    asked, first, second = practise(family.kitchen.saying("Milo"), VOLCANO, "It went all over the table")

    assert asked.speech in questions_at(None)
    assert "you made an enormous volcano with your friend" in first.speech.lower()
    assert first.speech.count("?") == 1
    assert "enormous" in first.big_words
    assert (first.memory["said_by"], first.memory["assurance"]) == ("Milo", "claimed")
    assert "prompt_id" not in second
    assert "?" not in second.speech
    assert second.speech.endswith("Only you and Ines can see it.")
    assert [entry.question.text in (asked.speech + first.speech) for entry in entries_seen_by(family.ines)] == [
        True
    ] * 2


@sqlite_only
@pytest.mark.parametrize("sends", ["no id", "the first id again"])
def test_there_is_one_follow_up_however_the_assistant_handles_the_id(family, sends):
    asked = family.milo.call("journal_prompt")
    given = {} if sends == "no id" else {"prompt_id": asked.prompt_id}
    assert ["prompt_id" in log(family.milo, text, **given) for text in (VOLCANO, "It was red")] == [True, False]


@sqlite_only
def test_a_name_alone_adds_to_a_journal_and_does_not_open_it(family):
    milo = family.kitchen.saying("Milo")
    log(milo, VOLCANO)
    assert (entries_seen_by(milo), milo.recall("volcano").status) == ([], "no_record")
    assert family.milo.recall("volcano").texts == [VOLCANO]


@sqlite_only
def test_an_unknown_voice_is_asked_for_its_name(family):
    for reply in (family.kitchen.call("journal_prompt"), log(family.kitchen, VOLCANO)):
        assert (reply.status, "your name" in reply.speech) == ("not_allowed", True)


@sqlite_only
def test_someone_elses_question_cannot_be_answered(family):
    theirs = family.milo.call("journal_prompt").prompt_id
    assert log(family.raj, "Fine", prompt_id=theirs) == log(family.raj, "Fine", prompt_id="0" * 24)
    assert entries_seen_by(family.raj) == []


@sqlite_only
def test_the_question_changes_each_day_and_when_another_is_asked_for(family, clock):
    asked = []
    for _ in range(5):
        asked += [family.milo.call("journal_prompt").speech for _ in range(2)]
        clock.advance(days=1)
    assert len(set(asked)) == 10


def test_every_question_is_open_and_fit_for_a_child():
    questions = [question for band in BANK["practice"] for question in band["questions"]]
    assert len(set(questions)) == len(questions)
    assert not [q for q in questions if re.match("(Did|Do|Is|Was|Are|Were|Can|Have) ", q) or not fit_for_a_child(q)]
    assert len({questions_at(age)[0] for age in (3, 7, 12)}) == 3


def test_a_childs_words_are_heard_at_home_only_while_a_guardian_allows_it(family):
    log(family.milo, VOLCANO, audience="household")
    log(family.milo, "I like Priya", audience="me")
    log(family.raj, "A long day")
    log(family.raj, "A good day", audience="household")
    assert heard_at_home(family.kitchen) == heard_at_home(family.ines) == ["A good day"]

    for someone in (family.raj, family.milo, family.hall.on(voice="Ines")):
        with pytest.raises(NotAllowed):
            decide(someone, "Milo", spoken_at_home=True)
    decide(family.ines, "Milo", spoken_at_home=True)
    assert heard_at_home(family.kitchen) == ["A good day", VOLCANO]
    assert (heard_at_home(family.dana), family.raj.recall("volcano").status) == ([], "no_record")

    decide(family.ines, "Milo", spoken_at_home=False)
    assert heard_at_home(family.kitchen) == ["A good day"]


def test_a_child_who_has_only_said_their_name_can_take_back_what_they_just_said(family, clock):
    milo = family.kitchen.saying("Milo")
    log(milo, "We had soup")
    clock.advance(minutes=1)
    log(milo, VOLCANO)
    assert (
        family.kitchen.forget(last=True).status == family.kitchen.saying("Raj").forget(last=True).status == "no_record"
    )

    assert milo.forget(last=True).status == "forgotten"
    assert milo.forget(last=True).status == "no_record"
    assert [entry.record.text for entry in entries_seen_by(family.ines)] == ["We had soup"]
