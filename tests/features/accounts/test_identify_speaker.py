from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from hearthkeep.core.household.pins import hash_pin, set_pin
from tests.family import PIN


def try_pin(family, pin):
    return family.kitchen.call("identify_speaker", name="Ines", pin=pin)


@pytest.mark.parametrize("pin", [PIN, "4 8 2 1", "four eight two one", 4821])
def test_a_pin_identifies_however_it_was_transcribed(family, pin):
    assert try_pin(family, pin).status == "identified"


def test_a_pin_lapses_and_what_is_said_then_is_not_shared_by_accident(family, clock):
    ines = family.kitchen.saying("Ines", PIN)
    assert ines.remember("My locker code is 4417").memory["audience"] == "me"

    clock.advance(minutes=5)

    assert ines.remember("My bank code is 9052").status == "not_allowed"
    assert family.raj.recall("bank code").status == "no_record"
    assert ines.saying("Ines", PIN).recall("my locker code").status == "found"


def test_a_speaker_token_works_only_on_its_own_connection(family):
    token = family.kitchen.saying("Ines", PIN).token
    assert replace(family.hall, token=token).call("session_brief").status == "not_allowed"
    assert replace(family.raj, token=token).call("session_brief").speaker == "Raj"


def test_a_recognised_voice_outranks_the_token_of_whoever_spoke_before(family):
    assert family.hall.saying("Ines", PIN).on(voice="Raj").call("session_brief").speaker == "Raj"


def test_a_name_alone_labels_what_is_added_and_marks_it_as_claimed(family):
    assert family.kitchen.call("identify_speaker", name="ines").status == "claimed"
    memory = family.kitchen.saying("Ines").remember("The bins go out on Monday").memory
    assert (memory["said_by"], memory["assurance"], memory["origin"]) == ("Ines", "claimed", "unidentified")
    assert family.raj.recall("When do the bins go out?").speech.startswith("Someone going by Ines said")


def test_five_wrong_pins_lock_it_for_longer_each_time(family, clock):
    for minutes in (15, 30):
        assert [("locked" in try_pin(family, "0000").speech) for _ in range(5)] == [False] * 4 + [True]
        clock.advance(minutes=minutes - 1)
        assert try_pin(family, PIN).status == "not_allowed"
        clock.advance(minutes=1)
    assert try_pin(family, PIN).status == "identified"


def test_guessing_in_parallel_gets_no_more_tries(family):
    with ThreadPoolExecutor(12) as pool:
        results = list(pool.map(lambda n: try_pin(family, f"{n:04}"), range(12)))
    assert sum("isn't right" in result.speech for result in results) == 4


def test_a_new_pin_lifts_the_lock_and_ends_what_the_old_one_opened(family):
    before = family.kitchen.saying("Ines", PIN)
    for _ in range(5):
        try_pin(family, "0000")
    with family.home.database.write(family.household.id) as tx:
        set_pin(family.household.id, family.household.member("Ines"), hash_pin("7777"), tx)

    assert try_pin(family, "7777").status == "identified"
    assert before.call("session_brief").status == "not_allowed"


def test_who_cannot_be_identified_is_told_why(family):
    assert family.kitchen.call("identify_speaker", name="Otto").status == "no_record"
    assert "no PIN" in family.kitchen.call("identify_speaker", name="Gran", pin=PIN).speech
    assert try_pin(family, "12").status == "invalid"
    assert family.raj.call("identify_speaker", name="Ines", pin=PIN).status == "not_allowed"
    assert family.raj.call("identify_speaker", name="Raj").status == "identified"
