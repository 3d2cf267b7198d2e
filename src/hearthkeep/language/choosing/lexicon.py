"""The lists of wording.toml and things.toml, ready for use."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from hearthkeep.data_files import toml_in
from hearthkeep.language.knowledge import Phrase, phrases_from
from hearthkeep.language.vocabulary import lemmas
from hearthkeep.language.words import term


def whole(words: str) -> re.Pattern[str]:
    return re.compile(rf"(?:\b|(?=n't|'ll|'d))(?:{words})\b")


@dataclass(frozen=True)
class Stance:
    weight: float
    words: re.Pattern[str]
    after: bool


@dataclass(frozen=True)
class Scale:
    by: tuple[str, ...]
    low: re.Pattern[str]
    high: re.Pattern[str]


class Wording:
    def __init__(self) -> None:
        lists = toml_in(__package__, "wording.toml")
        self.fillers, self.aspects = (frozenset(map(term, lists[name].split())) for name in ("fillers", "aspects"))
        self.void, self.negation, self.busy = (whole(lists[name]) for name in ("void", "negation", "busy"))
        self.more, self.less, self.instead_of = (whole(lists[name]) for name in ("more", "less", "instead_of"))
        self.harm, self.habit, self.does = (whole(lists[name]) for name in ("harm", "habit", "does"))
        self.acts_on_someone, self.impersonal = whole(lists["acts_on_someone"]), whole(lists["impersonal"])
        self.limiting = whole(lists["limiting"])
        self.sayings = [(whole(saying), plain) for saying, plain in lists["sayings"].items()]
        self.stances = [Stance(s["weight"], whole(s["words"]), s.get("after", False)) for s in lists["stances"]]
        self.scales = [Scale(tuple(s["by"]), whole(s["low"]), whole(s["high"])) for s in lists["scales"].values()]
        self.units = [(re.compile(unit), name, size) for unit, (name, size) in lists["units"].items()]
        self.parts_of_the_day = [
            (whole(words), start, end) for words, (start, end) in lists["parts_of_the_day"].items()
        ]
        self._feelings: dict[str, float] = SentimentIntensityAnalyzer().lexicon | lists["feelings"]

    def feeling_in(self, word: str) -> float:
        """From -4 to 4, as people rated it for VADER."""
        forms = [word, *(lemma for its in lemmas(word).values() for lemma in its)]
        return next((self._feelings[form] for form in forms if form in self._feelings), 0)


class Things:
    def __init__(self) -> None:
        lists = toml_in(__package__, "things.toml")
        self.lookalikes = phrases_from(lists["lookalikes"])
        self.opposites = [phrases_from(line) for line in lists["opposites"]]
        self.fields = {name: phrases_from(words) for name, words in lists["fields"].items()}
        self.field_words = frozenset().union(*self.fields.values())
        self.conditions = {
            name: phrases_from(avoided)
            for names, avoided in lists["conditions"].items()
            for name in phrases_from(names)
        }
        self.sorts_of: dict[Phrase, set[Phrase]] = {}
        for names, members in lists["sorts"].items():
            for member in phrases_from(names) | phrases_from(members):
                self.sorts_of.setdefault(member, set()).update(phrases_from(names))

    def with_sorts(self, things: Iterable[Phrase]) -> set[Phrase]:
        """These, and every sort that any of them is of."""
        reached = frontier = set(things)
        while frontier:
            frontier = {sort for each in frontier for sort in self.sorts_of.get(each, ())} - reached
            reached = reached | frontier
        return reached

    def fields_of(self, things: set[Phrase]) -> frozenset[str]:
        return frozenset(name for name, words in self.fields.items() if not words.isdisjoint(things))


# Reading the lists needs the dictionary, which is slow to load.
wording, things = cache(Wording), cache(Things)
