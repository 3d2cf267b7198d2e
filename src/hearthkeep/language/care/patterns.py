"""The patterns of words.toml, and the plain form of a text that they are written for."""

import re
from functools import cache

from hearthkeep.data_files import toml_in
from hearthkeep.language.words import fold

_WORDS = toml_in(__package__, "words.toml")
_SPELT_OUT: dict[str, str] = _WORDS["spelt_out"]
_ENDINGS = {"n't": " not", "'ve": " have", "'m": " am", "'re": " are", "'ll": " will", "'d": " had"}
_ENDING = re.compile(f"(?:{'|'.join(_ENDINGS)})$")
_WORD_OR_PAUSE = re.compile(r"\w+(?:'\w+)*|[.,;:!?]")
_NAMED = re.compile(r"<(\w+)>")


def plain(text: str) -> str:
    """In lower case and without contractions. Each pause is a full stop or a question mark that stands alone."""
    found = _WORD_OR_PAUSE.findall(fold(text))
    spelt = (_SPELT_OUT.get(word) or _ENDING.sub(lambda ending: _ENDINGS[ending[0]], word) for word in found)
    return " ".join(" ".join(spelt).split())


@cache
def pattern(name: str) -> re.Pattern[str]:
    """Any line of the list with this name, as whole words."""
    return re.compile(rf"(?<![\w']){_expanded(name)}(?![\w'])")


def _expanded(name: str) -> str:
    either = "|".join(line.strip() for line in _WORDS["patterns"][name].strip().splitlines())
    return f"(?:{_NAMED.sub(lambda named: _expanded(named[1]), either)})"
