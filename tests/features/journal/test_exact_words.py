import pytest

from hearthkeep.features.journal.exact_words import is_a_summary, matches
from tests.family import sqlite_only
from tests.features.journal.steps import entries_seen_by, log

HEARD = "um I goed to the zoo and I seed two lions"


@pytest.mark.parametrize(
    ("text", "heard", "same"),
    [
        ("I goed to the zoo, and I seed 2 lions!", HEARD, True),
        ("It's been a long day.", "Alexa, add to my journal: its been a long day", True),
        ("Today was good", "today was good, put that in my diary please", True),
        ("今日は楽しかった", "今日は楽しかった。", True),
        ("I went to the zoo and I saw two lions", HEARD, False),
        ("I goed to the zoo", HEARD, False),
        ("happy today", "not happy today", False),
        ("I can swim", "I can't swim", False),
        ("I goed to the zoo and I seed two lions. It was fun.", HEARD, False),
    ],
)
def test_words_match_a_transcript_only_if_nothing_was_changed_added_or_cut(text, heard, same):
    assert matches(text, heard) is same


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("He said that he went to the zoo", True),
        ("She told me that she had a lovely day at her school.", True),
        ("Milo said he liked the lions", True),
        ("Today Milo told me about the zoo", True),
        ("Milo went to the zoo and saw two lions.", True),
        ("The user had a long day", True),
        ("The child described a trip to the zoo.", True),
        ("They talked about a day at the zoo", True),
        ("He said that I could feed the lions", False),
        ("Theo said that he has a new puppy", False),
        ("She has a new puppy", False),
        ("Milo go park", False),
        ("Went to the zoo. Saw lions.", False),
        ("User interviews all day, and I am done in", False),
    ],
)
def test_a_summary_is_told_from_a_speakers_own_talk_about_others(text, summary):
    assert is_a_summary(text, ["Milo"]) is summary


@sqlite_only
def test_words_that_are_not_the_speakers_are_not_saved_and_the_question_stays_open(family):
    milo = family.kitchen.saying("Milo")
    asked = milo.call("journal_prompt")
    tidied = log(milo.on(heard=HEARD), "I went to the zoo", prompt_id=asked.prompt_id)
    summarised = log(milo, "He said that he went to the zoo", prompt_id=asked.prompt_id)

    assert [(each.status, "exact words" in each.speech) for each in (tidied, summarised)] == [("not_saved", True)] * 2
    assert entries_seen_by(family.ines) == []
    assert "prompt_id" in log(milo.on(heard=HEARD), HEARD, prompt_id=asked.prompt_id)


@sqlite_only
def test_an_entry_with_no_transcript_is_marked_as_relayed(family):
    checked, relayed = log(family.raj.on(heard="a fine day"), "A fine day."), log(family.raj, "A wet day.")
    assert (checked.relayed, checked.memory["tags"]) == (False, ["journal"])
    assert (relayed.relayed, relayed.memory["tags"]) == (True, ["journal", "relayed"])


@sqlite_only
def test_an_apology_that_a_child_passes_on_is_no_summary(family):
    assert log(family.milo, "he said he was sorry").status == "saved"
