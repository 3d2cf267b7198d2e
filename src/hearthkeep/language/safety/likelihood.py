"""How much a text sounds like a disclosure, for the many that no sign foresees.

The weights are a logistic regression on model-written lines, over words, groups of words and the order in which they
come: ADULT before STRIKE before ME is not I before STRIKE before PLAY. benchmarks/fit_safety.py fits them.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations, pairwise

from hearthkeep.language.safety.stems import FULL_STOP, data_file, members_of, stem_of

WEIGHTS = files(__package__).joinpath("weights.tsv")
BIAS = "(always)"

# In words.
_PASSAGE, _NEAR = 24, 4
# Whoever tells of harm speaks of themselves, or of someone as a child would.
_SOMEONE = frozenset({"I", "ME", "MY", "SELF", "ADULT", "THEY", "DEATH"})


def log_odds(stems: Sequence[str]) -> tuple[float, float]:
    """Of harm by others, and of self-harm, in the passage that sounds most like each."""
    weights, harmed, self_harm = _fitted(), -math.inf, -math.inf
    for passage in passages(stems):
        found = features(passage)
        if not _SOMEONE.isdisjoint(found):
            known, scale = [weights[each] for each in found if each in weights], scale_for(len(found))
            harmed = max(harmed, weights[BIAS][0] + scale * sum(each[0] for each in known))
            self_harm = max(self_harm, weights[BIAS][1] + scale * sum(each[1] for each in known))
    return harmed, self_harm


def passages(stems: Sequence[str]) -> Iterator[Sequence[str]]:
    """A short text whole. A long one in overlapping stretches, since speech-to-text may give no full stops."""
    words = [stem for stem in stems if stem != FULL_STOP]
    for start in range(0, max(len(words) - _PASSAGE // 2, 1), _PASSAGE // 2):
        yield words[start : start + _PASSAGE]


def features(stems: Sequence[str]) -> set[str]:
    group_of = _groups()
    tags = [group_of.get(stem, stem) for stem in stems]
    grouped = [tag for tag in tags if tag.isupper()]
    return {
        *stems,
        *tags,
        *(f"{a} {b}" for words in (stems, tags) for a, b in pairwise(words)),
        *(f"{a} .. {b}" for n, a in enumerate(tags) for b in tags[n + 1 : n + 1 + _NEAR]),
        *(f"{a} & {b}" for a, b in combinations(sorted(set(grouped)), 2)),
        *(" ".join(three) + " in turn" for three in zip(grouped, grouped[1:], grouped[2:], strict=False)),
    }


def scale_for(count: int) -> float:
    """So that a passage does not become alarming merely by being long."""
    return 1 / math.sqrt(count + 20)


@cache
def _groups() -> dict[str, str]:
    listed, classes = reversed(data_file("groups.toml").items()), data_file("people_and_acts.toml")["classes"]
    return {stem_of(word): group for group, words in listed for word in members_of(words, classes)}


@cache
def _fitted() -> dict[str, tuple[float, float]]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
    return {feature: (float(harmed), float(self_harm)) for feature, harmed, self_harm in rows}
