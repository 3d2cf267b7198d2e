"""Whether a clause tells how things are, or only how they were, will be for a day, or might be."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import pairwise

from hearthkeep.language import vocabulary as v
from hearthkeep.language.change import lexicon
from hearthkeep.language.change.grammar import Piece
from hearthkeep.language.change.lexicon import Cue


class Mood(Enum):
    FACT = auto()
    PAST = auto()
    OCCASION = auto()  # true of one day or week: "swimming is at ten today"
    UNSURE = auto()  # a wish, plan, guess, to-do or question


def mood_of(clause: Sequence[Piece], plain: Sequence[Piece], cues: Cue) -> Mood:
    finite = next((piece for piece in clause if not (piece.in_subject or piece.text in v.ADVERBS)), clause[0])
    asks = finite is clause[0] and finite.text in v.AUXILIARIES and any(p.is_someone for p in clause[1:2])
    foretells = any(piece.text == "will" for piece in plain)
    if (
        asks
        or _guesses(plain)
        or (_intends(clause) and not (foretells and cues & (Cue.NOW | Cue.CHANGED)))
        or Cue.UNCHANGED in cues
        or (finite.text == "will" and not cues & (Cue.NOW | Cue.CHANGED) and cues != Cue.NOT)
    ):
        return Mood.UNSURE
    of_a_change = bool(cues & (Cue.ENDED | Cue.CHANGED | Cue.NOW))
    if finite.is_past and finite.text not in lexicon.LASTING and not of_a_change:
        return Mood.PAST
    # "Gave up smoking yesterday" holds from then on. "Has moved to ten this week" and "is cancelled today" do not.
    dates_a_change = of_a_change and (finite.is_past or finite.text in ("have", "has"))
    said = [piece.text for piece in plain]
    one_off = {"tonight", "tomorrow"} if dates_a_change else v.PASSING
    spans = {*lexicon.SHORT_SPANS, *v.WEEKDAYS} - ({"morning", "afternoon"} if dates_a_change else set())
    for_a_while = any(first in ("this", "next") and second in spans for first, second in pairwise(said))
    return Mood.OCCASION if for_a_while or not one_off.isdisjoint(said) else Mood.FACT


def _guesses(plain: Sequence[Piece]) -> bool:
    for i, piece in enumerate(plain):
        beside = [each.text for each in plain[max(i - 1, 0) : i + 2]]
        the_month = piece.text == "may" and any(text[0].isdigit() or text in v.BEFORE_A_TIME for text in beside)
        a_noun = piece.text == "plan" and not {"to", "on"} & set(beside[-1:])
        if not (piece.named or piece.capital or the_month or a_noun) and {piece.text, *piece.verbs} & lexicon.UNSURE:
            return True
    return False


def _intends(clause: Sequence[Piece]) -> bool:
    wishes = any(piece.text == "would" for piece in clause)
    return any(
        {first.text, *first.verbs} & (lexicon.INTENDING | {"like", "love"} if wishes else lexicon.INTENDING)
        and to.text == "to"
        and verb.text in verb.verbs
        and not (verb.capital or (first.text in ("go", "goes", "went")))
        for first, to, verb in zip(clause, clause[1:], clause[2:], strict=False)
    )
