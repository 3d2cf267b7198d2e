"""The word lists of this package. lexicon.toml and rewordings.txt are model-written."""

import tomllib
from collections import defaultdict
from enum import Flag, auto
from functools import cache
from importlib.resources import files

from hearthkeep.language.knowledge import Tie, leads_from
from hearthkeep.language.words import split_words, term

_LISTS = tomllib.loads(files(__package__).joinpath("lexicon.toml").read_text(encoding="utf-8"))

FILLER = frozenset(_LISTS["filler"].split())
LIGHT = frozenset(_LISTS["light"].split())
LINKS = frozenset(_LISTS["links"].split())
PLACES = frozenset(_LISTS["places"].split())
CONDITIONS = frozenset(_LISTS["conditions"].split())
UNSURE = frozenset(_LISTS["unsure"].split())
INTENDING = frozenset(_LISTS["intending"].split())
OCCASIONS = frozenset(_LISTS["occasions"].split())
DAYS = frozenset(_LISTS["days"].split())
PARTS_OF_DAY = frozenset(_LISTS["parts_of_day"].split())
PERIODS = frozenset(_LISTS["periods"].split())


class Cue(Flag):
    """What a clause says about its own standing."""

    NONE = 0
    NOT = auto()
    ENDED = auto()  # "stopped", "sold"
    DIED = auto()
    NOW = auto()  # hints at a change, but "plays the drums now" may only add
    CHANGED = auto()  # "switched", "instead"
    CORRECTED = auto()  # "sorry, actually"
    ALSO = auto()


class Terms:
    """The lists that are compared as terms. Making a term loads the dictionary, so this waits for its first use."""

    def __init__(self) -> None:
        self.many = _terms(_LISTS["many"])
        self.several = _terms(_LISTS["several"])
        self.feelings = _terms(_LISTS["feelings"])
        self.single_verbs = {term(verb): slots.split() for verb, slots in _LISTS["single"].items()}
        self.single_nouns = _terms(_LISTS["nouns"]["single"])
        self.stations = _terms(_LISTS["nouns"]["stations"])
        self.health = _terms(_LISTS["nouns"]["health"]) | _kinds_of("medicine") | _kinds_of("illness")
        self.jobs = _kinds_of("job")
        self.rivals = [_terms(entry) for entry in _LISTS["rivals"]["sets"]]


@cache
def known() -> Terms:
    return Terms()


@cache
def rewordings() -> dict[str, list[tuple[list[str], list[str]]]]:
    """Each way of saying something with its plain form, filed under its first word."""
    filed = defaultdict(list)
    for line in files(__package__).joinpath("rewordings.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            plain, _, others = line.partition("<")
            for other in map(str.split, others.split(",")):
                filed[other[0]].append((other, plain.split()))
    return dict(filed)


def _terms(words: str) -> frozenset[str]:
    return frozenset(map(term, words.split()))


def _kinds_of(word: str) -> frozenset[str]:
    leads = (lead for lead in leads_from(split_words(word)) if lead.tie is Tie.KIND)
    return frozenset(phrase[0] for lead in leads for phrase in lead.phrases if len(phrase) == 1)
