from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from benchmarks import recurrence
from benchmarks.homes import public_data
from hearthkeep.errors import Invalid
from hearthkeep.language.recurrence import Timed, reminder_in, split_timing

TUESDAY = datetime(2026, 3, 10, 14, 20, tzinfo=ZoneInfo("Europe/London"))


def when(timed):
    return f"{timed.at:%a %H:%M}" + "?" * timed.guessed


@pytest.mark.parametrize(
    ("words", "request_", "due"),
    [
        ("Turn the lights off in five minutes.", "Turn the lights off", "Tue 14:25"),
        ("in an hour and a half, lights off", "lights off", "Tue 15:50"),
        ("at 7 turn on the Christmas lights", "turn on the Christmas lights", "Tue 19:00?"),
        ("turn the heating on tomorrow at 6am", "turn the heating on", "Wed 06:00"),
        ("turn the heating on Friday at 6am", "turn the heating on", "Fri 06:00"),
        ("turn on the heating from 6pm", "turn on the heating", "Tue 18:00?"),
        ("run the fan for ten minutes at 9pm", "run the fan for ten minutes", "Tue 21:00"),
        ("set the volume to 5 tonight", "set the volume to 5", "Tue 20:00?"),
        ("play the 9 o'clock news at 10pm", "play the 9 o'clock news", "Tue 22:00"),
        ("play Radio 4 in the morning", "play Radio 4", "Wed 08:00?"),
        ("schedule the vacuum for 6", "schedule the vacuum", "Tue 18:00?"),
        ("schedule the vacuum for six am", "schedule the vacuum", "Wed 06:00"),
        ("wait five minutes then turn off the fan", "turn off the fan", "Tue 14:25"),
        ("wake me at 6", "wake me", "Wed 06:00?"),
        ("remind me tomorrow", "remind me", "Wed 09:00?"),
        ("remind me tomorrow to call Lou at 5pm", "remind me to call Lou", "Wed 17:00"),
        ("remind me on Friday that the dentist is at 3", "remind me that the dentist is at 3", "Fri 09:00?"),
        ("set a timer for ten minutes", "set a timer", "Tue 14:30"),
        ("in five minutes", "", "Tue 14:25"),
        ("2026-03-10T21:30", "", "Tue 21:30"),
        ("7", "", "Tue 19:00?"),
    ],
)
def test_a_timing_is_taken_out_of_its_request(words, request_, due):
    timed = split_timing(words, TUESDAY)
    assert (timed.request, when(timed), timed.recurrence) == (request_, due, None)


@pytest.mark.parametrize(
    ("words", "request_", "spoken"),
    [
        ("every day at 7", "", "every day at 7 am"),
        ("remind me every weekday at 7 to take my pill", "remind me to take my pill", "every weekday at 7 am"),
        ("remind me every Monday to put the bins out at 7pm", "remind me to put the bins out", "every Monday at 7 pm"),
        ("remind me daily at 8 to stretch for ten days", "remind me to stretch", "every day at 8 am, until 20 March"),
        ("set a daily reminder at 8am to stretch", "set a reminder to stretch", "every day at 8 am"),
        ("run the hose every day at 7 for 10 minutes", "run the hose for 10 minutes", "every day at 7 am"),
        ("lights on Mondays at 4", "lights on", "every Monday at 4 pm"),
        ("order milk every Friday", "order milk", "every Friday"),
    ],
)
def test_a_schedule_is_taken_out_of_its_request(words, request_, spoken):
    timed = split_timing(words, TUESDAY)
    assert (timed.request, timed.recurrence.spoken) == (request_, spoken)
    assert timed.at == timed.recurrence.after(TUESDAY)


@pytest.mark.parametrize(
    "words",
    [
        "play Friday I'm in Love",
        "play the 9 o'clock news",
        "play wonderful tonight",
        "play yesterday",
        'play "in five minutes"',
        "play every morning by sugar ray",
        "play the episode from last night",
        "set an alarm for 7",
        "set an alarm for 7 every weekday",
        "set the thermostat at 20",
        "run the fan for 10 minutes",
        "keep the heating on until 9",
        "turn on the light in the second bedroom",
        "order a pizza for 7pm tomorrow",
        "order a pizza for Friday at 6",
        "order from TGI Fridays",
        "order what we had on Friday",
        "order the same as last Friday",
        "order milk today",
        "buy a 60 minute timer",
        "announce that dinner is at 7",
        "what's the weather tomorrow",
        "remind me to watch Saturday Night Live",
    ],
)
def test_a_title_a_topic_or_a_duration_stays_in_the_request(words):
    assert split_timing(words, TUESDAY) == Timed(words)


@pytest.mark.parametrize(
    "words",
    [
        "turn on the lights at sunset",
        "turn on the lights when I get home",
        "turn on the lights at 25:00",
        "turn on the lights at 7pm EST",
        "turn on the lights today at 9am",
        "turn on the lights at 7 and 9",
        "turn the lights on at 7 and off at 11",
        "turn on the heating from 6pm to 8pm",
        "close the blinds at 7 if it's sunny",
        "lights on at 7 on school nights",
        "lights on every day at 7 unless we're away",
        "remind me every day at 7 to stretch except the days I work",
        "remind me later",
        "turn on the heating for Friday at 6",
        "when I am home turn on the lights",
        "turn off the lights after the film",
        "turn off the oven and remind me at 7 to check it",
        "turn the fan on now and off in five minutes",
        "remind me on 30 February",
        "play Blue Monday at 7",
        "2020-01-01T10:00",
    ],
)
def test_a_timing_that_cannot_be_kept_is_never_taken_for_now(words):
    with pytest.raises(Invalid):
        split_timing(words, TUESDAY)


@pytest.mark.parametrize(
    ("hour", "words", "due"),
    [
        (6, "at 7", "Tue 07:00?"),
        (22, "at 7", "Wed 07:00?"),
        (22, "at 11", "Tue 23:00?"),
        (16, "at 3", "Wed 15:00?"),
        (23, "at 1", "Wed 01:00?"),
        (21, "tonight", "Tue 22:00?"),
        (0, "tonight at 1", "Tue 01:00?"),
    ],
)
def test_a_bare_hour_is_the_next_that_makes_sense(hour, words, due):
    assert when(split_timing(words, TUESDAY.replace(hour=hour))) == due


@pytest.mark.parametrize(("words", "request_"), [("now", ""), ("", ""), ("lights off right now", "lights off")])
def test_now_has_no_moment(words, request_):
    assert split_timing(words, TUESDAY) == Timed(request_)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("remind me to call Lou", "call Lou"),
        ("Could you remind me about the dentist, please?", "the dentist"),
        ("set a reminder to feed the cat", "feed the cat"),
        ("remind Milo to feed the cat", "remind Milo to feed the cat"),
        ("remind me", "your reminder"),
        ("set a pasta timer", "your pasta timer"),
        ("cancel the timer", None),
        ("play Remind Me", None),
        ("turn off the lights", None),
    ],
)
def test_a_reminder_gives_what_to_say(words, told):
    assert reminder_in(words) == told


def test_the_public_commands_with_no_time_in_them_are_for_now():
    folder = public_data("hwu64") or pytest.skip("HEARTHKEEP_TEST_DATA names no folder with HWU64 in it")
    fates = recurrence.untimed_commands(folder, "test")
    assert fates["put off"] / fates.total() < 0.005
    assert fates["declined"] / fates.total() < 0.02
