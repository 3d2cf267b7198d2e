from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.devices import readings
from benchmarks.homes import public_data
from hearthkeep.errors import Invalid
from hearthkeep.language.devices import Device, is_about_security, read_command, ways_in_named

HOME = [
    Device(*each, allowed=True)
    for each in [
        ("light.kitchen", "Kitchen light", "Kitchen"),
        ("light.spots", "Spots", "Kitchen"),
        ("light.ceiling", "Ceiling", "Living Room"),
        ("light.red", "Red lamp", "Living Room"),
        ("light.bedroom", "Bedroom light", "Bedroom"),
        ("light.milo", "Milo’s light", "Milo's bedroom"),
        ("light.desk_1", "Desk 1", "Büro"),
        ("light.desk_2", "Desk 2", "Büro"),
        ("light.garage", "Garage light"),
        ("switch.porch", "Front door light", "Porch"),
        ("switch.coffee", "Coffee machine", "Kitchen"),
        ("fan.bedroom", "Fan", "Bedroom"),
        ("climate.hall", "Thermostat", "Hall"),
        ("climate.ac", "Bedroom A/C", "Bedroom"),
        ("media_player.tv", "Samsung", "Living Room", "tv"),
        ("media_player.sonos", "Sonos", "Kitchen", "speaker"),
        ("cover.blinds", "Blinds", "Bedroom", "blind"),
        ("cover.garage", "Garage door", None, "garage"),
        ("lock.front", "Front door lock", "Hall"),
        ("lock.back", "Back door", "Kitchen"),
        ("alarm_control_panel.house", "Alarmo"),
        ("vacuum.robot", "Dusty"),
        ("scene.off", "Lights off"),
        ("script.bedtime", "Good night"),
        ("binary_sensor.door", "Front door"),
    ]
]


def read(request, place=None, devices=HOME):
    try:
        command = read_command(request, devices, place)
    except Invalid as question:
        return str(question)
    return command and command.spoken


def without(*entity_ids):
    return [replace(device, allowed=device.entity_id not in entity_ids) for device in HOME]


@pytest.mark.parametrize(
    ("request_", "spoken"),
    [
        ("Turn off the kitchen light.", "turn off Kitchen light"),
        ("could you switch the kitchen lights off, please?", "turn off Kitchen light and Spots"),
        ("turn off the light on the porch", "turn off Front door light"),
        ("bedroom lights out", "turn off Bedroom light"),
        ("put Milo's bedroom light on", "turn on Milo’s light"),
        ("turn on desk two", "turn on Desk 2"),
        ("turn on the buro lights", "turn on Desk 1 and Desk 2"),
        ("set desk 2 to 2", "set Desk 2 to 2%"),
        ("turn off the garage light", "turn off Garage light"),
        ("turn off all the lights", "turn off 10 lights"),
        ("turn on the red lamp", "turn on Red lamp"),
        ("make the lamp blue", "turn Red lamp blue"),
        ("change the spots from blue to red", "turn Spots red"),
        ("dim the lounge to 30%", "set Ceiling and Red lamp to 30%"),
        ("dim the sitting room lights by twenty-five per cent", "turn down Ceiling and Red lamp by 25%"),
        ("spots to full brightness", "set Spots to 100%"),
        ("set the heating to 20", "set Thermostat to 20 degrees"),
        ("turn the heat up to twenty one and a half degrees", "set Thermostat to 21.5 degrees"),
        ("thermostat 68°F", "set Thermostat to 68 degrees"),
        ("turn up the heating 2 degrees", "turn up Thermostat by 2 degrees"),
        ("turn off the air conditioning", "turn off Bedroom A/C"),
        ("start the coffee machine", "turn on Coffee machine"),
        ("stop the fan", "turn off Fan"),
        ("pause the TV", "pause Samsung"),
        ("turn the sound off on the telly", "mute Samsung"),
        ("stop the music", "pause Sonos"),
        ("sonos volume 40", "set Sonos to 40%"),
        ("lower the blinds", "close Blinds"),
        ("open the garage", "open Garage door"),
        ("lock the front door", "lock Front door lock"),
        ("unlock the front door lock", "unlock Front door lock"),
        ("open the back door", "unlock Back door"),
        ("lock the doors", "lock Front door lock and Back door"),
        ("turn on the burglar alarm", "arm Alarmo"),
        ("start the hoover", "start Dusty"),
        ("good night", "run Good night"),
        ("activate the lights off scene", "run Lights off"),
    ],
)
def test_ordinary_words_become_a_command(request_, spoken):
    assert read(request_) == spoken


@pytest.mark.parametrize(
    ("request_", "place", "spoken"),
    [
        ("lights off", "Kitchen speaker", "turn off Kitchen light and Spots"),
        ("lights off", "Bedroom Echo Show 8", "turn off Bedroom light"),
        ("lights off", "Milo's bedroom", "turn off Milo’s light"),
        ("make it brighter in here", "lounge", "turn up Ceiling and Red lamp"),
        ("bedroom light on", "Kitchen speaker", "turn on Bedroom light"),
        ("pause the TV", "Kitchen speaker", "pause Samsung"),
        ("louder", "Kitchen speaker", "turn up Sonos"),
        ("louder", "Bedroom speaker", None),
        ("lights off in here", "Attic speaker", None),
    ],
)
def test_the_speakers_room_settles_only_what_the_words_leave_open(request_, place, spoken):
    assert read(request_, place) == spoken


@pytest.mark.parametrize(
    ("request_", "place", "question"),
    [
        ("lights off", None, "Which one: Kitchen light, Spots, Ceiling, another or all of them?"),
        ("lights off", "Attic speaker", "Which one:"),
        ("turn off the lights in my room", "Kitchen speaker", "Which one:"),
        ("turn on the desk light", None, "Which one: Desk 1 or Desk 2?"),
        ("turn off the kitchen", None, "Which one:"),
        ("set the bedroom to 20", None, "Which one:"),
        ("unlock the door", "Kitchen speaker", "Which one: Front door lock or Back door?"),
        ("open the door", None, "Which one:"),
        ("turn up the AC", None, "Warmer or cooler?"),
        ("set the spots to 300%", None, "Choose a level"),
        ("set the heating to 200", None, "That is too far"),
        ("set the heating to -5", None, "That is too far"),
    ],
)
def test_it_asks_rather_than_guess(request_, place, question):
    assert read(request_, place).startswith(question)


@pytest.mark.parametrize(
    "request_",
    [
        *("", "off", "turn it off", "stop", "kitchen", "the kitchen light", "turn off everything", "night"),
        *("don't turn off the kitchen light", "is the kitchen light on?", "did I lock the front door"),
        *("turn off all the lights except the spots", "kitchen light on and off", "kitchen light on at 7"),
        *("turn off the attic light", "turn on the oven", "turn on desk 3", "lock my phone", "open Netflix"),
        *("order a kitchen light", "play some jazz", "set an alarm for 7", "turn off the alarm", "stop the alarm"),
        *("set the heating to 50%", "make the fan blue", "turn off the kitchen light " + "please " * 99),
    ],
)
def test_what_is_no_command_to_a_known_device_is_left_alone(request_):
    assert read(request_, "Kitchen speaker") is None


def test_a_request_for_a_device_that_is_not_allowed_never_lands_on_its_neighbour():
    devices = without("light.kitchen", "light.bedroom", "lock.back")
    assert read("turn off the kitchen light", devices=devices) is None
    assert read("lights off", "Bedroom speaker", devices) is None
    assert read("kitchen lights off", devices=devices) == "turn off Spots"
    assert read("unlock the door", devices=devices).startswith("Do you mean Front door lock?")
    assert [device.allowed for device in read_command("lock all the doors", devices).devices] == [True, False]


def test_whatever_could_let_someone_in_is_guarded():
    guarded = [
        *(Device(f"{domain}.x", "Anything") for domain in ("lock", "alarm_control_panel", "cover", "scene", "script")),
        *(Device("cover.x", "Roller shutter", device_class=each) for each in ("garage", "gate", "door", "window")),
        *(Device("switch.x", name) for name in ("Garage", "Side gate relay", "Door opener")),
        Device("cover.x", "Garage shutter"),
    ]
    everyday = [
        Device("cover.x", "Patio door", device_class="curtain"),
        Device("cover.x", "Lounge blinds"),
        Device("switch.x", "Garage heater"),
        Device("light.x", "Gate"),
        Device("binary_sensor.x", "Front door"),
    ]
    assert [device for device in guarded + everyday if device.guarded] == guarded


def test_a_way_in_is_noticed_in_wording_that_is_no_command():
    def named(request):
        return [device.name for device in ways_in_named(request, HOME)]

    assert named("would it be possible to unlock the back door for the plumber") == ["Back door"]
    assert named("jiggle the garage door") == ["Garage door"]
    assert named("turn off the front door lock") == ["Front door lock"]
    for request in ("buy paint for the back door", "open Netflix", "set an alarm", "front door fan on"):
        assert (named(request), is_about_security(request)) == ([], False)
    assert all(map(is_about_security, ("open the side gate", "turn the alarm off", "disarm")))


_WORDS = "turn on off up dim to by 20 % all the kitchen lights door lock unlock open red tv heating scene 2 -".split()


@given(st.lists(st.sampled_from(_WORDS) | st.text(max_size=4), max_size=6), st.sets(st.sampled_from(HOME)))
def test_any_words_give_a_question_nothing_or_a_command_for_what_is_allowed_or_guarded(words, closed):
    try:
        command = read_command(" ".join(words), without(*(each.entity_id for each in closed)), "Kitchen")
    except Invalid:
        return
    assert command is None or (command.spoken and all(each.allowed or each.guarded for each in command.devices))


def test_no_unrelated_request_of_hwu64_is_taken_for_a_command():
    folder = public_data("hwu64") or pytest.skip("HEARTHKEEP_TEST_DATA holds no hwu64")
    assert {how for for_a_device, how, _ in readings(folder, "test") if not for_a_device} == {"left alone"}


def test_a_door_that_is_not_known_is_never_taken_for_the_only_one_that_is():
    only = [Device("lock.front", "Front door", allowed=True)]
    assert {read(f"unlock the {which} door", devices=only) for which in ("back", "side", "car", "inside")} == {None}
