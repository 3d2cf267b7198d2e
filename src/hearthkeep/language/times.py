"""Times and periods, written as ISO 8601 or said in ordinary words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from dateutil.relativedelta import relativedelta

from hearthkeep.errors import Invalid
from hearthkeep.language.vocabulary import DIGITS, MONTHS, WEEKDAYS
from hearthkeep.language.words import fold

_MONTH = "(?P<month>" + "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS) + "|sept)"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20|21)\d\d)"
_UNIT = "(?P<unit>minute|hour|day|week|month|year)"
_CALENDAR = [
    re.compile(rf"\b{pattern}\b")
    for pattern in (
        rf"{_DAY}(?: of)? {_MONTH}(?:[ ,]+{_YEAR})?",
        rf"{_MONTH}(?: the)? {_DAY}(?:[ ,]+{_YEAR})?",
        rf"{_MONTH}(?: of)?[ ,]+{_YEAR}",
        rf"(?:^(?=\w+$)|(?<=\bin )|(?<=\bof )|(?<=during )){_MONTH}",
        rf"(?:^|(?<=\bin )|(?<=\bof )|(?<=during )){_YEAR}",
    )
]
_CLOCK = re.compile(
    r"(?:\bat )?\b(?:(?P<hour>\d\d?)(?::(?P<minute>\d\d))? ?(?P<half>[ap])\.?m\b\.?"
    r"|(?P<hour24>\d\d?):(?P<minute24>\d\d)\b|(?P<noon>noon|midday))"
)
_DAYS_AWAY = {"today": 0, "tonight": 0, "this morning": 0, "this afternoon": 0, "this evening": 0}
_DAYS_AWAY |= {"yesterday": -1, "last night": -1, "tomorrow": 1}


@dataclass(frozen=True)
class Period:
    """From `start` up to but not including `end`. For an exact time the two are equal."""

    start: datetime
    end: datetime


def read_time(words: str, now: datetime, *, ahead: bool = False) -> Period:
    """What the words mean at `now`, in its zone. `ahead` says which "Friday" or "3 March" is meant."""
    try:
        period = _iso(words.strip(), now) or _in_words(fold(words), now, ahead)
    except (ValueError, OverflowError):
        period = None
    if period is None or not 1900 <= period.start.year <= 2200:
        raise Invalid(f"I can't read “{words[:60]}” as a time. Say it like yesterday, 3 March, or 2026-03-03T21:30.")
    return period


def periods_named(text: str, now: datetime) -> list[Period]:
    """The days, months and years that a question names. With no year, the latest one that has begun."""
    text, found = fold(text), []
    for pattern in _CALENDAR:
        for match in pattern.finditer(text):
            found += list(_calendar(match, now, ahead=False))[:1]
        text = pattern.sub("~", text)
    return found


def _iso(written: str, now: datetime) -> Period | None:
    if not re.match(r"\d{4}-\d\d-\d\d", written):
        return None
    if len(written) == len("2026-03-03"):
        return _whole("day", date.fromisoformat(written), now)
    moment = datetime.fromisoformat(written.upper())
    moment = moment if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
    return Period(moment, moment)


def _in_words(words: str, now: datetime, ahead: bool) -> Period | None:
    words = " ".join(DIGITS.get(word, word) for word in words.rstrip(".").split())
    words = re.sub(r"^(?:(?:on|until|till|since|by|the) )+", "", words)
    if words == "now":
        return Period(now, now)
    if span := re.fullmatch(rf"(?P<in>in |for )?(?P<count>\d+|an?) {_UNIT}s?(?P<ago> ago)?", words):
        count = int(span["count"]) if span["count"].isdigit() else 1
        back = span["ago"] or not (span["in"] or ahead)
        moment = _moved(now, span["unit"], -count if back else count)
        return Period(moment, moment)
    clock = _CLOCK.search(words)
    day = _day_or_longer(_CLOCK.sub("", words).strip(" ,").removeprefix("on ") or "today", now, ahead)
    if day is None or clock is None:
        return day
    hour = 12 if clock["noon"] else int(clock["hour"] or clock["hour24"])
    if clock["half"]:
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    moment = day.start.replace(hour=hour, minute=int(clock["minute"] or clock["minute24"] or 0))
    return Period(moment, moment)


def _day_or_longer(words: str, now: datetime, ahead: bool) -> Period | None:
    today = now.date()
    if words in _DAYS_AWAY:
        return _whole("day", today + timedelta(days=_DAYS_AWAY[words]), now)
    which, _, what = words.rpartition(" ")
    step = {"last": -1, "this": 0, "next": 1, "": 0}.get(which)
    if step is not None and which and what in ("week", "month", "year"):
        return _whole(what, _moved(now, what, step).date(), now)
    if step is not None and what in WEEKDAYS:
        direction = step or (1 if ahead else -1)
        days = (WEEKDAYS.index(what) - today.weekday()) * direction % 7 or 7 * abs(step)
        return _whole("day", today + timedelta(days=days * direction), now)
    for pattern in _CALENDAR:
        if match := pattern.fullmatch(words.removeprefix("in ")):
            return next(_calendar(match, now, ahead), None)
    return None


def _calendar(match: re.Match[str], now: datetime, ahead: bool) -> Iterator[Period]:
    """The periods that a date could mean, likeliest first."""
    parts = match.groupdict()
    unit = next(unit for unit in ("day", "month", "year") if parts.get(unit))
    month = [name[:3] for name in MONTHS].index(parts["month"][:3]) + 1 if parts.get("month") else 1
    years = range(now.year, now.year + 9) if ahead else range(now.year, now.year - 9, -1)
    for year in [int(parts["year"])] if parts.get("year") else years:
        try:
            period = _whole(unit, date(year, month, int(parts.get("day") or 1)), now)
        except ValueError:
            continue
        if parts.get("year") or (period.end > now if ahead else period.start <= now):
            yield period


def _whole(unit: str, day: date, now: datetime) -> Period:
    first = {
        "day": day,
        "week": day - timedelta(days=day.weekday()),
        "month": day.replace(day=1),
        "year": day.replace(month=1, day=1),
    }[unit]
    start = datetime.combine(first, time(), now.tzinfo)
    return Period(start, _moved(start, unit, 1))


def _moved(moment: datetime, unit: str, count: int) -> datetime:
    """Hours pass in real time, and days on the calendar: the two differ when the clocks change."""
    if seconds := {"minute": 60, "hour": 3600}.get(unit):
        return datetime.fromtimestamp(moment.timestamp() + count * seconds, moment.tzinfo)
    days, months = {"day": (1, 0), "week": (7, 0), "month": (0, 1), "year": (0, 12)}[unit]
    return moment + relativedelta(days=days * count, months=months * count)
