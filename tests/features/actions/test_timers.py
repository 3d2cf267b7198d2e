"""The clock starts on Tuesday 10 March 2026, at 10:00 in Chicago."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import update

from hearthkeep.core.household.connections import revoke
from hearthkeep.features.actions import carrying_out
from hearthkeep.features.actions.carrying_out import ACTION_JOB
from hearthkeep.features.actions.tables import actions
from hearthkeep.store.jobs import schedule
from hearthkeep.store.schema import jobs
from tests.console import signed_in
from tests.family import Family, sqlite_only
from tests.features.actions.steps import after, ask, messages_to, pending, set_rule
from tests.features.devices.steps import give_webhook
from tests.processes import call, eventually

LIGHTS = "turn off the kitchen light in five minutes"


@pytest.fixture
def calls(family, home_assistant):
    home_assistant.connect(family, allowed=["light.kitchen"])
    return home_assistant.calls


def test_a_timer_fires_once_when_due_however_often_its_job_runs(family, clock, calls):
    reply = ask(family.kitchen, LIGHTS)
    assert (reply.status, reply.at) == ("scheduled", "2026-03-10T10:05:00-05:00")
    assert pending(family.raj) == [(LIGHTS, "scheduled")]
    for minutes, fired in ((4, 0), (1, 1), (0, 1), (30, 1)):
        with family.home.database.write(family.household.id) as tx:
            schedule(family.household.id, ACTION_JOB, tx, subject_id=reply.action_id)
        after(family, clock, minutes=minutes)
        assert len(calls) == fired
    assert pending(family.raj) == []


def test_cancelling_or_forgetting_stops_it_and_a_stranger_cannot_cancel_a_members(family, clock, calls):
    first, second = ask(family.ines, LIGHTS), ask(family.ines, LIGHTS)
    assert family.kitchen.call("cancel_action", action_id=first.action_id).status == "not_allowed"
    assert len(family.raj.call("cancel_action", action_id=first.action_id).pending) == 1
    assert family.raj.call("cancel_action", action_id=first.action_id).status == "invalid"
    family.ines.forget(memory_id=second.action_id)
    after(family, clock, minutes=5)
    assert calls == []


def test_the_rules_are_checked_again_when_it_is_due(family, clock, receiver):
    give_webhook(family, receiver)
    ask(family.raj, "play some music at 10 pm")
    set_rule(family, "No music after 9:30 on school nights")
    after(family, clock, hours=12)
    assert receiver.events == []
    assert "A house rule stopped this: “play some music.”" in family.raj.call("session_brief").speech
    assert "No music after 9:30" in signed_in(family, "Raj").get("/actions")


def test_a_device_that_is_no_longer_allowed_or_a_revoked_assistant_fires_nothing(family, clock, calls, home_assistant):
    ask(family.kitchen, LIGHTS)
    with family.home.database.write(family.household.id) as tx:
        revoke(family.household.id, [family.kitchen.connection.id], tx)
    after(family, clock, minutes=5)
    ask(family.ines, LIGHTS)
    home_assistant.connect(family, allowed=[])
    after(family, clock, minutes=5)
    assert (calls, pending(family.ines)) == ([], [])


def test_after_a_long_outage_it_is_reported_as_missed_and_a_schedule_goes_on(family, clock, calls):
    ask(family.ines, LIGHTS)
    ask(family.ines, "turn off the kitchen light every day at 11 pm")
    after(family, clock, days=3)
    assert calls == []
    assert [message.startswith("Hearthkeep was not running") for message in messages_to(family, "Ines")] == [True] * 2
    assert "I was not running, and missed this:" in family.ines.call("session_brief").speech
    assert "missed" not in family.ines.call("session_brief").speech
    after(family, clock, hours=13)
    assert len(calls) == 1


def test_a_schedule_keeps_to_the_wall_clock_across_daylight_saving(family, clock, calls):
    clock.now = datetime(2026, 10, 30, 15, tzinfo=UTC)
    ask(family.ines, "turn off the kitchen light", at="every day at 1:30 am")
    due = []
    for _ in range(3):
        due.append(family.ines.call("list_pending").pending[0]["at"])
        clock.now = datetime.fromisoformat(due[-1]).astimezone(UTC)
        after(family, clock)
        after(family, clock, hours=1)
    assert due == ["2026-10-31T01:30:00-05:00", "2026-11-01T01:30:00-05:00", "2026-11-02T01:30:00-06:00"]
    assert len(calls) == 3


def test_if_the_server_dies_while_sending_it_is_reported_and_not_sent_again(family, clock, calls, monkeypatch):
    def dying(*arguments, really=carrying_out.carry_out):
        really(*arguments)
        raise SystemExit

    ask(family.ines, LIGHTS)
    with monkeypatch.context() as patched, pytest.raises(SystemExit):
        patched.setattr(carrying_out, "carry_out", dying)
        after(family, clock, minutes=5)
    after(family, clock, minutes=3)
    assert len(calls) == 1
    assert "This may not have been done:" in family.ines.call("session_brief").speech


def test_a_reminder_needs_no_executor_breaks_no_rule_and_reaches_only_its_asker(family, clock):
    set_rule(family, "No music")
    assert ask(family.raj, "remind me in an hour to play music for Gran").status == "scheduled"
    after(family, clock, hours=1)
    assert messages_to(family, "Raj") == ["A reminder.\n“remind me in an hour to play music for Gran.”"]
    assert "reminder" not in family.ines.call("session_brief").speech
    assert "A reminder: “play music for Gran.”" in family.raj.call("session_brief").speech


def test_a_strangers_reminder_waits_on_the_speaker_where_it_was_set(family, clock):
    ask(family.kitchen.saying("Ines"), "remind me at noon to check the oven")
    after(family, clock, hours=2)
    assert messages_to(family, "Ines") == []
    assert "oven" not in family.hall.call("session_brief").speech
    assert "check the oven" in family.kitchen.call("session_brief").speech


def test_a_timer_is_cancelled_on_its_page(family, clock, calls):
    timer = ask(family.kitchen, LIGHTS)
    assert "Still to come" not in signed_in(family, "Raj").post("/actions", action=timer.action_id)
    after(family, clock, minutes=5)
    assert calls == []


@sqlite_only
@pytest.mark.anyio
async def test_a_timer_survives_kill_9_and_fires_once(machine, receiver):
    machine.env["HEARTHKEEP_ALLOWED_DESTINATIONS"] = receiver.address
    tokens = machine.move_in(toolsets=["all"])
    with machine.opened() as home:
        give_webhook(Family(home), receiver)
    with machine.serving() as server:
        async with server.client(tokens["Ines"]) as ines:
            assert (await call(ines, "request_action", request="ring the bell in an hour")).status == "scheduled"
        server.process.kill()
    # A real server has the real clock, so the hour is made to pass in its tables.
    with machine.opened() as home, home.database.write(None) as tx:
        tx.execute(update(actions).values(at=tx.now))
        tx.execute(update(jobs).values(due_at=tx.now))

    with machine.serving(), machine.serving(), machine.opened() as home:
        eventually(lambda: not pending(Family(home).ines))

    assert [event["data"]["request"] for event in receiver.events] == ["ring the bell"]


def test_a_time_inside_a_message_does_not_put_the_message_off(family, receiver):
    give_webhook(family, receiver)
    messages = ["text Raj that I'll be home at 6", "email the school that Milo is off on Friday"]
    for message in messages:
        ask(family.ines, message)
    assert [event["data"]["request"] for event in receiver.events] == messages
    assert ask(family.ines, "at 6 pm text Raj that I'm on my way").status == "scheduled"


@sqlite_only
@pytest.mark.parametrize("words", ["set a pasta timer for 8 minutes", "wake me up at 6:30 tomorrow"])
def test_what_has_to_ring_is_left_to_the_assistant(family, words):
    assert (ask(family.kitchen, words).status, pending(family.kitchen)) == ("not_executed", [])
