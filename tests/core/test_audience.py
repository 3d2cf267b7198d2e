import pytest

from hearthkeep.core.records.reading import visible_records
from tests.family import PIN

EVERYONE_AT_HOME = {"ines", "raj", "gran", "milo", "kitchen", "hall"}


def who_sees(family, memory_id):
    """By search and by SQL, which must agree."""
    seeing = set()
    for name in (*EVERYONE_AT_HOME, "dana"):
        voice = getattr(family, name)
        with family.home.database.read() as tx:
            listed = memory_id in [record.id for record in visible_records(voice.caller, tx)]
        assert listed == (memory_id in [memory["id"] for memory in voice.recall("locker").memories])
        seeing |= {name} if listed else set()
    return seeing


@pytest.mark.parametrize(
    ("author", "audience", "readers", "speech"),
    [
        ("raj", None, {"raj"}, "Only you can see it."),
        ("raj", "household", EVERYONE_AT_HOME, "Everyone at home can see it."),
        ("raj", "gran, DANA", {"raj", "gran", "dana"}, "Only you, Dana and Gran can see it."),
        ("raj", "Milo", {"raj", "milo"}, "Only you and Milo can see it."),
        ("raj", "household, Dana", EVERYONE_AT_HOME | {"dana"}, "Everyone at home and Dana can see it."),
        ("milo", None, {"milo", "ines"}, "Only you and Ines can see it."),
        ("dana", None, {"dana"}, "Only you can see it."),
        ("dana", "household", EVERYONE_AT_HOME | {"dana"}, "Everyone at home and you can see it."),
        ("kitchen", None, EVERYONE_AT_HOME, "Everyone at home can see it."),
        ("kitchen", "Raj", {"raj"}, "Only Raj can see it."),
    ],
)
def test_an_audience_is_exactly_who_sees_it_and_the_speech_says_so(family, author, audience, readers, speech):
    saved = getattr(family, author).remember("The locker code is 4417", audience=audience)
    assert who_sees(family, saved.id) == readers
    assert saved.speech == f"Saved. {speech}"


def test_the_same_question_gives_each_their_own_answer_and_a_stranger_neither(family):
    family.ines.remember("My locker code is 4417")
    family.raj.remember("My locker code is 9052")
    question = "What's my locker code?"

    assert family.ines.recall(question).texts == ["My locker code is 4417"]
    assert family.kitchen.saying("Raj", PIN).recall(question).texts == ["My locker code is 9052"]
    assert family.hall.on(voice="Ines").recall(question).texts == ["My locker code is 4417"]
    for stranger in (family.kitchen, family.kitchen.saying("Ines"), family.kitchen.on(voice="Ines")):
        assert stranger.recall(question).speech == "I have no record of that. Only shared notes can be seen here."


def test_sharing_and_making_private_take_effect_at_once(family):
    saved = family.raj.remember("The locker code is 4417")
    assert family.raj.call("set_audience", memory_id=saved.id, audience="household").memory["audience"] == "household"
    assert who_sees(family, saved.id) == EVERYONE_AT_HOME
    assert family.raj.call("set_audience", memory_id=saved.id, audience="me").memory["audience"] == "me"
    assert who_sees(family, saved.id) == {"raj"}


def test_only_its_author_or_a_guardian_changes_an_audience_and_a_child_keeps_their_guardian(family):
    rajs, milos = family.raj.share("The locker is blue"), family.milo.share("My locker is red")
    for voice in (family.ines, family.kitchen, family.kitchen.saying("Raj")):
        assert voice.call("set_audience", memory_id=rajs.id, audience="Ines").status == "not_allowed"
    for voice in (family.milo, family.ines):
        assert voice.call("set_audience", memory_id=milos.id, audience="me").status == "saved"
        assert who_sees(family, milos.id) == {"milo", "ines"}
