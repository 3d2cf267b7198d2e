"""The weights that turn signals into a rank and evidence into a verdict.

They belong to one model's scores. benchmarks/calibrate.py fits them, and writes calibration.json.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

_STRICTEST_NEAR = 0.5


@dataclass(frozen=True)
class Calibration:
    """A record answers when its weighed evidence is above zero. From the cosine `near` up, it is worth offering."""

    ranking: Mapping[str, float]
    answering: Mapping[str, float]
    answering_in_talk: Mapping[str, float]
    near: float
    fitted_to_the_model: bool = True

    def weigh(self, evidence: Mapping[str, float], *, talk: bool) -> float:
        weights = self.answering_in_talk if talk else self.answering
        return sum(weights.get(name, 0) * measure for name, measure in evidence.items() if measure)


@cache
def calibration_for(model: str | None) -> Calibration:
    """An unknown model's scores help to rank, and have no say in whether something is an answer."""
    known = json.loads(files(__package__).joinpath("calibration.json").read_text(encoding="utf-8"))
    keyword = known["keyword"]
    if model is None:
        return Calibration(**keyword)
    if model in known["models"]:
        return Calibration(**known["models"][model])
    # Ranking sees meaning only as a standard score, which carries over from one model to another.
    ranking = next(iter(known["models"].values()))["ranking"]
    return Calibration(**keyword | {"ranking": ranking, "near": _STRICTEST_NEAR}, fitted_to_the_model=False)
