"""The word lists of english.toml, and a dictionary's view of a word."""

import gzip
from functools import cache
from pathlib import Path

from hearthkeep.data_files import toml_in
from hearthkeep.language.caches import holding_words

_LISTS = toml_in(__package__, "english.toml")


def _class(name: str) -> frozenset[str]:
    return frozenset(_LISTS[name].split())


def _first_for_each(name: str) -> dict[str, str]:
    return {word: entry.split()[0] for entry in _LISTS[name] for word in entry.split()}


STOP = _class("stop")
ASKING = _class("asking")
DETERMINERS = _class("determiners")
AUXILIARIES = _class("auxiliaries")
PREPOSITIONS = _class("prepositions")
CLAUSE_OPENERS = _class("clause_openers")
BEFORE_A_TIME = _class("before_a_time")
ADVERBS = _class("adverbs")
GREETINGS = _class("greetings")
TITLES = _class("titles")
REPORTING = _class("reporting")
PERSONAL = _class("personal")
ROUTINES = _class("routines")
JUST_ONCE = _class("just_once")
WHAT_IS_ON = _class("what_is_on")
JOURNAL = _class("journal")
WITH_A_JOURNAL = _class("with_a_journal")
PASSING = _class("passing")
FILLERS = _class("fillers")
WEEKDAYS: list[str] = _LISTS["weekdays"].split()
MONTHS: list[str] = _LISTS["months"].split()
TIME = _class("time") | _class("weekdays") | _class("months")
HEALTH = _class("health")
EMERGENCY = _class("emergency")
DIETS = _class("diets")
CAUTION = _class("caution")
ADVICE = _class("advice")
KIN_NAMES = _class("kin_names")
GIVEN_NAMES = _class("given_names")
DIGITS = {word: str(value) for value, word in enumerate(_LISTS["numbers"].split())}
NUMBERS = _class("numbers") | _class("more_numbers")
RELATIONS = _first_for_each("relations")
PETS = frozenset({"dog", "cat"})
SPELT_OUT = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
DIALECT = _first_for_each("dialect")
SAME = DIALECT | _first_for_each("same") | RELATIONS | DIGITS


@holding_words(50_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """A lower-case word's base forms by part of speech. Empty for what is no ordinary English word."""
    entries = (line.split(",") for line in _dictionary().get(word.lower(), "").lower().splitlines())
    return {"AUX" if part == "modal" else part.upper(): tuple(forms.split("/")) for part, forms in entries}


@cache
def _dictionary() -> dict[str, str]:
    """LemmInflect's lines for each word, like "verb,farm", with its corrections last.

    Its own look-up first parses all 80,000, which takes longer than most commands do.
    """
    from lemminflect import config

    lines = gzip.decompress(Path(config.lemma_lu_fn).read_bytes()).decode().splitlines()
    lines += Path(config.lemma_overrides_fn).read_text(encoding="utf-8").splitlines()
    known: dict[str, str] = {}
    for word, _, entry in (line.partition(",") for line in lines if line and not line.startswith("#")):
        known[word] = f"{known.get(word, '')}{entry}\n"
    return known


def base_of(verb: str) -> str:
    """What is no verb stays as it is."""
    return lemmas(verb).get("VERB", (verb,))[0]
