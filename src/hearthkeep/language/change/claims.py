"""What a text claims: for each clause, a subject, what is said of it, and how."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from hearthkeep.language import vocabulary as v
from hearthkeep.language.caches import holding_words
from hearthkeep.language.change.clauses import RECENT_CLAUSES, clauses
from hearthkeep.language.change.grammar import Piece, main_verb
from hearthkeep.language.change.idioms import in_plain_words, states_ended_in, states_in, without_asides
from hearthkeep.language.change.lexicon import Cue, known
from hearthkeep.language.change.moods import Mood, mood_of
from hearthkeep.language.change.tokens import Identify, Slot, Token, tokens_of
from hearthkeep.language.change.word_order import doer_first, subject_first, thing_first
from hearthkeep.language.knowledge import Phrase, Tie, leads_from
from hearthkeep.language.words import sentences, split_words, statements, term

# What the key of a person starts with, when all that is known of them is "he" or "she".
UNNAMED = "<unnamed>"
_SOMEONE = frozenset({"he", "she", "his", "her"})


@dataclass(frozen=True, repr=False)
class Claim:
    """`said` is the clause as it was said, and `plain` the same in plain words."""

    said: list[Piece]
    plain: list[Piece]
    tokens: tuple[Token, ...]
    verb: str
    cues: Cue
    mood: Mood

    @cached_property
    def keys(self) -> set[str]:
        return {token.key for token in self.tokens}

    @cached_property
    def subject(self) -> list[Token]:
        return [token for token in self.tokens if token.slot is Slot.SUBJECT and not token.aside]

    @cached_property
    def states(self) -> dict[int, set[str]]:
        return states_in(self.said)

    @cached_property
    def ends(self) -> dict[int, set[str]]:
        return states_ended_in(self.said)

    @cached_property
    def alike(self) -> list[tuple[Phrase, frozenset[Phrase]]]:
        """Phrases in it, each with other ways of saying the same."""
        words = split_words(" ".join(piece.text for piece in self.plain))
        leads = (lead for lead in leads_from(words) if lead.tie is Tie.ALIKE)
        return [(tuple(term(words[i].text) for i in lead.span), lead.phrases) for lead in leads]

    @property
    def opening(self) -> str:
        return self.said[0].text

    @property
    def lists(self) -> bool:
        return any(piece.text in ("and", "or") or piece.after_pause for piece in self.plain[1:])

    @property
    def restricts(self) -> bool:
        return any(piece.text == "only" for piece in self.plain)

    @property
    def denies(self) -> bool:
        return Cue.NOT in self.cues

    @property
    def tells_of_change(self) -> bool:
        return bool(self.cues & (Cue.NOW | Cue.CHANGED | Cue.CORRECTED | Cue.ENDED))

    @property
    def of_a_person(self) -> bool:
        """As "Milo swims" is, and "Milo's lesson is at nine" is not. "We" leaves no subject."""
        return all(token.person for token in self.subject)

    @property
    def indefinite(self) -> bool:
        return self.opening in ("there", "a", "an", "some", "1")

    @cached_property
    def of_health(self) -> bool:
        names = [token for token in self.tokens if token.proper and not (token.person or token.is_time)]
        may_be_medicine = {
            "take": any(name.slot is Slot.WHAT for name in names),
            "be": any(name.link == "on" for name in names),
            "use": not self.keys.isdisjoint(known().remedies),
        }
        return (may_be_medicine.get(self.verb, False) and self.of_a_person) or not self.keys.isdisjoint(known().health)


def claims_in(text: str, names: Container[str], identify: Identify, about: Sequence[str] = ()) -> list[Claim]:
    """`about` holds the keys of those whom the text was said to be about."""
    claims: list[Claim] = []
    everywhere = Cue.NONE
    for sentence in sentences(text):
        bare, cues = without_asides(sentence)
        everywhere |= cues
        for clause in clauses(bare, names):
            claim = _claim(clause, identify)
            if not statements(sentence):
                claim = replace(claim, mood=Mood.UNSURE)
            if not (claim.tokens or (claims and claim.denies)):
                everywhere |= claim.cues & ~Cue.NOT
            elif claims and _leans_on_the_last(clause):
                claims.append(_continuing(claims[-1], claim))
            else:
                claims.append(claim if claims else _about(claim, about))
    return [replace(claim, cues=claim.cues | everywhere) for claim in claims] if everywhere else claims


def _claim(clause: list[Piece], identify: Identify) -> Claim:
    plain, verb, cues, mood = _plainly(*clause)
    tokens = tuple(tokens_of(plain, verb, identify))
    claim = Claim(clause, plain, tokens, "" if verb is None else term(plain[verb].text), cues, mood)
    if claim.verb == "have" and claim.tells_of_change and _is_auxiliary(clause):
        return replace(claim, verb="")
    if _only_is_there(claim):
        return replace(claim, verb="be", tokens=tuple(token for token in claim.tokens if token.key != "live"))
    return claim


@holding_words(RECENT_CLAUSES)
def _plainly(*clause: Piece) -> tuple[list[Piece], int | None, Cue, Mood]:
    """In plain words and order, with the place of its verb. None of this depends on who is who."""
    plain, cues = in_plain_words(clause)
    if not cues and _went_to_a_figure(plain):
        plain.pop(main_verb(plain) or 0)
        cues = Cue.CHANGED
    mood = mood_of(clause, plain, cues)
    plain = thing_first(subject_first(doer_first(plain)), changed=Cue.CHANGED in cues and not _exchanges(plain, cues))
    return plain, main_verb(plain), cues, mood


def _is_auxiliary(clause: Sequence[Piece]) -> bool:
    verb = main_verb(clause)
    return verb is not None and "have" not in clause[verb].verbs and clause[verb].text != "got"


def _only_is_there(claim: Claim) -> bool:
    """A torch that "lives" in a drawer has no home, and nor has one who has "moved to" the night shift."""
    moved = Cue.CHANGED in claim.cues and "live" in claim.keys
    if not claim.of_a_person:
        return moved or claim.verb == "live"
    where = [token for token in claim.tokens if token.slot in (Slot.PLACE, Slot.WITH)]
    return moved and not any(token.proper or token.person or token.key in known().dwellings for token in where)


def _exchanges(clause: Sequence[Piece], cues: Cue) -> bool:
    """As "swapped the van for a bike" does, and "swapped the delivery to Friday" does not."""
    return Cue.SWAPPED in cues and all(piece.text != "to" for piece in clause)


def _went_to_a_figure(clause: Sequence[Piece]) -> bool:
    """Whatever the verb, "has been cut to 3" tells of a change."""
    verb = main_verb(clause)
    if verb is None or not (clause[verb].text.endswith("ed") or clause[verb].text == "cut"):
        return False
    said = [piece.text for piece in clause[verb:]]
    return any(
        to == "to" and not before[0].isdigit() and (what[0].isdigit() or what in v.MONTHS)
        for before, to, what in zip(said, said[1:], said[2:], strict=False)
    )


def _leans_on_the_last(clause: Sequence[Piece]) -> bool:
    subject = {piece.text for piece in clause if piece.in_subject} - v.ADVERBS
    return subject <= {"he", "she", "it", "they", "that"}


def _continuing(last: Claim, claim: Claim) -> Claim:
    """A pronoun, or no subject at all, means what the clause before was about. A guess stays a guess."""
    meant = last.subject
    if claim.opening in ("it", "they") and last.of_a_person:
        meant = [t for t in last.tokens if t.slot not in (Slot.SUBJECT, Slot.VERB)] or meant
    elif claim.opening in _SOMEONE:
        meant = [t for t in last.tokens if t.person][:1] or meant
    mood = last.mood if last.mood is Mood.UNSURE or not claim.verb else claim.mood
    subject = [replace(token, slot=Slot.SUBJECT) for token in meant]
    cues = claim.cues | (last.cues & (Cue.CHANGED | Cue.ALSO))
    if not claim.denies and Cue.ENDED in last.cues:
        cues |= Cue.NOW
    return replace(claim, tokens=(*subject, *claim.tokens), mood=mood, cues=cues)


def _about(claim: Claim, about: Sequence[str]) -> Claim:
    """Makes those whom it was said to be about its subject. A "she" with nobody to mean is someone unnamed."""
    if not about and claim.opening in _SOMEONE:
        about = [f"{UNNAMED}{claim.opening}"]
    if not about or not claim.keys.isdisjoint(about):
        return claim
    rest = claim.tokens[claim.opening in ("i", "my") :]
    return replace(claim, tokens=(*(Token(key, Slot.SUBJECT, person=True) for key in about), *rest))
