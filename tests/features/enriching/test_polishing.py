import pytest

from hearthkeep.core.records.disputes import open_dispute
from hearthkeep.core.records.record import SUMMARY
from tests.family import sqlite_only
from tests.features.enriching.steps import catch_up, given, texts

GATE, TYRE = "Well, I fixed the gate, and it took all morning", "Oh, I bought a tyre"
ASTHMA, CHESS = "Milo has asthma. He needs two puffs at night", "Um, Milo loves chess"
PLUMBER = "So the plumber comes tomorrow"
WORDED = {
    GATE: ["Ines fixed the gate"],
    TYRE: ["Ines bought a tyre."],
    ASTHMA: ["Milo has asthma.", "Milo needs two puffs at night."],
    CHESS: ["Milo loves chess."],
    PLUMBER: ["The plumber comes tomorrow."],
}
POLISHED = "In a model's words: "


def answering(worded):
    return lambda request: {
        "lines": [
            {"note": note["note"], "sentence": sentence}
            for note in given(request).get("notes", [])
            for sentence in worded.get(note["text"], [])
        ]
    }


@pytest.fixture
def family(family, provider):
    provider.answer = answering(WORDED)
    return family


def recap(voice):
    return voice.call("summarize_period", period="today").speech


def test_a_recap_is_plain_until_the_talk_has_died_down_and_then_in_the_models_words(family, provider):
    family.ines.share(GATE, TYRE)
    catch_up(family, minutes=1)
    assert (POLISHED in recap(family.raj), provider.requests) == (False, [])

    catch_up(family, minutes=5)
    asked = len(provider.requests)
    for voice in (family.raj, family.kitchen):
        assert recap(voice).endswith(f"{POLISHED}Ines fixed the gate. Ines bought a tyre.")
    catch_up(family, minutes=5)
    assert len(provider.requests) == asked


@sqlite_only
def test_each_audience_is_worded_in_a_prompt_of_its_own(family, provider):
    family.ines.share(GATE, CHESS)
    family.ines.remember(TYRE)
    catch_up(family, minutes=5)

    assert not [each for each in provider.requests if TYRE in each.content and len(given(each)["notes"]) > 1]
    assert recap(family.ines).endswith(f"{POLISHED}Ines fixed the gate. Milo loves chess. Ines bought a tyre.")
    assert recap(family.raj).endswith(f"{POLISHED}Ines fixed the gate. Milo loves chess.")


@sqlite_only
def test_a_profile_is_worded_with_all_that_bears_on_health(family):
    family.ines.share(CHESS, ASTHMA)
    catch_up(family, minutes=5)
    speech = family.gran.call("know_about", person="Milo").speech
    assert speech == f"{POLISHED}Milo has asthma. Milo needs two puffs at night. Milo loves chess."


@sqlite_only
@pytest.mark.parametrize(
    "answer",
    [
        answering(WORDED | {ASTHMA: []}),
        answering(WORDED | {ASTHMA: ["Milo has asthma."]}),
        answering(WORDED | {CHESS: ["Milo loves draughts."]}),
        answering(WORDED | {CHESS: ["Milo has asthma."]}),
        {"lines": [{"note": 7, "sentence": "Milo loves chess."}]},
        {"lines": []},
    ],
    ids=["no health", "half of it", "invented", "from another note", "from no note", "empty"],
)
def test_the_plain_version_stands_when_the_models_has(family, provider, answer):
    provider.answer = answer
    family.ines.share(CHESS, ASTHMA)
    catch_up(family, minutes=5)
    assert provider.requests
    assert texts(family, SUMMARY) == []
    assert "You said today" in family.ines.call("know_about", person="Milo").speech


@sqlite_only
def test_a_profile_that_would_take_too_long_to_say_stays_plain(family, provider):
    long = "Milo collects " + " and ".join(f"{colour} stamps" for colour in "red blue green pink grey tan".split() * 2)
    provider.answer = answering(WORDED | {long: [long]})
    family.ines.share(CHESS, long)
    catch_up(family, minutes=5)
    assert POLISHED in recap(family.ines)
    assert POLISHED not in family.ines.call("know_about", person="Milo").speech


@sqlite_only
def test_a_tomorrow_keeps_its_day_and_an_unknown_voice_stays_unknown(family):
    family.ines.share(PLUMBER)
    family.kitchen.remember(CHESS)
    catch_up(family, minutes=5)
    assert recap(family.raj).endswith("Said on 10 March: The plumber comes tomorrow. Someone said: Milo loves chess.")


@pytest.mark.parametrize("tool", ["forget", "set_audience"])
def test_a_summary_is_dropped_at_once_when_a_memory_goes_and_is_then_made_again(family, tool):
    family.ines.share(GATE, CHESS)
    tyre = family.ines.share(TYRE)
    catch_up(family, minutes=5)
    assert "Ines bought a tyre" in recap(family.raj)

    family.ines.call(tool, memory_id=tyre.id, **{"audience": "me"} if tool == "set_audience" else {})
    assert "tyre" not in recap(family.raj)
    assert ("tyre" in str(texts(family, SUMMARY))) == (tool == "set_audience")
    catch_up(family, minutes=5)
    assert recap(family.raj).endswith(f"{POLISHED}Ines fixed the gate. Milo loves chess.")


@sqlite_only
def test_a_memory_that_has_come_into_dispute_is_heard_as_it_was_said(family):
    gate = family.ines.add(GATE, "household")
    family.ines.share(TYRE)
    catch_up(family, minutes=5)
    rival = family.raj.add("The gate is still broken", said_at=gate.source.said_at.replace(year=2025))
    with family.home.database.write(family.household.id) as tx:
        open_dispute(gate, rival, tx)
    assert (POLISHED in recap(family.raj), POLISHED in recap(family.gran)) == (False, True)
