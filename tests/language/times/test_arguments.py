from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthkeep.errors import Invalid
from hearthkeep.language.times import durations_in, periods_named, read_duration, read_time

# A Tuesday, two days after the clocks went forward.
NOW = datetime(2026, 3, 10, 10, 0, tzinfo=ZoneInfo("America/Chicago"))


def span(period):
    return f"{period.start:%Y-%m-%d %H:%M} {period.end:%Y-%m-%d %H:%M}".replace(" 00:00", "")


@pytest.mark.parametrize(
    ("words", "ahead", "meant"),
    [
        ("2026-03-03", False, "2026-03-03 2026-03-04"),
        ("2026-03-03T21:30", False, "2026-03-03 21:30 2026-03-03 21:30"),
        ("Yesterday", False, "2026-03-09 2026-03-10"),
        ("tomorrow at 3pm", True, "2026-03-11 15:00 2026-03-11 15:00"),
        ("Friday", False, "2026-03-06 2026-03-07"),
        ("until Friday", True, "2026-03-13 2026-03-14"),
        ("last Tuesday", False, "2026-03-03 2026-03-04"),
        ("next Tuesday", False, "2026-03-17 2026-03-18"),
        ("last week", False, "2026-03-02 2026-03-09"),
        ("last month", False, "2026-02-01 2026-03-01"),
        ("three days ago", False, "2026-03-07 10:00 2026-03-07 10:00"),
        ("72 hours ago", False, "2026-03-07 09:00 2026-03-07 09:00"),
        ("in a week", True, "2026-03-17 10:00 2026-03-17 10:00"),
        ("the 3rd of April", False, "2025-04-03 2025-04-04"),
        ("April 3", True, "2026-04-03 2026-04-04"),
        ("29 Feb", True, "2028-02-29 2028-03-01"),
        ("May 2023", False, "2023-05-01 2023-06-01"),
        ("2024", False, "2024-01-01 2025-01-01"),
        ("now", False, "2026-03-10 10:00 2026-03-10 10:00"),
        ("day", False, "2026-03-10 2026-03-11"),
        ("week", False, "2026-03-09 2026-03-16"),
        ("month", False, "2026-03-01 2026-04-01"),
        ("year", False, "2026-01-01 2027-01-01"),
        ("Tuesday", True, "2026-03-10 2026-03-11"),
        ("march", False, "2026-03-01 2026-04-01"),
        ("the past week", False, "2026-03-03 2026-03-11"),
        ("the last 10 days", False, "2026-02-28 2026-03-11"),
        ("this weekend", True, "2026-03-14 2026-03-16"),
        ("this weekend", False, "2026-03-07 2026-03-09"),
        ("last spring", False, "2025-03-01 2025-06-01"),
        ("since Monday", False, "2026-03-09 2026-03-10 10:00"),
        ("1 to 7 March", False, "2026-03-01 2026-03-08"),
        ("from Monday to Wednesday", False, "2026-03-02 2026-03-05"),
        ("from Monday to Wednesday", True, "2026-03-16 2026-03-19"),
        ("28 December to 3 January", False, "2025-12-28 2026-01-04"),
        ("2026-03", False, "2026-03-01 2026-04-01"),
        ("2026-03-01/2026-03-07", False, "2026-03-01 2026-03-08"),
        ("2026-03-01 to 2026-03-07", False, "2026-03-01 2026-03-08"),
        ("2026-W10", False, "2026-03-02 2026-03-09"),
        ("2026-03-03T21:30:00Z", False, "2026-03-03 15:30 2026-03-03 15:30"),
        ("2026-03-03T09:00/2026-03-04T10:00", False, "2026-03-03 09:00 2026-03-04 10:00"),
        ("2026-03-08T02:30", False, "2026-03-08 03:30 2026-03-08 03:30"),
        ("for two weeks", True, "2026-03-24 10:00 2026-03-24 10:00"),
        ("the 3rd", True, "2026-04-03 2026-04-04"),
        ("until next week", True, "2026-03-16 2026-03-23"),
    ],
)
def test_ordinary_words_are_read_in_the_households_zone(words, ahead, meant):
    assert span(read_time(words, NOW, ahead=ahead)) == meant


@pytest.mark.parametrize(
    "words", ["03/04/2026", "2026-13-01", "31 June 2026", "at 25:00", "99999 years ago", "on", "", "every Tuesday"]
)
def test_what_is_unclear_or_impossible_is_not_guessed(words):
    with pytest.raises(Invalid, match="as a time"):
        read_time(words, NOW)


@given(
    st.lists(st.sampled_from("last next in 3 99 0 days ago at pm may 2026 - : friday of".split()) | st.text(max_size=4))
)
def test_any_words_are_a_period_or_a_sentence(words):
    try:
        period = read_time(" ".join(words), NOW)
    except Invalid as refusal:
        assert "as a time" in str(refusal)
    else:
        assert period.start <= period.end


def test_a_question_names_its_dates_and_may_is_not_always_a_month():
    named = periods_named("May I ask what we did on October 13, 2023, or in June?", NOW)
    assert list(map(span, named)) == ["2023-10-13 2023-10-14", "2025-06-01 2025-07-01"]


def test_a_question_names_only_dates_of_the_calendar():
    assert list(map(span, periods_named("What did we do last week, or in July 2023?", NOW))) == [
        "2023-07-01 2023-08-01"
    ]


def test_the_country_settles_the_order_of_day_and_month():
    assert [read_time("03/04/2026", NOW, country=country).start.month for country in ("US", "GB")] == [3, 4]


@pytest.mark.parametrize(
    ("words", "minutes"),
    [
        ("an hour and a half", 90),
        ("90 mins", 90),
        ("1h30m", 90),
        ("1.5 hours", 90),
        ("for two and a half hours", 150),
        ("three quarters of an hour", 45),
        ("half an hour", 30),
        ("Twenty-five minutes.", 25),
        ("a hundred and twenty seconds", 2),
        ("2 hours and 5 minutes", 125),
        ("a fortnight", 14 * 24 * 60),
    ],
)
def test_a_length_of_time_is_read_in_words_or_figures(words, minutes):
    assert read_duration(words) == timedelta(minutes=minutes)


@pytest.mark.parametrize("words", ["", "soon", "5", "Tuesday", "an hour of piano", "-5 minutes"])
def test_what_is_no_length_of_time_is_refused(words):
    with pytest.raises(Invalid, match="as a length of time"):
        read_duration(words)


def test_lengths_of_time_are_found_in_a_sentence():
    found = durations_in("Boil the 2 eggs for 7 minutes, then cool them for half an hour")
    assert found == [timedelta(minutes=7), timedelta(minutes=30)]
