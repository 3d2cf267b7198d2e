"""From a group whose removal changes the choice to a minimal set that does."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from hearthkeep.attribution.evidence import NOTHING, Evidence, Group

# Bisection may be hasty, since what it finds is then put to a test that is not.
_LIKELY = 0.9
_PROVEN = 200
_RUNS_FOR_A_CAUSE = 4
_MOST_STEPS = 60


def minimal_set(order: Sequence[int], evidence: Evidence[Any]) -> Group | None:
    """Find the memory at which the choice tips, leave it out for good, and look for another before it.

    None if stray answers led nowhere.
    """
    needed = NOTHING
    while (length := _tipping_point(needed, order, evidence)) != 0:
        if length is None:
            return None
        needed, order = needed | {order[length - 1]}, order[: length - 1]
    return _proven(needed, evidence)


def _tipping_point(needed: Group, order: Sequence[int], evidence: Evidence[Any]) -> int | None:
    """How many, from the start, must go with `needed` to change the choice.

    This is probabilistic bisection: each run asks where belief is split most evenly, and no answer is final.
    """
    prefixes = [needed.union(order[:length]) for length in range(len(order) + 1)]
    # Before any answer, what is needed so far is as likely to be enough as not. The last place stands for "nowhere".
    prior = [max(len(order), 1) if needed else 0, *[1] * len(order), 1]
    leads = [evidence.lead(prefix) for prefix in prefixes]
    for _ in range(_MOST_STEPS):
        odds = evidence.odds_of_an_answer()
        against = list(accumulate(leads, initial=0))
        least = min(against)
        weights = [weight * odds ** (least - lead) for weight, lead in zip(prior, against, strict=True)]
        best, total = weights.index(max(weights)), sum(weights)
        if weights[best] >= _LIKELY * total:
            return best if best < len(prefixes) else None
        below = list(accumulate(weights))
        asked = min(range(0 if needed else 1, len(prefixes)), key=lambda length: abs(below[length] - total / 2))
        evidence.run(prefixes[asked])
        leads[asked] = evidence.lead(prefixes[asked])
    return None


def _proven(group: Group, evidence: Evidence[Any]) -> Group | None:
    """Nobody is blamed unless the choice changes without them, and comes back with them."""
    if not evidence.changes(group, yes=_PROVEN, no=_PROVEN**0.5, at_least=_RUNS_FOR_A_CAUSE):
        return None
    for position in sorted(group):
        if evidence.changes(group - {position}, yes=_PROVEN, no=_PROVEN):
            return _proven(group - {position}, evidence)
    return group
