"""Set phrases: those that say nothing, those that have a plainer form, and those that end a passing state."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Generic, TypeVar

from hearthkeep.language import vocabulary as v
from hearthkeep.language.caches import holding_texts
from hearthkeep.language.change.grammar import Piece
from hearthkeep.language.change.lexicon import Cue, table
from hearthkeep.language.change.tokens import key_of
from hearthkeep.language.words import split_words, term, terms

T = TypeVar("T")

# "Gave the ladder back" is "gave back the ladder".
_PARTICLES = frozenset({"back", "up", "out", "away", "off", "down"})
_FURTHEST_PARTICLE = 5
_MOST_ASIDES = 40
# The "like" of "it's like sixty a day".
_ROUGHLY = re.compile(r"(?:(?<=\bis)|(?<='s)|(?<=\bpay)|(?<=\bcosts)|(?<=\bat)) like\b", re.IGNORECASE)


class _Phrases(Generic[T]):
    """Phrases, each with what it stands for, filed under their first two words."""

    def __init__(self, entries: Iterator[tuple[str, T]]) -> None:
        self._filed: dict[str, dict[str, list[tuple[list[str], T]]]] = {}
        for phrases, meaning in entries:
            for words in map(str.split, phrases.split(",")):
                self._filed.setdefault(words[0], {}).setdefault("".join(words[1:2]), []).append((words, meaning))

    def opening(self, pieces: Sequence[Piece]) -> Iterator[tuple[T, list[Piece]]]:
        """What each phrase that these pieces begin with stands for, and what it leaves. The longest is first."""
        if not (files := [self._filed[form] for form in sorted(_forms(pieces[0])) if form in self._filed]):
            return
        particles = _PARTICLES.intersection(piece.text for piece in pieces[2 : _FURTHEST_PARTICLE + 1])
        seconds = sorted(particles.union([""], *map(_forms, pieces[1:2])))
        found = [entry for file in files for second in seconds for entry in file.get(second, ())]
        for words, meaning in sorted(found, key=lambda entry: -len(entry[0])):
            if (rest := _after(words, pieces)) is not None:
                yield meaning, rest

    def within(self, pieces: Sequence[Piece]) -> dict[T, set[str]]:
        """What the phrases among these pieces stand for, with the terms that say so."""
        found: dict[T, set[str]] = {}
        for i in range(len(pieces)):
            near = pieces[i : i + _FURTHEST_PARTICLE + 1]
            for meaning, rest in self.opening(near):
                phrase = [piece for piece in near if piece not in rest] or [pieces[i]]
                found.setdefault(meaning, set()).update(key_of(p.text) for p in [*phrase, *in_plain_words(phrase)[0]])
        return found


@holding_texts
def without_asides(sentence: str) -> tuple[str, Cue]:
    """The sentence without its "um" and "by the way", and whether it was offered as a correction."""
    cues, sentence = Cue.NONE, sentence.replace("’", "'")
    for _ in range(_MOST_ASIDES):
        found = next(((match, cue) for pattern, cue in _asides() if (match := pattern.search(sentence))), None)
        if not found:
            break
        match, cue = found
        cues, sentence = cues | cue, sentence[: match.start()] + sentence[match.end() :]
    return _ROUGHLY.sub("", sentence), cues


def in_plain_words(clause: Sequence[Piece]) -> tuple[list[Piece], Cue]:
    """Each idiom in its one plain form, with the words of denial and change taken out as cues."""
    rest, plain, cues = list(clause), [], Cue.NONE
    while rest:
        first = rest[0]
        words, rest = next(_rewordings().opening(rest), (None, rest[1:]))
        if words is None:
            plain.append(first)
        elif cues & (Cue.NOT | Cue.ENDED) == Cue.NOT and not {"ENDED", "CHANGED"}.isdisjoint(words):
            cues |= Cue.UNCHANGED
        for word in words or ():
            if word.isupper():
                cues |= Cue[word]
            else:
                plain.append(replace(first, text=word))
    return plain, cues ^ Cue.NOT if Cue.OPPOSITE in cues else cues


def states_in(clause: Sequence[Piece]) -> dict[int, set[str]]:
    """The passing states that a clause tells of, by their lines in endings.txt."""
    return _states().within(clause)


def states_ended_in(clause: Sequence[Piece]) -> dict[int, set[str]]:
    return _endings().within(clause)


def terms_behind(keys: Iterable[str], ended: Collection[int]) -> set[str]:
    """The terms of other ways to say these plain words, and of the states on these lines."""
    states = [states for states, _ in table("endings.txt", ">")] if ended else []
    others = {each for key in keys for each in _other_terms().get(key, {key})}
    return others.union(*(terms(split_words(states[line])) for line in ended))


@cache
def _other_terms() -> dict[str, set[str]]:
    lines = table("rewordings.txt", "<")
    return {term(plain): set(terms(split_words(f"{plain} {others}"))) for plain, others in lines if plain.islower()}


@cache
def _asides() -> list[tuple[re.Pattern[str], Cue]]:
    patterns = []
    for cue, phrases in table("asides.txt", "<"):
        longest_first = "|".join(sorted(phrases.split(", "), key=len, reverse=True))
        # The "ER" of a hospital is no hesitation.
        patterns.append(
            (
                re.compile(rf"(?:^|\b(?!(?-i:[A-Z]{{2}})))(?:{longest_first})(?![\w'-])[\s,:;!-]*", re.IGNORECASE),
                Cue[cue],
            )
        )
    return patterns


@cache
def _rewordings() -> _Phrases[tuple[str, ...]]:
    return _Phrases((others, tuple(plain.split())) for plain, others in table("rewordings.txt", "<"))


@cache
def _states() -> _Phrases[int]:
    return _Phrases((states, line) for line, (states, _) in enumerate(table("endings.txt", ">")))


@cache
def _endings() -> _Phrases[int]:
    return _Phrases((endings, line) for line, (_, endings) in enumerate(table("endings.txt", ">")))


def _after(words: list[str], pieces: Sequence[Piece]) -> list[Piece] | None:
    if len(words) <= len(pieces) and all(word in _forms(piece) for word, piece in zip(words, pieces, strict=False)):
        return list(pieces[len(words) :])
    if (
        len(words) == 2
        and words[1] in _PARTICLES
        and pieces[0].text not in v.AUXILIARIES
        and not any(p.is_past for p in pieces[1:2])
    ):
        for i, piece in enumerate(pieces[2 : _FURTHEST_PARTICLE + 1], 2):
            if piece.text == words[1] and pieces[i - 1].text not in v.DETERMINERS:
                return [*pieces[1:i], *pieces[i + 1 :]]
    return None


def _forms(piece: Piece) -> set[str]:
    if piece.named or piece.capital:
        return set()
    lemmas = v.lemmas(piece.text)
    return {piece.text, *lemmas.get("VERB", ()), *lemmas.get("NOUN", ())}
