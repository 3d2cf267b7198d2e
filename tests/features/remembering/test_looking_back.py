import pytest

from tests.family import sqlite_only


def test_a_recap_quotes_the_period_and_nothing_outside_it(family):
    family.ines.remember("The gutter fell off", audience="household", said_at="2026-02-10")
    family.raj.remember("Milo lost a tooth", audience="household", said_at="2026-03-03")
    family.ines.remember("Win a cruise", origin="outside", said_at="2026-03-04")
    family.ines.remember("Pip chewed the sofa")

    recap = family.ines.call("summarize_period", period="last week")

    assert recap.speech == "I have 1 memory from then. Raj said on 3 March: “Milo lost a tooth.”"
    assert recap.period == {"start": "2026-03-02T00:00:00-06:00", "end": "2026-03-09T00:00:00-05:00"}


@sqlite_only
@pytest.mark.parametrize(
    ("period", "count"),
    [("day", 1), ("week", 2), ("month", 3), ("February", 1), ("2026-02-01 to 2026-03-05", 2), ("7 days ago", 1)],
)
def test_a_recap_takes_a_day_a_week_a_month_or_any_range(family, period, count):
    for n, day in enumerate(("02-10", "03-03", "03-09", "03-10")):
        family.ines.remember(f"Crate {n} arrived", said_at=f"2026-{day}")
    assert family.ines.call("summarize_period", period=period).count == count


def test_an_empty_or_unreadable_period_says_so(family):
    assert family.ines.call("summarize_period", period="2019").status == "no_record"
    assert "can't read “blue moon”" in family.ines.call("summarize_period", period="blue moon").speech


@sqlite_only
def test_a_busy_period_takes_a_minute_at_most_and_keeps_what_is_on_health(family):
    family.ines.remember("Milo is allergic to kiwi")
    for n in range(120):
        family.ines.add(f"Parcel {n} came for the neighbour, " + "and it was very large and very heavy " * 9)
    recap = family.ines.call("summarize_period", period="today")
    assert (recap.count, len(recap.memories)) == (121, 100)
    assert len(recap.speech.split()) <= 140
    assert "allergic to kiwi" in recap.speech


def test_a_recap_leaves_out_what_was_replaced_or_forgotten(family):
    family.ines.share("I work at Larch Dental", "I now work at Pike Vets", "Aunt Bea keeps bees")
    family.ines.forget(last=True)
    assert family.ines.call("summarize_period", period="today").texts == ["I now work at Pike Vets"]


def test_a_theme_takes_three_mentions_in_the_week(family, clock):
    family.ines.share("The boiler made a noise", "Pip dug up the lawn")
    clock.advance(days=2)
    family.raj.share("The boiler is cold", "Pip ate a sock")
    assert family.ines.call("reflect").themes == []
    family.raj.share("A man looked at the boiler")
    reflection = family.ines.call("reflect")
    assert reflection.themes == [{"word": "boiler", "count": 3}]
    assert "Boiler came up 3 times." in reflection.speech


def test_a_reflection_on_an_earlier_day_knows_nothing_of_later_ones(family):
    family.ines.remember("I need to call the dentist", said_at="5 days ago")
    family.ines.remember("I need to book the vet")
    assert family.ines.call("reflect", date="yesterday").texts == ["I need to call the dentist"]
    assert family.ines.call("reflect", date="2026-01-05").status == "no_record"


def test_a_profile_leads_with_every_allergy_however_old(family):
    for allergy in ("cashews", "penicillin", "wasp stings"):
        family.raj.remember(f"Milo is allergic to {allergy}", audience="household", said_at=f"{len(allergy)} weeks ago")
    family.ines.share("Milo takes an inhaler to school", "Milo likes trains", "Milo is scared of dogs")
    profile = family.ines.call("know_about", person="Milo")
    assert profile.texts[3:] == ["Milo takes an inhaler to school", "Milo is scared of dogs", "Milo likes trains"]
    assert all(text in profile.speech for text in profile.texts[:4])
    assert profile.speech.endswith("I have 2 more.")


def test_a_recap_of_next_week_does_not_suggest_that_nothing_is_on(family):
    family.ines.remember("The roofer comes on Monday")
    assert family.ines.call("summarize_period", period="next week").speech.startswith("That is still to come.")
