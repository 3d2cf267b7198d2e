"""Which topic, if any, somebody's words are about.

The signs are weighed by a logistic regression on model-written topics. benchmarks/fit_topics.py fits it, once with the
default embedding model and once with none.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files

from hearthkeep.language.hard_topics.outline import Outline
from hearthkeep.language.hard_topics.signs import signs_of
from hearthkeep.language.requests import Meaning
from hearthkeep.language.words import as_heard, sentences

WEIGHTS = files(__package__).joinpath("weights.json")
# Someone is waiting for an answer. Further sentences are judged by their words alone.
_MOST_EMBEDDED = 6


def best_match(topics: Sequence[Outline], words: str, meaning: Meaning) -> int | None:
    """The topic's place in the list. An example always finds its own topic."""
    parts = sentences(words)
    said = {_plain(each) for each in (words, *parts)}
    for place, topic in enumerate(topics):
        if not said.isdisjoint(map(_plain, topic.examples)):
            return place
    scored = [
        (_log_odds(topic, sentence, meaning if n < _MOST_EMBEDDED else None), -place)
        for place, topic in enumerate(topics)
        for n, sentence in enumerate(parts)
    ]
    odds, place = max(scored, default=(0, 0))
    return -place if odds > 0 else None


def is_an_example(words: str, examples: Iterable[str]) -> bool:
    return _plain(words) in map(_plain, examples)


def _log_odds(topic: Outline, sentence: str, meaning: Meaning) -> float:
    weights = _weights()["with_meanings" if meaning else "by_words"]
    return sum(weights[name] * value for name, value in signs_of(topic, sentence, meaning).items())


def _plain(text: str) -> str:
    return as_heard(text.replace("?", " "))


@cache
def _weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
