from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from benchmarks import recurrence
from benchmarks.homes import public_data
from hearthkeep.errors import Invalid
from hearthkeep.language.recurrence import Recurrence, read_recurrence

LONDON = ZoneInfo("Europe/London")
TUESDAY = datetime(2026, 3, 10, 14, 20, tzinfo=LONDON)


def occurrences(words, most, now=TUESDAY, form="%d %b %H:%M"):
    schedule, found = read_recurrence(words, now, "GB"), []
    while len(found) < most and (now := schedule.after(now)):
        found.append(now.strftime(form))
    return ", ".join(found)


@pytest.mark.parametrize(
    ("words", "spoken"),
    [
        ("weekdays at 7", "every weekday at 7 am"),
        ("mon to fri at 6:45am", "every weekday at 6:45 am"),
        ("Tuesdays and Thursdays at four", "every Tuesday and Thursday at 4 pm"),
        ("every night at 10", "every day at 10 pm"),
        ("every morning and evening", "every day at 8 am and 6 pm"),
        ("twice a day at 8 in the morning and 8 at night", "every day at 8 am and 8 pm"),
        ("every second Tuesday at noon", "every other Tuesday at noon"),
        ("the second Tuesday of the month", "every month on the second Tuesday"),
        ("the last working day of every month at 9am", "every month on the last weekday at 9 am"),
        ("every wednsday", "every Wednesday"),
        ("every half hour", "every 30 minutes"),
        ("hourly from 9 to 5 on weekdays", "every hour from 9 am to 5 pm on weekdays"),
        ("daily at 7 except at the weekend", "every day at 7 am, except on weekends"),
        ("every day next week at 7", "every day at 7 am, starting 16 March, until 22 March"),
        ("Mondays at 7 until June", "every Monday at 7 am, until 31 May"),
    ],
)
def test_a_schedule_is_said_back_as_it_was_understood(words, spoken):
    assert read_recurrence(words, TUESDAY).spoken == spoken


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("every day at 7 until Friday", "11 Mar 07:00, 12 Mar 07:00, 13 Mar 07:00"),
        ("every day at 7 before Friday", "11 Mar 07:00, 12 Mar 07:00"),
        ("every day at 7pm for three days", "10 Mar 19:00, 11 Mar 19:00, 12 Mar 19:00"),
        ("Mondays at 7 for two weeks", "16 Mar 07:00, 23 Mar 07:00"),
        ("every day at 7 for 2 days starting Monday", "16 Mar 07:00, 17 Mar 07:00"),
        ("every day at 7 from Sunday until Monday", "15 Mar 07:00, 16 Mar 07:00"),
        ("every day at 7 except Thursdays, 3 times", "11 Mar 07:00, 13 Mar 07:00, 14 Mar 07:00"),
        ("every day at 7 until Friday except tomorrow", "12 Mar 07:00, 13 Mar 07:00"),
        ("every hour until 5", "10 Mar 15:20, 10 Mar 16:20"),
        ("every 20 minutes for an hour", "10 Mar 14:40, 10 Mar 15:00, 10 Mar 15:20"),
        ("every 8 hours starting tomorrow at 6am, 3 times", "11 Mar 06:00, 11 Mar 14:00, 11 Mar 22:00"),
        ("every other Monday at 7, twice", "16 Mar 07:00, 30 Mar 07:00"),
        ("every Friday night at 1 until Friday", "14 Mar 01:00"),
        ("the 31st of every month at 9, 3 times", "31 Mar 09:00, 30 Apr 09:00, 31 May 09:00"),
    ],
)
def test_counts_ends_and_exceptions_are_honoured(words, expected):
    assert occurrences(words, 10) == expected


@pytest.mark.parametrize(
    "words",
    [
        "",
        "Friday at 7",
        "twice a day",
        "three times a week on Monday and Friday",
        "biweekly",
        "every third Friday",
        "every other weekday",
        "monthly on Tuesday",
        "every March",
        "every day at sunset",
        "every day at 7 except holidays",
        "every day at 7 until I say stop",
        "every day at 7 for ten minutes",
        "Mondays at 4 and Fridays at 5",
        "every 0 minutes",
        "every day at 7 until yesterday",
        "every 30 February",
        "every Monday except Mondays",
        "every day for 5000 times",
    ],
)
def test_what_is_unclear_or_can_never_occur_is_declined(words):
    with pytest.raises(Invalid):
        read_recurrence(words, TUESDAY)


def test_a_schedule_knows_whether_it_has_a_time_of_day():
    has = {words: read_recurrence(words, TUESDAY).has_a_time for words in ("Mondays", "Mondays at 7", "every 2 hours")}
    assert has == {"Mondays": False, "Mondays at 7": True, "every 2 hours": True}


def test_a_time_that_the_clocks_skip_moves_forward_and_fires_once():
    eve = datetime(2026, 3, 28, 12, tzinfo=LONDON)
    assert occurrences("every day at 1:30am and 2:30am", 3, eve) == "29 Mar 02:30, 30 Mar 01:30, 30 Mar 02:30"


def test_a_time_that_the_clocks_repeat_fires_once_while_hours_pass_in_real_time():
    eve = datetime(2026, 10, 25, 0, 30, tzinfo=LONDON)
    assert occurrences("every day at 1:30am", 2, eve, "%d %H:%M %Z") == "25 01:30 BST, 26 01:30 GMT"
    assert occurrences("every hour", 3, eve, "%H:%M %Z") == "01:30 BST, 01:30 GMT, 02:30 GMT"


def test_seven_is_still_seven_after_the_household_moves():
    tokyo = ZoneInfo("Asia/Tokyo")
    moved = Recurrence.from_stored(read_recurrence("every day at 7am", TUESDAY).stored, tokyo)
    assert moved.after(datetime(2026, 4, 1, 12, tzinfo=tokyo)) == datetime(2026, 4, 2, 7, tzinfo=tokyo)


@pytest.mark.parametrize(
    ("words", "expected"), [("every second", "9000-01-01 00:00:01"), ("every 29 February", "9004-02-29 00:00:00")]
)
def test_the_next_occurrence_is_found_without_walking_from_the_start(words, expected):
    found = read_recurrence(words, TUESDAY).after(datetime(9000, 1, 1, tzinfo=LONDON))
    assert f"{found:%Y-%m-%d %H:%M:%S}" == expected


def test_the_public_phrases_are_seldom_declined_and_almost_never_read_wrong():
    folder = public_data("recurrence") or pytest.skip("HEARTHKEEP_TEST_DATA names no folder with recurrence in it")
    verdicts = recurrence.judged(folder)
    right, declined, wrong = (len(verdicts[name]) for name in recurrence.VERDICTS)
    assert wrong / (right + declined + wrong) < 0.03
    assert right / (right + declined + wrong) >= 0.9
