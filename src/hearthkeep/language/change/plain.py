"""A clause in plain words: each idiom in its one plain form, and the words of change taken out as cues."""

from collections.abc import Sequence
from dataclasses import replace

from hearthkeep.language import vocabulary as v
from hearthkeep.language.change.grammar import Piece
from hearthkeep.language.change.lexicon import Cue, rewordings

# "Gave the ladder back" is "gave back the ladder".
_PARTICLES = frozenset({"back", "up", "out", "away", "off"})


def in_plain_words(clause: Sequence[Piece]) -> tuple[list[Piece], Cue]:
    rest, plain, cues = list(clause), [], Cue.NONE
    while rest:
        first = rest[0]
        if not (found := _rewording(rest)):
            plain.append(rest.pop(0))
            continue
        rest, words = found
        for word in words:
            if word.isupper():
                cues |= Cue[word]
            else:
                plain.append(replace(first, text=word, capital=False))
    return plain, cues


def _rewording(pieces: list[Piece]) -> tuple[list[Piece], list[str]] | None:
    """What is left after the longest idiom that these pieces begin with, and that idiom's plain form."""
    idioms = [idiom for form in sorted(_forms(pieces[0])) for idiom in rewordings().get(form, ())]
    for words, plain in sorted(idioms, key=lambda idiom: -len(idiom[0])):
        if len(words) <= len(pieces) and all(word in _forms(piece) for word, piece in zip(words, pieces, strict=False)):
            return pieces[len(words) :], plain
        if len(words) == 2 and words[1] in _PARTICLES:
            for i, piece in enumerate(pieces[2:6], 2):
                if piece.text == words[1] and not any(each.text in v.DETERMINERS for each in pieces[i + 1 : i + 2]):
                    return [*pieces[1:i], *pieces[i + 1 :]], plain
    return None


def _forms(piece: Piece) -> set[str]:
    if piece.named or piece.capital:
        return set()
    lemmas = v.lemmas(piece.text)
    return {piece.text, *lemmas.get("VERB", ()), *lemmas.get("NOUN", ())}
