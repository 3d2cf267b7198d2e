"""Fit the weights that tell a request's kind from its embedding, and write them to weights.tsv:

    .venv/bin/python -m benchmarks.fit_requests

Only the model-written examples in cases/requests.toml are read.
"""

import tomllib
from pathlib import Path

import numpy as np

from benchmarks.homes import CASES
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.language.requests.likelihood import FITTED_TO, WEIGHTS, direction

RIDGE = 0.02
STEPS = 1500


def examples(name: str = "requests.toml") -> dict[str, list[str]]:
    listed = tomllib.loads((CASES / name).read_text(encoding="utf-8"))
    return {label: [" ".join(each.split()) for each in text.split("|")] for label, text in listed.items()}


def fit(rows: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Softmax regression, by gradient descent with momentum."""
    weights = velocity = np.zeros((wanted.shape[1], rows.shape[1]), np.float32)
    for _ in range(STEPS):
        odds = np.exp(rows @ weights.T)
        gradient = (odds / odds.sum(axis=1, keepdims=True) - wanted).T @ rows + RIDGE * weights
        velocity = 0.98 * velocity - 4 * gradient / len(rows)
        weights = weights + velocity
    return weights


def write_weights(groups: dict[str, list[str]], path: Path, script: str) -> None:
    meanings = Meanings(FITTED_TO)
    if not meanings.load(download=True):
        raise SystemExit(f"The embedding model {FITTED_TO} could not be loaded.")
    rows = np.array([[*direction(meanings.of(text)), 1] for texts in groups.values() for text in texts], np.float32)
    wanted = np.repeat(np.eye(len(groups), dtype=np.float32), [len(texts) for texts in groups.values()], axis=0)
    lines = [f"# Written by benchmarks/{script}, for {FITTED_TO}. Each row ends with its bias."]
    for label, weights in zip(groups, fit(rows, wanted), strict=True):
        lines.append(f"{label}\t{' '.join(f'{weight:.2f}' for weight in weights)}")
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"Fitted {len(groups)} groups on {len(rows)} examples.")


if __name__ == "__main__":
    write_weights(examples(), WEIGHTS, "fit_requests.py")
