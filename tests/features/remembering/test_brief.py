import pytest

from hearthkeep.core.records.disputes import open_dispute, open_disputes
from hearthkeep.core.records.reading import visible_records
from hearthkeep.core.search import cold
from tests.features.care.steps import add_topic, link_carers


@pytest.fixture
def settled(family):
    """Told a month ago, so that nothing is in the brief for being new."""
    for text in (
        "The bins go out on Tuesday",
        "Swimming is on Wednesdays",
        "Lou's birthday is on the 12th of March",
        "Pip has his pill every morning",
        "Pip has his pill every evening",
        "The garage torch gets charged every morning",
        "Water the herbs every morning",
        "The stopcock is under the sink",
    ):
        family.ines.remember(text, audience="household", said_at="30 days ago")
    return family


def test_the_brief_follows_the_date_and_the_time_of_day(settled, clock):
    morning = settled.raj.call("session_brief")
    assert morning.texts[:2] == ["The bins go out on Tuesday", "Pip has his pill every morning"]
    assert morning.speech.startswith("Good morning, Raj. Ines said on 8 February: “The bins go out on Tuesday.”")
    assert len(morning.speech.split()) <= 32

    clock.advance(days=1, hours=9)

    assert sorted(settled.raj.call("session_brief").texts) == [
        "Lou's birthday is on the 12th of March",
        "Pip has his pill every evening",
        "Swimming is on Wednesdays",
    ]


def test_the_brief_follows_the_device(settled):
    def place(device):
        return settled.kitchen.on(device=device).call("session_brief").texts.index

    torch, herbs = "The garage torch gets charged every morning", "Water the herbs every morning"
    assert place("Garage speaker")(torch) < place("Garage speaker")(herbs)
    assert place("Bedroom")(torch) > place("Bedroom")(herbs)


def test_the_brief_follows_the_speaker(family):
    family.ines.share("Raj has physio today", "Gran has choir on Tuesdays")
    assert family.raj.call("session_brief").texts[0] == "Raj has physio today"
    assert family.gran.call("session_brief").texts[0] == "Gran has choir on Tuesdays"


def test_tomorrow_said_yesterday_is_today_and_no_other_day(family, clock):
    family.ines.remember("The plumber comes tomorrow", said_at="yesterday")
    family.ines.remember("The vet is in Elm Street")
    assert family.ines.call("session_brief").texts[0] == "The plumber comes tomorrow"
    clock.advance(days=7)
    assert family.ines.call("session_brief").texts == []


def test_the_brief_brings_up_neither_outside_text_nor_chatter(family):
    family.ines.remember("Pay by Tuesday morning", origin="outside")
    family.ines.import_talk("Raj: Lovely morning")
    brief = family.ines.call("session_brief")
    assert (brief.speech, brief.memories, brief.rules, brief.waiting) == ("Good morning, Ines.", [], [], [])


def test_a_cold_household_with_much_talk_gets_the_same_brief_without_its_index(settled, monkeypatch):
    family, home, loads = settled, settled.home, []
    link_carers(family)
    family.ines.share("Walter's funeral is tomorrow", "We need to call the roofer", "I live in Leeds", "I live in York")
    family.ines.add("My scan is tomorrow")
    family.ines.import_talk("Raj: The stopcock is in the loft", "Raj: Everyone calls me Bo", audience="household")
    add_topic(family)
    with home.database.write(family.household.id) as tx:
        open_dispute(*(each for each in visible_records(family.ines.caller, tx) if "stopcock" in each.text), tx)
        disputes = open_disputes(family.raj.caller, tx)
    voices = family.ines, family.raj, family.gran, family.kitchen
    # A first brief says some things only once.
    _, warm = ([voice.call("session_brief") for voice in voices] for _ in range(2))

    home.indexes.drop_all()
    monkeypatch.setattr(cold, "FEWEST_PASSED_OVER", 2)
    monkeypatch.setattr(home.cold_starts, "warm", loads.append)

    assert [voice.call("session_brief") for voice in voices] == warm
    assert (home.indexes.households_held, set(loads)) == (0, {family.household.id})
    assert ["Walter's funeral is tomorrow" in brief.texts for brief in warm] == [True, True, False, True]
    assert warm[1].waiting == [{"kind": "disagreement", "count": len(disputes)}]
