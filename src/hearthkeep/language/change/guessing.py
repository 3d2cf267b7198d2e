"""A verdict from the weight of the signs. benchmarks/fit_revisions.py fits the weights, and writes weights.json."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from hearthkeep.language.change.claims import Claim
from hearthkeep.language.change.difference import Difference
from hearthkeep.language.change.signs import Signs, signs_of_change, signs_of_rewording
from hearthkeep.language.change.verdicts import Verdict

# In log odds: a change that falls short of the bar by less than this is worth a doubt.
_NEARLY = 0.7


def guess(d: Difference, others: Sequence[Claim]) -> Verdict | None:
    """`others` are the claims that came with the new one."""
    if not others and _weigh("rewording", signs_of_rewording(d)) > 0:
        return Verdict.REWORDED
    change = _weigh("change", signs_of_change(d, others))
    if change > 0:
        return Verdict.CHANGED
    return Verdict.MAY_DIFFER if change > -_NEARLY else None


def _weigh(question: str, signs: Signs) -> float:
    """Above zero is yes."""
    weights = _weights()[question]
    return sum(weights.get(name, 0) * measure for name, measure in signs.items()) if signs else float("-inf")


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(files(__package__).joinpath("weights.json").read_bytes())
    return weights
