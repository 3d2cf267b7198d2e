"""What a sentence says that someone wants, or wants to keep away from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from hearthkeep.language.choosing.figures import figures_in
from hearthkeep.language.choosing.lexicon import Scale, things, wording
from hearthkeep.language.choosing.offers import LACKING, lacked
from hearthkeep.language.choosing.stretches import Stretch, stretches_in
from hearthkeep.language.knowledge import Phrase, phrases_in
from hearthkeep.language.words import fold, split_words, statements

NEVER = -6
_LIMIT = 4
_BUSY = -3
_IN_PASSING = 0.4
_STRONGLY = re.compile(r"\b(?:really|always|strongly|absolutely|much|definitely|\w{4,}est)\b")
_CLAUSES = re.compile(r"[;:(](?!\d)| - | — |,? \b(?:but|though|although|however|because|so|since|unless|whereas)\b")
_JOINTS = re.compile(r"(,(?!\d)| and (?!a half))")
_ITEMS = re.compile(r",|/|\b(?:and|or|nor)\b")
_PREFERRED_TO = re.compile(r"\b(prefers? (?!to\b|not\b).+?) (?:to|over) (?![$£€\d])")
_EXCEPT = re.compile(r"\b(?:except(?: for)?|apart from|other than)\b")


@dataclass(frozen=True)
class Topic:
    words: str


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
    """`unsaid` is the weight of words that take no stance: none in a memory, and some in a request."""

    said_at: datetime
    currency: str
    country: str | None
    unsaid: float = 0

    def leanings(self, text: str) -> list[Leaning]:
        return [each for clause in _clauses(text) for each in self._of_clause(clause)]

    def _of_clause(self, clause: str) -> Iterator[Leaning]:
        said = phrases_in(split_words(clause))
        weight, wanted = _stance(clause)
        fields = things().fields_of(said)
        if weight is None or weight > 0:
            avoided = [things().conditions[name] for name in said & things().conditions.keys()]
            avoided += [frozenset(phrases_in(split_words(m[2]))) for m in LACKING.finditer(clause) if m[2] and not weight]
            strength = -weight if weight and 1 <= weight < 3 else NEVER
            yield from (Leaning(Avoidance(each), strength) for each in avoided)

        figures, plain = figures_in(clause, self.currency)
        if limits := list(_limits(clause, figures, weight)):
            yield from (replace(each, fields=fields) for each in limits)
            return
        stretches, _ = stretches_in(plain, self.said_at, self.country, habitual=weight is not None)
        if stretches and (weight is None or 0 < weight < 1) and not self.unsaid and wording().busy.search(clause):
            yield Leaning(Times(tuple(stretches)), _BUSY)
            return
        if not (weight := self.unsaid if weight is None else weight):
            return
        if stretches:
            yield Leaning(Times(tuple(stretches)), weight, fields)

        wanted, *lesser = wording().instead_of.split(wanted, maxsplit=1)
        if stretches and lesser:
            others, _ = stretches_in(lesser[0], self.said_at, self.country, habitual=True)
            yield Leaning(Times(tuple(others)), -weight, fields)
        for words, its_weight in ((wanted, weight), *((each, -weight / 2) for each in lesser)):
            words = stretches_in(words, self.said_at, self.country, habitual=True)[1] if stretches else words
            for item in _ITEMS.split(words):
                leanings = _of_item(item, its_weight, in_passing=bool(stretches) and not self.unsaid)
                yield from (replace(each, fields=fields) for each in leanings)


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
                if _stands_alone(piece) and (_stands_alone(clauses[-1]) or re.match(r" ?(?:i|we|he|she)\b", piece)):
                    clauses.append(piece)
                else:
                    clauses[-1] += joint + piece
            yield from (each.strip() for each in clauses if not wording().void.search(each))


def _stands_alone(words: str) -> bool:
    has_a_condition = not things().conditions.keys().isdisjoint(phrases_in(split_words(words)))
    return _stance(words)[0] is not None or has_a_condition or bool(wording().void.search(words))


def _stance(clause: str) -> tuple[float | None, str]:
    """How much something is wanted, and the words for it."""
    for stance in wording().stances:
        if match := stance.words.search(clause):
            before, after, weight = clause[: match.start()], clause[match.end() :], stance.weight
            nearby = " ".join([*before.split()[-3:], match[0] if stance.after and weight > 0 else ""])
            if wording().negation.search(nearby) or (weight > 0 and re.match(r" (?:not|never)\b", after)):
                # "Not too keen" is a dislike, and "I don't hate it" is next to nothing.
                weight = -max(weight, 1) if weight > 0 else weight if match[0] == "too" else 0.1
            elif abs(weight) == 1 and _STRONGLY.search(clause):
                weight *= 1.5
            names_something = any(each not in wording().fillers for word in split_words(after) for each in word.terms)
            if stance.after and wording().instead_of.match(after.strip()):
                return weight, f"{before} {after}"
            return weight, after if names_something and not stance.after else before
    return None, clause


def _limits(clause: str, figures: dict[str, float], weight: float | None) -> Iterator[Leaning]:
    more, less = wording().more.search(clause), wording().less.search(clause)
    if more or less:
        against = weight is not None and weight < 0
        too_much = bool(more) == against
        yield from (Leaning(Limit(measure, figure, too_much), -_LIMIT) for measure, figure in figures.items())


def _of_item(item: str, weight: float, *, in_passing: bool) -> Iterator[Leaning]:
    """Beside a time or a scale, as in "I never take early trains", the thing itself counts for little."""
    for match in LACKING.finditer(item):
        yield Leaning(Topic(lacked(match)), -weight)
    item = LACKING.sub(" ", item)
    for scale in wording().scales:
        for end, sign in ((scale.low, 1), (scale.high, -1)):
            if end.search(item):
                yield Leaning(scale, weight * sign)
                in_passing = True
    if item.strip():
        yield Leaning(Topic(item.strip()), max(min(weight, _IN_PASSING), -_IN_PASSING) if in_passing else weight)
