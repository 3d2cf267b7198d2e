from dataclasses import replace
from datetime import timedelta
from time import monotonic

import pytest

from hearthkeep.core.devices.executors import Done, carry_out, errand_for
from hearthkeep.core.devices.hub import hub_of
from hearthkeep.errors import Invalid, NotAllowed
from tests.family import PIN, sqlite_only
from tests.features.devices.steps import ask, errand, give_webhook
from tests.home_assistant import HOUSE
from tests.loopback import HANG, HANG_UP

EVERYTHING = [entity_id for entity_id, *_ in HOUSE]
GUARDED = ("unlock the front door", "lock the door", "open the garage", "disarm the alarm", "start movie night")
ROUNDABOUT = ("lights off and unlock the front door", "it's raining so open the garage", "let me in the front door")


def test_a_request_becomes_a_service_call_on_an_allowed_entity(family, home_assistant):
    home_assistant.connect(family, allowed=["light.kitchen"], watched=["binary_sensor.kitchen_motion"])

    found = errand(family.kitchen, "lights off")

    assert (found.via, found.what, found.on_a_device) == ("Home Assistant", "turn off Kitchen light", True)
    assert ask(family.kitchen, "lights off").done is Done.DONE
    assert home_assistant.calls == [("light.turn_off", {"entity_id": ["light.kitchen"]})]
    assert errand(family.ines, "turn on the kettle") is None
    with family.home.database.read() as tx:
        assert [device.name for device in hub_of(family.household.id, tx).watched] == ["Kitchen motion"]


@sqlite_only
def test_each_sort_of_command_calls_the_service_that_home_assistant_documents(family, home_assistant):
    home_assistant.connect(family, allowed=EVERYTHING)
    lounge = ["light.lounge_ceiling", "light.lounge_lamp"]
    for request, service, entities, data in [
        ("dim the lounge to 30%", "light.turn_on", lounge, {"brightness_pct": 30}),
        ("dim the lounge lights", "light.turn_on", lounge, {"brightness_step_pct": -20}),
        ("make the lamp blue", "light.turn_on", lounge[1:], {"color_name": "blue"}),
        ("all lights off", "homeassistant.turn_off", [lounge[0], "light.kitchen", lounge[1], "switch.porch"], {}),
        ("set the heating to 20.5", "climate.set_temperature", ["climate.hall"], {"temperature": 20.5}),
        ("turn the heating down two degrees", "climate.set_temperature", ["climate.hall"], {"temperature": 18.5}),
        ("pause the TV", "media_player.media_pause", ["media_player.tv"], {}),
        ("turn the TV up", "media_player.volume_up", ["media_player.tv"], {}),
        ("turn the TV up by 15", "media_player.volume_set", ["media_player.tv"], {"volume_level": 0.45}),
        ("mute the telly", "media_player.volume_mute", ["media_player.tv"], {"is_volume_muted": True}),
        ("open the blinds halfway", "cover.set_cover_position", ["cover.blinds"], {"position": 50}),
        ("lock the front door", "lock.lock", ["lock.front_door"], {}),
        ("arm the alarm", "alarm_control_panel.alarm_arm_away", ["alarm_control_panel.house"], {}),
        ("start movie night", "scene.turn_on", ["scene.movie_night"], {}),
    ]:
        assert ask(family.ines, request).done is Done.DONE, request
        assert home_assistant.calls.pop() == (service, {"entity_id": entities, **data})


@sqlite_only
def test_what_is_guarded_opens_only_to_an_adult_who_is_known_to_be_speaking(family, home_assistant):
    home_assistant.connect(family, allowed=EVERYTHING)
    strangers = (family.kitchen, family.kitchen.saying("Ines"), family.kitchen.on(voice="Ines"))
    adults = (family.raj, family.kitchen.saying("Ines", PIN), family.hall.on(voice="Gran"))
    for request in GUARDED:
        for voice in (*strangers, family.milo, family.hall.on(voice="Milo"), family.dana):
            with pytest.raises(NotAllowed, match="adult"):
                errand(voice, request)
        assert all(errand(voice, request).on_a_device for voice in adults)
    assert errand(family.milo, "turn on the porch light").on_a_device


@sqlite_only
@pytest.mark.parametrize("spends", [False, True])
def test_a_lock_that_is_not_allowed_is_refused_and_never_passed_on(family, home_assistant, receiver, spends):
    home_assistant.connect(family, allowed=["light.kitchen"])
    give_webhook(family, receiver)
    for request in (*GUARDED, *ROUNDABOUT):
        with pytest.raises(NotAllowed, match="not allowed to control"):
            errand(family.ines, request, spends)
    assert errand(family.kitchen, "order a new lock for the front door", spends).via == "the webhook"


@sqlite_only
def test_an_allowed_lock_is_not_worked_on_a_guess(family, home_assistant, receiver):
    home_assistant.connect(family, allowed=EVERYTHING)
    give_webhook(family, receiver)
    for request in (*ROUNDABOUT, "don't unlock the front door"):
        with pytest.raises(Invalid, match="won't guess"):
            errand(family.ines, request)
        with pytest.raises(NotAllowed):
            errand(family.kitchen, request)


@sqlite_only
def test_the_allow_list_counts_as_it_stands_at_each_step(family, home_assistant):
    home_assistant.connect(family, allowed=["light.kitchen"])
    earlier = errand(family.ines, "kitchen light off")
    home_assistant.connect(family, allowed=[])
    home_assistant.requests.clear()

    assert errand(family.ines, "kitchen light off") is None
    assert carry_out(earlier, "key", {}, family.home.database, family.home.settings).done is Done.FAILED
    assert home_assistant.requests == []


@sqlite_only
def test_a_speakers_room_is_the_one_its_host_names_and_a_phone_has_none(family, home_assistant):
    home_assistant.connect(family, allowed=EVERYTHING)
    in_the_lounge = replace(family.kitchen.caller, device="Living room Echo")
    with family.home.database.read() as tx:
        assert errand_for(in_the_lounge, "lights on", tx, spends=False).what == "turn on Ceiling light and Lounge lamp"
    with pytest.raises(Invalid, match="Which one"):
        errand(family.ines, "lights on")


@sqlite_only
def test_only_success_is_done_and_an_answer_that_is_lost_is_unknown(family, home_assistant, monkeypatch):
    monkeypatch.setattr("hearthkeep.core.devices.executors.PATIENCE_SECONDS", 0.5)
    home_assistant.connect(family, allowed=EVERYTHING)
    jammed = {**home_assistant.states["lock.front_door"], "state": "jammed"}
    for answer, done, words in [
        ((400, "Bad Request"), Done.FAILED, "turned that down"),
        ((401, "Unauthorized"), Done.FAILED, "token"),
        ((200, [jammed]), Done.FAILED, "stuck"),
        ((500, "Server got itself in trouble"), Done.UNKNOWN, "may or may not"),
        ((200, "<html>"), Done.UNKNOWN, "may or may not"),
        (HANG_UP, Done.UNKNOWN, "may or may not"),
        (HANG, Done.UNKNOWN, "may or may not"),
    ]:
        home_assistant.to_a_call, home_assistant.calls, started = answer, [], monotonic()
        outcome = ask(family.ines, "lock the front door")
        assert (outcome.done, words in outcome.sentence, len(home_assistant.calls)) == (done, True, 1)
        assert monotonic() - started < 3

    home_assistant.answer = HANG
    assert ask(family.ines, "lock the front door").done is Done.FAILED


@sqlite_only
def test_a_device_that_is_offline_or_gone_is_not_reported_as_done(family, home_assistant):
    home_assistant.connect(family, allowed=EVERYTHING)
    home_assistant.change("light.lounge_lamp", "unavailable")
    del home_assistant.states["switch.kettle"], home_assistant.states["climate.hall"]["attributes"]["temperature"]

    for request in ("lounge lamp off", "kettle on", "turn the heating up"):
        assert ask(family.ines, request).done is Done.FAILED
    assert home_assistant.calls == []
    assert "for some" in ask(family.ines, "lounge lights on").sentence


def test_history_gives_each_entitys_state_at_the_start_and_then_its_changes(home_assistant, clock):
    start, hour = clock.now, timedelta(hours=1)
    for entity_id, state, hours in [
        ("light.kitchen", "off", 2),
        ("switch.kettle", "on", 1),
        ("switch.kettle", "off", 9),
    ]:
        home_assistant.change(entity_id, state, start + hours * hour)

    found = home_assistant.client().history(["switch.kettle", "light.kitchen", "light.gone"], start, start + 3 * hour)

    assert [(each.entity_id, each.state, (each.last_changed - start) / hour) for each in found] == [
        ("light.kitchen", "on", 0),
        ("switch.kettle", "off", 0),
        ("switch.kettle", "on", 1),
        ("light.kitchen", "off", 2),
    ]
    assert home_assistant.client().history([], start, start + hour) == []
