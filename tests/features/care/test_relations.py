from hearthkeep.core.household.caller import Assurance
from tests.family import PIN
from tests.features.care.steps import give_room, link_carers


def test_carers_are_kept_in_the_order_in_which_they_were_linked(family):
    gran = link_carers(family, "Dana", "Raj", "Ines")
    assert [carer.name for carer in family.household.carers_of(gran)] == ["Dana", "Raj", "Ines"]
    assert family.household.cared_for_by(family.household.member("Dana")) == [gran]


def test_the_speaker_in_their_room_is_them_until_someone_gives_another_name(family):
    gran, room = link_carers(family), give_room(family, device="Bedside")

    def who(voice):
        return voice.caller.member, voice.caller.assurance

    assert who(room) == who(room.on(device="bedside")) == who(room.saying("Gran")) == (gran, Assurance.ASSUMED)
    assert who(room.on(device="Landing")) == who(family.kitchen) == (None, Assurance.UNKNOWN)
    assert who(room.saying("Raj")) == (family.household.member("Raj"), Assurance.CLAIMED)
    assert room.saying("Raj", PIN).caller.identified.name == "Raj"
