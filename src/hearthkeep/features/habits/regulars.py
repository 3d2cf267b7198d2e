"""What a caller can see to be bought regularly."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from hearthkeep.core.events.purchases import Bought
from hearthkeep.features.habits.cycles import Cycle, cycle_of
from hearthkeep.language.words import as_heard


@dataclass(frozen=True, repr=False)
class Regular:
    """`item` is its latest name, and `record_ids` are those that its purchases are kept with."""

    item: str
    cycle: Cycle
    record_ids: Sequence[str]


def regulars_among(purchases: Sequence[Bought], at: datetime) -> list[Regular]:
    """As they stood at that moment, in its zone, by when each comes round."""
    names = {item: as_heard(item) for item in {each.item for each in purchases}}
    # A shop may rename a product, but keeps its code.
    with_a_code = sorted((each for each in purchases if each.code), key=lambda each: each.times[-1])
    codes = {names[each.item]: each.code for each in with_a_code}
    by_item: defaultdict[str, list[Bought]] = defaultdict(list)
    for each in purchases:
        name = names[each.item]
        by_item[codes.get(name) or name].append(each)
    repeated = (theirs for theirs in by_item.values() if len(theirs) > 1 or len(theirs[0].times) > 1)
    found = filter(None, (_regular(theirs, at) for theirs in repeated))
    return sorted(found, key=lambda regular: (regular.cycle.next, regular.item))


def _regular(theirs: Sequence[Bought], at: datetime) -> Regular | None:
    moment, zone = at.astimezone(UTC), at.tzinfo
    so_far = [(each, times) for each in theirs if (times := each.times[: bisect_right(each.times, moment)])]
    if (cycle := cycle_of([time.astimezone(zone).date() for _, times in so_far for time in times])) is None:
        return None
    latest, _ = max(reversed(so_far), key=lambda pair: pair[1][-1])
    oldest_first = sorted(so_far, key=lambda pair: pair[1][0])
    return Regular(latest.item, cycle, list(dict.fromkeys(each.record_id for each, _ in oldest_first)))
