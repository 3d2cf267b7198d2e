"""How likely a request is to be of each kind, going by its embedding.

The weights are a softmax regression on model-written examples. benchmarks/fit_requests.py fits them.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthkeep.language.requests.lexicon import OTHER, SPOKEN

Meaning = Callable[[str], NDArray[Any]] | None

FITTED_TO = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = Path(__file__).with_name("weights.tsv")


def direction(vector: NDArray[Any]) -> NDArray[np.float64]:
    exact = vector.astype(np.float64)
    return exact / (float(np.linalg.norm(exact)) or 1)


def likelihoods(vector: NDArray[Any]) -> dict[str, float]:
    """They add up to one. The examples of no kind are fitted in several groups, which all count as OTHER."""
    kinds = dict.fromkeys([*SPOKEN, OTHER], 0.0)
    for label, share in shares(WEIGHTS, vector).items():
        kinds[label if label in SPOKEN else OTHER] += share
    return kinds


def shares(fitted: Path, vector: NDArray[Any]) -> dict[str, float]:
    """By the label of each row in a file of weights."""
    labels, weights = _read(fitted)
    odds = np.exp(weights @ np.append(direction(vector), 1))
    return dict(zip(labels, (odds / odds.sum()).tolist(), strict=True))


@cache
def _read(fitted: Path) -> tuple[list[str], NDArray[np.float64]]:
    rows = [line.split("\t") for line in fitted.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    return [label for label, _ in rows], np.array([weights.split() for _, weights in rows], dtype=np.float64)
