"""The patterns of grammar.toml, and cutting a request down to what they pick out. Words keep their capitals."""

import re
from functools import cache

from hearthkeep.data_files import toml_in
from hearthkeep.host.routing.examples import SLOT

_MARKS = " ,;:.!?-–—"
# Patterns look only this far into a text, so that a pasted letter costs no more than a sentence.
REACH = 400


@cache
def _sources() -> dict[str, str]:
    return toml_in(__package__, "grammar.toml")


def _source(name: str) -> str:
    return SLOT.sub(lambda slot: f"(?:{_source(slot[1])})" if slot[1].isupper() else slot[0], _sources()[name])


@cache
def pattern(name: str) -> re.Pattern[str]:
    return re.compile(_source(name).replace("'", "['’]?"), re.IGNORECASE | re.DOTALL)


def is_known(name: str) -> bool:
    return name in _sources()


def says(name: str, text: str) -> re.Match[str] | None:
    return pattern(name).search(text, 0, REACH)


def is_only(name: str, text: str) -> bool:
    """Whether all of it is that, but for its punctuation."""
    return len(text) < REACH and bool(pattern(name).fullmatch(" ".join(re.sub(r"[,.!?;:-]", " ", text).split())))


def without_opening(name: str, text: str) -> str:
    opening = pattern(name).match(text, 0, REACH)
    return text[opening.end() :].lstrip(" ,;:.!?–—") if opening else text


def without_closing(name: str, text: str) -> str:
    closing = pattern(name).search(text, max(len(text) - REACH, 0))
    return text[: closing.start()].rstrip(" ,;:–—") if closing else text


def trimmed(text: str) -> str:
    return text.strip(_MARKS).strip('"“”').strip(_MARKS)


def bare(words: str) -> str:
    """Without the wake word and the courtesies, unless they are all that there is."""
    return without_closing("courtesy_after", without_opening("courtesy_before", words.strip())) or words.strip()
