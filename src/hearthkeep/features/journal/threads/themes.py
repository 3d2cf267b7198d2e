"""From a story to a question about the listener's own life."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from hearthkeep.language.words import split_words, term, terms

TENDER, OTHER = "tender", "other"


@dataclass(frozen=True)
class Theme:
    name: str
    cues: frozenset[str]
    child: list[str]
    adult: list[str]

    def question(self, teller: str, *, for_a_child: bool, turn: int) -> str:
        choices = self.child if for_a_child else self.adult
        return choices[turn % len(choices)].replace("{name}", teller)


@cache
def themes() -> dict[str, Theme]:
    listed = tomllib.loads(files(__package__).joinpath("themes.toml").read_text(encoding="utf-8"))
    return {
        name: Theme(name, frozenset(map(term, each["cues"].split())), each["child"], each["adult"])
        for name, each in listed.items()
    }


def theme_of(story: str) -> Theme:
    """The one with the most cues in the story, and of equals the first to come up. Names are no cues."""
    said = terms(word for word in split_words(story) if word.opens_sentence or not word.capital)
    if not themes()[TENDER].cues.isdisjoint(said):
        return themes()[TENDER]
    met = [theme for each in said for theme in themes().values() if each in theme.cues]
    return max(met, key=met.count, default=themes()[OTHER])
