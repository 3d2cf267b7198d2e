"""Just enough grammar: a sentence's clauses, and where each one's subject ends."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from hearthkeep.language import vocabulary as v
from hearthkeep.language.change import lexicon
from hearthkeep.language.change.figures import in_figures
from hearthkeep.language.names import find_names
from hearthkeep.language.words import split_words

PRONOUNS = frozenset({"i", "we", "he", "she", "they", "it", "you"})
POSSESSIVES = frozenset({"my", "our", "his", "her", "their", "its"})
BE = frozenset({"am", "is", "are", "was", "were", "be", "been"})

_SPELT_OUT = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_UNMARKED = {f"{verb}nt": verb for verb in "are was were has have had could would should".split()}
_AUXILIARIES = v.AUXILIARIES | {"cannot"}
_BEFORE_A_NOUN = v.DETERMINERS | lexicon.LINKS | lexicon.PLACES
_AFTER_IS = v.PREPOSITIONS | v.ADVERBS | lexicon.LINKS | POSSESSIVES | {"a", "an", "the", "not", "no", "got", "been"}
_JOINING = frozenset({"and", "but", "so", "because", "though", "although"})
_RELATIVES = frozenset({"how", "where", "when", "what", "who", "that"})
_DENYING = (["instead", "of"], ["rather", "than"])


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
            return len(self.text) > len("ahmed")
        inflected = bool(self.verbs) and self.text not in self.verbs and not self.text.endswith(("s", "ing"))
        return self.text == "was" or (inflected and self.text not in ("am", "are"))

    @property
    def is_someone(self) -> bool:
        return self.named or self.text in PRONOUNS or self.text in v.RELATIONS


def clauses(sentence: str, names: Container[str]) -> list[list[Piece]]:
    """What follows "instead of" becomes a clause of its own, which begins with "not"."""
    found: list[list[Piece]] = []
    for run in _runs(list(_pieces(sentence, names))):
        stands_alone = found and _has_verb(found[-1]) and _has_verb(_unjoined(run))
        if not found or stands_alone or _unjoined(run)[0].text in ("not", "no"):
            found.append(_unjoined(run))
        else:
            found[-1] += run
    return [_with_subject(_straightened(clause)) for clause in found]


def _pieces(sentence: str, names: Container[str]) -> Iterator[Piece]:
    words = split_words(in_figures(sentence))
    for i, (word, named) in enumerate(zip(words, find_names(words, names), strict=True)):
        text, ending = (_UNMARKED[word.text], "n't") if word.text in _UNMARKED else (word.text, word.ending)
        following = words[i + 1].text if i + 1 < len(words) else ""
        means_is = ending == "'s" and (following in _AFTER_IS or text in lexicon.FILLER or following.endswith("ed"))
        given = text in v.GIVEN_NAMES and text not in v.AUXILIARIES and (word.capital or not v.lemmas(text))
        capital = word.capital and not word.opens_sentence and text != "i"
        yield Piece(text, named or given, capital, ending == "'s" and not means_is, word.after_pause)
        if means_is or ending in _SPELT_OUT:
            yield Piece(_SPELT_OUT.get(ending, "is"))


def _runs(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """The stretches between the places at which a clause might end."""
    start = 0
    for i, piece in enumerate(pieces[1:], 1):
        before = pieces[i - 1]
        denies = [each.text for each in pieces[i : i + 2]] in _DENYING
        denies |= [each.text for each in pieces[i : i + 2]] == ["no", "more"]
        denies |= piece.text == "not" and not _ends_in_a_verb(pieces[start:i]) and before.text not in _JOINING
        restarts = piece.text in PRONOUNS - {"it", "you"} or [p.text for p in pieces[i : i + 2]] == ["it", "is"]
        restarts |= piece.text == "the" and _starts_afresh(pieces[start:i], pieces[i:])
        restarts &= before.text not in _JOINING | lexicon.CONDITIONS | v.REPORTING | _RELATIVES
        if piece.after_pause or piece.text in _JOINING or denies or restarts:
            yield pieces[start:i]
            start = i
    if pieces:
        yield pieces[start:]


def _starts_afresh(run: list[Piece], rest: list[Piece]) -> bool:
    """Speech has no commas: "we got an extension the project is due on Friday"."""
    verb = _verb_at(run)
    has_object = verb is not None and verb < len(run) - 1 and run[-1].text not in _BEFORE_A_NOUN | v.PREPOSITIONS
    return has_object and any(piece.text in ("is", "are") for piece in rest[2:5])


def _ends_in_a_verb(run: list[Piece]) -> bool:
    """So that a "not" after it denies that verb, as in "is now not", and is not the one of "Friday now, not Monday"."""
    last = next((piece for piece in reversed(run) if piece.text not in v.ADVERBS), None)
    return last is None or last.text in _AUXILIARIES or last.owns or len(run) < 3


def _unjoined(run: list[Piece]) -> list[Piece]:
    if [piece.text for piece in run[:2]] in _DENYING:
        return [Piece("not"), *run[2:]]
    return run[1:] if run[0].text in _JOINING and run[1:] else run


def _has_verb(run: list[Piece]) -> bool:
    return _verb_at(run) is not None or (run[0].owns and run[0].named and len(run) > 2)


def _straightened(clause: list[Piece]) -> list[Piece]:
    """ "Tulsa is where I was born" is "I was born in Tulsa"."""
    for i, (verb, relative) in enumerate(pairwise(clause[:-1])):
        if i and verb.text in BE and relative.text in ("where", "when", "how", "what"):
            link = [Piece("at")] if relative.text == "where" else []
            return [*clause[i + 2 :], *link, *(replace(piece, after_pause=False) for piece in clause[:i])]
    return clause


def _with_subject(clause: list[Piece]) -> list[Piece]:
    verb = _verb_at(clause)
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


def _verb_at(clause: Sequence[Piece]) -> int | None:
    """Most English verbs are nouns too, so the likeliest is chosen, and the first of those that are as likely."""
    odds = [_odds_of_verb(clause, i) for i in range(len(clause))]
    return odds.index(max(odds)) if any(odds) else None


def _odds_of_verb(clause: Sequence[Piece], i: int) -> int:
    piece = clause[i]
    lead = [each for each in clause[:i] if each.text not in v.ADVERBS]
    if piece.text in v.ADVERBS:
        return 0
    if piece.text in _AUXILIARIES and not (piece.named or piece.capital):
        return 3 * (not lead or lead[-1].text not in ("to", "in", "the", "a", "of"))
    if piece.text in lexicon.UNCHANGING and lead and i + 1 < len(clause) and clause[i + 1].owns:
        return 2
    if not piece.verbs or piece.capital or piece.owns or piece.text.endswith("ing"):
        return 0
    inflected = piece.text not in piece.verbs
    if not lead:
        return int(inflected and i + 1 < len(clause) and (piece.is_past or clause[i + 1].text in _BEFORE_A_NOUN))
    before = lead[-1]
    if before.owns or before.text in _BEFORE_A_NOUN:
        return 0
    if before.text in PRONOUNS - {"it"} or (before.is_someone and (inflected or piece.text in lexicon.UNCHANGING)):
        return 3
    plural = before.text.endswith("s") or any(each.text == "and" for each in lead)
    if not (inflected or plural):
        return 0
    following = clause[i + 1] if i + 1 < len(clause) else None
    leads_on = following and (following.text in _BEFORE_A_NOUN or not following.verbs)
    return 2 if leads_on or "NOUN" not in v.lemmas(piece.text) else 1


def subject_first(clause: list[Piece]) -> list[Piece]:
    """Turns "Des is our plumber" round, since it is the plumber that has a value."""
    subject = [piece for piece in clause if piece.in_subject]
    verb, rest = clause[len(subject) : len(subject) + 1], clause[len(subject) + 1 :]
    if not (subject and rest and verb[0].text in BE) or _is_definite(subject) or not _is_definite(rest):
        return clause
    if subject[0].text in ("it", "that", "this", "there") or not (subject[-1].is_someone or _is_value(subject[-1])):
        return clause
    return [*(replace(p, in_subject=True) for p in rest), *verb, *(replace(p, in_subject=False) for p in subject)]


def thing_first(clause: list[Piece], *, changed: bool) -> list[Piece]:
    """ "I keep the key in the shed" and "we've moved the key to the shed" are about the key, whoever did it."""
    doer = [piece for piece in clause if piece.in_subject]
    rest = [piece for piece in clause[len(doer) :] if piece.text not in v.AUXILIARIES | v.ADVERBS | BE | {"got"}]
    placed = bool(rest) and not lexicon.PLACING.isdisjoint(rest[0].verbs)
    rest = rest[placed:]
    ends = {"to", "into", "from"} if changed else lexicon.PLACES
    end = next((i for i, piece in enumerate(rest) if piece.text in ends), 0)
    if not (end and (changed or placed)) or rest[end - 1].text in ("him", "her", "them", "it", "back"):
        return clause
    if not changed and rest[0].text in ("a", "an", "some", "another"):
        return clause
    owner = doer if rest[0].text in ("his", "her", "their") and any(p.is_someone for p in doer) else []
    return [*owner, *(replace(piece, in_subject=True) for piece in rest[:end]), Piece("is"), *rest[end:]]


def main_verb(clause: Sequence[Piece]) -> int | None:
    """The last of a run such as "has been taking"."""
    verb = None
    for i, piece in enumerate(clause):
        if piece.in_subject or (piece.text in lexicon.FILLER | v.ADVERBS and piece.text not in v.DETERMINERS):
            continue
        participle = piece.is_past or (bool(piece.verbs) and piece.text.endswith("ing"))
        if verb is not None and clause[verb].text in BE:
            fits = participle or piece.text in lexicon.STATES
        elif verb is not None and clause[verb].text in ("have", "has", "had"):
            fits = piece.is_past or piece.text in lexicon.STATES
        else:
            fits = bool(piece.verbs) or piece.text in v.AUXILIARIES | lexicon.STATES
        if piece.capital or not fits:
            break
        verb = i
        if piece.text not in v.AUXILIARIES | BE:
            break
    return verb


def _is_definite(phrase: Sequence[Piece]) -> bool:
    return phrase[0].text in ("the", "my", "our") or any(piece.owns for piece in phrase[:2])


def _is_value(piece: Piece) -> bool:
    return piece.capital or not piece.verbs or piece.text.endswith("s")
