"""Fit the weights with which a pair of statements is judged where no rule is sure, and write weights.json:

    .venv/bin/python -m benchmarks.fit_revisions

The held-out files are never read here.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from zlib import crc32

import numpy as np

from benchmarks.revisions import PAIRS, Pair, loses_a_fact, pairs_in
from hearthkeep.language.change import guessing
from hearthkeep.language.change.judging import by_rule, open_question
from hearthkeep.language.change.signs import Signs, signs_of_change, signs_of_rewording
from hearthkeep.language.change.statements import Statement, read_statement
from hearthkeep.language.change.tokens import key_of
from hearthkeep.language.change.verdicts import Verdict
from hearthkeep.language.mentions import Mention, read

FILE = Path(guessing.__file__).with_name("weights.json")
# How likely a guess must be. Many of the pairs were written to mislead, so everyday guesses are safer than this.
SURE = 0.75
# A pair that the rules decide teaches less than one that they leave open.
DECIDED = 0.25
FAMILIES = ("okafor", "lindqvist", "nair", "brennan", "haddad")
RIDGE = 1
FOLDS = 10


@dataclass(frozen=True)
class Example:
    pair: Pair
    signs: Signs
    is_open: bool


def examples(answer: str) -> Iterator[Example]:
    read_pairs = [(pair, *_statements([pair.first, pair.second])) for pair in _labelled()]
    for pair, earlier, later in read_pairs if answer == "same" else [*read_pairs, *_bystanders()]:
        if question := open_question(earlier, later):
            d, others = question
            if signs := signs_of_rewording(d) if answer == "same" else signs_of_change(d, others):
                yield Example(pair, signs, by_rule(earlier, later) in (None, Verdict.MAY_DIFFER))


def logistic(rows: np.ndarray, right: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """By Newton's method."""
    fitted = np.zeros(rows.shape[1])
    for _ in range(15):
        likely = 1 / (1 + np.exp(-rows @ fitted))
        curvature = (rows.T * counts * likely * (1 - likely)) @ rows + RIDGE * np.eye(len(fitted))
        fitted -= np.linalg.solve(curvature, rows.T @ (counts * (likely - right)) + RIDGE * fitted)
    return fitted


def fit(answer: str) -> dict[str, float]:
    """The printed figures are from fits that never saw the pair, nor any other with the same first statement."""
    found = list(examples(answer))
    rows = np.array([list(each.signs.values()) for each in found], float)
    right = np.array([each.pair.expected == answer for each in found])
    loses = np.array([loses_a_fact(answer, each.pair.expected) for each in found])
    is_open = np.array([each.is_open for each in found])
    counts = np.where(is_open, 1, DECIDED)
    folds = np.array([crc32(each.pair.first.encode()) % FOLDS for each in found])
    scores = np.zeros(len(found))
    for fold in range(FOLDS):
        rest = folds != fold
        scores[~rest] = rows[~rest] @ logistic(rows[rest], right[rest], counts[rest])
    bar = np.log(SURE / (1 - SURE))
    guessed = is_open & (scores >= bar)
    print(f"{answer}: {right[guessed].sum()} of {right[is_open].sum()} found, {loses[guessed].sum()} lost")
    weights = dict(zip(found[0].signs, logistic(rows, right, counts), strict=True))
    weights["base"] -= bar
    return {name: round(float(weight), 2) for name, weight in weights.items()}


def main() -> None:
    weights = {"change": fit("replaces"), "rewording": fit("same")}
    FILE.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


def _labelled() -> list[Pair]:
    return [pair for path in sorted(PAIRS.glob("*.tsv")) for pair in pairs_in(path)]


def _bystanders() -> Iterator[tuple[Pair, Statement, Statement]]:
    """A change meets a family's other notes too, and should leave them be. Where the rules act, it may be right to."""
    for family in FAMILIES:
        pairs = pairs_in(PAIRS / f"{family}.tsv")
        texts = [text for pair in pairs for text in (pair.first, pair.second)]
        told = dict(zip(texts, _statements(texts), strict=True))
        changes = [pair for pair in pairs if pair.expected == "replaces"]
        for note, change in product(pairs, changes):
            earlier, later = told[note.first], told[change.second]
            if note.first != change.first and by_rule(earlier, later) in (None, Verdict.MAY_DIFFER):
                yield Pair(note.first, change.second, "both"), earlier, later


def _statements(texts: list[str]) -> list[Statement]:
    """As a household that has been told nothing else would read them."""
    readings = map(read, texts)
    names = {word.text for each in readings for word, named in zip(each.words, each.named, strict=True) if named}
    return [read_statement(text, names, _key) for text in texts]


def _key(mention: Mention) -> str:
    return key_of(mention.name.split()[0]) if mention.name else f"{mention.owner}/{mention.relation}"


if __name__ == "__main__":
    main()
