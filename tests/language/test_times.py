from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hearthkeep.errors import Invalid
from hearthkeep.language.times import periods_named, read_time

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
    ],
)
def test_ordinary_words_are_read_in_the_households_zone(words, ahead, meant):
    assert span(read_time(words, NOW, ahead=ahead)) == meant


@pytest.mark.parametrize("words", ["03/04/2026", "2026-13-01", "31 June 2026", "at 25:00", "99999 years ago", "on"])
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
