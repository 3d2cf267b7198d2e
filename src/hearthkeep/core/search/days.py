"""Days as search terms, so that "what is on tomorrow?" is looked up as a word is."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta

from hearthkeep.language.times import Edge, Grain, Period, Repeats, When

ONE_OCCASION = "on:once"
HAPPENED = "on:happened"
ALL_RHYTHMS = (Repeats.WEEKLY, Repeats.MONTHLY, Repeats.YEARLY)
_LONGEST = 2 * 366
# "We go to Spain in July" is not on any one day of July. It answers only a question that is about as wide.
_WIDTHS = {Grain.WEEK: 7, Grain.MONTH: 28, Grain.SEASON: 28, Grain.YEAR: 365}


def keys_of(when: When, said_at: datetime) -> set[str]:
    if when.edge not in (Edge.ON, Edge.BY) or when.repeats in (Repeats.DAILY, Repeats.OTHER):
        return set()
    if when.repeats:
        lap = Period(when.period.start, when.period.start + timedelta(days=7 if when.repeats is Repeats.WEEKLY else 1))
        return {
            _repeating(day, when.repeats) for each in when.during(lap) or [when.period] for day in _days(each, when)
        }
    width = _WIDTHS.get(when.grain, 1)
    marks = [ONE_OCCASION] * (when.edge is Edge.ON) + [HAPPENED] * has_happened(when, said_at)
    return {*marks, *(_single(day, width) for day in _days(when.period, when))}


def has_happened(when: When, said_at: datetime) -> bool:
    """ "I saw the vet today" is on today, and is not coming up."""
    return when.past_tense and not when.repeats and when.period.start <= said_at


def keys_for(period: Period, repeats: tuple[Repeats, ...]) -> set[str]:
    days = list(days_of(period))
    once = {_single(day, width) for width in {1, *_WIDTHS.values()} if width <= len(days) for day in days}
    return once | {_repeating(day, each) for each in repeats for day in days}


def days_of(period: Period) -> Iterator[date]:
    first, last = period.start.date(), max(period.start, period.end - timedelta(microseconds=1)).date()
    return (first + timedelta(days=n) for n in range(min((last - first).days + 1, _LONGEST)))


def _days(occurrence: Period, when: When) -> list[date]:
    """Monday night runs past midnight, and is still not Tuesday's."""
    return [occurrence.start.date()] if when.grain is Grain.HOURS else list(days_of(occurrence))


def _single(day: date, width: int) -> str:
    return f"on:{width}:{day.year if width > 28 else f'{day:%Y-%m}' if width > 7 else day}"


def _repeating(day: date, repeats: Repeats) -> str:
    """The last days of a month share a key, since the 31st, or 29 February, may have to fall on another."""
    number = min(day.day, 28) if repeats is Repeats.MONTHLY or day.month == 2 else day.day
    which = {Repeats.WEEKLY: day.weekday(), Repeats.MONTHLY: number}.get(repeats, f"{day.month}-{number}")
    return f"on:{repeats.name}:{which}"
