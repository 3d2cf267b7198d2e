from datetime import date

import pytest

from benchmarks.threads import score
from hearthkeep.core.household.roster import alter_member
from hearthkeep.core.records.quarantine import quarantine, release
from hearthkeep.core.records.reading import visible_record
from hearthkeep.features.journal.threads.themes import theme_of, themes
from hearthkeep.language.safety import fit_for_a_child
from tests.family import bytes_in, sqlite_only
from tests.features.journal.generations import ANSWER, STORY, all_said_to, allow, reply, tell, there_and_back
from tests.features.journal.steps import entries_seen_by, log


def test_a_story_goes_to_a_child_who_gave_only_their_name_and_the_answer_comes_back_with_no_model(family, clock):
    assert family.home.models.generative is None
    allow(family)
    tell(family.gran)

    milo = family.kitchen.saying("Milo")
    asked = milo.call("journal_prompt")
    assert asked.speech == f"Gran shared a story: “{STORY}” What game do you love to play, and how does it go?"
    saved = log(milo, ANSWER, prompt_id=asked.prompt_id)
    log(milo, "You count to twenty first", prompt_id=saved.prompt_id)
    assert saved.big_words == ["enormous"]
    assert milo.call("journal_prompt").kind == "practice"

    clock.advance(days=1)
    assert (
        f"Milo answered your story: “{ANSWER}. You count to twenty first.”" in family.gran.call("session_brief").speech
    )
    assert "Milo answered" not in family.gran.call("session_brief").speech
    (thread,) = family.gran.call("family_threads").threads
    assert (thread["story"]["text"], [each["said_by"] for each in thread["answers"]]) == (STORY, ["Milo", "Milo"])


@sqlite_only
def test_a_childs_day_becomes_a_question_for_an_adult_whose_answer_the_child_hears_on_the_speaker(family):
    allow(family)
    milo = family.kitchen.saying("Milo")
    log(milo, "We found a frog by the fence at break")

    asked = family.gran.call("family_threads")
    assert asked.speech.endswith("Your answer is shared at home. What wild creatures have you come across, and where?")
    assert "Only you can see it" in log(family.gran, "My knee has been bad today").speech
    assert (
        "Everyone at home can see it"
        in log(family.gran, "A fox lived under our shed", prompt_id=asked.prompt_id).speech
    )
    assert "Gran answered your story: “A fox lived under our shed.”" in milo.call("session_brief").speech
    assert family.gran.call("journal_prompt", kind="thread").kind == "log"


def test_without_consent_a_childs_answer_changes_nothing_for_another_adult(family):
    tell(family.gran)
    before = [family.gran.call(tool) for tool in ("session_brief", "family_threads", "family_radio", "show_family")]

    reply(family.kitchen.saying("Milo"))
    family.home.run_due_jobs()

    assert [family.gran.call(t) for t in ("session_brief", "family_threads", "family_radio", "show_family")] == before
    for voice in (family.raj, family.dana, family.kitchen, family.kitchen.saying("Milo")):
        assert "Priya" not in all_said_to(voice)
    assert "Priya" not in family.ines.call("family_radio").speech


def _set_aside(family, record_id, how=quarantine):
    caller = family.ines.caller
    with family.home.database.write(family.household.id) as tx:
        how(caller, visible_record(caller, record_id, tx), tx)


TAKING_AWAY = {
    "erasure": lambda family, answer: family.ines.forget(memory_id=answer.id),
    "taking it back": lambda family, answer: family.kitchen.saying("Milo").forget(last=True),
    "narrowing": lambda family, answer: family.ines.call("set_audience", memory_id=answer.id, audience="me"),
    "quarantine": lambda family, answer: _set_aside(family, answer.id),
    "withdrawn consent": lambda family, answer: allow(family, False),
}


@sqlite_only
@pytest.mark.parametrize("how", TAKING_AWAY)
def test_an_answer_leaves_every_thread_and_the_prepared_radio_at_once(family, how):
    _, answer = there_and_back(family)
    family.home.run_due_jobs()
    assert "Priya" in family.raj.call("family_radio").speech

    TAKING_AWAY[how](family, answer)

    for voice in (family.gran, family.kitchen):
        said = all_said_to(voice)
        assert "Priya" not in said
        assert "enormous" not in said
        assert "hopscotch" in said


@sqlite_only
def test_what_is_released_from_quarantine_travels_again(family):
    _, answer = there_and_back(family)
    _set_aside(family, answer.id)
    _set_aside(family, answer.id, release)
    assert "Priya" in family.gran.call("session_brief").speech


@sqlite_only
def test_erasing_a_story_takes_its_question_off_the_disk_and_leaves_the_childs_own_words(family, tmp_path, clock):
    story, _ = there_and_back(family)
    family.home.run_due_jobs()

    family.gran.forget(memory_id=story.id)
    clock.advance(minutes=2)
    family.home.run_due_jobs()

    assert family.gran.call("family_threads").status == "no_record"
    assert [(entry.record.text, entry.question) for entry in entries_seen_by(family.ines)] == [(ANSWER, None)]
    assert b"hopscotch" not in bytes_in(tmp_path)


@sqlite_only
def test_a_narrowed_story_is_no_longer_asked_or_shown_beside_its_answer(family):
    story, _ = there_and_back(family)
    family.gran.call("set_audience", memory_id=story.id, audience="me")
    assert "hopscotch" not in all_said_to(family.milo) + all_said_to(family.kitchen.saying("Gran"))
    assert entries_seen_by(family.milo)[0].question is None


@sqlite_only
def test_a_story_for_one_child_reaches_their_own_device_and_not_a_voice_with_their_name(family):
    tell(family.gran, audience="Milo")
    assert family.kitchen.saying("Milo").call("journal_prompt").kind == "practice"
    assert "hopscotch" in family.milo.call("journal_prompt").speech


@sqlite_only
def test_what_is_private_unfit_or_a_hard_day_is_not_put_to_a_child(family):
    tell(family.gran, audience="me")
    tell(family.raj, "We played a drinking game and got so fucking drunk that night")
    log(family.ines, "I had an awful argument with the bank about the overdraft", audience="household")
    assert family.milo.call("journal_prompt", kind="thread").kind == "practice"
    for tool in ("family_threads", "family_radio", "show_family", "family_table"):
        assert "drunk" not in str(family.kitchen.call(tool))


@sqlite_only
def test_a_child_may_pass_and_gets_one_story_a_day_unless_they_ask(family, clock):
    tell(family.gran)
    tell(family.raj, "My first bicycle was green and had no brakes at all")
    milo = family.kitchen.saying("Milo")
    assert "bicycle" in milo.call("journal_prompt").speech
    assert "bicycle" in milo.call("journal_prompt").speech
    assert milo.call("journal_prompt", skip=True).kind == "practice"
    assert milo.call("journal_prompt").kind == "practice"
    clock.advance(days=1)
    assert "hopscotch" in family.milo.call("journal_prompt").speech
    clock.advance(days=14)
    assert family.milo.call("journal_prompt", kind="thread").kind == "practice"


@sqlite_only
def test_a_voice_that_gives_the_tellers_name_does_not_use_up_their_news(family):
    there_and_back(family)
    pretender = family.kitchen.saying("Gran")
    assert ["Milo answered" in v.call("session_brief").speech for v in (pretender, pretender, family.gran)] == [
        True,
        False,
        True,
    ]


@sqlite_only
def test_between_adults_a_life_story_goes_only_to_another_generation(family):
    with family.home.database.write(family.household.id) as tx:
        for name, year in (("Gran", 1948), ("Ines", 1985), ("Raj", 1950)):
            alter_member(family.household.id, family.household.member(name), tx, born=date(year, 1, 1))
    tell(family.gran)
    assert [voice.call("journal_prompt", kind="thread").kind for voice in (family.ines, family.raj, family.dana)] == [
        "thread",
        "log",
        "log",
    ]


@pytest.mark.parametrize(
    ("story", "theme"),
    [
        ("Our goat ate the washing and the dog watched", "animals"),
        ("My aunt baked bread every Friday in a clay oven", "cooking"),
        ("We played cards the night before my father's funeral", "tender"),
        ("I was ten when we lost our mother, and I did the cooking", "tender"),
        ("I sat next to Rose for years", "other"),
    ],
)
def test_a_story_is_met_with_a_question_on_its_own_theme(story, theme):
    assert theme_of(story).name == theme


def test_few_stories_get_a_question_that_does_not_follow_from_them():
    found = score()
    assert found["fitting"] >= 38
    assert found["astray"] <= 4


def test_every_question_for_a_child_passes_the_filter():
    assert [each for theme in themes().values() for each in theme.child if not fit_for_a_child(each)] == []
