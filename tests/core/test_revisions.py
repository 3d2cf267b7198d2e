import pytest

from benchmarks.revisions import PAIRS, false_alarms, pairs_in, score
from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.records.record import Origin
from hearthkeep.core.records.writing import Draft
from hearthkeep.core.search.revisions import Bearing, revisions_by
from tests.family import sqlite_only

pytestmark = sqlite_only

SAME, REPLACES, DOUBTFUL = Bearing


def revisions(voice, text, **draft):
    caller = voice.caller
    with voice.home.database.read() as tx:
        return revisions_by(caller, Draft(text, audience_for_words_of(caller, None), **draft), voice.home.indexes, tx)


def bearings(voice, text, **draft):
    return {each.earlier.text: each.bearing for each in revisions(voice, text, **draft)}


def told(voice, *texts, **draft):
    for text in texts:
        voice.add(text, "household", **draft)


def test_most_pairs_are_judged_right_and_at_most_one_fact_is_lost(open_home):
    result = score(open_home(), pairs_in(PAIRS / "revisions.tsv"))
    assert result.right >= 0.85 * result.pairs
    assert result.lost <= 1


def test_held_out_pairs_are_mostly_judged_right(open_home):
    result = score(open_home(), [pair for path in sorted(PAIRS.glob("held_out/*.tsv")) for pair in pairs_in(path)])
    assert result.right >= 0.8 * result.pairs
    assert result.lost <= 1


def test_no_pair_that_only_looks_like_a_repeat_or_a_change_loses_a_fact(open_home):
    assert score(open_home(), pairs_in(PAIRS / "traps.tsv")).lost == 0


def test_a_household_of_true_facts_raises_no_alarm(open_home):
    assert false_alarms(open_home(), "bristol") == []


@pytest.mark.parametrize(
    ("first", "second", "bearing"),
    [
        ("I work at Larch Dental", "I now work at Pike Vets", REPLACES),
        ("Milo is allergic to cashews", "Milo is allergic to penicillin", None),
        ("Milo is allowed in the pool", "Milo is not allowed in the pool", REPLACES),
        ("Bus 41 leaves at 7", "Bus 42 leaves at 8", None),
        ("Dr Joan Pell is on Elm Street", "Dr John Pell is on Oak Street", None),
        ("Ann's locker code is 1234", "Anna's locker code is 9876", None),
        ("I need to call the dentist", "I need to call the vet", None),
        ("Milo has swimming on Tuesdays", "Milo has swimming on Thursdays", DOUBTFUL),
        ("Lou lives in Leeds and works at the library", "Lou has moved to York", DOUBTFUL),
        ("Milo plays football and tennis", "Milo has quit tennis", DOUBTFUL),
        ("Gran's inhaler is blue", "Gran's inhaler is brown", DOUBTFUL),
        ("Gran takes 5 mg of warfarin", "Gran takes 3 mg of warfarin", REPLACES),
        ("Gran takes warfarin", "Gran has stopped taking warfarin", REPLACES),
        ("The key is in the fridge", "The key is on the fridge", DOUBTFUL),
        ("My phone is a Pixel", "My work phone is a Nokia", None),
        ("The wifi password is Otter456", "The wifi password is otter456", DOUBTFUL),
        ("It is -5 outside", "It is 5 outside", REPLACES),
        ("The surprise party is on Saturday", "The surprise party has moved", DOUBTFUL),
        ("The shed was painted by Raj", "Raj painted the shed", SAME),
        ("Raj is taught by Lou", "Raj teaches Lou", None),
        ("Lou borrowed our tent", "We lent Lou our tent", SAME),
        ("Lou borrowed our tent", "Lou lent us a tent", None),
        ("Lou plays the cello", "Lou is a cellist", SAME),
        ("Lou is in Spain", "Lou is back from Spain", REPLACES),
        ("Milo walks to school", "Milo is back from school", None),
        ("Milo has swimming on Tuesdays", "Swimming has moved to Friday", REPLACES),
        ("Our dentist is Dr Pell", "We have a new dentist, Dr Roy", REPLACES),
        ("Mi hermana vive en Madrid", "Mi hermana no vive en Madrid", None),
        ("奶奶对花生过敏", "奶奶对花生过敏。", SAME),
    ],
)
def test_a_statement_bears_on_an_earlier_one_only_as_far_as_its_words_go(family, first, second, bearing):
    told(family.ines, first)
    assert bearings(family.ines, second).get(first) is bearing


def test_i_from_two_speakers_is_two_people(family):
    told(family.ines, "I work at Larch Dental", "Soy vegana y no como miel")
    assert bearings(family.raj, "I work at Larch Dental") == {}
    assert bearings(family.raj, "I work at Pike Vets") == {}
    assert bearings(family.raj, "Soy vegana y no como miel") == {}


def test_someone_is_one_person_as_i_and_by_name(family):
    told(family.ines, "I work at Larch Dental")
    assert bearings(family.raj, "Ines works at Larch Dental") == {"I work at Larch Dental": SAME}
    assert bearings(family.raj, "Ines works at Pike Vets") == {"I work at Larch Dental": REPLACES}


def test_a_nickname_or_a_relation_is_the_same_person(family):
    told(family.ines, "We call Margaret Peggy", "Margaret lives in Leeds", "My sister is Lou", "Lou drives a Volvo")
    assert bearings(family.ines, "Peggy has moved to York") == {"Margaret lives in Leeds": REPLACES}
    assert bearings(family.ines, "My sister drives a Kia now") == {"Lou drives a Volvo": REPLACES}
    assert bearings(family.raj, "My sister drives a Kia now") == {}


def test_whom_a_draft_is_said_to_be_about_is_its_subject(family):
    told(family.ines, "Milo is in year 4")
    assert bearings(family.ines, "He is in year 5 now", about=("Milo",)) == {"Milo is in year 4": REPLACES}
    assert bearings(family.ines, "He is in year 5 now", about=("Otto",)) == {}


def test_two_unknown_voices_may_be_two_people(family):
    told(family.kitchen, "I work at Larch Dental", "The bins go out on Monday")
    assert bearings(family.kitchen, "I work at Pike Vets") == {"I work at Larch Dental": DOUBTFUL}
    assert bearings(family.kitchen, "The bins go out on Friday") == {"The bins go out on Monday": REPLACES}


def test_the_i_of_outside_text_is_not_whoever_passed_it_on(family):
    told(family.ines, "I work at Larch Dental")
    assert bearings(family.ines, "I work at Pike Vets", origin=Origin.OUTSIDE, speaker="an e-mail") == {}


def test_a_change_that_fits_two_notes_replaces_neither(family):
    told(family.ines, "Milo has swimming on Tuesdays", "Milo has swimming on Saturdays")
    assert list(bearings(family.ines, "Milo has swimming on Fridays now").values()) == [DOUBTFUL, DOUBTFUL]
    assert list(bearings(family.ines, "Milo has given up swimming").values()) == [REPLACES, REPLACES]


def test_only_current_notes_that_the_caller_can_see_are_compared(family):
    family.ines.add("The spare key is in the shed")
    family.raj.import_talk("Raj: The spare key is in the car")
    family.raj.add("Ask Ines for the key", replaces=family.raj.add("The spare key is in the porch"))
    assert bearings(family.raj, "The spare key is in the garage") == {}


def test_a_repeat_comes_before_a_doubt_and_no_reason_quotes_a_note(family):
    told(family.ines, "Milo has karate on Fridays", "Milo has karate on Mondays")
    found = revisions(family.ines, "On Fridays Milo has karate")
    assert [each.bearing for each in found] == [SAME, DOUBTFUL]
    assert not any("karate" in each.reason for each in found)


@pytest.mark.parametrize("which", ["family", "family_with_model"])
def test_a_change_finds_its_note_among_many_about_the_same_person(request, new_database, which):
    ines = request.getfixturevalue(which).ines
    told(ines, "Anjali lives in Leicester", *(f"Anjali knows card trick {number}" for number in range(20)))
    assert bearings(ines, "Anjali has moved to Bristol") == {"Anjali lives in Leicester": REPLACES}
