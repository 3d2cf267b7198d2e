"""Just enough grammar to find a clause's subject and its verb."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest

from hearthkeep.language import vocabulary as v
from hearthkeep.language.change import lexicon

PRONOUNS = frozenset({"i", "we", "he", "she", "they", "it", "you"})
BE = frozenset({"am", "is", "are", "was", "were", "be", "been"})
AUXILIARIES = v.AUXILIARIES | {"cannot"}
BEFORE_A_NOUN = v.DETERMINERS | lexicon.LINKS | lexicon.PLACES
_AMONG_VERBS = (lexicon.FILLER | v.ADVERBS) - v.DETERMINERS
_VERBS_HERE = v.AUXILIARIES | lexicon.STATES
_LEADING_A_VERB = v.AUXILIARIES | BE

_CERTAIN, _LIKELY, _POSSIBLE, _NO = 3, 2, 1, 0
# How far back the "and" of "Tom and his big sister swim" can be.
_LONGEST_NAME = 6


@dataclass(frozen=True, slots=True)
class Piece:
    """A word, with contractions spelt out. `owns` is set on the "Milo" of "Milo's coat"."""

    text: str
    named: bool = False
    capital: bool = False
    owns: bool = False
    after_pause: bool = False
    in_subject: bool = False

    @property
    def verbs(self) -> tuple[str, ...]:
        return () if self.named else v.lemmas(self.text).get("VERB", ())

    @property
    def is_past(self) -> bool:
        if self.text.endswith("ed") and not (self.named or self.capital or v.lemmas(self.text)):
            return True
        inflected = bool(self.verbs) and self.text not in self.verbs and not self.text.endswith(("s", "ing"))
        return self.text == "was" or (inflected and self.text not in ("am", "are"))

    @property
    def is_someone(self) -> bool:
        return self.named or self.text in PRONOUNS or self.text in v.RELATIONS


def with_subject(clause: list[Piece]) -> list[Piece]:
    if clause[0].text == "not" and AUXILIARIES.isdisjoint(piece.text for piece in clause):
        return clause
    verb = verb_at(clause)
    if verb is None:
        # With no other verb, the last "'s" was one: "Dad's allergic to nuts".
        owners = [i for i, piece in enumerate(clause) if piece.owns]
        if not owners:
            return clause
        verb = owners[-1] + 1
        clause = [*clause[: verb - 1], replace(clause[verb - 1], owns=False), Piece("is"), *clause[verb:]]
    # "On Fridays Milo swims" is "Milo swims on Fridays".
    fronted = clause[0].text.removesuffix("s") in (*lexicon.LINKS, *v.WEEKDAYS, "every")
    start = next((i for i in range(verb) if fronted and (clause[i].is_someone or clause[i].after_pause) and i), 0)
    subject = [
        replace(piece, in_subject=True, after_pause=piece.after_pause and not start) for piece in clause[start:verb]
    ]
    return [*subject, *clause[verb:], *(replace(piece, after_pause=False) for piece in clause[:start])]


def verb_at(clause: Sequence[Piece]) -> int | None:
    """Most English verbs are nouns too, so the likeliest is chosen, and the first of those that are as likely."""
    best, best_odds = None, _NO
    lead: list[Piece] = []
    for i, (piece, following) in enumerate(zip_longest(clause, clause[1:])):
        if (odds := _odds_of_verb(lead, piece, following)) == _CERTAIN:
            return i
        if odds > best_odds:
            best, best_odds = i, odds
        if piece.text not in v.ADVERBS:
            lead.append(piece)
    return best


def main_verb(clause: Sequence[Piece]) -> int | None:
    """The last of a run such as "has been taking"."""
    verb = None
    for i, piece in enumerate(clause):
        if piece.in_subject or piece.text in _AMONG_VERBS:
            continue
        participle = piece.is_past or (bool(piece.verbs) and piece.text.endswith("ing"))
        if verb is not None and clause[verb].text in BE:
            fits = participle or piece.text in lexicon.STATES
        elif verb is not None and clause[verb].text in ("have", "has", "had"):
            fits = piece.is_past or piece.text in lexicon.STATES
        else:
            fits = bool(piece.verbs) or piece.text in _VERBS_HERE
        if piece.capital or not fits:
            break
        verb = i
        if piece.text not in _LEADING_A_VERB:
            break
    return verb


def _odds_of_verb(lead: Sequence[Piece], piece: Piece, following: Piece | None) -> int:
    if piece.text in AUXILIARIES and not (piece.named or piece.capital):
        return _NO if lead and lead[-1].text in ("to", "in", "the", "a", "my", "our", "of") else _CERTAIN
    if not piece.verbs or piece.capital or piece.owns or piece.text.endswith("ing") or piece.text in v.ADVERBS:
        return _NO
    inflected = piece.text not in piece.verbs
    if not lead:
        return _POSSIBLE if inflected and following and (piece.is_past or following.text in BEFORE_A_NOUN) else _NO
    before, unchanging = lead[-1], piece.text in lexicon.UNCHANGING
    if before.owns or before.text in BEFORE_A_NOUN:
        return _NO
    if before.text in PRONOUNS - {"it"} or (before.is_someone and (inflected or unchanging)):
        return _CERTAIN
    plural = before.text.endswith("s") or any(each.text == "and" for each in lead[-_LONGEST_NAME:])
    if not (inflected or plural or (unchanging and following and following.owns)):
        return _NO
    leads_on = following and (following.text in BEFORE_A_NOUN or not following.verbs)
    return _LIKELY if leads_on or "NOUN" not in v.lemmas(piece.text) else _POSSIBLE
