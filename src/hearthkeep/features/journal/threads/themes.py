"""From a story to a question about the listener's own life."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Any

from hearthkeep.data_files import toml_in
from hearthkeep.language.knowledge import Tie, leads_from
from hearthkeep.language.words import fold, split_words, term, terms

TENDER, OTHER = "tender", "other"
_HINT, _CUE = 1, 2


@dataclass(frozen=True)
class Theme:
    name: str
    cues: dict[str, int]
    child: list[str]
    adult: list[str]
    phrases: str | None

    def question(self, teller: str, *, for_a_child: bool, turn: int) -> str:
        choices = self.child if for_a_child else self.adult
        return choices[turn % len(choices)].replace("{name}", teller)


@cache
def themes() -> dict[str, Theme]:
    listed = toml_in(__package__, "themes.toml")
    return {name: Theme(name, _weighted(t), t["child"], t["adult"], t.get("phrases")) for name, t in listed.items()}


def theme_of(story: str, question: str = "") -> Theme:
    """The one with the most weight in the story, and of equals the first to come up. Names count for nothing,
    and one hint is too little: the general question is better than one that does not follow.

    The question that it answers adds to a theme which the story has, and brings in none.
    """
    said = terms(word for word in split_words(story) if word.opens_sentence or not word.capital)
    tender = themes()[TENDER]
    if tender.cues.keys() & said or (tender.phrases and re.search(tender.phrases, fold(story))):
        return tender
    weights: Counter[str] = Counter()
    for each in said:
        weights.update({name: theme.cues[each] for name, theme in themes().items() if each in theme.cues})
    asked = set(terms(split_words(question)))
    weights.update({name: _CUE for name in weights if asked & themes()[name].cues.keys()})
    likely = (name for name, weight in weights.items() if weight > _HINT)
    return themes()[max(likely, key=weights.__getitem__, default=OTHER)]


def _weighted(theme: dict[str, Any]) -> dict[str, int]:
    leads = (lead for lead in leads_from(split_words(theme.get("kind", ""))) if lead.tie is Tie.KIND)
    of_the_kind = [phrase[0] for lead in leads for phrase in lead.phrases if len(phrase) == 1]
    hints, cues = ([term(word) for word in theme.get(strength, "").split()] for strength in ("hints", "cues"))
    return dict.fromkeys([*of_the_kind, *hints], _HINT) | dict.fromkeys(cues, _CUE)
