"""The clock starts on Tuesday 10 March 2026, at 10:00 in Chicago."""

import pytest

from tests.console import signed_in
from tests.family import bytes_in, sqlite_only
from tests.features.actions.steps import approve, ask, checks, insist, pending, set_rule
from tests.features.devices.steps import give_webhook
from tests.loopback import HANG_UP

QUIET = "No music after 9:30 on school nights"


@sqlite_only
@pytest.mark.parametrize(
    ("at", "status"),
    [
        (None, "allowed"),
        ("2026-03-10T21:29", "allowed"),
        ("2026-03-10T21:31", "blocked"),
        ("2026-03-11T00:30", "blocked"),
        ("2026-03-11T03:00:00Z", "blocked"),
        ("2026-03-03T22:00", "blocked"),
        ("tonight at 10", "blocked"),
        ("Friday at 10 pm", "allowed"),
        ("Wednesday", "allowed"),
    ],
)
def test_the_rules_can_be_asked_about_any_time(family, at, status):
    set_rule(family, QUIET)
    reply = family.raj.call("check_action", request="put on some jazz", at=at)
    assert reply.status == status
    assert reply.reasons == [{"check": "rule", "detail": QUIET}] * (status == "blocked")


def test_a_check_reads_the_time_in_the_request_and_logs_nothing(family):
    set_rule(family, QUIET)
    assert family.raj.call("check_action", request="play some music at 11 pm").status == "blocked"
    assert family.raj.call("check_action", request="play music", at="whenever").status == "invalid"
    assert "Nothing has been asked for yet" in signed_in(family, "Raj").get("/actions")


def test_a_refusal_quotes_the_rule_reaches_no_executor_and_is_logged_with_its_reason(family, clock, receiver):
    give_webhook(family, receiver)
    set_rule(family, QUIET)
    clock.advance(hours=12)
    reply = ask(family.milo, "put on some jazz")
    assert (reply.status, QUIET in reply.speech, receiver.requests) == ("blocked", True, [])
    log = signed_in(family, "Ines").get("/actions")
    assert all(words in log for words in ("put on some jazz", "Blocked", f"The rule “{QUIET}”"))
    assert "jazz" not in signed_in(family, "Raj").get("/actions")


def test_with_no_executor_it_is_left_to_the_assistant_and_nothing_can_be_put_off(family):
    assert ask(family.kitchen, "put on some jazz").status == "not_executed"
    later = ask(family.kitchen, "turn the lights off in five minutes")
    assert (later.status, checks(later), pending(family.kitchen)) == ("blocked", ["no_executor"], [])


def test_done_means_that_the_executor_said_so(family, home_assistant):
    home_assistant.connect(family, allowed=["light.kitchen"])
    assert ask(family.kitchen, "turn off the kitchen light").status == "done"
    assert home_assistant.states["light.kitchen"]["state"] == "off"
    home_assistant.to_a_call = 400, "no"
    assert ask(family.kitchen, "turn on the kitchen light").state == "failed"
    home_assistant.to_a_call = HANG_UP
    unheard = ask(family.kitchen, "turn on the kitchen light")
    assert (unheard.status, unheard.state, len(home_assistant.calls)) == ("failed", "unknown", 3)


def test_a_rule_that_wants_asking_sends_a_childs_request_to_a_guardian(family, receiver):
    give_webhook(family, receiver)
    set_rule(family, "The kids can't watch TV without asking")
    reply = ask(family.milo, "turn on the TV")
    assert (reply.status, receiver.events) == ("awaiting_approval", [])
    assert "The kids can't watch TV without asking" in approve(family, reply)
    assert [event["data"]["request"] for event in receiver.events] == ["turn on the TV"]


def test_an_action_is_no_memory_and_cannot_be_reworded_or_shared(family):
    logged = ask(family.ines, "ring the divorce lawyer").action_id
    assert family.ines.recall("lawyer").status == "no_record"
    assert family.ines.call("summarize_period", period="today").status == "no_record"
    assert family.ines.call("correct", memory_id=logged, text="ring the vet").status == "invalid"
    assert family.ines.call("set_audience", memory_id=logged, audience="household").status == "invalid"


@sqlite_only
def test_forgetting_reaches_an_order_its_approval_and_its_details(family):
    approve(family, insist(family.ines.on(heard="zyxquorl heard"), "buy a zyxquorl", venue="Zyxquorl Ltd", amount="9"))
    assert family.ines.forget(topic="zyxquorl").status == "forgotten"
    assert b"zyxquorl" not in bytes_in(family.home.settings.home)


@sqlite_only
@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ({"request": "lights off", "at": "2026-03-01T10:00"}, "That time has passed."),
        ({"request": "lights off", "at": "when pigs fly"}, "can't read"),
        ({"request": "remind me to call Lou"}, "Say when"),
        ({"request": "remind me every Tuesday to call Lou"}, "what time of day"),
        ({"request": "order milk", "at": "every day at 7 am"}, "its own approval"),
        ({"request": "order milk every Monday at 9 am"}, "its own approval"),
        ({"request": "order milk", "amount": "lots"}, "amount"),
        ({"request": "order milk", "amount": "-5"}, "amount"),
        ({"request": "order milk", "amount": "5", "currency": "XQ"}, "currency"),
        ({"request": "in five minutes"}, "Say what"),
    ],
)
def test_bad_input_gets_a_sentence_and_logs_nothing(family, arguments, sentence):
    reply = family.ines.call("request_action", **arguments)
    assert (reply.status, sentence in reply.speech, pending(family.ines)) == ("invalid", True, [])


def test_a_rule_that_might_apply_is_put_as_a_question(family):
    set_rule(family, "No music")
    reply = ask(family.raj, "play Frozen")
    assert reply.status == "confirm"
    assert reply.speech.endswith("“No music.” Is it all right to go ahead?")


@sqlite_only
@pytest.mark.parametrize("words", ["play jazz with a sleep timer", "put on some jazz to remind me of Paris"])
def test_a_reminders_word_in_a_request_dodges_no_rule(family, words):
    set_rule(family, "No music")
    assert family.milo.call("check_action", request=words).status == ask(family.milo, words).status == "blocked"


@sqlite_only
def test_to_schedule_a_thing_is_to_ask_for_it(family, receiver):
    give_webhook(family, receiver)
    set_rule(family, QUIET)
    assert ask(family.milo, "schedule some jazz for 10 pm").status == "blocked"
    assert ask(family.milo, "schedule some jazz for 5 pm").status == "scheduled"


@sqlite_only
def test_a_check_looks_past_a_reminder_that_has_no_time(family):
    set_rule(family, "No music")
    requests = ("set a timer and play jazz", "put on jazz to remind me of Paris", "remind me to play jazz")
    statuses = [family.milo.call("check_action", request=request).status for request in requests]
    assert statuses == ["blocked", "blocked", "allowed"]
