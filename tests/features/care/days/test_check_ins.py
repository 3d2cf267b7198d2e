from datetime import UTC, date, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from benchmarks import check_ins as simulated
from benchmarks.routines import FIRST_DAY, real_home
from hearthkeep.features.care.days.plans import WATCH_JOB
from hearthkeep.features.care.days.windows import Window
from hearthkeep.store.jobs import Job
from tests.family import sqlite_only
from tests.features.care.days.steps import (
    acknowledge,
    deliver,
    down_until,
    give_channel,
    look,
    moment,
    set_up,
    settle_in,
    states,
    until,
    window,
)
from tests.features.care.steps import give_room
from tests.features.habits.steps import sense
from tests.home_assistant import home_assistant
from tests.loopback import Loopback, running

__all__ = ["home_assistant"]


@sqlite_only
def test_a_call_that_is_refused_still_shows_that_she_spoke_unless_it_may_not_be_her(family):
    window(family)
    until(family, "10:40")
    assert give_room(family).call("recall", query="tea", speaker_token="lapsed").status == "not_allowed"
    assert states(family, "check_ins") == ["open"]
    assert family.gran.call("log_dose", medicine="pills", at="at some point").status == "invalid"
    assert states(family, "check_ins") == ["met"]


def test_the_person_is_asked_first_then_each_carer_in_turn_and_all_hear_when_she_turns_up(family, post):
    window(family)
    until(family, "11:29")
    assert [name for _, name, _ in post.arrived] == ["Gran"]

    until(family, "11:44")
    assert "had not checked in by 11 am on Tuesday, and did not answer" in post.to("Ines")[0]
    assert not post.to("Dana")

    until(family, "14:00")
    assert "Ines has not acknowledged it" in post.to("Dana")[0]
    family.gran.recall("What is for lunch?")
    family.gran.call("check_in")
    until(family, "18:00")
    assert post.to("Ines")[1:] == post.to("Dana")[1:] == ["All clear: Gran spoke to the assistant at 2 pm on Tuesday."]


def test_an_acknowledgement_stops_the_alert_however_often_the_job_runs(family, post):
    window(family)
    until(family, "11:30")
    for _ in range(3):
        family.home.jobs[WATCH_JOB](Job("", family.household.id, WATCH_JOB, family.household.member("Gran").id, 1))
    assert "Ines acknowledged it at 11:30" in acknowledge(family, "Ines").text.replace("\xa0", " ")
    until(family, "13:00")
    assert (len(post.to("Ines")), post.to("Dana")) == (1, [])


@sqlite_only
def test_speaking_meets_a_window_but_a_brief_a_stranger_or_an_early_word_does_not(family, post):
    window(family)
    room = give_room(family)
    room.recall("Is it early?")
    until(family, "10:40")
    room.call("session_brief")
    family.kitchen.recall("Where is the tea?")
    family.kitchen.saying("Gran").recall("Where is the tea?")
    assert states(family, "check_ins") == ["open"]

    room.recall("Where is the tea?")
    until(family, "13:00")
    assert "Spoke to the assistant at 10:40 am: Bedroom" in look(family, who="Dana")
    assert not post.arrived


@sqlite_only
def test_the_next_brief_asks_once_and_an_answer_in_time_troubles_no_carer(family, post):
    window(family)
    until(family, "11:10")
    briefs = [family.gran.call("session_brief").speech for _ in range(2)]
    assert ["How are you today?" in each for each in briefs] == [True, False]

    replies = [family.gran.call("check_in", text="Good morning") for _ in range(2)]
    until(family, "13:00")
    assert [each.status for each in replies] == ["saved", "already_known"]
    assert replies[0].speech == replies[1].speech
    assert (states(family, "check_ins"), post.to("Ines", "Dana")) == (["late"], [])


def test_only_a_chosen_sensor_counts_and_old_news_from_it_does_not(family, post):
    sense(family.kitchen, [moment(family, "09:00")], "Kettle", "on", "Kitchen")
    window(family)
    set_up(family, "check-ins", do="sensors", sensor=look(family, "check-ins").field("sensor"))
    until(family, "10:45")
    sense(family.kitchen, [moment(family, "10:44")], "Cat flap")
    sense(family.kitchen, [moment(family, "10:40", days=-1)], "Kettle", "on", "Kitchen")
    assert states(family, "check_ins") == ["open"]

    sense(family.kitchen, [moment(family, "10:44")], "Kettle", "on", "Kitchen")
    assert "Set off a sensor at 10:44 am: Kettle on (Kitchen)" in look(family, who="Dana")
    assert "Cat flap" not in look(family, "check-ins", who="Dana")


@sqlite_only
def test_away_days_pause_it_and_it_resumes_after_them(family, post):
    window(family)
    set_up(family, "check-ins", do="away", first="2026-03-10", last="2026-03-11")
    until(family, "12:00", days=1)
    assert (states(family, "check_ins"), post.arrived) == (["away"], [])
    until(family, "11:30", days=1)
    assert len(post.to("Ines")) == 1


@sqlite_only
@pytest.mark.parametrize("days", [0, 3])
def test_after_being_down_it_asks_first_and_then_says_once_that_it_was_down(family, post, days):
    window(family)
    until(family, "10:32")
    down_until(family, "15:00", days=days)
    assert [name for _, name, _ in post.arrived] == ["Gran"]

    until(family, "15:35")
    (alert,) = post.to("Ines")
    assert "Hearthkeep was not running between about" in alert
    assert "had not checked in" not in alert
    assert states(family, "check_ins") == ["down"]


@sqlite_only
def test_with_no_way_to_ask_it_says_so_and_passes_over_a_carer_with_no_channel(open_home, post):
    family = settle_in(open_home(), channels=["Dana"])
    window(family)
    until(family, "11:30")
    (alert,) = post.to("Dana")
    assert "no channel or speaker for Gran" in alert
    assert "No message has reached Ines" in alert


@sqlite_only
def test_an_alert_that_is_still_being_retried_never_arrives_after_its_all_clear(family, post):
    window(family)
    post.failing = {"Ines"}
    until(family, "11:40")
    post.failing = set()
    family.gran.call("check_in")
    until(family, "14:00")
    assert [words[:9] for words in post.to("Ines")] == ["All clear"]


@sqlite_only
@pytest.mark.parametrize(("state", "said"), [("idle", "did not answer"), ("unavailable", "could not be delivered")])
def test_she_is_asked_aloud_and_a_speaker_that_is_offline_is_not_her_silence(
    open_home, post, home_assistant, state, said
):
    home_assistant.add("tts.piper", "Piper")
    home_assistant.add("media_player.bedroom", "Bedroom", state=state)
    home_assistant.to_a_call = (200, [])
    family = settle_in(open_home(settings=home_assistant.settings), channels=["Ines"])
    home_assistant.connect(family, allowed=["media_player.bedroom"])
    set_up(family, "check-ins", do="asking", speaker="media_player.bedroom", grace="10")
    window(family)
    until(family, "11:10")

    spoken = [(name, data["media_player_entity_id"], data["message"][:10]) for name, data in home_assistant.calls]
    assert spoken == [("tts.speak", "media_player.bedroom", "Hello Gran")] * (state == "idle")
    assert said in post.to("Ines")[0]


@sqlite_only
def test_the_daily_message_says_that_all_is_well_only_when_it_knows(family, post):
    set_up(family, "alerts", do="messages", step="15", all_well="12:00")
    until(family, "13:00")
    until(family, "09:00", days=1)
    family.gran.call("check_in")
    until(family, "23:00")
    assert post.to("Dana") == [
        "Hearthkeep is running. It has no record of Gran's latest check-in.",
        "All is well. Gran checked in at 9 am on Wednesday.",
    ]


@sqlite_only
def test_greetings_go_to_the_group_chat_once_each_and_nothing_else_does(family, post):
    give_channel(family, "Ines", "Group", is_group=True)
    set_up(family, "alerts", do="messages", step="15", group=family.household.member("Ines").id)
    for clock_time, words in (("10:05", "Morning! I slept badly"), ("10:10", "Good morning"), ("21:00", "Night night")):
        until(family, clock_time)
        family.gran.call("check_in", text=words)
    family.gran.recall("Help!")
    deliver(family)
    assert post.to("Group") == ["Gran says good morning.", "Gran says good night."]
    assert len(post.to("Ines")) == 1


class Monitor(Loopback):
    visits = 0

    def respond(self, request):
        self.visits += request.path == "/ping/s3cret"
        return 200, "OK"


@sqlite_only
def test_the_heartbeat_beats_until_it_is_stopped_and_its_address_is_not_shown(open_home, post):
    with running(Monitor()) as monitor:
        family = settle_in(open_home(settings=monitor.settings))
        assert "s3cret" not in set_up(family, "alerts", do="heartbeat", url=f"{monitor.url}/ping/s3cret").html
        until(family, "10:12")
        set_up(family, "alerts", do="no_heartbeat")
        until(family, "11:00")
    assert monitor.visits == 3


def test_a_window_keeps_to_the_wall_clock_when_the_clocks_change():
    chicago = ZoneInfo("America/Chicago")

    def hours(opens, closes, day):
        return [each.astimezone(UTC).hour for each in Window("", time(opens), time(closes)).on(day, chicago)]

    assert [hours(7, 10, date(2026, 3, day)) for day in (7, 8)] == [[13, 16], [12, 15]]
    assert hours(22, 6, date(2026, 10, 31)) == [3, 12]


def test_in_thirty_days_each_silent_morning_reaches_a_carer_once_and_no_answered_one_does():
    mornings = simulated.thirty_days(simulated.SPRING, seed=0)
    silent = [each for each in mornings if each.what == "silent"]

    assert [each for each in mornings if not each.is_right] == []
    assert len({each.failing for each in silent}) == 4
    assert date(2026, 3, 8) in [each.day for each in silent]


def test_a_real_home_gives_no_alert_and_a_morning_taken_out_gives_one_and_then_an_all_clear():
    onsets = simulated.real_onsets(real_home() or pytest.skip("HEARTHKEEP_TEST_DATA has no ordonez_adl"))
    day = FIRST_DAY + timedelta(5)
    assert simulated.replay(onsets, silent=day, first=day - timedelta(1), days=3) == ["alert", "all clear"]
