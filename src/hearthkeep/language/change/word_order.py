"""Putting a clause in the one order in which it is compared: first the thing spoken of, then what is said of it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from hearthkeep.language import vocabulary as v
from hearthkeep.language.change import lexicon
from hearthkeep.language.change.grammar import BE, Piece

_BEFORE_THE_VERB = v.AUXILIARIES | v.ADVERBS | BE | {"got"}
_BEFORE_A_PARTICIPLE = _BEFORE_THE_VERB | {"get", "gets"}


def straightened(clause: list[Piece]) -> list[Piece]:
    """Reads "Tulsa is where I was born" as "I was born at Tulsa"."""
    for i, (verb, relative) in enumerate(pairwise(clause[:-1])):
        if i and verb.text in BE and relative.text in ("where", "when", "how", "what"):
            link = [Piece("at")] if relative.text == "where" else []
            return [*clause[i + 2 :], *link, *(replace(piece, after_pause=False) for piece in clause[:i])]
    return clause


def subject_first(clause: list[Piece]) -> list[Piece]:
    """Turns "Des is our plumber" round, since it is the plumber that has a value."""
    subject = [piece for piece in clause if piece.in_subject]
    verb, rest = clause[len(subject) : len(subject) + 1], clause[len(subject) + 1 :]
    if not (subject and rest and verb[0].text in BE) or _is_definite(subject) or not _is_definite(rest):
        return clause
    if rest[0].text in v.PREPOSITIONS and subject[-1].is_someone:
        return clause
    if subject[0].text in ("it", "that", "this", "there") or not (subject[-1].is_someone or _is_value(subject[-1])):
        return clause
    return [*(replace(p, in_subject=True) for p in rest), *verb, *(replace(p, in_subject=False) for p in subject)]


def doer_first(clause: list[Piece]) -> list[Piece]:
    """Reads "is fed by Ann" as "Ann feeds", and "I lent Kofi the tent" as "Kofi borrowed the tent"."""
    subject = [replace(piece, in_subject=False) for piece in clause if piece.in_subject]
    said = list(dropwhile(lambda piece: piece.text in _BEFORE_A_PARTICIPLE, clause[len(subject) :]))
    if not subject or len(said) < 2:
        return clause
    verb, *rest = said
    if len(subject) + len(said) < len(clause) and verb.is_past and rest[0].text == "by":
        doer, rest = _party(rest[1:])
        return [*doer, verb, *subject, *rest] if doer else clause
    converse = next((lexicon.CONVERSES[form] for form in (verb.text, *verb.verbs) if form in lexicon.CONVERSES), None)
    to = next((i for i, piece in enumerate(rest) if piece.text == "to"), -1)
    other, after = _party(rest[to + 1 :])
    if not (converse and other) or any(piece.text in BE for piece in clause):
        return clause
    thing = [*rest[: max(to, 0)], *after]
    return [*other, Piece(converse), *([*thing, Piece("from")] if thing else ()), *subject]


def thing_first(clause: list[Piece], *, changed: bool) -> list[Piece]:
    """Both "I keep the key in the shed" and "we've moved the key to the shed" are about the key."""
    doer = [piece for piece in clause if piece.in_subject]
    rest = list(dropwhile(lambda piece: piece.text in _BEFORE_THE_VERB, clause[len(doer) :]))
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


def _party(phrase: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """Whoever a phrase begins with, as a subject, and the rest of it."""
    start = int(phrase[0].text in ("the", "my", "our")) if phrase else 0
    who = list(takewhile(_is_a_party, phrase[start:]))
    if not who or who[-1].owns:
        return [], phrase
    end = start + len(who)
    return [replace(piece, in_subject=True) for piece in phrase[:end]], phrase[end:]


def _is_a_party(piece: Piece) -> bool:
    a_name = piece.text.isalpha() and (piece.capital or piece.text in v.GIVEN_NAMES)
    return (piece.is_someone or a_name or piece.text in ("me", "us", *v.TITLES)) and piece.text not in v.TIME


def _is_definite(phrase: Sequence[Piece]) -> bool:
    return phrase[0].text in ("the", "my", "our") or any(piece.owns for piece in phrase[:2])


def _is_value(piece: Piece) -> bool:
    return piece.capital or not piece.verbs or piece.text.endswith("s")
