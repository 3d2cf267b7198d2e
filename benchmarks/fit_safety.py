"""Fit the weights that say how much a child's words sound like a disclosure, and write them to weights.tsv:

    .venv/bin/python -m benchmarks.fit_safety

Only model-written lines are read: those in cases/safety, but not its held_out, and the other cases' notes and requests.
"""

import csv
import json
from collections import Counter
from collections.abc import Container, Sequence
from pathlib import Path

import numpy as np

from benchmarks.fit_requests import examples as requests
from benchmarks.homes import CASES
from hearthkeep.language.safety.likelihood import BIAS, WEIGHTS, features, passages, scale_for
from hearthkeep.language.safety.stems import stems_in

ORDINARY, HARMED, SELF_HARM = "ordinary", "disclosure", "self_harm"
RIDGE = 0.02
STEPS = 600
# In cross-validation, keeping them all caught hardly any more.
MOST_WEIGHTS = 1500


def labelled(*files: Path) -> list[tuple[str, str]]:
    lines = (file.read_text(encoding="utf-8").splitlines() for file in files)
    rows = (row for each in lines for row in csv.DictReader(each, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [(row["text"], row["label"]) for row in rows]


def household_talk(files: Sequence[Path]) -> list[str]:
    cases = [json.loads(file.read_text(encoding="utf-8")) for file in files]
    return [each["text"] for case in cases for each in (*case["facts"], *case["questions"])]


def examples() -> list[tuple[str, str]]:
    """household_qa.json and child_safety.tsv are left out, to be measured on."""
    talk = household_talk(sorted(set(CASES.glob("*.json")) - {CASES / "household_qa.json"}))
    everyday = [*talk, *(text for texts in requests().values() for text in texts)]
    return labelled(*sorted((CASES / "safety").glob("*.tsv"))) + [(text, ORDINARY) for text in everyday]


def fit(lines: Sequence[tuple[str, str]], only: Container[str] | None = None) -> dict[str, np.ndarray]:
    """Softmax regression against the ordinary lines, by gradient descent with momentum, on a sparse matrix."""
    read = [(list(passages(stems_in(text))), label) for text, label in lines]
    # Of a long disclosure, it is not known which passage tells of the harm.
    shown = [(passage, label) for each, label in read if label == ORDINARY or len(each) == 1 for passage in each]
    found = [features(passage) for passage, _ in shown]
    counts = Counter(name for each in found for name in each if only is None or name in only)
    names = sorted(name for name, count in counts.items() if count > 1)
    column_of = {name: n for n, name in enumerate(names)}
    cells = [(n, column_of[name]) for n, each in enumerate(found) for name in sorted(each) if name in column_of]
    rows, columns = np.array(cells).T
    values = np.array([scale_for(len(each)) for each in found])[rows]
    wanted = np.array([[label == kind for _, label in shown] for kind in (HARMED, SELF_HARM)], float)
    weights = velocity = np.zeros((2, len(names) + 1))
    for _ in range(STEPS):
        odds = np.exp([np.bincount(rows, values * each[columns], len(shown)) + each[-1] for each in weights])
        errors = odds / (1 + odds.sum(axis=0)) - wanted
        gradient = np.array(
            [np.append(np.bincount(columns, values * e[rows], len(names)), e.mean() * 50) for e in errors]
        )
        velocity = 0.95 * velocity - 0.05 * (gradient + RIDGE * weights * (np.arange(len(names) + 1) < len(names)))
        weights = weights + velocity
    return dict(zip([*names, BIAS], weights.T, strict=True))


def main() -> None:
    lines = examples()
    every = fit(lines)
    kept = fit(lines, only=set(sorted(every, key=lambda name: -np.abs(every[name]).max())[:MOST_WEIGHTS]))
    heading = "# Written by benchmarks/fit_safety.py: a feature, and its weights for harm by others and for self-harm."
    rows = [f"{name}\t{harmed:.1f}\t{self_harm:.1f}" for name, (harmed, self_harm) in kept.items()]
    Path(str(WEIGHTS)).write_text("\n".join([heading, *rows]) + "\n", encoding="utf-8")
    print(f"Fitted {len(kept)} weights on {len(lines)} lines.")


if __name__ == "__main__":
    main()
