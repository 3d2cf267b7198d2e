"""The clock starts on Tuesday 10 March 2026, at 10:00 in Chicago."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import holidays
import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from hearthkeep.core.household.household import Household
from hearthkeep.core.rules.calendar import Break, Calendar, holiday_on
from hearthkeep.language.rules.reading import read_rule
from tests.family import PIN, sqlite_only
from tests.features.rules.steps import MUSIC, ruling, set_rule, verdict

JAZZ = "play some jazz"
PLACES = {"America/Chicago": "US", "Europe/London": "GB", "Australia/Lord_Howe": "AU", "America/Santiago": "CL"}
MOMENTS = st.datetimes(datetime(2026, 1, 1), datetime(2040, 1, 1), timezones=st.just(UTC))  # noqa: DTZ001


def household_in(zone, country):
    return Household("", "", ZoneInfo(zone), country, "USD", (), (), "", "")


def test_a_refusal_quotes_the_rule_as_it_was_said(family):
    rule_id = set_rule(family.ines, "No music after half nine on school nights, please")

    found = verdict(family.raj, JAZZ, "2026-03-10T22:00")

    assert found.ruling == "blocked"
    assert found.speech == "That's against a house rule: “No music after half nine on school nights, please.”"
    assert [(each.check, each.detail) for each in found.reasons] == [("rule", found.rules[0].text)]
    assert found.rules[0].id == rule_id
    assert ruling(family.raj, "stop the music", "2026-03-10T22:00") == "allowed"


@sqlite_only
def test_a_school_night_runs_past_midnight_and_follows_the_calendar(family):
    set_rule(family.ines, MUSIC)
    expected = {
        "2026-03-10T21:29": "allowed",
        "2026-03-10T21:30": "blocked",
        "2026-03-13T05:59": "blocked",  # Thursday night
        "2026-03-13T06:00": "allowed",
        "2026-03-13T23:00": "allowed",  # Friday night
        "2026-03-15T01:00": "allowed",  # Saturday night, though it is Sunday
        "2026-03-15T23:00": "blocked",
        "2026-05-24T23:00": "allowed",  # the night before Memorial Day
        "2026-05-25T01:00": "allowed",
        "2026-05-25T23:00": "blocked",
    }
    assert {at: ruling(family.raj, JAZZ, at) for at in expected} == expected


@settings(max_examples=500)
@given(MOMENTS, st.sampled_from(sorted(PLACES)), st.integers(-20, 20), st.integers(0, 20))
def test_school_nights_hold_at_any_moment_in_any_place(moment, zone, break_starts, break_lasts):
    local = moment.astimezone(ZoneInfo(zone))
    first = local.date() + timedelta(break_starts)
    off = Break(first, first + timedelta(break_lasts))
    calendar = Calendar(household_in(zone, PLACES[zone]), frozenset(range(5)), (off,))

    morning = local.date() + timedelta(local.hour >= 12)
    is_late = not time(6) <= local.time() < time(21, 30)
    closed = morning in holidays.country_holidays(PLACES[zone]) or off.first_day <= morning <= off.last_day
    expected = is_late and morning.weekday() < 5 and not closed

    assert read_rule(MUSIC, {}, "USD").schedule.holds(local, calendar.kinds_of) == expected


@sqlite_only
@pytest.mark.parametrize(("evening", "hours"), [("2026-03-07", 7), ("2026-10-31", 9), ("2026-06-06", 8)])
def test_a_night_is_as_long_as_the_wall_clock_makes_it(family, evening, hours):
    set_rule(family.ines, "no music after 10 on Saturday nights")
    start = datetime.fromisoformat(f"{evening}T21:00").replace(tzinfo=family.household.zone).astimezone(UTC)
    blocked = [n for n in range(24) if ruling(family.raj, JAZZ, start + timedelta(minutes=30 * n)) == "blocked"]
    assert blocked == list(range(2, 2 + 2 * hours))


@sqlite_only
def test_an_exception_for_tonight_ends_with_the_night_whenever_it_is_made(family, clock):
    rule_id = set_rule(family.ines, "no music")

    @settings(max_examples=30, suppress_health_check=[HealthCheck.too_slow])
    @given(MOMENTS)
    @example(datetime(2026, 3, 8, 4, tzinfo=UTC))  # the night on which the clocks go forward
    @example(datetime(2026, 11, 1, 7, 30, tzinfo=UTC))  # the second 1:30 am
    def check(moment):
        clock.now = moment
        until = datetime.fromisoformat(family.raj.call("allow_exception", rule_id=rule_id, until="tonight").until)
        assert until.time() == time(6)
        assert timedelta() < until - moment <= timedelta(hours=25)
        tried = (moment, until - timedelta(microseconds=1), until)
        assert [ruling(family.milo, JAZZ, at) for at in tried] == ["allowed", "allowed", "blocked"]

    check()


@sqlite_only
def test_an_exception_lasts_as_long_as_was_said(family, clock):
    rule_id = set_rule(family.ines, MUSIC)
    clock.advance(hours=11)
    ends = {
        "just for tonight": "2026-03-11T06:00",
        "11": "2026-03-10T23:00",
        "until 11 pm": "2026-03-10T23:00",
        "midnight": "2026-03-11T00:00",
        "for an hour": "2026-03-10T22:00",
        "Thursday": "2026-03-13T06:00",
        "2026-03-11T00:00": "2026-03-11T00:00",
        "now": "2026-03-10T21:00",
    }
    lifted = {words: family.ines.call("allow_exception", rule_id=rule_id, until=words) for words in ends}
    assert {words: reply.until[:16] for words, reply in lifted.items()} == ends
    assert ruling(family.raj, JAZZ, "2026-03-10T22:00") == "blocked"
    for words in ("yesterday", "whenever", "2031-01-01", "."):
        assert family.ines.call("allow_exception", rule_id=rule_id, until=words).status == "invalid"


@sqlite_only
def test_a_voice_that_is_not_identified_is_bound_by_any_rule_that_might_be_theirs(family):
    set_rule(family.ines, "the kids can't play games before 4")
    set_rule(family.ines, "guests can't play music")
    voices = [family.milo, family.kitchen, family.kitchen.saying("Raj"), family.kitchen.saying("Raj", PIN), family.dana]

    assert [ruling(voice, "play a game") == "blocked" for voice in voices] == [True, True, True, False, False]
    assert [ruling(voice, JAZZ) == "blocked" for voice in voices] == [False, True, True, False, False]
    assert "can't tell who is speaking" in verdict(family.kitchen, JAZZ).speech


@sqlite_only
def test_a_spending_rule_goes_by_the_price_and_is_unsure_without_one(family):
    set_rule(family.ines, "never spend more than $50 without asking")
    prices = {"50": "allowed", "50.01": "needs_approval", None: "unsure", "£20": "unsure"}

    assert {price: ruling(family.raj, "buy a kettle", amount=price) for price in prices} == prices
    assert verdict(family.raj, "buy a kettle").needs_amount
    assert ruling(family.raj, "turn on the lights") == "allowed"


@sqlite_only
def test_a_limit_on_one_thing_covers_buying_it_and_nothing_else(family):
    set_rule(family.ines, "don't spend more than $10 on games")
    set_rule(family.ines, "no takeaway over $30")
    requests = {"buy a board game": "blocked", "order a takeaway": "blocked", "buy a kettle": "allowed"}

    assert {request: ruling(family.raj, request, amount="40") for request in requests} == requests
    assert ruling(family.raj, "play a game") == "allowed"


@sqlite_only
def test_a_request_with_a_price_is_spending_whatever_its_words(family):
    set_rule(family.ines, "the kids can't buy anything without permission")
    assert ruling(family.milo, "the usual from Luigi's", amount="12") == "needs_approval"


@sqlite_only
def test_of_several_rules_the_strictest_wins_and_all_are_listed(family):
    texts = ["never spend more than $50 without asking", "no deliveries on Sundays", "no music"]
    for text in texts:
        set_rule(family.ines, text)

    found = verdict(family.raj, "order a takeaway", "2026-03-15T18:00", "60")

    assert (found.ruling, [reason.detail for reason in found.reasons]) == ("blocked", [texts[1], texts[0]])


def test_a_country_whose_holidays_are_not_known_has_none():
    assert holiday_on(household_in("UTC", "US"), date(2026, 12, 25)) == "Christmas Day"
    assert holiday_on(household_in("UTC", "ZZ"), date(2026, 12, 25)) is None
