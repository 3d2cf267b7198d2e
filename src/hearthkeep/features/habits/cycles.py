"""How often something is bought: a pure function of the days on which it was."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from math import sqrt
from statistics import fmean

_GAPS_CONSIDERED = 8
# How widely the gaps may spread about their mean, by how many there are. Few gaps agree by luck, so they must agree
# closely. Tuned on half of the customers in benchmarks/reorders.py.
_SPREAD_ALLOWED = {2: 0.05, 3: 0.5, 4: 0.65, 5: 0.7}
_NOTICE, _LONGEST_NOTICE = 0.2, 7


@dataclass(frozen=True)
class Cycle:
    days: float
    last: date
    purchases: int

    @property
    def next(self) -> date:
        return self.last + timedelta(round(self.days))

    def is_due(self, today: date) -> bool:
        notice = timedelta(round(min(_NOTICE * self.days, _LONGEST_NOTICE)))
        return today >= self.next - notice and not self.has_lapsed(today)

    def has_lapsed(self, today: date) -> bool:
        """Once a whole turn has been let go by, it is probably bought elsewhere, or no longer wanted."""
        return (today - self.last).days > 2.5 * self.days


def cycle_of(days: Iterable[date]) -> Cycle | None:
    """Two purchases are not a pattern, and nor are irregular ones. Those of one day count once."""
    bought = sorted(set(days))
    gaps = [(later - earlier).days for earlier, later in pairwise(bought)][-_GAPS_CONSIDERED:]
    if len(gaps) < min(_SPREAD_ALLOWED):
        return None
    usual = fmean(gaps)
    # The standard deviation. The library's goes by way of fractions, and is many times slower.
    spread = sqrt((len(gaps) * sum(gap * gap for gap in gaps) - sum(gaps) ** 2) / (len(gaps) * (len(gaps) - 1)))
    steady = spread <= usual * _SPREAD_ALLOWED[min(len(gaps), max(_SPREAD_ALLOWED))]
    typical = 2 * sum(abs(gap - usual) <= usual / 2 for gap in gaps) >= len(gaps)
    return Cycle(usual, bought[-1], len(bought)) if steady and typical else None
