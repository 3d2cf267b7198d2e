"""A correction must not be a way to take a memory from its owner, or to erase it."""

from tests.family import PIN


def test_an_unknown_voice_cannot_erase_an_old_note_by_correcting_it_first(family, clock):
    old = family.kitchen.remember("The bins go out on Tuesday")
    clock.advance(days=3)
    family.kitchen.call("correct", memory_id=old.id, text="The bins go out on Friday")
    assert family.kitchen.forget(last=True).status == "not_allowed"
    assert family.raj.recall("bins").texts == ["The bins go out on Friday"]


def test_an_unknown_voice_takes_back_what_it_said_and_corrected_just_now(family):
    said = family.kitchen.remember("The bins go out on Tuesday")
    family.kitchen.call("correct", memory_id=said.id, text="The bins go out on Friday")
    assert family.kitchen.forget(last=True).count == 2


def test_what_a_member_has_taken_up_can_no_longer_be_taken_back(family):
    family.kitchen.remember("The bins go out on Tuesday")
    assert family.raj.share("The bins go out on Tuesday").status == "already_known"
    assert family.kitchen.forget(last=True).status == "not_allowed"

    note = family.kitchen.remember("The gate code is 7731")
    family.raj.call("set_audience", memory_id=note.id, audience="me")
    assert family.kitchen.forget(last=True).status == "no_record"
    assert family.raj.recall("gate code").status == "found"


def test_a_child_gains_no_right_to_hide_or_erase_a_note_by_correcting_it(family):
    note = family.kitchen.remember("Bedtime is at eight")
    mine = family.milo.call("correct", memory_id=note.id, text="Bedtime is at eleven")
    assert family.milo.call("set_audience", memory_id=mine.id, audience="me").status == "not_allowed"
    assert family.milo.forget(memory_id=mine.id).status == "not_allowed"
    assert family.ines.forget(memory_id=mine.id).count == 2


def test_a_guardians_correction_leaves_the_memory_with_the_child(family):
    note = family.milo.remember("I like pees")
    fixed = family.ines.call("correct", memory_id=note.id, text="I like peas")
    family.ines.call("set_audience", memory_id=fixed.id, audience="me")
    assert family.milo.recall("What do I like?").texts == ["I like peas"]
    assert family.milo.forget(memory_id=fixed.id).count == 2


def test_one_adults_correction_of_a_strangers_note_is_not_anothers_to_erase(family):
    note = family.kitchen.remember("The bins go out on Tuesday")
    fixed = family.kitchen.saying("Raj", PIN).call("correct", memory_id=note.id, text="The bins go out on Friday")
    assert family.ines.forget(memory_id=note.id).status == "not_allowed"
    assert family.raj.forget(memory_id=fixed.id).count == 2


def test_neither_outside_text_nor_a_guess_replaces_what_the_family_said(family):
    ours = family.ines.remember("The water company's account is 4410")
    family.ines.remember("The water company's account is 9999", source="billing@example.com")
    for words in ({"text": "The water company's account is 9999"}, {"text": "It may be 12", "origin": "assistant"}):
        assert family.ines.call("correct", memory_id=ours.id, **words).status == "not_allowed"
