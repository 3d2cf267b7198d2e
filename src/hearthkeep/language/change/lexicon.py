"""The word lists of this package. All the data files beside this one are model-written."""

from collections.abc import Iterator
from enum import Flag, auto
from functools import cache

from hearthkeep.data_files import lines_in, toml_in
from hearthkeep.language.knowledge import Tie, kinds_by_term, leads_from
from hearthkeep.language.words import split_words, term

_LISTS = toml_in(__package__, "lexicon.toml")


def _words(name: str) -> frozenset[str]:
    return frozenset(_LISTS["words"][name].split())


FILLER = _words("filler")
LIGHT = _words("light")
LINKS = _words("links")
PLACES = _words("places")
CONDITIONS = _words("conditions")
UNSURE = _words("unsure")
INTENDING = _words("intending")
LASTING = _words("lasting")
UNCHANGING = _words("unchanging")
PLACING = _words("placing")
STATES = _words("states")
DAYS = _words("days")
PARTS_OF_DAY = _words("parts_of_day")
FOREIGN = _words("foreign")
SECRETS = _words("secrets")
SHORT_SPANS = _words("short_spans")
LEAVING = _words("leaving")
CONVERSES: dict[str, str] = _LISTS["converses"]


class Cue(Flag):
    """What a clause says about its own standing."""

    NONE = 0
    NOT = auto()
    ENDED = auto()  # "stopped"
    PARTED = auto()  # "sold", which ends having a guitar and not playing one
    NOW = auto()  # hints at a change, but "plays the drums now" may only add
    NEW = auto()  # "a new bike" is news even to one who knew of a bike
    CHANGED = auto()  # "switched", "instead"
    SWAPPED = auto()  # "traded", whose object is what has gone
    CORRECTED = auto()  # "sorry, actually"
    ALSO = auto()
    OPPOSITE = auto()  # "hates" is read as the opposite of "likes"
    UNCHANGED = auto()  # "has not stopped"


class Terms:
    """The lists that are compared as terms."""

    def __init__(self) -> None:
        lists = {name: _terms(words) for name, words in _LISTS["terms"].items()}
        self.labels = lists["labels"]
        self.deeds = lists["deeds"]
        self.many = lists["many"]
        self.several = lists["several"]
        self.feelings = lists["feelings"]
        self.owning = lists["owning"]
        self.stations = lists["stations"]
        self.dwellings = lists["dwellings"]
        self.superlatives = lists["superlatives"]
        self.remedies = lists["remedies"]
        self.stress = lists["stress"]
        self.mutual = lists["mutual"]
        self.dating = lists["dating"]
        self.jobs = _kinds_of("job")
        self.holders = lists["holders"] | self.jobs
        self.attributes = lists["attributes"] | self.holders
        self.health = lists["health"] | _kinds_of("medicine") | _kinds_of("illness")
        self.single = {term(verb): slots.split() for verb, slots in _LISTS["single"].items()}
        self.rivals = [_terms(entry) for entry in _LISTS["rivals"]["sets"]]
        self.matters = [_terms(entry) for entry in _LISTS["matters"]["sets"]]
        self.kinds = kinds_by_term()


@cache
def known() -> Terms:
    """Made on first use, since making a term loads the dictionary."""
    return Terms()


def table(name: str, divider: str) -> Iterator[tuple[str, str]]:
    """The two sides of each line of a data file."""
    for line in lines_in(__package__, name):
        left, _, right = line.partition(divider)
        yield left.strip(), right.strip()


def _terms(words: str) -> frozenset[str]:
    return frozenset(map(term, words.split()))


def _kinds_of(word: str) -> frozenset[str]:
    leads = (lead for lead in leads_from(split_words(word)) if lead.tie is Tie.KIND)
    return frozenset(phrase[0] for lead in leads for phrase in lead.phrases if len(phrase) == 1)
