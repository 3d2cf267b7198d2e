import json
import shutil

import pytest
from typer.testing import CliRunner

from hearthkeep.cli.app import create_cli
from hearthkeep.core.household.caller import Assurance
from hearthkeep.core.household.care import stop_assuming, unlink_carer
from hearthkeep.errors import Invalid
from tests.console import give_passwords, signed_in
from tests.family import PIN, Family, sqlite_only
from tests.features.care.steps import add_topic, give_proxy, give_room, link_carers


def test_carers_are_kept_in_the_order_in_which_they_were_linked(family):
    gran = link_carers(family, "Dana", "Raj", "Ines")
    assert [carer.name for carer in family.household.carers_of(gran)] == ["Dana", "Raj", "Ines"]
    assert family.household.cared_for_by(family.household.member("Dana")) == [gran]


@sqlite_only
def test_the_speaker_in_their_room_is_them_until_someone_gives_another_name(family):
    gran, room = link_carers(family), give_room(family, device="Bedside")

    def who(voice):
        return voice.caller.member, voice.caller.assurance

    assert who(room) == who(room.on(device="bedside")) == who(room.saying("Gran")) == (gran, Assurance.ASSUMED)
    assert who(room.on(device="Landing")) == who(family.kitchen) == (None, Assurance.UNKNOWN)
    assert who(room.saying("Raj")) == (family.household.member("Raj"), Assurance.CLAIMED)
    assert room.saying("Raj", PIN).caller.identified.name == "Raj"


def test_their_room_hears_the_notes_that_carers_leave_and_none_of_their_private_memories(family):
    gran, room = link_carers(family), give_room(family)
    family.gran.remember("My safe code is 4417")
    family.raj.remember("The surprise party is on Sunday", audience="Gran")
    assert "Gran's speaker can see it" in family.ines.remember("Your tea is in the oven", audience="Gran").speech
    signed_in(family, "Dana").post(f"/care/{gran.id}/notes", text="Your glasses are in the top drawer", until="Friday")

    assert room.recall("Where are my glasses?").texts == ["Your glasses are in the top drawer"]
    assert "Your tea is in the oven" in room.call("session_brief").texts
    for voice in (family.kitchen, family.kitchen.saying("Gran"), room.saying("Raj"), family.raj):
        assert voice.recall("glasses in the drawer").memories == []
    for voice in (room, family.ines, family.dana):
        assert voice.recall("safe code").memories == voice.recall("surprise party").memories == []


@sqlite_only
def test_what_is_said_in_their_room_is_trusted_as_an_unknown_voice_is(family):
    link_carers(family)
    room = give_room(family)
    theirs = family.gran.share("I take sugar")
    assert room.remember("The plumber is called Dez").memory["origin"] == "unidentified"
    assert family.raj.recall("plumber").speech.startswith("Someone in Gran's room said")
    assert room.call("correct", memory_id=theirs.id, text="I take salt").status == "not_allowed"
    assert room.call("set_rule", text="No music").status == "not_allowed"


@sqlite_only
def test_an_administrator_arranges_care_only_for_someone_who_cannot_sign_in_and_they_are_told(family):
    give_passwords(family, "Raj")
    ines, raj, gran, dana = map(family.household.member, ("Ines", "Raj", "Gran", "Dana"))
    visitor = signed_in(family, "Ines")
    assert visitor.post(f"/care/{raj.id}/carers", do="link", carer=ines.id).status == 404
    assert signed_in(family, "Raj").post(f"/care/{gran.id}/carers", do="link", carer=raj.id).status == 404

    assert "1. Dana" in visitor.post(f"/care/{gran.id}/carers", do="link", carer=dana.id)
    assert "Ines made Dana one of your carers" in family.gran.call("session_brief").speech
    carer = signed_in(family, "Dana")
    assert "That is for Gran to decide" in carer.post(f"/care/{gran.id}/carers", do="proxy", proxy=dana.id)
    assert "That is for Gran to decide" in carer.post(f"/care/{gran.id}/carers", do="link", carer=raj.id)
    assert "1. Ines" in signed_in(family, "Raj").post(f"/care/{raj.id}/carers", do="link", carer=ines.id)


def test_carers_can_be_reordered_and_one_who_steps_down_stops_being_the_proxy(family):
    gran, dana = link_carers(family), family.household.member("Dana")
    give_proxy(family, "Dana")
    visitor, path = signed_in(family, "Dana"), f"/care/{gran.id}/carers"
    assert "1. Dana Acts for Gran" in visitor.post(path, do="first", carer=dana.id)
    visitor.post(path, do="unlink", carer=dana.id)
    assert visitor.get(path).status == visitor.get(f"/care/{gran.id}/topics").status == 404
    assert (family.gran.caller.member.proxy_id, len(family.gran.caller.member.carer_ids)) == (None, 1)


@sqlite_only
def test_a_whole_connection_comes_with_a_warning_that_counts_its_devices(family):
    gran, visitor = link_carers(family), signed_in(family, "Ines")
    path, speaker = f"/care/{gran.id}/carers", family.kitchen.connection.id
    assert "several rooms. If it does" not in visitor.post(path, do="room", speaker=speaker, device="Bedside")
    assert "Kitchen may serve several rooms" in visitor.post(path, do="room", speaker=speaker, device="")
    for device in ("Hall", "Landing"):
        family.kitchen.on(device=device).remember(f"The {device} bulb has gone")
    assert "Kitchen serves 2 devices" in visitor.get(path)
    visitor.post(path, do="end_room", old_speaker=speaker, old_device="")
    assert family.kitchen.caller.member is None
    assert family.kitchen.on(device="Bedside").caller.member.name == "Gran"


@sqlite_only
def test_the_person_sees_what_is_shared_about_them(family):
    link_carers(family)
    give_proxy(family, "Ines")
    give_room(family)
    add_topic(family)
    family.gran.remember("I like toast", audience="Dana")
    family.gran.remember("I like jam")
    page = signed_in(family, "Gran").get("/care/shared")
    for words in ("Ines and Dana look after you", "prepared answers", "Ines acts for you", "Bedroom", "I like toast"):
        assert words in page
    assert "I like jam" not in page
    assert "Walter" not in page


@sqlite_only
def test_the_commands_set_up_care_from_nothing(family, monkeypatch):
    monkeypatch.setenv("HEARTHKEEP_HOME", str(family.home.settings.home))
    cli = create_cli()

    def care(*words):
        result = CliRunner().invoke(cli, ["care", *words, "--for", "Gran", "--json"], catch_exceptions=False)
        return json.loads(result.stdout)

    with pytest.raises(Invalid, match="Milo is a child"):
        care("link", "Milo")
    care("link", "Dana")
    assert care("proxy", "Dana") == {"person": "Gran", "carers": ["Dana"], "proxy": "Dana"}
    assert "several rooms" in care("room", "Kitchen")["warning"]
    topic = care("topic", "add", "--as", "Dana", "--topic", "Her cat Tibs died", "--response", "She is asleep.")
    assert family.kitchen.recall("Has Tibs been fed?") == {"status": "scripted", "speech": "She is asleep."}
    assert care("topic", "list", "--as", "Dana")["topics"] == [topic | {"came_up": 1}]
    care("topic", "remove", topic["id"], "--as", "Dana")
    assert family.kitchen.recall("Has Tibs been fed?").status == "no_record"
    care("room", "Kitchen", "--end")
    assert family.kitchen.caller.member is None
    assert care("unlink", "Dana") == {"person": "Gran", "carers": [], "proxy": None}


@sqlite_only
def test_an_old_copy_of_the_database_brings_back_no_carer_proxy_or_room(family, open_home, tmp_path):
    home, gran = family.home, link_carers(family, "Dana", "Ines")
    give_proxy(family, "Dana")
    give_room(family)
    home.close()
    shutil.copy(home.database.file, tmp_path / "copy")
    with home.database.write(family.household.id) as tx:
        stop_assuming(family.household, family.household.rooms[0], tx, by=None)
        unlink_carer(family.household, family.household.member("Dana"), gran, tx, by=None)
    home.close()
    shutil.copy(tmp_path / "copy", home.database.file)

    restored = Family(open_home())
    gran = restored.household.member("Gran")
    assert [carer.name for carer in restored.household.carers_of(gran)] == ["Ines"]
    assert (gran.proxy_id, restored.household.rooms) == (None, ())

    link_carers(restored, "Dana")
    assert len(Family(open_home()).household.member("Gran").carer_ids) == 2
