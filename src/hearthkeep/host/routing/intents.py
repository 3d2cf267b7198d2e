"""How likely each intent is: a linear model over a request's words and, where it can be had, its embedding."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthkeep.host.routing.grammar import REACH, is_known, pattern, says
from hearthkeep.host.routing.moods import could_be_a_name, is_a_bare_verb, tells, tells_of_others
from hearthkeep.language import vocabulary
from hearthkeep.language.amounts import without_amounts
from hearthkeep.language.requests import Meaning
from hearthkeep.language.words import Word, split_words, term

# What is wanted is said at the start, or now and then at the end.
_FIRST, _LAST = 30, 8
_QUESTION_WORDS = frozenset("what where when who whom whose which why how".split())
_OPENINGS = ("remembering", "readers_before", "correcting", "ruling", "may_I", "journal_before", "introduction")
_SHAPES = ("private", "about", "until", "a_while", "message_follows", "of_money", "kind_of_action", "question")
_RULED_OUT, _FAVOURED = -8.0, 3.0
# What is told of others is neither an order nor a question. Of oneself it may be: "I'm freezing", "I forget the code".
_NEVER_TOLD = frozenset(
    """act pay usual_way forget_last forget_about forget_everything entry
    recall know_about pending care_status reorders check_action""".split()
)
_BEFORE_IS = _QUESTION_WORDS | {"it", "that", "there", "here", "he", "she", "everyone"}


def likelihoods(request: str, meaning: Meaning) -> dict[str, float]:
    """The likeliest first."""
    fitted, rows = _fitted()
    found = cues(request)
    known = [rows[cue] for cue in found if cue in rows]
    scores = fitted["beside_meaning" if meaning else "words_alone"][known].sum(axis=0, dtype=np.float32)
    scores *= weight_of_each(len(found))
    if meaning:
        scores += direction(request, meaning) @ fitted["meaning"]
    unfit = _NEVER_TOLD if tells_of_others(request) else frozenset()
    scores += [_RULED_OUT if each in unfit else _by_its_signs(each, request) for each in fitted["intents"].tolist()]
    shares = np.exp(scores - scores.max())
    return {str(fitted["intents"][i]): float(shares[i] / shares.sum()) for i in np.argsort(-shares)}


def _by_its_signs(intent: str, request: str) -> float:
    """A sum of weights barely tells "remind me to ring" from "don't remind me to ring". The grammar's signs do."""
    needs, against, favours = (f"{sign}_{intent}" for sign in ("needs", "against", "favours"))
    if (is_known(needs) and not says(needs, request)) or (is_known(against) and says(against, request)):
        return _RULED_OUT
    return _FAVOURED if is_known(favours) and says(favours, request) else 0.0


def cues(request: str) -> list[str]:
    """Its words, their pairs, how it opens and closes, and pieces of words, which outlast a slip in spelling."""
    words = split_words(without_amounts(_ends_of(request), "$ moneysum"))
    plain = [each for word in words for each in _spelt_out(word)]
    forms = [each if each in vocabulary.STOP or each.isupper() else term(each) for each in plain]
    found = ["always", f"length {min(len(forms), 7)}", *forms, *(f"={each}" for each in plain)]
    found += [f"{a} {b}" for a, b in pairwise(["^", *forms, "$"])]
    found += [f"^ {' '.join(forms[:n])}" for n in (2, 3)] + [f"early {each}" for each in forms[:3]]
    found += [f"~{each[:4]}" for each in plain if len(each) > 4 and each.islower()]
    if plain and (plain[0] in _QUESTION_WORDS or plain[0] in vocabulary.AUXILIARIES):
        found += ["asks", *(f"asks {each}" for each in forms[1:])]
    if plain and is_a_bare_verb(plain[0]):
        found += ["commands", *(f"commands {each}" for each in forms[1:2])]
    # A pattern stands for many wordings, of which the examples have only some. It is given the weight of several cues.
    opening = [name for name in _OPENINGS if pattern(name).match(request, 0, REACH)]
    shapes = [*opening, *(name for name in _SHAPES if says(name, request))]
    shapes += [mood.__name__ for mood in (tells, tells_of_others) if mood(request)]
    found += [f"{name} {n}" for name in shapes for n in range(3)]
    return list(dict.fromkeys(found))


def weight_of_each(cue_count: int) -> float:
    return float(cue_count**-0.5)


def direction(request: str, meaning: Meaning) -> NDArray[np.float32]:
    assert meaning
    vector = meaning(_ends_of(request).lower().rstrip(".?! ")).astype(np.float32)
    unit: NDArray[np.float32] = vector / (np.linalg.norm(vector) or 1)
    return unit


def _spelt_out(word: Word) -> Iterator[str]:
    if re.search(r"\d", word.text):
        yield "NUMBER"
    elif word.text in vocabulary.WEEKDAYS or word.text in vocabulary.MONTHS[5:]:
        yield "DATE"
    elif could_be_a_name(word.text):
        if word.text not in vocabulary.GIVEN_NAMES and word.text not in vocabulary.KIN_NAMES:
            yield word.text
        yield "NAME"
    else:
        yield word.text
    if word.ending:
        yield vocabulary.SPELT_OUT.get(word.ending) or ("is" if word.text in _BEFORE_IS else "OWN")


def _ends_of(request: str) -> str:
    words = request.split()
    return " ".join(words[:_FIRST] + words[_FIRST:][-_LAST:])[:600]


@cache
def _fitted() -> tuple[dict[str, NDArray[Any]], dict[str, int]]:
    with files(__package__).joinpath("weights.npz").open("rb") as file, np.load(file) as stored:
        fitted = dict(stored)
    for name in ("words_alone", "beside_meaning", "meaning"):
        fitted[name] = fitted[name] * fitted["step"]
    return fitted, {cue: row for row, cue in enumerate(fitted["cues"].tolist())}
