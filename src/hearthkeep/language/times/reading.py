"""Reading times: in free text, or where a time and nothing else was asked for."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from hearthkeep.errors import Invalid
from hearthkeep.language.caches import holding_words
from hearthkeep.language.times.chart import Chart
from hearthkeep.language.times.context import Surroundings, Tense
from hearthkeep.language.times.dates import View
from hearthkeep.language.times.grammar import parse, parse_prose
from hearthkeep.language.times.grammar.moments import exactly_after
from hearthkeep.language.times.lengths import YEAR
from hearthkeep.language.times.linking import Mention, linked
from hearthkeep.language.times.placing import every_year, place
from hearthkeep.language.times.said import Said
from hearthkeep.language.times.tokens import Token, may_name_a_time, tokenise
from hearthkeep.language.times.when import Edge, Grain, Period, Repeats, When
from hearthkeep.language.words import fold

_NO_SUCH_DAY = (ValueError, OverflowError)
_YEARS_MENTIONED, _YEARS_ASKED_FOR = range(1000, 2201), range(1900, 2201)
_SMALL_HOURS = range(4)


def times_in(text: str, now: datetime, *, ahead: bool | None = None, country: str | None = None) -> list[When]:
    """Every time that a text mentions, in order. Unless `ahead` says which "Friday" is meant, the tense does."""
    if not may_name_a_time(text):
        return []
    (tokens, chart), found = _parsed(text), []
    for mention in linked(chart.longest("TIME"), tokens):
        with suppress(*_NO_SUCH_DAY):
            found.append(_in_context(mention, tokens, now, ahead, country))
    return [when for when in found if all(end.year in _YEARS_MENTIONED for end in (when.period.start, when.period.end))]


def read_time(words: str, now: datetime, *, ahead: bool = False, country: str | None = None) -> Period:
    """What the words mean at `now`, in its zone. `ahead` says which "Friday" or "3 March" is meant."""
    with suppress(*_NO_SUCH_DAY):
        said = _whole_time(words, ahead)
        view = view_from(now, ahead and not fold(words).startswith("since"), country)
        when = place(said, (0, len(words)), now, replace(view, origin=view.today))
        start = when.period.start
        # With no country, nothing says whether 03/04/2026 is in March or in April.
        unclear = not country and when.other and abs(when.other.start - start) > timedelta(weeks=2)
        if start.year in _YEARS_ASKED_FOR and not unclear:
            return Period(start, now) if when.edge is Edge.SINCE and start < now else when.period
    raise Invalid(f"I can't read “{words[:60]}” as a time. Say it like yesterday, 3 March, or 2026-03-03T21:30.")


def durations_in(text: str) -> list[timedelta]:
    """Every length of time that a text mentions, in order."""
    found = parse(tokenise(text)).longest("DURATION") if may_name_a_time(text) else ()
    return [match.value.roughly() for match in found]


def read_duration(words: str) -> timedelta:
    """A length of time, in which a month is 30 days and a year 365."""
    tokens = _argument(words)
    if length := parse(tokens).whole("DURATION", len(tokens)):
        duration: timedelta = length.roughly()
        return duration
    raise Invalid(f"I can't read “{words[:60]}” as a length of time. Say it like 20 minutes, or an hour and a half.")


def periods_named(text: str, now: datetime) -> list[Period]:
    """The days, months and years that a question names. With no year, the latest one that has begun."""
    if not may_name_a_time(text):
        return []
    (tokens, chart), found = _parsed(text), []
    alone = chart.whole("ANY_MONTH", len(tokens)) or chart.whole("WHOLE_YEAR", len(tokens))
    for dates in [alone] if alone else [match.value for match in chart.longest("NAMED")]:
        with suppress(*_NO_SUCH_DAY):
            found.append(place(Said(dates), (0, 0), now, view_from(now, False, None)).period)
    return found


def view_from(now: datetime, ahead: bool, country: str | None) -> View:
    return View(now.date(), ahead, country.upper() if country else None, now.hour in _SMALL_HOURS)


@holding_words(8)
def _parsed(text: str) -> tuple[list[Token], Chart]:
    """A question is read for its times more than once. A chart is large, so few are kept."""
    tokens = tokenise(text)
    return tokens, parse_prose(tokens)


def _argument(words: str) -> list[Token]:
    return tokenise(fold(words).rstrip(".!?"))


def _whole_time(words: str, ahead: bool) -> Said:
    """As an argument, "in three days" is counted to the minute, and "three days" goes the way that is asked for."""
    tokens = _argument(words)
    chart = parse(tokens)
    if offset := chart.whole("OFFSET", len(tokens)):
        return exactly_after(offset)
    if length := chart.whole("DURATION", len(tokens)):
        return exactly_after(length if ahead or tokens[0].text == "for" else length * -1)
    said: Said | None = chart.whole("TIME", len(tokens)) or chart.whole("LOOSE", len(tokens))
    if said is None or said.repeats:
        raise ValueError("not one time")
    return said


def _in_context(mention: Mention, tokens: list[Token], now: datetime, ahead: bool | None, country: str | None) -> When:
    start, end, said = mention
    around = Surroundings.of(tokens, start, end)
    tense = around.tense() if ahead is None else Tense.FUTURE if ahead else Tense.PAST
    view = replace(view_from(now, tense is not Tense.PAST, country), soonest=tense is not Tense.PRESENT)
    if said.clock and len(said.clock.readings) > 1 and not said.part:
        said = replace(said, part=around.part_of_day())
    span = tokens[start].start, tokens[end - 1].end
    a_day = said.dates if said.dates and said.dates.grain is Grain.DAY and not (said.edge or said.repeats) else None
    if a_day and around.tells_of_an_anniversary(by_its_date=a_day.cycle == YEAR or not a_day.relative):
        if a_day.cycle == YEAR:
            return place(replace(said, repeats=Repeats.YEARLY), span, now, view)
        return every_year(place(said, span, now, view), view)
    return replace(place(said, span, now, view), past_tense=tense is Tense.PAST)
