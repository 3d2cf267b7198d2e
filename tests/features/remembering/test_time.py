"""The clock starts on Tuesday 10 March 2026, at 10:00 in Chicago."""

from datetime import UTC, date, datetime

import pytest

from hearthkeep.core.household.roster import add_member
from tests.console import signed_in
from tests.family import sqlite_only


@pytest.fixture
def family(family_with_model):
    return family_with_model


def test_tomorrow_is_the_day_after_it_was_said_and_is_spoken_as_future_then_past(family, clock):
    clock.now = datetime(2026, 6, 11, 2, 30, tzinfo=UTC)
    saved = family.ines.remember("the plumber comes tomorrow")
    assert "That means tomorrow, Thursday 11 June." in saved.speech
    assert saved.memory["when"][0]["start"] == "2026-06-11T00:00:00-05:00"
    assert family.ines.recall("When does the plumber come?").speech.endswith("That is tomorrow, Thursday 11 June.")

    clock.advance(days=10)

    assert family.ines.recall("When does the plumber come?").speech.endswith("That was on Thursday 11 June.")
    assert family.ines.recall("Is the plumber coming tomorrow?").status == "unsure"


@sqlite_only
@pytest.mark.parametrize(
    ("text", "read_back"),
    [
        ("The dentist is next Tuesday at 3", "I took that to mean Tuesday 17 March at 3 pm."),
        ("Raj flies on 4/5", "I took that to mean Sunday 5 April."),
        ("The bins go out on Monday night", "I took that to mean every Monday."),
        ("The roofer comes on Monday morning", "That means Monday 16 March."),
        ("Lou's birthday is tomorrow", "That means 11 March each year."),
        ("Gran is staying until Friday", "It holds until Friday 13 March."),
        ("Milo swims on Wednesdays", ""),
        ("I saw the vet today", ""),
        ("Bus 41 stops at 14 Elm Road", ""),
    ],
)
def test_what_was_made_of_a_time_is_read_back(family, text, read_back):
    assert family.ines.remember(text).speech == " ".join(f"Saved. {read_back} Only you can see it.".split())


def test_until_friday_expires_when_friday_is_over_and_still_answers_about_the_past(family, clock):
    assert family.ines.remember("Gran is staying in Tenby until Friday").memory["expires"].startswith("2026-03-14T00")
    clock.advance(days=3, hours=13)
    assert family.ines.recall("Where is Gran staying?").status == "found"
    clock.advance(hours=1)
    assert family.ines.recall("Where is Gran staying?").status == "no_record"
    assert "no longer current: “Gran" in family.ines.recall("Where was Gran staying?").speech


@sqlite_only
@pytest.mark.parametrize(
    "text",
    [
        "Otto is here until Friday and he is allergic to nuts",
        "The plumber can't come until Friday",
        "I have until Friday to pay",
        "The pool is open until 6",
        "Milo is at club until 5 on Fridays",
    ],
)
def test_an_until_that_does_not_end_the_whole_statement_expires_nothing(family, text):
    assert family.ines.remember(text).memory["expires"] is None


def test_a_correction_takes_its_expiry_from_the_new_words(family):
    saved = family.ines.remember("Gran is staying until Friday")
    longer = family.ines.call("correct", memory_id=saved.id, text="Gran is staying until Sunday")
    assert longer.memory["expires"].startswith("2026-03-16T00")
    assert family.ines.call("correct", memory_id=longer.id, text="Gran is staying for good").memory["expires"] is None


def test_the_next_visit_is_a_new_memory_and_leads_the_last_one(family, clock):
    family.ines.remember("The plumber comes tomorrow")
    clock.advance(days=30)
    again = family.ines.remember("The plumber comes on Monday")
    assert (again.status, again.conflicts) == ("saved", [])
    assert family.ines.recall("When does the plumber come?").texts[0] == "The plumber comes on Monday"
    assert family.ines.recall("When did the plumber come?").texts[0] == "The plumber comes tomorrow"


def test_what_is_on_lists_the_days_notes_soonest_first(family):
    family.ines.share(
        "Milo has swimming on Wednesdays",
        "The plumber comes tomorrow",
        "Lou's birthday is on 15 March",
        "We go to Spain in July",
        "The stopcock is under the sink",
    )
    assert family.raj.recall("What's on tomorrow?").texts == [
        "The plumber comes tomorrow",
        "Milo has swimming on Wednesdays",
    ]
    assert family.raj.recall("What does Milo have tomorrow?").texts == ["Milo has swimming on Wednesdays"]
    assert family.raj.recall("Is anything happening this weekend?").texts == ["Lou's birthday is on 15 March"]
    assert family.raj.recall("What's coming up?").texts[-1] == "Lou's birthday is on 15 March"
    assert "We go to Spain in July" in family.raj.recall("What is planned in July?").texts
    assert family.raj.recall("What's happening on 3 July?").status != "found"
    assert family.raj.recall("What's on next Friday?").status == "no_record"


def test_a_question_can_name_a_period_and_a_speaker(family):
    family.ines.remember("The boiler is leaking", audience="household", said_at="2025-04-20")
    family.raj.remember("The boiler was serviced", audience="household", said_at="2025-04-22")
    family.raj.share("The boiler engineer is called Sam", "My knee hurts")
    ask = family.ines.recall

    assert ask("What did Raj say about the boiler last spring?").texts == ["The boiler was serviced"]
    assert ask("What did I say last spring?").texts == ["The boiler is leaking"]
    assert ask("What did Raj say about his knee?").texts[0] == "My knee hurts"
    assert len(ask("What has Raj told you?").memories) == 3
    assert ask("What did Gran say about the boiler?").status == "no_record"
    assert ask("What did Raj say about the boiler yesterday?").status == "no_record"


def test_someone_who_never_spoke_here_is_asked_about_and_not_asked_for(family):
    family.ines.remember("Dr Pell says Milo needs glasses")
    assert family.ines.recall("What did Dr Pell say?").texts == ["Dr Pell says Milo needs glasses"]


def test_a_birthday_reaches_the_brief_a_week_ahead_every_year(family, clock):
    family.ines.remember("Lou was born on 15 March 1990", said_at="2020-01-05")
    for _ in range(2):
        brief = family.ines.call("session_brief")
        assert "That is in 5 days." in brief.speech
        assert brief.coming_up[0]["at"][5:10] == "03-15"
        clock.advance(days=20)
        assert family.ines.call("session_brief").memories == []
        clock.advance(days=345)


def test_a_members_birthday_is_in_the_brief_of_those_at_home(family):
    with family.home.database.write(family.household.id) as tx:
        add_member(family.household.id, "Otto", tx, born=date(1980, 3, 11))
    assert family.raj.call("session_brief").speech == "Good morning, Raj. Otto's birthday is tomorrow."
    assert family.dana.call("session_brief").birthdays == []


def test_the_brief_brings_up_neither_what_has_happened_nor_what_is_far_off(family):
    family.ines.share("I saw the vet today", "The roofer came yesterday", "The boiler is serviced on 3 June")
    brief = family.ines.call("session_brief")
    assert (brief.memories, brief.coming_up) == ([], [])


@sqlite_only
@pytest.mark.parametrize(
    ("said", "corrected", "read_back"),
    [
        ("Dez comes tomorrow", "Des comes tomorrow", "Wednesday 11 March"),
        ("Des comes tomorrow at 9 am", "Des comes tomorrow at 10 am", "Wednesday 11 March at 10 am"),
        ("Gran is in Tenbee until Friday", "Gran is in Tenby until Friday", "Friday 13 March"),
        ("Gran is in Tenby until Friday", "Gran is in Tenby until Sunday", "Sunday 22 March"),
        ("Des comes tomorrow", "Des comes on Friday", "Friday 20 March"),
        ("Des comes tomorrow", "Des comes tomorrow", "Wednesday 18 March"),
    ],
)
def test_a_correction_a_week_later_moves_the_day_only_if_it_means_to(family, clock, said, corrected, read_back):
    saved = family.ines.remember(said)
    clock.advance(days=7)
    assert read_back in family.ines.call("correct", memory_id=saved.id, text=corrected).speech


def test_a_date_is_read_back_before_any_other_memory_is_quoted(family):
    family.raj.share("The vet is seeing Pip on Friday")
    speech = family.ines.share("The vet is seeing Pip on Saturday").speech
    assert speech.startswith("Saved. That means Saturday 14 March. It may disagree")


def test_two_memories_that_disagree_are_each_spoken_with_their_day(family, clock):
    family.raj.share("The vet is seeing Pip on Friday")
    family.ines.share("The vet is seeing Pip on Saturday")
    clock.advance(days=10)
    speech = family.gran.recall("When is the vet seeing Pip?").speech
    assert "That was on Saturday 14 March. Raj said" in speech
    assert speech.endswith("That was on Friday 13 March. These disagree.")


def test_that_a_memory_has_lapsed_cannot_be_heard_as_said_of_the_one_before_it(family, clock):
    family.ines.share("Milo is allergic to cashews", "Gran is staying until Friday")
    clock.advance(days=7)
    speech = family.raj.call("summarize_period", period="last week").speech
    assert "cashews.” Ines said on 10 March, though it is no longer current: “Gran" in speech


def test_a_weekly_lesson_asked_about_for_a_later_day_is_not_said_to_be_tomorrow(family):
    family.ines.share("Milo has swimming on Wednesdays")
    assert family.raj.recall("What's on 25 March?").speech.endswith("on Wednesdays.” The next is tomorrow.")


def test_an_administrator_puts_a_wrong_zone_and_country_right_and_dates_follow(family):
    family.ines.remember("The roofer comes on 4/5")
    assert family.ines.recall("What's on on 5 April?").status == "found"
    moved = {"timezone": "Europe/London", "country": "", "currency": "gbp"}
    assert signed_in(family, "Raj").post("/household/place", **moved).status == 403
    assert "Europe/London, the country GB and the currency GBP" in signed_in(family, "Ines").post(
        "/household/place", **moved
    )
    assert family.ines.recall("What's on on 4 May?").speech.endswith("That is on Monday 4 May.")
