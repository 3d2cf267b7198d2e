"""The clock starts on Tuesday 10 March 2026, at 10:00 in Chicago."""

import pytest

from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.rules.steps import MUSIC, ruling, set_rule

JAZZ = "play some jazz"


@pytest.fixture
def ines(family):
    return signed_in(family, "Ines")


@sqlite_only
def test_a_rule_in_words_is_read_back_before_it_is_saved(ines):
    read_back = ines.post("/rules/new", text=MUSIC)
    assert "from 9:30 pm until 6 am on school nights" in read_back
    assert "No house rules yet" in ines.get("/rules")

    saved = ines.post("/rules/new", text=MUSIC, confirmation=read_back.field("confirmation"))
    assert (saved.path, MUSIC in saved) == ("/rules", True)


@sqlite_only
def test_unclear_words_stay_in_the_box_beside_a_link_to_the_form(ines):
    page = ines.post("/rules/new", text="no TV upstairs, ever")
    assert (page.status, "no TV upstairs, ever" in page, page.link("form")) == (422, True, "/rules/form")


@sqlite_only
def test_the_form_makes_the_rule_that_words_would(family, ines):
    page = ines.post("/rules/form", kind="music", who="everyone", days="school_eve", **{"from": "21:30"})
    assert "No music for anyone from 9:30 pm until 6 am on school nights." in page
    assert family.raj.call("set_rule", text=MUSIC).already_set

    ines.post("/rules/form", limit="20", who=family.household.member("Milo").id, ask="yes")
    assert ruling(family.milo, "buy a kite", amount="25") == "needs_approval"


@sqlite_only
def test_a_form_that_is_filled_in_wrongly_saves_nothing(family, ines):
    wrong = [
        {"who": "everyone"},
        {"kind": "music"},
        {"kind": "music", "who": "nobody"},
        {"kind": "music", "who": "everyone", "from": "late"},
        {"kind": "music", "who": "everyone", "from": "10:00", "until": "10:00"},
        {"limit": "lots", "who": "everyone"},
        {"topic": "TV until homework is done", "who": "everyone"},
        {"topic": "TV on Sundays", "who": "everyone"},
        {"topic": "games over $5", "who": "everyone"},
    ]
    assert [ines.post("/rules/form", **fields).status for fields in wrong] == [422] * len(wrong)
    assert family.ines.call("list_rules").rules == []


@sqlite_only
def test_an_exception_is_made_and_ended_and_the_rule_removed(family, ines):
    rule_id = set_rule(family.raj, "no music")

    assert "Lifted by Ines until 6:00 am tomorrow" in ines.post("/rules", do="tonight", rule=rule_id)
    assert ruling(family.milo, JAZZ) == "allowed"
    ines.post("/rules", do="end", rule=rule_id)
    assert ruling(family.milo, JAZZ) == "blocked"
    assert "No house rules yet" in ines.post(f"/rules/{rule_id}", do="remove")


@sqlite_only
def test_a_request_can_be_tried_as_anyone_at_any_time(family, ines):
    set_rule(family.ines, "the kids can't play games before 4")
    milo, raj = (family.household.member(name).id for name in ("Milo", "Raj"))

    def tried(speaker, at=""):
        return ines.post("/rules", do="test", request="play a game", speaker=speaker, at=at)

    assert "No. For Milo, today" in tried(milo)
    assert "Yes. For Milo, Saturday 14 March at 5 pm" in tried(milo, "Saturday 5 pm")
    assert "Yes. For Raj" in tried(raj)
    assert "No. For an unknown voice" in tried("guest")
    assert tried(milo, "some time").status == 422
    assert signed_in(family, "Dana").post("/rules", do="test", request="play a game", speaker=milo).status == 422


def test_the_calendar_decides_which_nights_are_school_nights(family, ines):
    set_rule(family.ines, MUSIC)

    def is_quiet(evening):
        return ruling(family.raj, JAZZ, f"{evening}T22:00") == "blocked"

    ines.post("/rules/calendar", do="add", first="2026-03-16", last="2026-03-20")
    assert [is_quiet(f"2026-03-{day}") for day in (12, 15, 19, 22)] == [True, False, False, True]
    ines.post("/rules/calendar", do="remove", first="2026-03-16", last="2026-03-20")
    assert is_quiet("2026-03-15")

    assert [is_quiet("2026-03-13"), is_quiet("2026-04-19")] == [False, True]
    assert "Patriots' Day" in ines.post("/rules/calendar", do="week", weekday=list("012345"), region="MA")
    assert [is_quiet("2026-03-13"), is_quiet("2026-04-19")] == [True, False]
    ines.post("/rules/calendar", do="open", day="2026-04-20")
    assert is_quiet("2026-04-19")


@sqlite_only
def test_the_calendar_refuses_dates_that_make_no_break(ines):
    for first, last in [("2026-04-02", "2026-04-01"), ("2026-04-01", "2028-04-01"), ("2025-04-01", ""), ("soon", "")]:
        assert ines.post("/rules/calendar", do="add", first=first, last=last).status == 422
    assert ines.post("/rules/calendar", do="week", region="Narnia").status == 422


@sqlite_only
def test_a_child_can_read_the_rules_and_change_nothing(family):
    rule_id, milo = set_rule(family.ines, MUSIC), signed_in(family, "Milo")
    changes = [
        ("/rules", {"do": "tonight", "rule": rule_id}),
        (f"/rules/{rule_id}", {"do": "remove"}),
        ("/rules/new", {"text": "no TV"}),
        ("/rules/form", {"kind": "tv", "who": "adults"}),
        *(("/rules/calendar", {"do": do, "first": "2026-03-11"}) for do in ("add", "remove", "week", "open")),
    ]
    assert MUSIC in milo.get("/rules")
    assert [milo.post(path, **fields).status for path, fields in changes] == [403] * len(changes)
