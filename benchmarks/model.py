"""How well the configured generative model judges pairs of statements, over several samples of each."""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from benchmarks.revisions import PAIRS, Pair, loses_a_fact, pairs_in
from hearthkeep.attribution.results import wilson
from hearthkeep.features.enriching.opinions import JUDGING
from hearthkeep.outside.models.configured import Models
from hearthkeep.outside.models.failures import ModelFailure
from hearthkeep.outside.models.generative import Model
from hearthkeep.settings import Settings


@dataclass(frozen=True)
class Score:
    """All are shares of the samples. `agreement` is of those that give their pair's commonest verdict."""

    right: float
    interval: tuple[float, float]
    agreement: float
    lost: float
    unusable: float


def sample(model: Model, pair: Pair, temperature: float) -> str:
    """A failure that is not the model's own answer ends the run, since it says nothing of the model."""
    content = {"earlier": {"speaker": "Sam", "text": pair.first}, "later": {"speaker": "Sam", "text": pair.second}}
    try:
        return JUDGING.put_to(model, content, temperature=temperature).verdict
    except ModelFailure as failure:
        if failure.trouble.is_final:
            return "unusable"
        raise SystemExit(f"The model {failure}") from None


def score(pairs: Sequence[Pair], verdicts: Sequence[Sequence[str]]) -> Score:
    judged = [(got, pair.expected) for pair, samples in zip(pairs, verdicts, strict=True) for got in samples]
    right = mean(got == expected for got, expected in judged)
    return Score(
        right=right,
        # Samples of one pair are not independent, so only pairs count towards the interval.
        interval=wilson(right, len(pairs)),
        agreement=mean(max(Counter(samples).values()) / len(samples) for samples in verdicts),
        lost=mean(loses_a_fact(got, expected) for got, expected in judged),
        unusable=mean(got == "unusable" for got, _ in judged),
    )


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser("scripts/bench model", description=__doc__)
    parser.add_argument("cases", nargs="?", type=Path, default=PAIRS / "revisions.tsv")
    parser.add_argument("--samples", type=int, default=5, choices=range(1, 101), metavar="N", help="for each pair")
    parser.add_argument("--temperature", type=float, default=0.7)
    options = parser.parse_args(arguments)
    model = Models.named_in(Settings()).generative
    if model is None:
        raise SystemExit("Name the model to score in HEARTHKEEP_MODEL.")
    pairs = pairs_in(options.cases)
    print(f"{model.name}: {len(pairs)} pairs, {options.samples} samples each, at temperature {options.temperature}.")
    result = score(pairs, [[sample(model, p, options.temperature) for _ in range(options.samples)] for p in pairs])
    print(f"  {result.right:.1%} right (95% interval {result.interval[0]:.1%} to {result.interval[1]:.1%})")
    print(f"  {result.agreement:.1%} agree with their pair's commonest verdict")
    print(f"  {result.lost:.1%} would lose a true fact if followed; {result.unusable:.1%} unusable")
