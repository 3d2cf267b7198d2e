"""What a period held: its records, the few worth saying aloud, and what kept coming up."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from math import log1p, sqrt

import numpy as np

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import NOTE, Record, recency
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.patterns import A_PATTERN
from hearthkeep.core.search.view import Mask, Reach, View
from hearthkeep.language.mentions import read
from hearthkeep.language.themes import health_terms, subjects_in
from hearthkeep.language.times import Period
from hearthkeep.language.words import statements
from hearthkeep.store.transaction import Transaction

HIGHLIGHTS = 6
_THEMES = 3
# Of a busy year, this many records are read, spread evenly over it.
_READ = 300


@dataclass(frozen=True)
class Theme:
    word: str
    count: int


@dataclass(frozen=True)
class Recap:
    """`records` and `highlights` are in the order in which they were said. `count` may be more than were read."""

    count: int
    records: list[Record]
    highlights: list[Record]
    themes: list[Theme]


def recap_of(caller: Caller, period: Period, indexes: Indexes, tx: Transaction) -> Recap:
    """What the household said in the period. Outside text and guesses are not news."""
    view = indexes.view(caller, tx, Reach.LAPSED)
    within = view.said_during(period) & view["at_home"]
    notes = _spread(within & view["note"], _READ)
    positions = [*notes, *_spread(within & ~view["note"], _READ - len(notes))]
    records = sorted(visible_by_id(caller, view.ids(positions), tx), key=recency)
    subjects = {record.id: subjects_in(read(record.text, view)) for record in records}
    themes = _themes(view, within, list(subjects.values()))
    return Recap(int(within.sum()), records, _highlights(records, lambda each: subjects[each.id].keys()), themes)


def _spread(among: Mask, most: int) -> list[int]:
    positions = np.flatnonzero(among)
    return [int(p) for p in positions[np.linspace(0, len(positions) - 1, min(most, len(positions)), dtype=int)]]


def _themes(view: View, within: Mask, subjects: Sequence[dict[str, str]]) -> list[Theme]:
    """What came up often in the period, the more so if it is rare at other times."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for found in subjects:
        for key, word in found.items():
            spellings[key][word] += 1
    scored = []
    for key, words in spellings.items():
        if words.total() >= A_PATTERN and (having := view.having([key])).any():
            weight = words.total() * np.log(1 + view.size / having.sum())
            scored.append((weight, Theme(words.most_common(1)[0][0], int((having & within).sum())), having & within))
    themes: list[tuple[Theme, Mask]] = []
    for _, theme, its_records in sorted(scored, key=lambda each: -each[0]):
        # "Boiler" and "engineer" in the very same notes are one theme.
        if len(themes) < _THEMES and not any((its_records == others).all() for _, others in themes):
            themes.append((theme, its_records))
    return [theme for theme, _ in themes]


def _highlights(records: Sequence[Record], subjects: Callable[[Record], Set[str]]) -> list[Record]:
    """Health first, then notes, then what is typical of the period. Each counts only for what it adds."""
    health = health_terms()
    unsaid = Counter(key for record in records for key in subjects(record))
    days: set[object] = set()

    def worth(record: Record) -> tuple[bool, bool, float]:
        new = [key for key in subjects(record) if key in unsaid]
        adds = sum(log1p(unsaid[key]) for key in new) / sqrt(len(subjects(record)) + 2)
        another_day = record.source.said_at.date() not in days
        return record.kind == NOTE and not health.isdisjoint(new), record.kind == NOTE, adds * (1 + another_day)

    left = [record for record in reversed(records) if record.kind == NOTE or statements(record.text)] or [*records]
    chosen: list[Record] = []
    while left and len(chosen) < HIGHLIGHTS:
        chosen.append(best := max(left, key=worth))
        left.remove(best)
        days.add(best.source.said_at.date())
        for key in subjects(best) - health:
            unsaid.pop(key, None)
    return sorted(chosen, key=recency)
