"""What the household's notes put on the calendar."""

from dataclasses import dataclass

import numpy as np

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.occasions import occasions_of
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.search.days import has_happened
from hearthkeep.core.search.view import Mask, View
from hearthkeep.language.times import Edge, Period, Repeats, When
from hearthkeep.store.transaction import Transaction

_MOST = 200


@dataclass(frozen=True)
class Entry:
    """`period` is the first occurrence of `when` in the period asked for."""

    record: Record
    when: When
    period: Period


def entries(caller: Caller, view: View, among: Mask, period: Period, tx: Transaction) -> list[Entry]:
    """The soonest first, and each record once."""
    positions = np.flatnonzero(among & view.falling_in(period))[-_MOST:]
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


def _soonest(entry: Entry) -> tuple[object, ...]:
    """On one day, what happens once comes before what happens every week."""
    return entry.period.start.date(), entry.when.repeats is Repeats.WEEKLY, entry.period.start
