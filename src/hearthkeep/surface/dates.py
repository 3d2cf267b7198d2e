"""Saying what a record's "tomorrow" or "on Friday" came to mean."""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from hearthkeep.core.records.occasions import occasions_of
from hearthkeep.core.records.record import Record
from hearthkeep.language.occasions import words_for
from hearthkeep.language.phrasing import days_ahead, listed, speakable, spoken_date, weekday_name
from hearthkeep.language.times import Edge, Grain, Period, Repeats, When, spoken_period
from hearthkeep.language.vocabulary import WEEKDAYS
from hearthkeep.surface.tool import Call

_MOST = 2
# How near the next one has to be, to be worth a mention.
_SOON: dict[Repeats | None, int] = {Repeats.WEEKLY: 2, Repeats.MONTHLY: 2, Repeats.YEARLY: 15}
_EDGES = {Edge.BY: "by", Edge.SINCE: "from"}


def when_it_falls(call: Call, record: Record, quoted: str, *, briefly: bool = False) -> str:
    """As in "That was on Thursday 11 June.", for the times within the words that were quoted."""
    now, said_on = call.local_now, call.caller.household.day_of(record.source.said_at)
    found = occasions_of(record, call.caller.household)
    found = [when for when in found if " ".join(speakable(words_for(when, record.text)).split()) in quoted]
    # Who said it and when has just been spoken, and "today" needs no more than that.
    obvious = said_on if briefly or said_on == now.date() else None
    once = [when for when in found if not when.repeats and when.relative and not _is_just(obvious, when)]
    if once:
        is_over = all(when.period.end <= now and when.edge is not Edge.SINCE for when in once[:_MOST])
        return f"That {'was' if is_over else 'is'} {listed([in_words(call, when) for when in once[:_MOST]])}."
    if yearly := _yearly(found):
        return f"That is {listed(yearly)}."
    soon = [period for when in found if (period := _next_occurrence(when, now, _SOON.get(when.repeats, 0)))]
    lead = "That is" if all(when.repeats is Repeats.YEARLY for when in found) else "The next is"
    return f"{lead} {days_ahead(min(period.start for period in soon).date(), now.date())}." if soon else ""


def read_back(call: Call, record: Record) -> str:
    """What was made of the times in something new, so that a wrong guess is heard at once."""
    now = call.local_now
    if record.expires_at:
        return f"It holds until {_end_in_words(record.expires_at.astimezone(now.tzinfo), now)}."
    found = [when for when in occasions_of(record, call.caller.household) if not _is_just(now.date(), when)]
    weekly = [when for when in found if when.repeats is Repeats.WEEKLY and _could_mean_once(when, record.text)]
    once = [when for when in found if when.relative and not when.repeats]
    said = [in_words(call, when).removeprefix("on ") for when in once]
    said += [f"every {weekday_name(when.period.start)}" for when in weekly]
    said += _yearly(found)
    is_a_guess = weekly or any(when.other for when in once)
    return f"{'I took that to mean' if is_a_guess else 'That means'} {listed(said[:_MOST])}." if said else ""


def in_words(call: Call, when: When) -> str:
    now, country = call.local_now, call.caller.household.country
    if when.edge is Edge.UNTIL:
        return f"until {_end_in_words(when.period.end, now)}"
    words = spoken_period(when.period, when.grain, now, country=country)
    if when.edge is Edge.ON or words.startswith("from "):
        return words
    return f"{_EDGES[when.edge]} {words.removeprefix('on ').removeprefix('in ')}"


def _next_occurrence(when: When, now: datetime, days: int) -> Period | None:
    """Within so many days, counting today."""
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    return next(iter(when.during(Period(today, today + timedelta(days=days)))), None) if days else None


def _yearly(found: Sequence[When]) -> list[str]:
    """As for "Lou's birthday is tomorrow"."""
    days = [when.period.start for when in found if when.repeats is Repeats.YEARLY and when.relative]
    return [f"{spoken_date(day)} each year" for day in days[:_MOST]]


def _end_in_words(end: datetime, now: datetime) -> str:
    if end.time() == time():
        return spoken_period(Period(end - timedelta(days=1), end), Grain.DAY, now).removeprefix("on ")
    return spoken_period(Period(end, end), Grain.MOMENT, now).removeprefix("on ")


def _is_just(day: date | None, when: When) -> bool:
    return when.grain is Grain.DAY and when.period.start.date() == day


def _could_mean_once(when: When, text: str) -> bool:
    named = words_for(when, text).casefold().split()
    return WEEKDAYS[when.period.start.weekday()] in named and not {"every", "each"}.intersection(named)
