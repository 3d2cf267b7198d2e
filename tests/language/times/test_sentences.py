from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from hearthkeep.language.times import Edge, Grain, Period, Repeats, spoken_period, times_in

LONDON = ZoneInfo("Europe/London")


def at(written):
    return datetime.fromisoformat(written).replace(tzinfo=LONDON)


# A Wednesday.
NOW = at("2026-06-10 10:00")


def only(text, now=NOW, country="GB", **options):
    (when,) = times_in(text, now, country=country, **options)
    return when


def said(when, now=NOW):
    return spoken_period(when.period, when.grain, now)


def starts(periods):
    return [f"{period.start:%Y-%m-%d %H:%M}".removesuffix(" 00:00") for period in periods]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("The plumber came on Tuesday", "yesterday, Tuesday 9 June"),
        ("The plumber comes on Tuesday", "on Tuesday 16 June"),
        ("What did I say on Monday?", "on Monday 8 June"),
        ("What is on on Monday?", "on Monday 15 June"),
        ("Mum said the parcel arrives on Tuesday", "on Tuesday 16 June"),
        ("I booked the dentist for Tuesday", "on Tuesday 16 June"),
        ("I've got the dentist on Tuesday", "on Tuesday 16 June"),
        ("I bought milk and eggs on Monday", "on Monday 8 June"),
        ("Will came on Monday", "on Monday 8 June"),
        ("The plumber called and is coming on Tuesday", "on Tuesday 16 June"),
        ("The frozen peas expire on Friday", "on Friday 12 June"),
        ("The shopping gets delivered on Sunday", "on Sunday 14 June"),
        ("Camp is Monday to Friday 9 to 5", "from Monday 15 June at 9 am to Friday 19 June at 5 pm"),
        ("vet on sat", "on Saturday 13 June"),
        ("On Tuesday the plumber comes at 3", "on Tuesday 16 June at 3 pm"),
        ("tomorrow at 3 dentist", "tomorrow, Thursday 11 June, at 3 pm"),
        ("Tea tomorrow at 4 Elm Road", "tomorrow, Thursday 11 June"),
        ("tomorrow between two and four", "tomorrow, Thursday 11 June, between 2 and 4 pm"),
        ("11-1pm on Saturday", "on Saturday 13 June between 11 am and 1 pm"),
        ("dentist at ten to three tomorrow", "tomorrow, Thursday 11 June, at 2:50 pm"),
        ("open from ten to three", "today, Wednesday 10 June, between 10 am and 3 pm"),
        ("half ten", "today, Wednesday 10 June, at 10:30 am"),
        ("quarter past three", "today, Wednesday 10 June, at 3:15 pm"),
        ("three thirty", "today, Wednesday 10 June, at 3:30 pm"),
        ("Dinner is at 7", "today, Wednesday 10 June, at 7 pm"),
        ("I'll be back at 7", "today, Wednesday 10 June, at 7 pm"),
        ("The match is today at 8", "today, Wednesday 10 June, at 8 pm"),
        ("Set an alarm for six in the morning", "tomorrow, Thursday 11 June, at 6 am"),
        ("in twenty minutes", "today, Wednesday 10 June, at 10:20 am"),
        ("Friday night at 1", "on Saturday 13 June at 1 am"),
        ("last night", "yesterday, Tuesday 9 June, between 6 pm and 6 am"),
        ("the third of november", "on Tuesday 3 November"),
        ("the twenty first", "on Sunday 21 June"),
        ("june eleventh twenty twenty five at noon", "on Wednesday 11 June 2025 at noon"),
        ("a week on Tuesday", "on Tuesday 23 June"),
        ("the day after tomorrow", "on Friday 12 June"),
        ("in a fortnight", "on Wednesday 24 June"),
        ("Christmas Eve", "on Thursday 24 December"),
        ("the Friday before Christmas", "on Friday 18 December"),
        ("Easter 2027", "on Sunday 28 March 2027"),
        ("Diwali", "on Sunday 8 November"),
        ("the last Monday in August", "on Monday 31 August"),
        ("Friday next week", "on Friday 19 June"),
        ("next week", "in the week of 15 June"),
        ("this weekend", "from 13 to 14 June"),
        ("We are away 28 June to 3 July", "from 28 June to 3 July"),
        ("We were away 3-7 March", "from 3 to 7 March"),
        ("30 December to 2 January", "from 30 December 2026 to 2 January 2027"),
        ("from Monday at 3 to Wednesday at 5", "from Monday 15 June at 3 pm to Wednesday 17 June at 5 pm"),
        ("In March swimming starts again", "in March 2027"),
        ("We moved last spring", "in spring 2026"),
        ("We moved two years ago", "in 2024"),
    ],
)
def test_a_household_sentence_is_read_and_said_back(text, meant):
    assert said(only(text)) == meant


@pytest.mark.parametrize(
    "text",
    """bus 41; size 11; locker code 2024; May is vegan; April's teacher; I may go; march; sat on the sun lounger;
    one scoop; 1/2 cup; spring onions; a fall; second drawer; at 14 Elm Road; at 4 Rose Lane; 07700 900412;
    the oven at 180; it is in May's room; these 2 may help; I gave June 5 pounds; Milo got 9/20 in spelling;
    the Christmas tree is in the loft; on the second floor; she came in 3rd; we won by 2; kids aged from 3 to 5;
    the password is sun12may; at £3.50; one day; the last day of school; Milo is 7 years old; good morning;
    a filter of 16 by 2; 0001-01-01T00:00; 9999-12-31;
    Milo is vegan now; open 24/7; on 31 February; 3 March 9999; at 25:00; 明天下午三点; https://example.org/2026-03-01
    """.split(";"),
)
def test_no_time_is_seen_where_there_is_none(text):
    assert times_in(text.strip(), NOW) == []


@pytest.mark.parametrize(
    ("text", "words", "edge"),
    [
        ("We are away until Friday.", "until Friday", Edge.UNTIL),
        ("No screens for the next two weeks", "for the next two weeks", Edge.UNTIL),
        ("Pay it by the 15th", "by the 15th", Edge.BY),
        ("Return it within 14 days", "within 14 days", Edge.BY),
        ("Milo has been ill since Monday", "since Monday", Edge.SINCE),
        ("Ana works from home from Monday", "from Monday", Edge.SINCE),
        ("Gran is here from Monday to Friday", "from Monday to Friday", Edge.ON),
        ("Zoë’s in tomorrow from 2 to 4 p.m. Bring cake", "in tomorrow from 2 to 4 p.m", Edge.ON),
        ("Gran will drop by on Monday", "on Monday", Edge.ON),
    ],
)
def test_a_time_has_its_leading_word_and_its_edge(text, words, edge):
    when = only(text)
    assert (text[slice(*when.span)], when.edge) == (words, edge)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("I saw the doctor on Monday and go back on Friday", ["2026-06-08", "2026-06-12"]),
        ("The meeting moved from Thursday to Friday", ["2026-06-11", "2026-06-12"]),
        ("Pills tomorrow at 9 and at 3", ["2026-06-11 09:00", "2026-06-11 15:00"]),
        ("Swimming on Mondays and Thursdays at 4", ["2026-06-15 16:00", "2026-06-11 16:00"]),
        ("Pills every day at noon until Friday", ["2026-06-10 12:00", "2026-06-12"]),
        ("Swimming every week in July", ["2026-06-10", "2026-07-01"]),
        ("Gran comes tomorrow. School ends at 3.", ["2026-06-11", "2026-06-10 15:00"]),
    ],
)
def test_several_times_come_in_order_and_share_what_a_list_shares(text, meant):
    assert starts(when.period for when in times_in(text, NOW)) == meant


@pytest.mark.parametrize(
    ("text", "now", "readings"),
    [
        ("next Tuesday", "2026-06-07 12:00", ["2026-06-09", "2026-06-16"]),
        ("next Tuesday", "2026-06-08 12:00", ["2026-06-16", "2026-06-09"]),
        ("next Tuesday", "2026-06-10 12:00", ["2026-06-16"]),
        ("on Friday", "2026-06-12 12:00", ["2026-06-19", "2026-06-12"]),
        ("tomorrow", "2026-06-10 00:30", ["2026-06-11", "2026-06-10"]),
        ("today", "2026-06-10 00:30", ["2026-06-10"]),
        ("tomorrow at 3", "2026-06-10 12:00", ["2026-06-11 15:00", "2026-06-11 03:00"]),
        ("tomorrow at 7", "2026-06-10 12:00", ["2026-06-11 07:00", "2026-06-11 19:00"]),
        ("breakfast tomorrow at 7", "2026-06-10 12:00", ["2026-06-11 07:00"]),
        ("tomorrow at 07:00", "2026-06-10 12:00", ["2026-06-11 07:00"]),
        ("on 3/4", "2026-01-10 12:00", ["2026-04-03", "2026-03-04"]),
        ("Ana's birthday is on 3/4", "2026-01-10 12:00", ["2026-04-03", "2026-03-04"]),
        ("on 13/4", "2026-01-10 12:00", ["2026-04-13"]),
        ("tomorrow at 1:30 am", "2026-10-24 12:00", ["2026-10-25 01:30", "2026-10-25 01:30"]),
        ("tomorrow at 1:30 am", "2026-03-28 12:00", ["2026-03-29 02:30"]),
    ],
)
def test_there_is_a_second_reading_only_where_people_differ(text, now, readings):
    when = only(text, at(now))
    assert starts(filter(None, [when.period, when.other])) == readings


@pytest.mark.parametrize(
    ("text", "repeats", "in_a_week"),
    [
        ("Bins go out every Tuesday", Repeats.WEEKLY, ["2027-02-23"]),
        ("Choir is on Tuesday evenings", Repeats.WEEKLY, ["2027-02-23 17:00"]),
        ("Every week we swim on Tuesday", Repeats.WEEKLY, ["2027-02-23"]),
        ("weekdays at 7", Repeats.WEEKLY, [f"2027-02-{day} 07:00" for day in range(22, 27)]),
        ("weekends at 9", Repeats.WEEKLY, ["2027-02-27 09:00", "2027-02-28 09:00"]),
        ("every day at noon", Repeats.DAILY, [f"2027-02-{day} 12:00" for day in range(22, 29)]),
        ("Rent is due on the 25th of every month", Repeats.MONTHLY, ["2027-02-25"]),
        ("on the 31st of every month", Repeats.MONTHLY, ["2027-02-28"]),
        ("the last Friday of every month", Repeats.MONTHLY, ["2027-02-26"]),
        ("Milo's birthday is 24 February", Repeats.YEARLY, ["2027-02-24"]),
        ("Ana was born on 29 February 2016", Repeats.YEARLY, ["2027-02-28"]),
        ("Our anniversary is Feb 29", Repeats.YEARLY, ["2027-02-28"]),
        ("Milo's birthday party is on 24 February", None, ["2027-02-24"]),
        ("Buy a birthday cake on 3 July", None, []),
        ("Recycling goes every other Tuesday", Repeats.OTHER, []),
        ("Ana runs twice a week", Repeats.OTHER, []),
        ("Gran rings every week", Repeats.OTHER, []),
    ],
)
def test_a_time_that_repeats_gives_its_occurrences(text, repeats, in_a_week):
    when = only(text)
    assert (when.repeats, starts(when.during(Period(at("2027-02-22"), at("2027-03-01"))))) == (repeats, in_a_week)


def test_nobody_has_a_birthday_before_being_born():
    born = only("Ana was born on 3 March 2016")
    assert starts(born.during(Period(at("2014-01-01"), at("2018-01-01")))) == ["2016-03-03", "2017-03-03"]


@pytest.mark.parametrize(
    ("text", "dated", "relative"),
    [("School finishes at 3:15", False, False), ("tomorrow", True, True), ("3 March 2027", True, False)],
)
def test_a_time_says_whether_it_has_a_day_and_whether_that_depends_on_today(text, dated, relative):
    assert (only(text).dated, only(text).relative) == (dated, relative)


@pytest.mark.parametrize(
    ("text", "by_country"),
    [
        ("on 3/4", {"US": "2027-03-04", "GB": "2027-04-03"}),
        ("Mother's Day", {"US": "2027-05-09", "GB": "2027-03-07"}),
        ("thanksgiving", {"US": "2026-11-26", "CA": "2026-10-12"}),
        ("next spring", {"US": "2027-03-01", "AU": "2026-09-01"}),
    ],
)
def test_the_country_decides_what_differs_between_countries(text, by_country):
    assert {country: starts([only(text, country=country).period])[0] for country in by_country} == by_country


def test_a_southern_season_is_said_by_its_own_name():
    spring = only("next spring", country="AU")
    assert spoken_period(spring.period, Grain.SEASON, NOW, country="AU") == "in spring 2026"


def test_the_caller_can_overrule_the_tense():
    assert said(only("The plumber came on Tuesday", ahead=True)) == "on Tuesday 16 June"
