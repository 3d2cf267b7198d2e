from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import dates
from hearthkeep.language.times import Period, durations_in, read_time, spoken_period, times_in
from hearthkeep.language.times.lexicon import ENTRIES
from hearthkeep.language.vocabulary import WEEKDAYS

# Among these the clocks change at midnight, by half an hour, in the southern summer, and never.
CHANGES = {
    "Europe/London": ["2026-03-29", "2026-10-25"],
    "America/Chicago": ["2026-03-08", "2026-11-01"],
    "America/Santiago": ["2026-04-05", "2026-09-06"],
    "America/Havana": ["2026-03-08", "2026-11-01"],
    "Australia/Lord_Howe": ["2026-04-05", "2026-10-04"],
    "Asia/Kathmandu": ["2027-01-01", "2028-02-29"],
}
WORDS = sorted({phrase for phrase, _, _ in ENTRIES})
JOINTS = (
    "on at in the of from to and every next last between ago for was , . - / 0 3 12 31 2026 9999 3:30 3/4 1st".split()
)

patient = settings(deadline=None)


@st.composite
def moments(draw):
    """Mostly within two days of a change of the clocks, and often within a minute of midnight."""
    zone = draw(st.sampled_from(sorted(CHANGES)))
    midnight = datetime.fromisoformat(draw(st.sampled_from(CHANGES[zone]))).replace(tzinfo=ZoneInfo(zone))
    minutes = draw(st.integers(-1, 1) | st.integers(-2880, 2880) | st.integers(-(10**6), 10**6))
    return (midnight.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(midnight.tzinfo)


def only(text, now, **options):
    (when,) = times_in(text, now, **options)
    return when


def exists(moment):
    return moment.astimezone(UTC).astimezone(moment.tzinfo).time() == moment.time()


@patient
@given(moments())
def test_yesterday_today_and_tomorrow_meet_and_today_holds_the_present(now):
    yesterday, today, tomorrow = (only(word, now).period.instants for word in ("yesterday", "today", "tomorrow"))
    assert yesterday[1] == today[0] <= now.timestamp() < today[1] == tomorrow[0]


@patient
@given(moments(), st.integers(1, 200))
def test_hours_pass_in_real_time_and_days_on_the_calendar(now, count):
    assert only(f"in {count} hours", now).period.start.timestamp() - now.timestamp() == count * 3600
    assert only(f"in {count} days", now).period.start.date() - now.date() == timedelta(count)


@patient
@given(moments(), st.sampled_from(WEEKDAYS))
def test_the_tense_puts_a_weekday_within_a_week_on_its_side(now, weekday):
    came, comes = (only(f"she {verb} on {weekday}", now).period.start.date() for verb in ("came", "comes"))
    assert WEEKDAYS[came.weekday()] == WEEKDAYS[comes.weekday()] == weekday
    assert 1 <= (now.date() - came).days <= 7 and 1 <= (comes - now.date()).days <= 7


@patient
@given(moments(), st.integers(0, 9), st.sampled_from([0, 15, 30, 45]))
def test_a_clock_time_is_kept_unless_the_clocks_skip_it_and_then_it_moves_forward(now, hour, minute):
    asked = datetime.combine(now.date() + timedelta(1), time(hour, minute), now.tzinfo)
    start = only(f"tomorrow at {hour:02}:{minute:02}", now).period.start
    assert exists(start)
    assert start == asked if exists(asked) else timedelta() < start - asked <= timedelta(hours=1)


@patient
@given(moments())
def test_a_daily_time_stays_on_the_wall_clock(now):
    week = read_time("this week", now)
    found = only("every day at 7:30 am", now).during(week)
    assert [(each.start.weekday(), each.start.time()) for each in found] == [(day, time(7, 30)) for day in range(7)]


@patient
@given(moments(), st.sampled_from(["in 3 days at 4 pm", "next week", "next month", "in 40 days", "next weekend"]))
def test_what_is_said_back_reads_as_the_same_time(now, text):
    when = only(text, now)
    assert read_time(spoken_period(when.period, when.grain, now), now, ahead=True) == when.period


@settings(deadline=None, max_examples=300)
@given(moments(), st.lists(st.sampled_from(WORDS) | st.sampled_from(JOINTS) | st.text(max_size=4), max_size=12))
def test_any_text_gives_times_that_are_in_order_and_can_be_said(now, words):
    text, reached = " ".join(words), 0
    durations_in(text)
    for when in times_in(text, now):
        assert reached <= when.span[0] < when.span[1] <= len(text)
        assert when.period.instants[0] <= when.period.instants[1]
        assert spoken_period(when.period, when.grain, now)
        when.during(Period(now, now + timedelta(40)))
        reached = when.span[1]


@pytest.mark.parametrize("piece", ["at 3 ", "the day after ", "1 day ", "monday to ", "1-", "9", "until ", "水曜日 1"])
def test_a_long_and_repetitive_text_is_read_to_its_end(piece):
    now = datetime(2026, 6, 10, tzinfo=UTC)
    text = piece * (20_000 // len(piece)) + " 31 February. Tomorrow."
    assert times_in(text, now)[-1].period.start.day == 11


def test_nine_in_ten_of_the_public_cases_are_read_right():
    folder = dates.specifications() or pytest.skip("HEARTHKEEP_TEST_DATA names no folder with Recognizers-Text in it")
    assert dates.share_right([dates.score(folder, name) for name in dates.SINGLE]) >= 0.9
