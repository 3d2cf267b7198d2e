"""What a text claims: for each clause, a subject, what is said of it, and how."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from hearthkeep.language import vocabulary as v
from hearthkeep.language.change import lexicon
from hearthkeep.language.change.grammar import BE, Piece, clauses
from hearthkeep.language.change.lexicon import Cue
from hearthkeep.language.change.plain import in_plain_words
from hearthkeep.language.change.tokens import Identify, Slot, Token, tokens_of
from hearthkeep.language.words import sentences, statements


class Mood(Enum):
    FACT = auto()
    PAST = auto()
    OCCASION = auto()  # true of one day or week: "swimming is at ten today"
    UNSURE = auto()  # a wish, plan, guess, to-do or question


@dataclass(frozen=True)
class Claim:
    tokens: tuple[Token, ...]
    cues: Cue
    mood: Mood
    verb: str
    indefinite: bool

    @property
    def keys(self) -> set[str]:
        return {token.key for token in self.tokens}

    @property
    def subject(self) -> list[Token]:
        return [token for token in self.tokens if token.slot is Slot.SUBJECT and not token.aside]

    @property
    def denies(self) -> bool:
        return Cue.NOT in self.cues

    @property
    def of_a_person(self) -> bool:
        """As "Milo swims" is, and "Milo's lesson is at nine" is not. "We" leaves no subject."""
        return all(token.person for token in self.subject)


def claims_in(text: str, names: Container[str], identify: Identify, about: Sequence[str] = ()) -> list[Claim]:
    """`about` holds the keys of those whom the text was said to be about."""
    claims: list[Claim] = []
    carried = Cue.NONE
    for sentence in sentences(text):
        for clause in clauses(sentence, names):
            claim = _claim(clause, identify, asks=not statements(sentence))
            if not claim.tokens and not claim.denies:
                carried |= claim.cues
            elif claims and _leans_on_the_last(clause):
                claims.append(_continuing(claims[-1], claim))
            else:
                claims.append(claim if claims else _about(claim, clause, about))
    return [replace(claim, cues=claim.cues | carried) for claim in claims]


def _claim(clause: list[Piece], identify: Identify, *, asks: bool) -> Claim:
    plain, cues = in_plain_words(clause)
    plain = _subject_first(plain)
    verb = _main_verb(plain)
    tokens = list(tokens_of(plain, verb, identify))
    opening = plain[0].text if plain else ""
    claim = Claim(
        tuple(tokens),
        cues,
        Mood.UNSURE if asks else _mood(clause, plain, cues),
        verb=next((t.key for t in tokens if t.slot is Slot.VERB), "" if verb is None else _base(plain[verb])),
        indefinite=opening in ("there", "a", "an", "some", "1"),
    )
    if claim.verb == "live" and not claim.of_a_person:
        return replace(claim, verb="be", tokens=tuple(token for token in tokens if token.slot is not Slot.VERB))
    return claim


def _base(piece: Piece) -> str:
    return (piece.verbs or (piece.text,))[0]


def _subject_first(plain: list[Piece]) -> list[Piece]:
    """Turns "Des is our plumber" round, since it is the plumber that has a value."""
    subject = [piece for piece in plain if piece.in_subject]
    verb, rest = plain[len(subject) : len(subject) + 1], plain[len(subject) + 1 :]
    if not (subject and rest and verb[0].text in BE) or _is_definite(subject) or not _is_definite(rest):
        return plain
    if subject[0].text in ("it", "that", "this", "there"):
        return plain
    return [*(replace(p, in_subject=True) for p in rest), *verb, *(replace(p, in_subject=False) for p in subject)]


def _is_definite(phrase: Sequence[Piece]) -> bool:
    return phrase[0].text in ("the", "my", "our") or any(piece.owns for piece in phrase[:2])


def _main_verb(plain: Sequence[Piece]) -> int | None:
    """The last of a run such as "has been taking"."""
    verb = None
    for i, piece in enumerate(plain):
        if piece.in_subject or (piece.text in lexicon.FILLER and piece.text not in v.DETERMINERS):
            continue
        after = "" if verb is None else plain[verb].text
        if after in BE | {"have", "has", "had"} and not (piece.is_past or piece.text.endswith("ing") or after in BE):
            break
        if after in BE and not (piece.is_past or piece.text.endswith("ing") or piece.text in _STATES):
            break
        if not (piece.verbs or piece.text in v.AUXILIARIES | _STATES) or piece.capital:
            break
        verb = i
        if piece.text not in v.AUXILIARIES | BE:
            break
    return verb


_STATES = frozenset("allergic intolerant scared like hate live marry partner allow work keep insure cost can".split())


def _mood(clause: Sequence[Piece], plain: Sequence[Piece], cues: Cue) -> Mood:
    said = [piece for piece in clause if not (piece.named or piece.capital)]
    pairs = [(first.text, second.text) for first, second in pairwise(plain)]
    doubts = any(
        _base(piece) in lexicon.UNSURE and not (piece.in_subject and piece.verbs) and not _is_may(plain, i)
        for i, piece in enumerate(plain)
        if not (piece.named or piece.capital)
    )
    if doubts or any(
        second == "to" and {first, first.removesuffix("s")} & lexicon.INTENDING for first, second in pairs
    ):
        return Mood.UNSURE
    finite = next((piece for piece in said if not piece.in_subject), None)
    told = cues & (Cue.ENDED | Cue.CHANGED | Cue.NOW)
    if finite and finite.text == "will" and not cues:
        return Mood.UNSURE
    if finite and finite.is_past and finite.text not in ("got", "borrowed") and not told:
        return Mood.PAST
    passing = not v.PASSING.isdisjoint(piece.text for piece in plain)
    passing |= any(first in ("this", "next") and second in _SHORT for first, second in pairs)
    reports = finite and (finite.is_past or finite.text in ("have", "has")) and told
    return Mood.OCCASION if passing and not reports else Mood.FACT


_SHORT = frozenset({"week", "weekend", "morning", "afternoon", "night", "time", "month", *v.WEEKDAYS})


def _is_may(plain: Sequence[Piece], i: int) -> bool:
    around = [piece.text for piece in plain[max(i - 1, 0) : i + 2]]
    return plain[i].text == "may" and any(text[0].isdigit() or text in v.BEFORE_A_TIME for text in around)


def _leans_on_the_last(clause: Sequence[Piece]) -> bool:
    subject = {piece.text for piece in clause if piece.in_subject} - v.ADVERBS
    return subject <= {"he", "she", "it", "they", "that"}


def _continuing(last: Claim, claim: Claim) -> Claim:
    """ "She" or no subject at all means the subject before. A guess stays a guess."""
    mood = last.mood if last.mood is Mood.UNSURE or not claim.verb else claim.mood
    return replace(claim, tokens=(*last.subject, *claim.tokens), mood=mood)


def _about(claim: Claim, clause: Sequence[Piece], about: Sequence[str]) -> Claim:
    if not about and clause[0].text in ("he", "she", "they", "his", "her", "their"):
        about = [f"<{clause[0].text}>"]
    if not about or not claim.keys.isdisjoint(about):
        return claim
    rest = claim.tokens[clause[0].text in ("i", "my") :]
    return replace(claim, tokens=(*(Token(key, Slot.SUBJECT, person=True) for key in about), *rest))
