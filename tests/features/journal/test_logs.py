import pytest

from benchmarks import journal as benchmark
from hearthkeep.language.feelings import feelings_in
from tests.family import PIN, sqlite_only
from tests.features.journal.steps import decide, entries_seen_by, everything_said_to, log

SECRET = "I am thinking of retraining as a beekeeper"


@sqlite_only
def test_a_log_is_private_unless_it_is_shared(family):
    asked = family.raj.call("journal_prompt")
    saved = log(family.raj, SECRET, prompt_id=asked.prompt_id)
    assert (saved.speech, saved.memory["audience"]) == ("It's in your journal. Only you can see it.", "me")
    assert "prompt_id" not in saved
    assert entries_seen_by(family.ines) == []

    family.raj.call("set_audience", memory_id=saved.id, audience="Ines")
    assert (family.ines.recall("beekeeper").texts, family.gran.recall("beekeeper").texts) == ([SECRET], [])


def test_a_pattern_takes_three_days_of_ones_own_feeling_and_comes_with_its_evidence(family, clock):
    days = [
        ["I was tired all day.", "Still so tired."],
        ["I am not tired at all."],
        ["Milo was exhausted after swimming."],
        ["The meeting ran long. Completely worn out."],
        ["I'm exhausted."],
    ]
    said = []
    for texts in days:
        clock.advance(days=1)
        said += [log(family.raj, text) for text in texts]

    assert ["patterns" in reply for reply in said] == [False] * 5 + [True]
    assert said[-1].speech.endswith("Tiredness came up on three days this week.")
    [pattern] = family.raj.call("reflect").patterns
    assert [each["text"] for each in pattern["evidence"]] == [days[0][0], "Completely worn out.", "I'm exhausted."]
    assert "patterns" not in log(family.raj, "Yes, really tired.")
    assert family.raj.call("speaking_progress", person="me").patterns == [pattern]
    assert family.ines.call("speaking_progress", person="Raj").status == "no_record"

    family.raj.forget(memory_id=said[0].id)
    family.raj.forget(memory_id=said[1].id)
    assert family.raj.call("reflect").patterns == []


@pytest.mark.parametrize(
    ("text", "felt"),
    [
        ("I don't think I'm tired", []),
        ("wasn't stressed but I was sleepy", [("tiredness", "i")]),
        ("I didn't sleep", [("poor sleep", "i")]),
        ("Mummy came home and was really tired", [("tiredness", "mummy")]),
        ("Talking to Priya left me drained", [("tiredness", "i")]),
    ],
)
def test_a_feeling_is_read_with_its_denial_and_its_subject(text, felt):
    assert [(each.feeling, each.who) for each in feelings_in(text)] == felt


def test_most_feelings_in_the_benchmark_are_found_and_few_are_made_up():
    found, there, false = benchmark.score()
    assert (found >= 0.85 * there, false <= 2) == (True, True)


@sqlite_only
def test_entries_are_found_by_recall_across_years(family_with_model, clock):
    family, lake = family_with_model, "We drove up to the lake and I swam for the first time since the operation."
    decide(family.raj, "Raj", kept_years=None)
    log(family.raj, lake)
    for text in ("Long day of meetings about the budget.", "Made soup, and mended the gate.", "Quiet day at home."):
        clock.advance(days=400)
        log(family.raj, text)
        family.home.run_due_jobs()

    found = family.raj.recall("When did I swim in the lake?")
    assert (found.status, found.texts[0], "10 March 2026" in found.speech) == ("found", lake, True)
    assert family.raj.recall("What did I say in March 2026?").texts == [lake]


@sqlite_only
def test_an_entry_neither_replaces_nor_disputes_a_note_nor_is_brought_up_unasked(family):
    note = family.raj.remember("I work at Larch Dental")
    entry = log(family.raj, "I work at Pike Vets now. I need to buy an inhaler this morning.")
    later = family.raj.remember("I don't work at Pike Vets")

    assert [each["id"] for each in [*later.conflicts, *later.replaced] if each["id"] == entry.id] == []
    memories = family.raj.recall("Where do I work?").memories
    assert {(each["status"], each["reliability"]) for each in memories if each["id"] in (note.id, entry.id)} == {
        ("current", "said")
    }
    assert "inhaler" not in str(family.raj.call("session_brief"))
    assert family.raj.call("correct", memory_id=entry.id, text="I work at Elm Vets").status == "invalid"


def test_a_shared_speaker_reads_a_private_journal_only_if_its_author_chooses(family):
    recognised, with_pin = family.hall.on(voice="Raj"), family.kitchen.saying("Raj", PIN)
    saved = log(recognised, SECRET)
    log(recognised, "The hives arrived", audience="household")
    assert saved.speech.endswith("I won't read it aloud here.")
    assert family.raj.recall("beekeeper").texts == [SECRET]
    assert recognised.recall("hives").texts == ["The hives arrived"]
    assert (entries_seen_by(with_pin)[1:], with_pin.recall("beekeeper").texts) == ([], [])
    assert "beekeeper" not in everything_said_to(recognised, ["retraining", "Raj"], saved.id)

    decide(family.raj, "Raj", aloud=True)
    assert recognised.recall("beekeeper").texts == with_pin.recall("beekeeper").texts == [SECRET]
    assert family.kitchen.saying("Raj").recall("beekeeper").texts == []


@sqlite_only
def test_that_choice_holds_for_what_is_made_private_again_shared_by_name_or_made_from_an_entry(family):
    saved = log(family.raj, SECRET, audience="household")
    [entry] = entries_seen_by(family.raj)
    family.raj.add("Raj may become a beekeeper", "household", derived_from=[entry.record])
    family.raj.call("set_audience", memory_id=saved.id, audience="Ines")

    assert len(family.ines.recall("beekeeper").texts) == 2
    assert [family.hall.on(voice=name).recall("beekeeper").texts for name in ("Raj", "Ines")] == [[], []]


@sqlite_only
def test_what_cannot_be_read_here_can_still_be_taken_back_with_all_that_was_made_from_it(family):
    recognised = family.hall.on(voice="Raj")
    log(recognised, SECRET)
    [entry] = entries_seen_by(family.raj)
    recognised.add("A question about the beekeeper", kind="summary", derived_from=[entry.record])

    assert recognised.forget(last=True).status == "forgotten"
    assert (entries_seen_by(family.raj), family.raj.recall("beekeeper").texts) == ([], [])


@sqlite_only
def test_a_journal_can_be_asked_for_by_its_day(family, clock):
    family.raj.remember("I read the gas meter")
    log(family.raj, SECRET)
    log(family.ines, "A wet day", audience="household")
    clock.advance(days=1)
    log(family.raj, "Made soup")
    log(family.milo, "We did races")

    for question in ("Read my journal from yesterday", "What did I write in my diary yesterday?"):
        assert family.raj.recall(question).texts == [SECRET]
    assert family.raj.recall("What's in my journal?").texts == ["Made soup", SECRET]
    for question in ("What did Milo say in his journal today?", "How was Milo's day?"):
        assert family.ines.recall(question).texts == ["We did races"]
    aloud = family.hall.on(voice="Raj").recall("Read my journal from yesterday")
    assert aloud.speech == "I have no record of that. Private journals aren't read aloud here."


@sqlite_only
def test_a_wide_forget_on_a_shared_speaker_says_that_it_leaves_out_the_journal(family):
    recognised = family.hall.on(voice="Raj")
    with_no_journal = recognised.forget(topic="beekeeper")
    log(family.raj, SECRET)
    family.raj.remember("My locker code is 4410")

    assert recognised.forget(topic="beekeeper") == with_no_journal
    for reply in (with_no_journal, recognised.forget(everything=True)):
        assert "leaves out any private journal" in reply.speech
    assert "journal" not in family.raj.call("forget", everything=True).speech
