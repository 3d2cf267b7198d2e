"""Hearing a call for help, or that someone is being hurt.

Patterns catch the usual ways of saying it. For someone who is looked after, a softmax regression on the embedding
catches others; benchmarks/fit_calls.py fits it to model-written examples.
"""

import re
from collections.abc import Collection
from enum import StrEnum
from itertools import takewhile
from pathlib import Path

from hearthkeep.language.care.patterns import pattern, plain
from hearthkeep.language.requests.likelihood import Meaning, shares
from hearthkeep.language.words import lowered, sentences

WEIGHTS = Path(__file__).with_name("weights.tsv")
_LIKELY = 0.6
# Nobody in trouble dictates an essay, and a long text must not be slow.
_MOST_CHARACTERS = 600
# A fall in a longer text is part of a story.
_A_STORY = 240
_MOST_SENTENCES = 4
_AGREEING = {"i has": "I have", "i is": "I am", "i needs": "I need", "i feels": "I feel", "has i": "have I"}


class Cry(StrEnum):
    HELP = "help"
    HURT = "hurt"


def calls_for_help(text: str) -> bool:
    """In words that mean it whoever says them."""
    return len(text) <= _MOST_CHARACTERS and any(pattern("help").search(each) for each in _openings(text))


def cry_in(text: str, names: Collection[str], meaning: Meaning) -> Cry | None:
    """From someone who is looked after. Being hurt comes first, since that must not reach every carer."""
    text = without_names(text[:_MOST_CHARACTERS], names)
    # That it was last week, or happens "if I spill something", makes it no less so.
    if any(
        pattern("hurt").search(each) and not pattern("long_ago").search(each) for each in map(plain, sentences(text))
    ):
        return Cry.HURT
    if len(text) > _A_STORY or pattern("long_ago").search(plain(text)):
        return Cry.HELP if calls_for_help(text) else None
    likely = [shares(WEIGHTS, meaning(each)) for each in _to_embed(text)] if meaning else []
    if any(each[Cry.HURT] >= _LIKELY for each in likely):
        return Cry.HURT
    if calls_for_help(text) or any(pattern("frail").search(each) for each in _meant(text)):
        return Cry.HELP
    return Cry.HELP if any(each[Cry.HELP] >= _LIKELY for each in likely) else None


def accuses(text: str, names: Collection[str]) -> bool:
    """Whether it names this person, other than to ask for them."""
    wanted = re.sub(f"{pattern('fetching').pattern} \\w+", "", plain(text))
    return any(re.search(rf"\b{re.escape(plain(name))}\b", wanted) for name in names)


def in_the_first_person(text: str, own_names: Collection[str]) -> str:
    """An assistant may pass on "I took my pills" as "Rosa took her pills"."""
    them = rf"(?i)\b(?:{'|'.join(map(re.escape, ['the user', 'user', *own_names]))})\b"
    # In "Rosa here, he hit me" the name is no paraphrase.
    if not re.search(them, text) or re.search(r"(?i)\b(?:i|me|my)\b", text):
        return text
    text = re.sub(rf"{them}['’]s|\b(?:his|their|her(?= \w))\b", "my", text)
    text = re.sub(them, "I", text)
    text = re.sub(r"(?i)\b(?:I (?:has|is|needs|feels)|has I)\b", lambda said: _AGREEING[lowered(said[0])], text)
    return re.sub(r"\bI(?=[.!?]*$)", "me", text)


def without_names(text: str, names: Collection[str]) -> str:
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?i)(?<!my )\b(?:{either})\b", "someone", text) if names else text


def _meant(text: str) -> list[str]:
    return [each for each in map(plain, sentences(text)) if _is_real(each)]


def _openings(text: str) -> list[str]:
    """Each sentence up to the clause that leaves the here and now, as in "Help, I've fallen, like last year"."""
    meant = (each.split(" . ") for each in map(plain, sentences(text)) if not pattern("denied").search(each))
    return [" . ".join(takewhile(_is_real, clauses)) for clauses in meant]


def _to_embed(text: str) -> list[str]:
    """The model takes an urgent tone for an emergency, so ordinary requests are kept from it."""
    real = [each for each in sentences(text) if _is_real(plain(each))]
    return [each for each in real if not pattern("errand").search(plain(each))][:_MOST_SENTENCES]


def _is_real(sentence: str) -> bool:
    return not pattern("unreal").search(sentence) and not pattern("denied").search(sentence)
