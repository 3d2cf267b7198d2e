"""What a sentence says that someone wants, or wants to keep away from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile

from hearthkeep.language.choosing.figures import figures_in
from hearthkeep.language.choosing.lexicon import Scale, things, wording
from hearthkeep.language.choosing.offers import LACKING, lacked
from hearthkeep.language.choosing.stances import NEVER, Stand, felt, stated
from hearthkeep.language.choosing.stretches import Stretch, stretches_in, without_parts_of_the_day
from hearthkeep.language.knowledge import Phrase, phrases_in
from hearthkeep.language.words import fold, split_words, statements

_LIMIT = 4
_BUSY = -3
_IN_PASSING = 0.4
_CLAUSES = re.compile(r"[;:(](?!\d)| - | — |,? \b(?:but|though|although|however|because|so|since|unless|whereas)\b")
_JOINTS = re.compile(r"(,(?!\d)| and (?!a half))")
_ITEMS = re.compile(r",|/|\b(?:and|or|nor)\b")
_PREFERRED_TO = re.compile(r"\b(prefers? (?!to\b|not\b).+?) (?:to|over) (?![$£€\d]|face\b)")
_EXCEPT = re.compile(r"\b(?:except(?: for)?|apart from|other than)\b")


@dataclass(frozen=True)
class Topic:
    words: str
    otherwise: str = ""


@dataclass(frozen=True)
class Avoidance:
    """Any of these things, as a diet or a condition rules them out."""

    things: frozenset[Phrase]


@dataclass(frozen=True)
class Limit:
    """Going past a figure: above it, or else below."""

    measure: str
    figure: float
    above: bool


@dataclass(frozen=True)
class Times:
    stretches: tuple[Stretch, ...]


@dataclass(frozen=True, repr=False)
class Leaning:
    """Towards something, or with a negative weight away from it. Towards a scale is towards its low end.

    `fields` are the sorts of decision that it is meant for, if it says.
    """

    towards: Topic | Avoidance | Limit | Times | Scale
    weight: float
    fields: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Reader:
    """`unsaid` is the weight of words that take no stance: none in a memory, and some in a request.

    `on_offer` are the terms in the options, and `in_question` also the request's, and those that the options imply.
    """

    said_at: datetime
    currency: str
    country: str | None
    on_offer: frozenset[str] = frozenset()
    in_question: frozenset[str] = frozenset()
    unsaid: float = 0

    def leanings(self, text: str) -> Iterator[Leaning]:
        for clause in _clauses(text):
            said, stand = phrases_in(split_words(clause)), stated(clause)
            avoided = list(_avoidances(clause, said, stand))
            if not (stand or avoided or self.unsaid):
                stand = felt(clause, self.on_offer)
            yield from avoided
            # "After lunch" is a time, and does not make it a wish about food.
            fields = things().fields_of(phrases_in(split_words(without_parts_of_the_day(clause))))
            yield from (replace(each, fields=fields) for each in self._of_clause(clause, stand, fields))

    def _of_clause(self, clause: str, stand: Stand | None, fields: frozenset[str]) -> Iterator[Leaning]:
        figures, plain = figures_in(clause, self.currency)
        if limits := list(_limits(clause, figures, stand)):
            if self.unsaid or _sets_a_limit(clause, fields):
                yield from limits
            return
        times, _ = self._times(plain, habitual=stand is not None)
        if (
            times
            and not self.unsaid
            and wording().busy.search(clause)
            and not wording().impersonal.match(clause)
            and _only_tells(clause, stand)
        ):
            yield Leaning(self._times(plain, habitual=stated(clause) is not None)[0] or times, _BUSY)
            return
        stand = stand or Stand(self.unsaid or _IN_PASSING * bool(wording().does.match(clause) and not times), clause)
        if not stand.weight:
            return
        wanted, *lesser = wording().instead_of.split(stand.wanted, maxsplit=1)
        if times:
            yield Leaning(times, stand.weight)
        for words, weight in ((wanted, stand.weight), *((each, -stand.weight / 2) for each in lesser)):
            its_times, words = self._times(words, habitual=True) if times else (None, words)
            if its_times and weight != stand.weight:
                yield Leaning(its_times, -stand.weight)
            for item in _ITEMS.split(words):
                yield from self._of_item(item, weight, stand.otherwise, in_passing=bool(times) and not self.unsaid)

    def _of_item(self, item: str, weight: float, otherwise: str, *, in_passing: bool) -> Iterator[Leaning]:
        """Beside a time or a scale, as in "I never take early trains", the thing itself counts for little."""
        for match in LACKING.finditer(item):
            yield Leaning(Topic(lacked(match)), -weight)
        item = LACKING.sub(" ", item)
        for scale in wording().scales:
            for end, sign in ((scale.low, 1), (scale.high, -1)):
                if (found := end.search(item)) and not self._is_another_matter(item[found.end() :]):
                    # "I usually book the cheapest" says as much as "I like it cheap".
                    yield Leaning(scale, sign * (max(weight, 1) if weight > _IN_PASSING else weight))
                    in_passing = True
        if item.strip():
            yield Leaning(
                Topic(item.strip(), otherwise), max(min(weight, _IN_PASSING), -_IN_PASSING) if in_passing else weight
            )

    def _is_another_matter(self, following: str) -> bool:
        """Whether "cheap" or "long" is said of something that is not being chosen, as in "I love long walks"."""
        named = list(
            takewhile(lambda word: word.terms and word.terms[0] not in wording().fillers, split_words(following))
        )
        at_issue = self.in_question | wording().aspects
        its_own = any(word.terms[0] in at_issue for word in named) or things().fields_of(phrases_in(named))
        return bool(named) and not its_own and not self.unsaid

    def _times(self, words: str, *, habitual: bool) -> tuple[Times | None, str]:
        stretches, rest = stretches_in(words, self.said_at, self.country, habitual=habitual)
        return Times(tuple(stretches)) if stretches else None, rest


def _clauses(text: str) -> Iterator[str]:
    """A comma or an "and" starts a new one only where both sides take a stance of their own."""
    for sentence in statements(text):
        sentence = fold(sentence).rstrip(".!")
        for saying, plain in wording().sayings:
            sentence = saying.sub(plain, sentence)
        sentence = _EXCEPT.sub("; no", _PREFERRED_TO.sub(r"\1 rather than ", sentence))
        for part in _CLAUSES.split(sentence):
            clause, *pieces = _JOINTS.split(part)
            clauses = [clause]
            for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
                if _starts_afresh(clauses[-1], joint, piece):
                    clauses.append(piece)
                else:
                    clauses[-1] += joint + piece
            yield from (each.strip() for each in clauses if not wording().void.search(each))


def _starts_afresh(clause: str, joint: str, piece: str) -> bool:
    if joint == "," and wording().void.search(clause):
        return True
    return _stands_alone(piece) and (_stands_alone(clause) or bool(re.match(r" ?(?:i|we|he|she)\b", piece)))


def _stands_alone(words: str) -> bool:
    has_a_condition = not things().conditions.keys().isdisjoint(phrases_in(split_words(words)))
    return stated(words) is not None or has_a_condition or bool(wording().void.search(words))


def _only_tells(clause: str, stand: Stand | None) -> bool:
    """ "I always play tennis on Sunday" tells of an engagement, for all its "always" and its cheerful "play"."""
    return (
        not (stand and stated(clause))
        or 0 < stand.weight < 1
        or bool(stand.weight > 0 and wording().habit.search(clause))
    )


def _avoidances(clause: str, said: set[Phrase], stand: Stand | None) -> Iterator[Leaning]:
    """For "I'm vegan" and "I'm gluten free". To like vegan food is less than to be one."""
    if stand and stand.weight < 0:
        return
    weight = -stand.weight if stand and 1 <= stand.weight < 3 and not wording().habit.search(clause) else NEVER
    for name in said & things().conditions.keys():
        yield Leaning(Avoidance(things().conditions[name]), weight)
    for match in LACKING.finditer(clause):
        if match[2] and not stand:
            yield Leaning(Avoidance(frozenset(phrases_in(split_words(match[2])))), weight)


def _sets_a_limit(clause: str, fields: frozenset[str]) -> bool:
    """ "Hotels under $150" does with no stance, since it names a sort of decision."""
    return bool(stated(clause) or wording().limiting.search(clause) or (fields and wording().less.search(clause)))


def _limits(clause: str, figures: dict[str, float], stand: Stand | None) -> Iterator[Leaning]:
    more, less = wording().more.search(clause), wording().less.search(clause)
    if more or less:
        too_much = bool(more) == (stand is not None and stand.weight < 0)
        yield from (Leaning(Limit(measure, figure, too_much), -_LIMIT) for measure, figure in figures.items())
