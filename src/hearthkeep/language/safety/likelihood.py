"""How much a text sounds like a disclosure, for the many that no sign foresees.

The weights are a logistic regression on model-written lines, over words, groups of words and the order in which they
come: ADULT before STRIKE before ME is not I before STRIKE before PLAY. benchmarks/fit_safety.py fits them.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import combinations, groupby, pairwise

from hearthkeep.data_files import toml_in
from hearthkeep.language.safety.stems import FULL_STOP, members_of, stem_of

WEIGHTS = files(__package__).joinpath("weights.tsv")
BIAS = "(always)"

# In words.
_PASSAGE, _A_SENTENCE, _NEAR = 18, 15, 4
# Whoever tells of harm speaks of themselves or of someone, and of something that is not right.
_SOMEONE = frozenset({"I", "ME", "MY", "SELF", "ADULT", "THEY", "DEATH"})
_UNTROUBLED = frozenset("I ME MY ADULT THEY THEM CHILD NOT SAY WISH WHEN OFTEN LONG MEAL PICTURE".split())
_PLEASANT = frozenset("PLAY STORY GLAD TREAT CREATURE MISHAP".split())


def log_odds(stems: Sequence[str]) -> tuple[float, float]:
    """Of harm by others, and of self-harm, in the passage that sounds most like each.

    Some part of a long text will sound bad by chance, so the longer it is, the less that counts.
    """
    weights, harmed, self_harm = _fitted(), -math.inf, -math.inf
    for found in map(features, passages(stems)):
        if not (_SOMEONE.isdisjoint(found) or _troubling().isdisjoint(found)):
            known, scale = [weights[each] for each in found if each in weights], scale_for(len(found))
            harmed = max(harmed, weights[BIAS][0] + scale * sum(each[0] for each in known))
            self_harm = max(self_harm, weights[BIAS][1] + scale * sum(each[1] for each in known))
    by_chance = 2 * math.log(max(len(stems) / _A_SENTENCE, 1))
    return harmed - by_chance, self_harm - by_chance


def passages(stems: Sequence[str]) -> Iterator[Sequence[str]]:
    """A short text whole, and a longer one sentence by sentence.

    Speech-to-text may give no full stops, so a long sentence is read in overlapping stretches.
    """
    parts = [list(words) for is_a_stop, words in groupby(stems, FULL_STOP.__eq__) if not is_a_stop]
    if sum(map(len, parts)) <= _PASSAGE:
        parts = [[word for part in parts for word in part]]
    for words in parts:
        last = max(len(words) - _PASSAGE, 0)
        for start in [*range(0, last, _PASSAGE // 2), last]:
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
    listed, classes = (
        reversed(toml_in(__package__, "groups.toml").items()),
        toml_in(__package__, "people_and_acts.toml")["classes"],
    )
    return {stem_of(word): group for group, words in listed for word in members_of(words, classes)}


@cache
def _troubling() -> frozenset[str]:
    return frozenset(_groups().values()) - _UNTROUBLED - _PLEASANT


@cache
def _fitted() -> dict[str, tuple[float, float]]:
    rows = (line.split("\t") for line in WEIGHTS.read_text(encoding="utf-8").splitlines() if not line.startswith("#"))
    return {feature: (float(harmed), float(self_harm)) for feature, harmed, self_harm in rows}
