"""From the hours and days that a rule names to its schedule. Every guess made here is heard in the read-back."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hearthkeep.language.rules.schedule import (
    DAWN,
    EVERY_DAY,
    HOUR,
    MIDNIGHT,
    NIGHTS_END,
    NOON,
    Day,
    Schedule,
    Window,
)
from hearthkeep.language.rules.timing import MORNING, Days, Face, Hours, Stretch, settled_by
from hearthkeep.language.rules.unclear import Unclear

_TANGLED = "I couldn't tell which hours go with which days."


class Piece(NamedTuple):
    """What stands before it: "and" or "or", which `joins`, or a comma, which only `parts`."""

    value: Hours | Days
    joins: bool = False
    parts: bool = False


@dataclass
class _Pairing:
    """Each of these hours, on each of these days."""

    hours: list[Hours] = field(default_factory=list)
    days: list[Days] = field(default_factory=list)


def forbidding(during: Sequence[Piece], spared: Sequence[Piece]) -> Schedule:
    """As in "not after 9, except on Fridays"."""
    pairings, exceptions = _paired(during), _paired(spared)
    windows = _merged(window for pairing in pairings for window in _windows(pairing)) or (Window(),)
    if len(exceptions) == 1 and not exceptions[0].days and not any(pairing.hours for pairing in pairings):
        return _outside(_Pairing(exceptions[0].hours, [days for pairing in pairings for days in pairing.days]))
    return Schedule(windows, _merged(window for each in exceptions for window in _spared(each, windows)))


def allowing_only(pieces: Sequence[Piece], stressed: Hours | Days) -> Schedule:
    """ "Only after 4 on weekdays" says nothing of weekends, which "only on weekdays after 4" rules out."""
    if isinstance(stressed, Days):
        return forbidding([], pieces)
    return Schedule(_merged(window for pairing in _paired(pieces) for window in _outside(pairing).during))


def _paired(pieces: Sequence[Piece]) -> list[_Pairing]:
    pairings: list[_Pairing] = []
    for n, (value, joins, parts) in enumerate(pieces):
        alike = n > 0 and type(pieces[n - 1].value) is type(value)
        is_full = bool(pairings and pairings[-1].hours and pairings[-1].days)
        if (alike or is_full) and not (joins or parts):
            raise Unclear(_TANGLED)
        if not pairings or (not alike and (joins or is_full)):
            pairings.append(_Pairing())
        if isinstance(value, Hours):
            pairings[-1].hours.append(value)
        else:
            pairings[-1].days.append(value)
    return pairings


def _windows(pairing: _Pairing, *, allowed: bool = False) -> Iterator[Window]:
    for days in pairing.days or [Days(EVERY_DAY)]:
        if not pairing.hours:
            yield Window(days.kinds, *days.stretch or ())
        spans = [_span(hours, days.stretch, pairing.hours, allowed) for hours in pairing.hours]
        if sorted((bool(hours.start), bool(hours.end)) for hours in pairing.hours) == [(False, True), (True, False)]:
            (_, before), (after, _) = spans if pairing.hours[0].end else spans[::-1]
            # "After 4 and before 6" is one stretch, and so is "before 7 am or after 10" if it is every day.
            before += MIDNIGHT * (days.kinds == EVERY_DAY and DAWN <= before < NOON <= after)
            spans = [(after, before)] if after < before else spans
        yield from (Window(days.kinds, *span) for span in spans)


def _spared(pairing: _Pairing, during: Sequence[Window]) -> Iterator[Window]:
    """To spare Fridays is to spare all that began on one, even past midnight."""
    for window in _windows(pairing, allowed=True):
        if window == Window(window.days):
            yield from (replace(each, days=window.days) for each in during)
        else:
            yield window


def _outside(pairing: _Pairing) -> Schedule:
    """On the same days, all the other hours."""
    allowed = list(_windows(pairing, allowed=True))
    forbidden: list[Window] = []
    for days in dict.fromkeys(window.days for window in allowed):
        spans = sorted((window.start, window.end) for window in allowed if window.days == days)
        last_end = max(end for _, end in spans)
        # What is allowed past midnight, and not merely for the rest of the night, eats into the next morning.
        free_from = last_end - MIDNIGHT if last_end > MIDNIGHT and spans[0][0] and pairing.hours[-1].end else 0
        for start, end in spans:
            if start > free_from and not (start == DAWN and not pairing.hours[0].start):
                forbidden.append(Window(days, free_from, start))
            free_from = max(free_from, end)
        if last_end < NIGHTS_END and (last_end <= MIDNIGHT or not spans[0][0] or not pairing.hours[-1].start):
            forbidden.append(Window(days, last_end, NIGHTS_END))
    if not forbidden:
        raise Unclear("That leaves no hours at which it is forbidden.")
    return Schedule(_merged(forbidden))


def _span(hours: Hours, stretch: Stretch | None, beside: Sequence[Hours], allowed: bool) -> tuple[int, int]:
    night = stretch is not None and stretch.is_night
    if hours.start and hours.end:
        start, end = _range(hours.start, hours.end, stretch)
        return (start + MIDNIGHT, end + MIDNIGHT) if night and start < DAWN else (start, end)
    if hours.start:
        start = _minute(settled_by(hours.start, stretch), is_a_curfew=not allowed)
        end = NOON if stretch == MORNING and start < NOON else NIGHTS_END
        return start + MIDNIGHT * (start < DAWN and stretch != MORNING), end
    if hours.end:
        # In "after 9 or before 7 on school nights", 7 is the next morning.
        next_morning = night and any(each.start for each in beside)
        end = _minute(settled_by(hours.end, MORNING if next_morning else stretch), is_a_curfew=allowed) or MIDNIGHT
        if end < DAWN and allowed:
            return DAWN, end + MIDNIGHT
        return (0, end) if not night else (MIDNIGHT, end + MIDNIGHT) if end < NOON else (DAWN, end)
    return 0, MIDNIGHT


def _minute(face: Face, *, is_a_curfew: bool) -> int:
    """A curfew at 9 is in the evening, and at 12 at midnight. A wait until 9 is a morning's, but not one until 4."""
    if face.sure:
        return face.minute
    in_the_afternoon = face.minute >= HOUR if is_a_curfew else face.minute < 7 * HOUR
    return face.minute + NOON * in_the_afternoon


def _range(first: Face, last: Face, stretch: Stretch | None) -> tuple[int, int]:
    """An end that is sure settles the other, by the shortest way round. "9 to 5" is a day, and "10 to 7" a night."""
    if not first.sure and last.sure:
        start = (last.minute - ((last.minute - first.minute) % NOON or NOON)) % MIDNIGHT
    else:
        overnight = DAWN <= last.minute <= first.minute and first.minute >= 7 * HOUR
        start = _minute(settled_by(first, stretch), is_a_curfew=overnight)
    length = (last.minute - start) % MIDNIGHT if last.sure else (last.minute - start) % NOON or NOON
    if not length:
        raise Unclear("Those hours start and end at the same time.")
    return start, start + length


def _merged(windows: Iterable[Window]) -> tuple[Window, ...]:
    """One window for each pair of hours, so that "Saturdays and Sundays" is the same as "weekends"."""
    days = defaultdict[tuple[int, int], frozenset[Day]](frozenset)
    for window in windows:
        days[window.start, window.end] |= window.days
    return tuple(Window(EVERY_DAY if kinds >= EVERY_DAY else kinds, *span) for span, kinds in days.items())
