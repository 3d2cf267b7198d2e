"""Fit search's weights, and write them to calibration.json:

    HEARTHKEEP_TEST_DATA=... .venv/bin/python -m benchmarks.calibrate

Ranking and the verdict on talk are fitted on LoCoMo, and the verdict on plain statements on the household
cases in FITTED_ON. The cases in HELD_OUT are never read here.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from benchmarks.homes import FITTED_ON, Asked, empty_home, household_case, locomo_case, locomo_samples
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.search import calibration
from hearthkeep.core.search.answers import evidence, objection
from hearthkeep.core.search.finding import Query, rank, shortlist
from hearthkeep.core.search.meanings import NO_MODEL
from hearthkeep.settings import DEFAULT_MODEL
from hearthkeep.surface.home import Home

FILE = Path(calibration.__file__).with_suffix(".json")
# The bar is set where this share of the unanswerable questions would be answered.
FALSE_ANSWERS = 0.065

# One question: a row of measures for each candidate, and which of the candidates are right.
Example = tuple[np.ndarray, np.ndarray]


def fit_choice(examples: Sequence[Example], ridge: float) -> np.ndarray:
    """Softmax regression by Newton's method: make the right candidates likely among each question's own."""
    size = examples[0][0].shape[1]
    fitted = np.zeros(size)
    for step in range(25):
        gradient, curvature = ridge * fitted, ridge * np.eye(size)
        for rows, right in examples:
            scores = rows @ fitted
            likely = np.exp(scores - scores.max())
            likely /= likely.sum()
            expected = likely @ rows
            gradient += expected - rows[right].mean(axis=0)
            curvature += (rows.T * likely) @ rows - np.outer(expected, expected)
        fitted -= np.linalg.solve(curvature, gradient) * min(0.1 * (step + 1), 1)
    return fitted


def fit_ranking(home: Home, conversations: list[list[Asked]]) -> dict[str, float]:
    groups: list[list[Example]] = []
    with home.database.read() as tx:
        for questions in conversations:
            view = home.indexes.view(questions[0].caller, tx)
            refs = [record.ref for record in visible_by_id(questions[0].caller, view.ids(range(view.size)), tx)]
            groups.append([])
            for asked in questions:
                if (right := np.isin(refs, list(asked.answers))).any():
                    signals = rank(asked.caller, Query(asked.text), home.indexes, tx).signals
                    groups[-1].append((np.column_stack(list(signals.values())), right))

    def fit(examples: list[Example]) -> np.ndarray:
        return fit_choice(examples, ridge=1)

    recalls = []
    for left_out in groups:
        fitted = fit([example for group in groups if group is not left_out for example in group])
        recalls += [right[np.argsort(rows @ fitted)[-10:]].sum() / right.sum() for rows, right in left_out]
    print(f"  ranking alone, each conversation left out of the fit in turn: recall@10 {np.mean(recalls):.3f}")
    return _named(signals, fit([example for group in groups for example in group]))


def fit_answering(home: Home, questions: list[Asked], *, talk: bool) -> dict[str, float]:
    """Giving no answer is one more candidate, with all its measures at zero."""
    examples, unanswerable = [], []
    with home.database.read() as tx:
        for asked in questions:
            query = Query(asked.text)
            ranking = rank(asked.caller, query, home.indexes, tx)
            _, candidates = shortlist(asked.caller, ranking, query, tx)
            candidates = [c for c in candidates if c.is_talk == talk and not objection(ranking.question, c)]
            measures = [evidence(ranking.question, candidate) for candidate in candidates]
            right = [bool(asked.answers & {c.record.id, c.record.ref}) for c in candidates]
            if measures:
                names = list(measures[0])
                rows = np.array([*(list(each.values()) for each in measures), [0] * len(names)], float)
                examples.append((rows, np.array([*right, not any(right)])))
            if not asked.answers:
                unanswerable.append(rows[:-1] if measures else None)
    fitted = fit_choice(examples, ridge=0.05)
    best = [-99 if rows is None else (rows @ fitted).max() for rows in unanswerable]
    fitted[names.index("base")] -= np.quantile(best, 1 - FALSE_ANSWERS)
    return _named(names, fitted)


def main() -> None:
    if not (samples := locomo_samples()):
        raise SystemExit("Set HEARTHKEEP_TEST_DATA to the folder that holds locomo/conversations.json.")
    known = json.loads(FILE.read_text(encoding="utf-8"))

    def save(entry: dict, **fitted: dict[str, float]) -> None:
        entry.update(fitted)
        FILE.write_text(json.dumps(known, indent=2) + "\n", encoding="utf-8")
        calibration.calibration_for.cache_clear()

    for model, entry in ((NO_MODEL, known["keyword"]), (DEFAULT_MODEL, known["models"][DEFAULT_MODEL])):
        print(f"Model: {model}")
        with empty_home(model) as home:
            conversations = [locomo_case(home, sample) for sample in samples]
            save(entry, ranking=fit_ranking(home, conversations))
            notes = [asked for name in FITTED_ON for asked in household_case(home, name)]
            talk = [asked for each in conversations for asked in each]
            save(entry, answering=fit_answering(home, notes, talk=False))
            save(entry, answering_in_talk=fit_answering(home, talk, talk=True))


def _named(names: Sequence[str], weights: np.ndarray) -> dict[str, float]:
    return {name: rounded for name, weight in zip(names, weights, strict=True) if (rounded := round(float(weight), 2))}


if __name__ == "__main__":
    main()
