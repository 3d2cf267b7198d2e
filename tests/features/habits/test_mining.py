import random
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from benchmarks import routines as benchmark
from hearthkeep.features.habits.chart import bar_of
from hearthkeep.features.habits.mining import Sighting, mine
from hearthkeep.features.habits.windows import EVERY_DAY, WEEKDAYS, WEEKENDS
from hearthkeep.features.habits.wording import evidence

ZONE = ZoneInfo("America/Chicago")
# The clocks went forward on 8 March.
TODAY = date(2026, 3, 18)


def seen(clock_time, days=EVERY_DAY, ago=range(1, 57), spread=8, what="kettle", where=""):
    chance, usual = random.Random(clock_time), time.fromisoformat(clock_time)
    moments = (datetime.combine(TODAY - timedelta(n), usual, ZONE) for n in ago)
    kept = (at for at in moments if at.weekday() in days)
    return [Sighting(what, at + timedelta(minutes=chance.uniform(-spread, spread)), where) for at in kept]


def test_a_routine_comes_with_its_evidence_and_its_usual_place():
    mostly = seen("07:10", WEEKDAYS, [n for n in range(3, 57) if n not in (7, 14)], 2, where="kitchen")
    (routine,) = mine(mostly + seen("07:10", ago=[1, 2], spread=0, where="study"), TODAY)
    assert (
        evidence(routine, routine.where, TODAY) == "18 of the last 20 weekdays, around 7:10 am, usually in the kitchen"
    )


def test_the_clock_on_the_wall_counts_across_daylight_saving():
    (routine,) = mine(seen("07:10", ago=range(1, 21), spread=1), TODAY)
    assert (routine.held, routine.of, routine.usual) == (20, 20, 7 * 60 + 10)
    assert routine.window.end - routine.window.start <= 30


def test_a_window_may_cross_midnight_and_last_nights_is_no_miss_yet():
    (routine,) = mine(seen("23:55", spread=40), TODAY)
    assert routine.held == routine.of >= 27
    assert [start for start, _ in bar_of(routine).spans] == [pytest.approx(96, abs=2), 0]


@pytest.mark.parametrize("days", [WEEKDAYS, WEEKENDS, {1}, {1, 3}, {0, 2, 4}, {0, 1, 2, 3}, {6, 0, 1, 2, 3}])
def test_a_routine_claims_only_the_days_on_which_it_happens(days):
    assert [routine.window.days for routine in mine(seen("19:00", days), TODAY)] == [days]


def test_one_sensor_may_have_several_routines():
    found = mine(seen("07:00", WEEKDAYS) + seen("09:30", WEEKENDS) + seen("21:00"), TODAY)
    assert [(round(each.usual / 30) / 2, each.window.days) for each in found] == [
        (7, WEEKDAYS),
        (9.5, WEEKENDS),
        (21, EVERY_DAY),
    ]


def test_a_few_days_are_no_routine_and_a_week_can_be():
    assert mine(seen("07:10", ago=range(1, 5), spread=0), TODAY) == mine([], TODAY) == []
    assert len(mine(seen("07:10", ago=range(1, 8)), TODAY)) == 1


def test_a_routine_fades_when_it_stops_while_the_home_carries_on():
    others = seen("12:00", what="radio")
    assert len(mine(seen("07:10", ago=range(3, 57)) + others, TODAY)) == 2
    assert [each.what for each in mine(seen("07:10", ago=range(5, 57)) + others, TODAY)] == ["radio"]


@pytest.mark.parametrize("minutes", [5, 45, 60])
def test_a_sensor_that_reports_round_the_clock_has_no_routine(minutes):
    start = datetime.combine(TODAY - timedelta(28), time(), ZONE)
    assert mine((Sighting("meter", start + timedelta(minutes=m)) for m in range(0, 28 * 1440, minutes)), TODAY) == []


def test_routines_are_found_amid_stray_events_and_few_are_made_up():
    found, held, false = benchmark.simulated(homes=5)
    assert (found >= 0.7, held >= 0.8, false <= 0.25) == (True, True, True)


@pytest.mark.parametrize("log", benchmark.LOGS.values())
def test_a_real_homes_routines_go_on_to_hold_and_random_times_seldom_give_any(log):
    folder = benchmark.real_home() or pytest.skip("HEARTHKEEP_TEST_DATA holds no ordonez_adl")
    sightings = benchmark.sightings_in(folder / log)
    score = benchmark.score(sightings)
    assert len(score.held) >= 4
    assert score.widest <= 180
    assert score.mean >= 0.75
    assert benchmark.false_alarms(sightings) <= 10
