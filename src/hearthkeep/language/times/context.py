"""What the rest of a sentence tells about a time in it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from hearthkeep.language import vocabulary
from hearthkeep.language.times.clocks import Part
from hearthkeep.language.times.lexicon import CONTEXT, HINTS, SMALL_WORDS
from hearthkeep.language.times.tokens import Token

_ENDS_SENTENCE = frozenset(".!?\n。！？")
_ENDS_CLAUSE = _ENDS_SENTENCE | CONTEXT["clause_breaks"]
_ARRANGED = frozenset({"for", "from", "to", "until"})
_BEFORE_A_NOUN = vocabulary.DETERMINERS | {"'s"}
# How far a word's bearing reaches, in tokens. It matters only in a transcript with no punctuation.
_REACH = 30


class Tense(Enum):
    """The present looks ahead, but less surely than the future: "school starts at 8:30" is about no one day."""

    PAST = auto()
    PRESENT = auto()
    FUTURE = auto()


class Surroundings(NamedTuple):
    """The words on either side of a time, as far as its sentence goes."""

    before: list[str]
    inside: list[str]
    after: list[str]

    @classmethod
    def of(cls, tokens: Sequence[Token], start: int, end: int) -> "Surroundings":
        words = [token.text for token in tokens[max(start - _REACH, 0) : end + _REACH]]
        at = min(start, _REACH)
        return cls(words[:at], words[at : at + end - start], words[at + end - start :])._up_to(_ENDS_SENTENCE)

    @property
    def clause(self) -> "Surroundings":
        return self._up_to(_ENDS_CLAUSE)

    @property
    def words(self) -> list[str]:
        return self.before + self.inside + self.after

    def tense(self) -> Tense:
        """That of the time's own clause, or else of the nearest clause before it or after it that has one."""
        clause = self.clause
        if self.inside[0] == "since":
            return Tense.PAST
        # In "I booked the dentist for Tuesday" the booking is past, and the dentist is not.
        if _ARRANGED & {*clause.before[-1:], self.inside[0]} and CONTEXT["arranging"] & {*clause.before}:
            return Tense.FUTURE
        nearest_first = [clause.before + clause.after, *reversed(_clauses(self.before)), *_clauses(self.after)]
        return next(filter(None, map(_tense, nearest_first)), Tense.PRESENT)

    def part_of_day(self) -> Part | None:
        """As dinner tells of "dinner is at 7"."""
        return next((Part(*HINTS[word]) for word in self.clause.words if word in HINTS), None)

    def tells_of_an_anniversary(self, *, by_its_date: bool) -> bool:
        """A birthday, and not its cake or its party. "Saturday" is one only where the clause says that it is."""
        clause = self.clause.words
        if not CONTEXT["celebrations"].isdisjoint(clause):
            return False
        if not by_its_date and ("for" in clause or {"is", "was", "'s"}.isdisjoint(clause)):
            return False
        words = self.words if by_its_date else clause
        return any(
            word in CONTEXT["anniversaries"] and (not then.isalpha() or then in SMALL_WORDS or then in self.inside)
            for word, then in zip(words, [*words[1:], ""], strict=True)
        )

    def _up_to(self, breaks: frozenset[str]) -> "Surroundings":
        start = max((i + 1 for i, word in enumerate(self.before) if word in breaks), default=0)
        end = next((i for i, word in enumerate(self.after) if word in breaks), None)
        return Surroundings(self.before[start:], self.inside, self.after[:end])


def same_clause(between: Sequence[Token]) -> bool:
    """Whether two times with these tokens between them can be parts of one. A comma alone does not part them."""
    return len(between) <= _REACH and (_ENDS_CLAUSE - {",", "that"}).isdisjoint(token.text for token in between)


def _clauses(words: list[str]) -> list[list[str]]:
    clauses: list[list[str]] = [[]]
    for word in words:
        if word in _ENDS_CLAUSE:
            clauses.append([])
        else:
            clauses[-1].append(word)
    return clauses


def _tense(clause: list[str]) -> Tense | None:
    """The first verb decides, unless it only reports another: "Mum said the plumber comes on Tuesday"."""
    at = max((i + 1 for i, word in enumerate(clause) if word in CONTEXT["reporting"]), default=0)
    if reported := next(_verbs(clause[at:]), None):
        return reported
    # Most verbs in -s are plural nouns too, so they count only where a verb is awaited.
    if at and any(word.endswith("s") and "VERB" in vocabulary.lemmas(word) for word in clause[at + 1 :]):
        return Tense.PRESENT
    return next(_verbs(clause), None) if at else None


def _verbs(words: list[str]) -> Iterator[Tense]:
    for before, word, then in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in CONTEXT["perfect"] or word == "will":
            # "Has been" and "Will came" are told by their second words, and "has got" is neither.
            if then == "got" or not _is_past(then):
                yield Tense.FUTURE if word == "will" else Tense.PRESENT
        elif word in CONTEXT["future"]:
            yield Tense.FUTURE
        elif word in CONTEXT["present"]:
            yield Tense.PRESENT
        elif word in CONTEXT["past"] or (before not in _BEFORE_A_NOUN and _is_past(word)):
            yield Tense.PAST


def _is_past(word: str) -> bool:
    if word in CONTEXT["past"]:
        return True
    if not word.isalpha() or word.endswith(("s", "ing")) or word in vocabulary.AUXILIARIES:
        return False
    return vocabulary.base_of(word) != word
