"""What keeps coming up in somebody's own journal, with the days and the sentences that show it."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household, Role
from hearthkeep.core.records.reading import newest_visible
from hearthkeep.core.records.record import ENTRY, Record, recency
from hearthkeep.core.records.tables import records
from hearthkeep.language.feelings import SPEAKER, feelings_in
from hearthkeep.language.times import Period
from hearthkeep.store.transaction import Transaction

# Two occurrences are not a pattern.
A_PATTERN = 3
_MOST_READ = 400


@dataclass(frozen=True)
class Evidence:
    day: date
    record: Record
    sentence: str = field(repr=False)


@dataclass(frozen=True)
class Pattern:
    """One piece of evidence for each day, the earliest first."""

    feeling: str
    evidence: list[Evidence]


def own_patterns(caller: Caller, period: Period, tx: Transaction) -> list[Pattern]:
    """The most frequent first. Nobody is shown another's, and none are drawn from a child's words."""
    member = caller.identified
    if member is None or member.role is Role.CHILD:
        return []
    theirs = (records.c.kind == ENTRY) & (records.c.author_id == member.id) & records.c.quarantined_at.is_(None)
    within = (records.c.said_at >= period.start) & (records.c.said_at < period.end)
    return patterns_in(newest_visible(caller, tx, theirs, within, limit=_MOST_READ), caller.household)


def patterns_in(entries: Iterable[Record], household: Household) -> list[Pattern]:
    by_day: defaultdict[str, dict[date, Evidence]] = defaultdict(dict)
    for record in sorted(entries, key=recency):
        day = record.source.said_at.astimezone(household.zone).date()
        for felt in feelings_in(record.text, household.ids_by_name):
            if felt.who == SPEAKER:
                by_day[felt.feeling].setdefault(day, Evidence(day, record, felt.sentence))
    found = [Pattern(feeling, [days[day] for day in sorted(days)]) for feeling, days in by_day.items()]
    frequent = [pattern for pattern in found if len(pattern.evidence) >= A_PATTERN]
    return sorted(frequent, key=lambda pattern: (-len(pattern.evidence), pattern.feeling))
