"""Periods in words for the ear."""

from datetime import date, datetime, time, timedelta

from hearthkeep.language.phrasing import month_name, spoken_date, weekday_name
from hearthkeep.language.times.lexicon import SOUTHERN
from hearthkeep.language.times.when import Grain, Period

_NEAR = {-1: "yesterday", 0: "today", 1: "tomorrow"}
_SEASONS = ("winter", "spring", "summer", "autumn")


def spoken_period(period: Period, grain: Grain, now: datetime, *, country: str | None = None) -> str:
    """Fit to follow "That is" or "That was". `country` matters only to the name of a season."""
    start, end, today = period.start.astimezone(now.tzinfo), period.end.astimezone(now.tzinfo), now.date()
    first, last = start.date(), Period(start, end).last_moment.date()
    match grain:
        case Grain.MOMENT:
            return _day(first, today, f"at {spoken_clock(start)}")
        case Grain.HOURS if end - start < timedelta(1):
            return _day(first, today, _between(start, end))
        case Grain.HOURS:
            ends = (f"{_weekday_and_date(each.date(), today)} at {spoken_clock(each)}" for each in (start, end))
            return "from {} to {}".format(*ends)
        case Grain.WEEK:
            return f"in the week of {spoken_date(first, today)}"
        case Grain.MONTH:
            return f"in {month_name(first)} {first.year}"
        case Grain.SEASON:
            return f"in {_season(first, country)} {first.year}"
        case Grain.YEAR:
            return f"in {first.year}"
        case _:
            return _day(first, today) if first == last else _days(first, last, today)


def _day(day: date, today: date, hours: str = "") -> str:
    named = _weekday_and_date(day, today)
    if near := _NEAR.get((day - today).days):
        return ", ".join(filter(None, [near, named, hours]))
    return f"on {named} {hours}".rstrip()


def _days(first: date, last: date, today: date) -> str:
    if first.year != last.year:
        return f"from {spoken_date(first, last)} to {spoken_date(last, first)}"
    return f"from {first.day if first.month == last.month else spoken_date(first, last)} to {spoken_date(last, today)}"


def _weekday_and_date(day: date, today: date) -> str:
    return f"{weekday_name(day)} {spoken_date(day, today)}"


def _season(first: date, country: str | None) -> str:
    return _SEASONS[(first.month // 3 + 2 * ((country or "").upper() in SOUTHERN)) % 4]


def _between(start: datetime, end: datetime) -> str:
    first, second = spoken_clock(start), spoken_clock(end)
    shared = first[-3:] == second[-3:] and start.date() == end.date()
    return f"between {first.removesuffix(' am').removesuffix(' pm') if shared else first} and {second}"


def spoken_clock(moment: datetime | time) -> str:
    if named := {time(0): "midnight", time(12): "noon"}.get(time(moment.hour, moment.minute)):
        return named
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes} {'am' if moment.hour < 12 else 'pm'}"
