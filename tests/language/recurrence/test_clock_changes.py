from contextlib import suppress
from datetime import UTC, datetime, time
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hearthkeep.errors import Invalid
from hearthkeep.language.recurrence import Recurrence, read_recurrence, reminder_in, split_timing
from tests.language.times.test_properties import exists, moments

CLOCKS = st.builds(time, st.sampled_from([23, 0, 1, 2, 3, 7]), st.sampled_from([0, 15, 30, 59]))
SCHEDULES = [
    "every other Sunday at 1:30am",
    "weekends at midnight",
    "every 90 minutes",
    "every hour from 10pm to 4am",
    "every day at 12am for 3 days",
    "every 5 hours on Sundays, 4 times",
    "the last day of every month at 2:30am except in May",
]
PIECES = """
every, every other, each, day, week, month, year, hour, minutes, Monday, weekdays, March, 0, 2, 7, 31, 9999, 1.5, 31st,
last, at, in, on, of, the, and, for, from, to, until, except, starting, times, twice a, pm, tomorrow, tonight, night,
now, remind me, play, turn on, set a timer, 2:30, 2026-02-30, Easter, half, ago, ., every day at 7, every hour
"""


def first(count, schedule, moment):
    found = []
    while len(found) < count and (moment := schedule.after(moment)):
        found.append(moment)
    return found


@given(moments(), CLOCKS)
def test_a_daily_time_fires_once_on_each_day_and_moves_only_where_it_does_not_exist(now, clock):
    found = first(5, read_recurrence(f"every day at {clock:%H:%M}", now), now)
    assert 0 < found[0].timestamp() - now.timestamp() <= 25 * 3600
    assert [(b.date() - a.date()).days for a, b in pairwise(found)] == [1] * 4
    for each in found:
        wanted = datetime.combine(each.date(), clock, now.tzinfo)
        assert each.timestamp() == wanted.timestamp()
        assert (each.time() == clock) == exists(wanted)


@given(moments(), st.integers(1, 30))
def test_hours_pass_in_real_time(now, hours):
    found = first(30, read_recurrence(f"every {hours} hours", now), now)
    assert [b.timestamp() - a.timestamp() for a, b in pairwise([now, *found])] == [hours * 3600] * 30


@given(moments(), CLOCKS, st.integers(1, 6))
def test_a_count_is_kept_exactly(now, clock, count):
    assert len(first(9, read_recurrence(f"every day at {clock:%H:%M}, {count} times", now), now)) == count


@given(moments(), st.sampled_from(SCHEDULES), st.floats(0, 0.99))
def test_a_stored_schedule_gives_the_same_next_occurrence_from_any_moment_before_it(now, words, share):
    schedule = read_recurrence(words, now)
    stored = Recurrence.from_stored(schedule.stored, now.tzinfo)
    assert stored.spoken == schedule.spoken
    for a, b in pairwise(each.astimezone(UTC) for each in [now, *first(6, schedule, now)]):
        assert a < b == stored.after(a + (b - a) * share).astimezone(UTC)


@given(moments(), st.integers(1, 12))
def test_a_bare_hour_is_within_a_day_and_on_the_dial(now, hour):
    at = split_timing(f"lights off at {hour}", now).at
    assert 0 < at.timestamp() - now.timestamp() <= 25 * 3600
    assert at.hour % 12 == hour % 12 or not exists(at.replace(hour=at.hour - 1))


@settings(max_examples=300)
@given(moments(), st.lists(st.sampled_from([piece.strip() for piece in PIECES.split(",")]), max_size=8))
def test_any_jumble_is_declined_or_due_in_the_future(now, pieces):
    with suppress(Invalid):
        timed = split_timing(" ".join(pieces), now)
        assert timed.at.timestamp() > now.timestamp() if timed.at else not timed.recurrence
        assert not timed.recurrence or timed.recurrence.spoken.startswith("every")
        assert reminder_in(timed.request) != ""


@pytest.mark.parametrize("piece", ["every day ", "monday and ", "at 7 ", "first, ", "please ", "except may "])
def test_a_long_and_repetitive_request_is_read_to_its_end(piece):
    with pytest.raises(Invalid):
        split_timing(piece * (1000 // len(piece)) + "lights on at 25:00", datetime(2026, 6, 10, tzinfo=UTC))
