import pytest

from hearthkeep.features.exchange import storing

TALK = (
    "Ines: The plumber is Des",
    "RAJ.: I have a key to the shed",
    "Otto: I have a key to the barn",
    "Ines: Yes",
    "Ines: Yes",
)


def test_speakers_are_matched_to_members_and_all_but_the_importer_count_as_claimed(family):
    assert family.ines.import_talk(*TALK) == 5
    found = family.ines.recall("plumber key").memories
    assert {(m["said_by"], m["assurance"], m["origin"], m["audience"]) for m in found} == {
        ("Ines", "personal", "family", "me"),
        ("Raj", "claimed", "unidentified", "me"),
        ("Otto", "claimed", "unidentified", "me"),
    }
    assert family.ines.recall("What does Otto have a key to?").speech.endswith("“I have a key to the barn.”")
    assert family.raj.recall("key").status == "no_record"


def test_importing_again_adds_only_what_is_new(family):
    family.ines.import_talk(*TALK)
    assert family.ines.import_talk(*TALK) == 0
    assert family.ines.import_talk(*TALK, "Ines: Yes") == 1


def test_anothers_import_of_the_same_file_counts_only_if_it_can_be_seen(family):
    family.ines.import_talk(*TALK)
    assert family.raj.import_talk(*TALK, audience="household") == 5
    assert family.gran.import_talk(*TALK) == 0


def test_an_import_that_was_cut_short_is_finished_by_running_it_again(family, monkeypatch):
    talk, real = [f"Raj: Crate {n} is in the barn" for n in range(250)], storing.add_records

    def until_interrupted(caller, drafts, *more):
        if any("Crate 120 " in draft.text for draft in drafts):
            raise KeyboardInterrupt
        return real(caller, drafts, *more)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(storing, "add_records", until_interrupted)
        family.ines.import_talk(*talk)

    assert family.ines.import_talk(*talk) == 150
    assert len(family.ines.recall("barn", limit=500).memories) == 250


def test_a_stranger_cannot_correct_an_imported_turn_and_its_speaker_can_erase_it(family):
    family.ines.import_talk(*TALK, audience="household")
    rajs = family.raj.recall("shed").memories[0]["id"]
    assert family.kitchen.call("correct", memory_id=rajs, text="No").status == "not_allowed"
    assert family.ines.forget(last=True).status == "no_record"
    assert family.raj.forget(memory_id=rajs).status == "forgotten"


def test_a_forgotten_turn_of_a_shared_import_is_not_revived_by_another_member(family):
    family.ines.import_talk(*TALK, audience="household")
    family.ines.forget(topic="plumber")
    assert family.raj.import_talk(*TALK) == 0


def test_the_same_short_reply_in_two_undated_conversations_is_two_turns(family):
    family.ines.import_talk("Ines: Did you take your pills?", "Gran: Yes")
    assert family.ines.import_talk("Ines: Is the door locked?", "Gran: Yes") == 2
