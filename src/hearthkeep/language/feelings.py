"""How a text says that someone felt, and who. "Not tired", "if I get tired" and "tired of rain" say no such thing."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from hearthkeep.data_files import toml_in
from hearthkeep.language import vocabulary as v
from hearthkeep.language.words import Word, split_words, statements

SPEAKER = "i"
SOMEONE = "someone"

_LISTS = toml_in(__package__, "feelings.toml")
_LONGEST_CLAUSE = 100


def _any_of(phrases: str) -> re.Pattern[str]:
    patterns = (phrase.replace("-", " ").replace("*", r"\S{1,40}") for phrase in phrases.split())
    return re.compile(rf"\b(?:{'|'.join(sorted(patterns, key=len, reverse=True)) or '(?!)'})\b")


_CUES = {(name, way): _any_of(phrases) for name, ways in _LISTS["feelings"].items() for way, phrases in ways.items()}
_DENYING, _SUPPOSING, _STRESSING, _FIGURATIVE, _OVER, _CONFLICT = (
    _any_of(_LISTS["words"][name]) for name in ("denying", "supposing", "stressing", "figurative", "over", "conflict")
)
_JOINING, _LINKING, _OTHERS, _OF_THE_SPEAKER = (
    frozenset(_LISTS["words"][name].split()) for name in ("joining", "linking", "others", "of_the_speaker")
)
_EMBEDDING = v.REPORTING | {"that", "like", "how", "why", *_LISTS["words"]["supposing"].split()}
_SELF = frozenset({"i", "we", "me", "us", "myself"})
_PREPOSITIONS = v.PREPOSITIONS | {"with", "for", "about", "of"}
_ENDINGS = {"n't": " not", "'ll": " will"}


@dataclass(frozen=True)
class Felt:
    """`who` is SPEAKER, or the word for somebody else. `sentence` is where it was said."""

    feeling: str
    who: str
    sentence: str = field(repr=False)


def feelings_in(text: str, names: Container[str] = ()) -> list[Felt]:
    """`names` are people's, in lower case, since a transcript may have no capitals."""
    found: list[Felt] = []
    for sentence in statements(text):
        # A diary leaves out its "I".
        who = SPEAKER
        for clause in _clauses(split_words(sentence)):
            for feeling, upto in _stated(clause):
                found.append(Felt(feeling, SPEAKER if upto is None else _subject(clause, upto, names) or who, sentence))
            who = _subject(clause, len(clause), names, first=True) or who
    return list(dict.fromkeys(found))


def tells_of_conflict(text: str) -> bool:
    """Generous on purpose, and deaf to "not": it is only ever a reason to keep quiet."""
    return bool(_CONFLICT.search(_plain(split_words(text))))


def _clauses(words: Sequence[Word]) -> Iterator[list[Word]]:
    """A denial reaches to the end of its clause, and no further."""
    clause: list[Word] = []
    for word, following in zip(words, [*words[1:], None], strict=False):
        joins = word.text in _JOINING or (word.text == "so" and following is not None and following.text in _OTHERS)
        # A transcript may have no commas, but "I don't think I'm tired" is one clause.
        anew = word.text == "i" and clause and clause[-1].text not in _EMBEDDING
        if clause and (joins or anew or word.after_pause or len(clause) == _LONGEST_CLAUSE):
            yield clause
            clause = []
        clause.append(word)
    if clause:
        yield clause


def _stated(clause: Sequence[Word]) -> Iterator[tuple[str, int | None]]:
    """Each feeling, with how many words come before its end, or None where it can only be the speaker's."""
    said = _plain(clause)
    starts = list(accumulate((len(_plain([word])) + 1 for word in clause[:-1]), initial=0))
    figurative = {place for match in _FIGURATIVE.finditer(said) for place in range(*match.span())}
    for (feeling, way), cues in _CUES.items():
        for cue in cues.finditer(said):
            before, after = said[: cue.start()], said[cue.end() :]
            denied = bool(_DENYING.search(before)) and not _STRESSING.search(before + cue[0])
            unreal = _SUPPOSING.search(before) or _OVER.search(after)
            if denied == (way == "by_negation") and not unreal and figurative.isdisjoint(range(*cue.span())):
                yield feeling, None if way == "of_things" else bisect_right(starts, cue.end())


def _subject(clause: Sequence[Word], upto: int, names: Container[str], *, first: bool = False) -> str | None:
    """The person nearest before that place, or else a thing that is said to be so."""
    people, thing = [], None
    for before, word, after in zip([None, *clause], clause[:upto], [*clause[1:], None], strict=False):
        is_said_to_be = word.ending == "'s" or (after is not None and after.text in _LINKING)
        is_a_name = word.capital and (is_said_to_be or not word.opens_sentence) and _is_no_word(word.text)
        if before and before.text in _PREPOSITIONS:
            continue
        if word.text in _SELF:
            people.append(SPEAKER)
        elif word.text in names or word.text in v.RELATIONS or word.text in _OTHERS or is_a_name:
            anothers = before is not None and (before.ending == "'s" or before.text in ("his", "her", "their"))
            people.append(SOMEONE if anothers and word.text in v.RELATIONS else word.text)
        elif before and before.text in v.DETERMINERS and is_said_to_be and word.text not in _OF_THE_SPEAKER:
            thing = word.text
    if first:
        return next(iter(people), None)
    return people[-1] if people else thing


def _is_no_word(text: str) -> bool:
    return not (v.lemmas(text) or text in v.TIME or text in v.STOP)


def _plain(words: Sequence[Word]) -> str:
    return " ".join(word.text + _ENDINGS.get(word.ending, "") for word in words)
