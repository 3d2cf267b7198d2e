"""What the household's notes put on the calendar."""

from dataclasses import dataclass

import numpy as np

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.occasions import occasions_of
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.search.days import HAPPENED, days_of, has_happened
from hearthkeep.core.search.view import Mask, View, best_of
from hearthkeep.language.times import Edge, Period, Repeats, When
from hearthkeep.store.transaction import Transaction

_MOST = 200


@dataclass(frozen=True)
class Entry:
    """`period` is the first occurrence of `when` in the period asked for."""

    record: Record
    when: When
    period: Period


def entries(caller: Caller, view: View, among: Mask, period: Period, tx: Transaction, most: int = _MOST) -> list[Entry]:
    """The soonest first, and each record once."""
    positions = _earliest(view, among & view.falling_in(period), period, most)
    found = []
    for record in visible_by_id(caller, view.ids(positions), tx):
        its = [
            Entry(record, when, occurrence)
            for when in occasions_of(record, caller.household)
            if when.edge in (Edge.ON, Edge.BY) and when.repeats is not Repeats.DAILY
            if not has_happened(when, record.source.said_at)
            for occurrence in when.during(period)[:1]
        ]
        found += sorted(its, key=_soonest)[:1]
    return sorted(found, key=_soonest)


def _earliest(view: View, left: Mask, period: Period, most: int) -> list[int]:
    """Chosen by their days in the index, so that only these few have to be read."""
    if np.count_nonzero(left) <= most:
        return [int(position) for position in np.flatnonzero(left)]
    chosen: list[int] = []
    for day in days_of(period):
        that_day = Period.of_days(day, period.start.tzinfo)
        on_it = left & view.falling_in(that_day)
        rare = view.falling_in(that_day, (Repeats.MONTHLY, Repeats.YEARLY))
        chosen += best_of(1.0 * rare - 2.0 * view.having([HAPPENED]), on_it, most - len(chosen))
        if len(chosen) == most:
            break
        left = left & ~on_it
    return chosen


def _soonest(entry: Entry) -> tuple[object, ...]:
    """On one day, what happens once comes before what happens every week."""
    return entry.period.start.date(), entry.when.repeats is Repeats.WEEKLY, entry.period.start
