"""Finding routines in events: a pure function, which gives each with its evidence.

Time is counted on the wall clock, so 7:10 is 7:10 on both sides of a change to daylight saving.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import pairwise
from math import ceil, sqrt
from statistics import median_low

from hearthkeep.features.habits.windows import DAY, WEEKDAYS, WEEKENDS, Calendar, Window, unlikeliest_window

WIDEST = 180
# By Laplace's rule, its chance of holding next time must be better than this: 8 of 9 days will do, or 16 of 20.
_HOLDS_ON = 0.75
# A routine that held on fewer than two of its last five days has faded.
_LATELY, _STILL = 5, 2
_MOST_A_DAY = 6
# A bound on the chance of any routine at all among events at random times. The real chance is well below it.
_FALSE_ALARMS = 0.1
# A sensor that keeps firing is one visit to the kitchen, not twenty.
_QUIET = 30
# One that fires in more hours of the day than this is a machine reporting, however punctually.
_ROUND_THE_CLOCK = 18
_MARGIN = 10
_ROUND_TO = 5


@dataclass(frozen=True)
class Sighting:
    """`what` and `where` are only compared. `at` is in the household's zone."""

    what: str
    at: datetime
    where: str = ""


@dataclass(frozen=True)
class Routine:
    """It `held` on so many `of` its last days, up to `until`. `usual` counts minutes as its window does."""

    what: str
    window: Window
    usual: int
    held: int
    of: int
    until: date
    where: str


def mine(sightings: Iterable[Sighting], today: date) -> list[Routine]:
    """In order of the time of day. Only days that are over count, up to the last on which anything happened."""
    by_what: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
    for each in sightings:
        if each.at.date() < today:
            by_what[each.what].append((minutes_of(each.at), each.where))
    if not by_what:
        return []
    last_day = max(max(seen)[0] for seen in by_what.values()) // DAY
    # The more things are watched, the likelier it is that one of them looks regular by luck.
    chance = _FALSE_ALARMS / len(by_what)
    found = [routine for what, seen in by_what.items() for routine in _routines(what, sorted(seen), last_day, chance)]
    return sorted(found, key=lambda routine: (routine.usual % DAY, sorted(routine.window.days), routine.what))


def minutes_of(moment: datetime) -> int:
    return moment.toordinal() * DAY + moment.hour * 60 + moment.minute


def _routines(what: str, seen: Sequence[tuple[int, str]], last_day: int, chance: float) -> Iterator[Routine]:
    """The most striking one first, and then the same again with the events that it does not explain."""
    times = [at for at, _ in seen]
    calendar = Calendar(times[0] // DAY, last_day)
    if len({at // 60 for at in times}) > _ROUND_THE_CLOCK * len({at // DAY for at in times}):
        return
    onsets = [times[0], *(at for before, at in pairwise(times) if at - before > _QUIET)]
    for _ in range(_MOST_A_DAY):
        if (rough := unlikeliest_window(onsets, calendar, chance)) is None:
            return
        window = _without_idle_days(_fitted(rough, onsets, calendar), times, calendar)
        if routine := _with_evidence(what, window, seen, calendar):
            yield routine
        explained = replace(window, start=window.start - _QUIET, end=window.end + _QUIET)
        onsets = [at for at in onsets if not (explained.covers(at) or rough.covers(at))]


def _fitted(rough: Window, onsets: Sequence[int], calendar: Calendar) -> Window:
    """The tightest window flatters the past. This one goes by the spread of the times, so as to hold in future."""
    middle, minutes = (rough.start + rough.end) // 2, []
    for day in calendar.days_of(rough.days):
        near = [at - day * DAY for at in onsets if abs(at - day * DAY - middle) <= WIDEST * 2 // 3]
        minutes += sorted(near, key=lambda minute: abs(minute - middle))[:1]
    usual = median_low(minutes)
    # Three mean deviations are about 2.4 standard ones, and a single odd day moves them less.
    deviation = sum(abs(minute - usual) for minute in minutes) / (len(minutes) - 1)
    reach = min(3 * deviation * sqrt(1 + 1 / len(minutes)) + _MARGIN, WIDEST / 2)
    width = min(ceil(2 * reach / _ROUND_TO) * _ROUND_TO, WIDEST)
    # It is centred on the usual time, as far as that loses none of the days that the rough one had.
    had = [minute for minute in minutes if rough.start <= minute < rough.end]
    start = min(max(usual - width // 2, max(had) + _MARGIN - width), min(had) - _MARGIN)
    start = (min(had) + max(had) - width) // 2 if max(had) - min(had) + 2 * _MARGIN > width else start
    start = round(start / _ROUND_TO) * _ROUND_TO
    return Window(rough.days, start, start + width)


def _without_idle_days(window: Window, times: Sequence[int], calendar: Calendar) -> Window:
    """Monday to Thursday is not "on weekdays", however well the other four days make up for Friday."""

    def is_idle(days: frozenset[int], fewest: int, share: float) -> bool:
        tried = calendar.days_of(days)
        return len(tried) >= fewest and sum(bool(_within(window, day, times)) for day in tried) <= share * len(tried)

    idle = {day for day in window.days if is_idle(frozenset({day}), 3, 0)}
    idle.update(*(part for part in (WEEKDAYS, WEEKENDS) if is_idle(part, 4, 0.4)) if len(window.days) == 7 else ())
    return replace(window, days=window.days - idle or window.days)


def _with_evidence(what: str, window: Window, seen: Sequence[tuple[int, str]], calendar: Calendar) -> Routine | None:
    times = [at for at, _ in seen]
    firsts: list[tuple[int, str] | None] = []
    for day in calendar.days_of(window.days):
        if inside := _within(window, day, times):
            firsts.append((times[inside[0]] - day * DAY, seen[inside[0]][1]))
        # A window that closed before the first event, or that runs on into today, is no miss.
        elif times[0] <= day * DAY + window.end <= (calendar.last + 1) * DAY:
            firsts.append(None)
    held = list(filter(None, firsts))
    if len(held) + 1 <= _HOLDS_ON * (len(firsts) + 2) or sum(map(bool, firsts[-_LATELY:])) < _STILL:
        return None
    usual = round(median_low(minute for minute, _ in held) / _ROUND_TO) * _ROUND_TO
    where, count = Counter(where for _, where in held).most_common(1)[0]
    until = date.fromordinal(calendar.last)
    return Routine(what, window, usual, len(held), len(firsts), until, where if count > len(held) / 2 else "")


def _within(window: Window, day: int, times: Sequence[int]) -> range:
    return range(bisect_left(times, day * DAY + window.start), bisect_left(times, day * DAY + window.end))
