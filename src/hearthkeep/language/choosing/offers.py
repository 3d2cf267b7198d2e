"""An option, read for what it has, what it lacks, its figures and its time."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from hearthkeep.language.choosing.figures import figures_in
from hearthkeep.language.choosing.lexicon import things
from hearthkeep.language.choosing.stretches import Slot, slot_in
from hearthkeep.language.knowledge import Phrase, phrase_of, phrases_in
from hearthkeep.language.words import fold, split_words

LACKING = re.compile(
    r"\b(?:no|without|not|non|zero|free (?:of|from))[ -](?!stop\b)([\w -]+?)"
    r"(?=$|[^\w -]| - | (?:and|with|but|in|at|on|for)\b)"
    r"|\b(\w+)(?:-free\b|(?<!with)(?<!and) free\b"
    r"(?! (?:wi|park|break|ship|deliv|cancel|entry|range|return)))|\bun(scented|sweetened|salted)\b"
)


@dataclass(frozen=True, repr=False)
class Offer:
    """`named` is what its own words say, and `has` also what follows from them."""

    text: str
    named: frozenset[Phrase]
    has: frozenset[Phrase]
    lacks: frozenset[Phrase]
    figures: Mapping[str, float]
    slot: Slot


def read_offer(text: str, now: datetime, currency: str, country: str | None = None) -> Offer:
    known, text = things(), fold(text)
    figures, rest = figures_in(text, currency)
    slot = slot_in(rest, now, country)
    if slot.hours:
        figures["clock"] = slot.hours[0]
    if slot.day:
        figures["moment"] = (slot.day - now.date()).days * 24 * 60 + figures.get("clock", 0)

    denied = {phrase for match in LACKING.finditer(rest) for phrase in phrases_in(split_words(lacked(match)))}
    said = phrases_in(split_words(LACKING.sub(",", rest)))
    said |= {
        phrase for match in LACKING.finditer(rest) if (phrase := phrase_of(split_words(match[0]))) in known.sorts_of
    }
    said -= {phrase[-1:] for phrase in said & known.lookalikes}
    # Nor is there any milk in the latte of an "oat milk latte".
    said -= {each[2:] for each in said if each[:2] in known.lookalikes and each[1:2] in known.with_sorts([each[2:]])}
    denied |= {avoided for label in said & known.conditions.keys() for avoided in known.conditions[label]}
    # A "vegan burger" is still a burger, but it is no beef, since beef is meat.
    has = said | {each for each in known.with_sorts(said) if denied.isdisjoint(known.with_sorts([each]))}
    excluded = {other for group in known.opposites if group & has for other in group - has}
    lacks = denied | excluded
    lacks |= {name for each in lacks for name in known.sorts_of.get(each, ()) if each in known.sorts_of.get(name, ())}
    return Offer(text, frozenset(said), frozenset(has - lacks), frozenset(lacks), figures, slot)


def lacked(match: re.Match[str]) -> str:
    """What a match of LACKING says is not there."""
    return match[1] or match[2] or match[3]
