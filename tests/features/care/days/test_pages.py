from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.care.days.steps import acknowledge, deliver, look, medicine, path, set_up, submit, until, window
from tests.features.care.steps import add_topic

pytestmark = sqlite_only
PAGES = ("today", "log", "check-ins", "medicines", "alerts", "drill")


def test_each_page_is_for_the_carers_alone_and_says_that_this_is_no_emergency_service(family):
    for page in PAGES:
        assert "not an emergency service" in look(family, page, "Dana")
        assert look(family, page, "Raj").status == 404
    assert submit(family, "check-ins", "Raj", do="add_window", opens="07:00", closes="09:00").status == 404


def test_bad_input_gets_a_sentence(family):
    set_up(family, "check-ins", do="add_window", opens="22:00", closes="02:00")
    set_up(family, "medicines", do="add", name="Metformin", time1="08:00", weekday="1")
    assert "Ring me." in set_up(family, "medicines", do="unsure", unsure="Ring me.")
    for page, fields, sentence in [
        ("check-ins", {"do": "add_window", "opens": "01:00", "closes": "03:00"}, "overlaps"),
        ("check-ins", {"do": "add_window", "opens": "09:00", "closes": "09:00"}, "needs some time"),
        ("check-ins", {"do": "add_window", "opens": "25:00", "closes": "09:00"}, "time of day"),
        ("check-ins", {"do": "away", "first": "2026-04-02", "last": "2026-04-01"}, "comes before"),
        ("check-ins", {"do": "asking", "speaker": "lock.front_door", "grace": "30"}, "no longer allowed"),
        ("medicines", {"do": "add", "name": "metformin", "time1": "09:00", "weekday": "0"}, "schedule already"),
        ("medicines", {"do": "add", "name": "Aspirin", "time1": "09:00"}, "at least one day"),
        ("alerts", {"do": "heartbeat", "url": "not an address"}, "whole address"),
        ("today", {"do": "taken", "at": "soon"}, "no longer on this page"),
    ]:
        seen = submit(family, page, **fields)
        assert (seen.status, sentence in seen) == (422, True), fields


def test_a_removed_window_and_a_stopped_medicine_trouble_nobody_and_the_log_is_kept(family, post):
    window(family, "12:00", "13:00")
    medicine(family, "Metformin", "09:00", "20:00")
    family.gran.call("log_dose", medicine="metformin")
    set_up(family, "check-ins", do="remove_window", window=look(family, "check-ins").field("window"))
    set_up(family, "medicines", do="stop", medicine=look(family, "medicines").field("medicine"))
    until(family, "23:00", days=1)
    assert not post.arrived
    assert "Metformin 9:00 am Confirmed by voice" in look(family, "log")


def test_a_drill_tries_a_script_and_sends_a_reminder_and_an_alert_that_say_it_is_one(family, post):
    add_topic(family)
    assert "would hear:" in set_up(family, "drill", "Dana", sentence=look(family, "drill").field("sentence"))
    assert "An alert is waiting" in signed_in(family, "Ines").get("/care")
    until(family, "10:20")
    assert sorted(name for _, name, words in post.arrived if "drill" in words) == ["Dana", "Gran", "Ines"]
    acknowledge(family, "Dana")
    deliver(family)
    page = look(family, "drill")
    assert all(words in page for words in ("Got through", "No speaker is chosen", "Dana acknowledged it"))


def test_a_refusal_of_one_form_leaves_the_ticks_of_another_as_they_were(family):
    assert submit(family, "medicines", do="unsure", unsure="x" * 30_000).html.count(" checked") == 7
    assert submit(family, "medicines", do="add", time1="08:00", weekday="2").html.count(" checked") == 1


def test_an_open_page_with_buttons_is_not_sent_again_until_it_changes(family):
    medicine(family, "Metformin", "10:30")
    ines = signed_in(family, "Ines")
    today = ines.get(path(family, "today"))
    assert "I saw it taken" in today
    assert ines.get(today.path, params={"seen": today.field("seen")}, headers={"HX-Request": "true"}).status == 204
