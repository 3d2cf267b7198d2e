from hearthkeep.features.journal.family.hearing import PREPARE_JOB
from hearthkeep.features.journal.radio import preparing
from tests.family import PIN, sqlite_only
from tests.features.enriching.steps import rows
from tests.features.journal.generations import ANSWER, STORY, allow, tell, there_and_back
from tests.features.journal.steps import log

LONG = (
    "The morning went on the usual errands and a queue at the post office that never seemed to move at all. "
    "Then there were forms to fill in, and after those there were more forms, and then lunch at my desk. "
    "The best part was that I finally finished the blue quilt, and I am so proud of it."
)


def share(voice, text):
    return log(voice, text, audience="household")


def test_the_week_has_a_highlight_for_each_a_word_a_memoir_moment_and_a_thread(family):
    there_and_back(family)
    share(family.ines, LONG)
    log(family.raj, "I had a lovely secret nap")

    radio = family.kitchen.call("family_radio")

    assert [each["part"] for each in radio.segments] == ["highlight", "word", "memoir", "answer"]
    assert "Today, Ines said: “The best part was that I finally finished the blue quilt" in radio.speech
    assert radio.word_of_the_week == "enormous"
    assert STORY in radio.speech
    assert f"Milo answered: “{ANSWER}.”" in radio.speech
    assert "Perhaps we'll hear from Raj next time" in radio.speech
    assert {voice.call("family_radio").speech for voice in (family.raj, family.kitchen.saying("Raj", PIN))} == {
        radio.speech
    }
    assert family.dana.call("family_radio").status == family.dana.call("show_family").status == "no_record"


@sqlite_only
def test_a_full_week_lasts_about_three_minutes_and_is_shared_out(family, clock):
    there_and_back(family)
    for day in range(6):
        clock.advance(days=1)
        for voice in (family.ines, family.raj, family.gran, family.milo):
            share(voice, f"We walked {day + 2} miles along the canal, and then we had a wonderful picnic by the lock")
    radio = family.kitchen.call("family_radio")
    assert 150 <= radio.seconds <= 210
    turns = [each["speech"].count("canal") for each in radio.segments if each["part"] == "highlight"]
    assert (len(turns), max(turns) - min(turns) <= 1) == (4, True)


def test_a_job_prepares_it_and_prepares_it_again_when_something_in_it_is_erased(family, monkeypatch):
    best = share(family.raj, "I won the wonderful chutney prize")
    other = share(family.raj, "I swept the yard")
    family.home.run_due_jobs(PREPARE_JOB)
    with monkeypatch.context() as patched:
        patched.delattr(preparing, "running_order")
        assert "chutney" in family.kitchen.call("family_radio").speech

    family.raj.forget(memory_id=best.id)

    assert family.kitchen.call("family_radio").texts == ["I swept the yard"]
    family.home.database.flush()
    family.home.run_due_jobs(PREPARE_JOB)
    assert [(row.place, row.record_id) for row in rows(family, "radio_items")] == [(0, other.id)]


@sqlite_only
def test_an_empty_week_is_said_to_be_empty_and_the_job_comes_to_rest(family, clock):
    tell(family.gran)
    for _ in range(8):
        family.home.run_due_jobs()
        clock.advance(days=1)
    radio = family.kitchen.call("family_radio")
    assert (radio.status, radio.memories, "nothing to play" in radio.speech) == ("no_record", [], True)
    assert family.kitchen.call("show_family").status == "no_record"
    assert rows(family, "radio_items") == [job for job in rows(family, "jobs") if job.kind == PREPARE_JOB] == []

    share(family.raj, "I swept the yard")
    assert STORY in family.kitchen.call("family_radio").speech


@sqlite_only
def test_the_words_sentence_is_not_also_a_highlight_where_the_child_has_another(family, clock):
    allow(family)
    log(family.milo, ANSWER)
    assert [each["part"] for each in family.kitchen.call("family_radio").segments] == ["highlight", "word"]
    clock.advance(days=1)
    log(family.milo, "I fed the ducks")
    assert family.kitchen.call("family_radio").speech.count("Priya") == 1


@sqlite_only
def test_a_childs_complaint_or_what_they_kept_private_is_not_broadcast(family):
    allow(family)
    log(family.milo, "I was angry because Raj took the remote")
    log(family.milo, "I made a magnificent card for Mum", audience="me")
    assert family.kitchen.call("family_radio").status == "no_record"


@sqlite_only
def test_the_family_at_a_glance_counts_only_what_everyone_may_hear(family):
    there_and_back(family)
    log(family.raj, "I had a lovely secret nap")
    glance = family.raj.call("show_family")
    assert {each["name"]: each["entries"] for each in glance.people} == {"Ines": 0, "Raj": 0, "Gran": 1, "Milo": 1}
    assert (len(glance.threads), glance.word_of_the_week) == (1, "enormous")
    assert glance.speech.startswith("Gran and Milo shared 2 entries this week.")


@sqlite_only
def test_an_answer_with_the_word_of_the_week_in_it_is_played_once(family):
    there_and_back(family)
    played = family.kitchen.call("family_radio")
    assert (played.word_of_the_week, played.speech.count(ANSWER)) == ("enormous", 1)
