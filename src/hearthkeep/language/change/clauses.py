"""A sentence as clauses, each with its subject marked."""

from collections.abc import Container, Iterator, Sequence

from hearthkeep.language import vocabulary as v
from hearthkeep.language.caches import holding_words
from hearthkeep.language.change import lexicon
from hearthkeep.language.change.figures import in_figures
from hearthkeep.language.change.grammar import AUXILIARIES, BEFORE_A_NOUN, PRONOUNS, Piece, verb_at, with_subject
from hearthkeep.language.change.word_order import straightened
from hearthkeep.language.names import find_names
from hearthkeep.language.words import Word, split_words

# New words are compared with several earlier notes, and the same ones come up again and again.
RECENT_CLAUSES = 2048

_UNMARKED = {f"{verb}nt": verb for verb in "are was were has have had could would should".split()}
_AFTER_IS = v.PREPOSITIONS | v.ADVERBS | lexicon.LINKS | set("a an the my our his her their not no got been".split())
_JOINING = frozenset({"and", "but", "so", "because", "though", "although"})
_LEADING_ON = _JOINING | lexicon.CONDITIONS | v.REPORTING | {"how", "where", "when", "what", "who", "that"}
_DENYING = (["instead", "of"], ["rather", "than"])


def clauses(sentence: str, names: Container[str]) -> list[list[Piece]]:
    """What follows "instead of" becomes a clause of its own, which begins with "not"."""
    written = in_figures(sentence)
    return _clauses(written, tuple(find_names(split_words(written), names)))


@holding_words(RECENT_CLAUSES)
def _clauses(written: str, named: tuple[bool, ...]) -> list[list[Piece]]:
    found: list[list[Piece]] = []
    for run in _runs(list(_pieces(split_words(written), named))):
        alone = _unjoined(run)
        if not found or alone[0].text in ("not", "no") or (_has_verb(alone) and _has_verb(found[-1])):
            found.append(alone)
        else:
            found[-1] += run
    return [with_subject(straightened(clause)) for clause in found]


def _pieces(words: Sequence[Word], names: Sequence[bool]) -> Iterator[Piece]:
    for i, (word, named) in enumerate(zip(words, names, strict=True)):
        text, ending = (_UNMARKED[word.text], "n't") if word.text in _UNMARKED else (word.text, word.ending)
        following = words[i + 1].text if i + 1 < len(words) else ""
        means_is = ending == "'s" and (following in _AFTER_IS or text in lexicon.FILLER or _is_participle(following))
        given = text in v.GIVEN_NAMES and text not in v.AUXILIARIES and (word.capital or not v.lemmas(text))
        capital = word.capital and not word.opens_sentence and text != "i"
        a_day = text.removesuffix("s") in v.WEEKDAYS
        yield Piece(text, (named or given) and not a_day, capital, ending == "'s" and not means_is, word.after_pause)
        if means_is or ending in v.SPELT_OUT:
            yield Piece(v.SPELT_OUT.get(ending, "is"))


def _is_participle(word: str) -> bool:
    return word.endswith("ed") or word == "gone" or (Piece(word).is_past and set(v.lemmas(word)) == {"VERB"})


def _runs(pieces: list[Piece]) -> Iterator[list[Piece]]:
    """The stretches between the places at which a clause might end."""
    start = 0
    for i, piece in enumerate(pieces[1:], 1):
        run, rest = pieces[start:i], pieces[i:]
        if piece.after_pause or piece.text in _JOINING or _denies_another(run, rest) or _starts_afresh(run, rest):
            yield run
            start = i
    if pieces:
        yield pieces[start:]


def _denies_another(run: list[Piece], rest: list[Piece]) -> bool:
    """As the "not" of "on Friday now not Monday" does, and that of "is now not" does not."""
    if [piece.text for piece in rest[:2]] in (*_DENYING, ["no", "more"]):
        return True
    said = [piece for piece in run if piece.text not in v.ADVERBS] if rest[0].text == "not" else []
    return len(said) > 2 and not (said[-1].text in AUXILIARIES | _JOINING or said[-1].owns)


def _starts_afresh(run: list[Piece], rest: list[Piece]) -> bool:
    """Speech has no commas: "we got an extension the project is due on Friday"."""
    coming = [piece.text for piece in rest[:5]]
    if run[-1].text in _LEADING_ON:
        return False
    if coming[0] != "the":
        return coming[0] in PRONOUNS - {"it", "you"} or coming[:2] == ["it", "is"]
    if {"is", "are"}.isdisjoint(coming[2:]) or run[-1].text in BEFORE_A_NOUN | v.PREPOSITIONS:
        return False
    return verb_at(run) not in (None, len(run) - 1)


def _unjoined(run: list[Piece]) -> list[Piece]:
    if [piece.text for piece in run[:2]] in _DENYING:
        return [Piece("not"), *run[2:]]
    return run[1:] if run[0].text in _JOINING and run[1:] else run


def _has_verb(run: list[Piece]) -> bool:
    return verb_at(run) is not None or (run[0].owns and run[0].named and len(run) > 2)
