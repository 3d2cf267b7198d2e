"""How much a clause wants something, and which of its words say what. A negative weight is against."""

import re
from collections.abc import Container
from dataclasses import dataclass

from hearthkeep.language.choosing.lexicon import wording
from hearthkeep.language.words import split_words

NEVER = -6
_NEXT_TO_NOTHING = 0.1
_FELT = 0.9
_STRONGLY = re.compile(r"\b(?:really|always|strongly|absolutely|much|definitely|\w{4,}est)\b")
_SPEAKER = re.compile(r"\b(?:i|we|he|she|they)\b")


@dataclass(frozen=True, repr=False)
class Stand:
    """`otherwise` is what is meant if `wanted` turns out to name nothing: "Nike", in "Nike never fits my feet"."""

    weight: float
    wanted: str
    otherwise: str = ""


def stated(clause: str) -> Stand | None:
    """By words such as "prefer" and "can't stand"."""
    for stance in wording().stances:
        if match := stance.words.search(clause):
            before, after, weight = clause[: match.start()], clause[match.end() :], stance.weight
            nearby = " ".join([*before.split()[-3:], match[0] if stance.after and weight > 0 else ""])
            if wording().negation.search(nearby) or (weight > 0 and re.match(r" (?:not|never)\b", after)):
                # "Not too keen" is a dislike, and "I don't hate it" is hardly a liking.
                weight = -max(weight, 1) if weight > 0 else weight if match[0] == "too" else _NEXT_TO_NOTHING
            elif abs(weight) == 1 and _STRONGLY.search(clause):
                weight *= 1.5
            if stance.after:
                compares = wording().instead_of.search(after)
                return Stand(weight, f"{before} {after}") if compares else Stand(weight, before, after)
            if all(each in wording().fillers for word in split_words(after) for each in word.terms):
                return Stand(weight, before)
            return Stand(weight, after, "" if _SPEAKER.search(before) and match[0] != "too" else before)
    return None


def felt(clause: str, on_offer: Container[str]) -> Stand | None:
    """By the feeling in its words, as in "I find spinning dull". The options' own terms, like "crime", have none."""
    feelings = {
        word.text: feeling
        for word in split_words(clause)
        if word.terms and word.terms[0] not in on_offer and (feeling := wording().feeling_in(word.text))
    }
    if wording().harm.search(clause):
        return Stand(NEVER / 2, wording().harm.sub(",", clause))
    # One sour word sets the tone, however many sweet ones there are.
    if feelings and abs(feeling := min(feelings.values())) >= _FELT:
        rest = re.sub(rf"\b(?:{'|'.join(map(re.escape, feelings))})\b", ",", clause)
        return Stand(1 if feeling > 0 else -1.5, rest)
    # What "does something to me" with no good word said of it is seldom welcome.
    if acts := wording().acts_on_someone.match(clause):
        return Stand(-1, acts[1])
    return None
