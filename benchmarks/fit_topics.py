"""Fit the weights of hard topics' signs to cases/topics/tuning.toml. Run it after changing a sign or a word list."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks.fit_revisions import logistic
from benchmarks.homes import empty_home
from benchmarks.topics import Case, written
from hearthkeep.language.hard_topics.matching import WEIGHTS
from hearthkeep.language.hard_topics.signs import Signs, signs_of
from hearthkeep.language.requests import FITTED_TO, Meaning

# A sentence about another topic is easy to tell, and there are many of them.
_ANOTHER_TOPICS = 0.3


def examples(cases: Sequence[Case], meaning: Meaning) -> Iterator[tuple[Signs, bool, float]]:
    """Each has its signs, whether it is on the topic, and how much it counts."""
    for case in cases:
        for topic, outline in zip(case.topics, case.outlines, strict=True):
            others = [text for other in case.topics if other is not topic for text in other.on]
            for texts, on, counts in ((topic.on, True, 2.5), (case.near, False, 1), (others, False, _ANOTHER_TOPICS)):
                yield from ((signs_of(outline, text, meaning), on, counts) for text in texts)


def fit(cases: Sequence[Case], meaning: Meaning) -> dict[str, float]:
    signs, on, counts = zip(*examples(cases, meaning), strict=True)
    weights = logistic(np.array([list(each.values()) for each in signs]), np.array(on), np.array(counts))
    return {name: round(float(weight), 2) for name, weight in zip(signs[0], weights, strict=True)}


def main() -> None:
    cases = written("tuning")
    with empty_home(FITTED_TO) as home:
        weights = {"with_meanings": fit(cases, home.meanings.fitted), "by_words": fit(cases, None)}
    Path(str(WEIGHTS)).write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
