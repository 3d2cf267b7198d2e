"""Ranking every visible record against a question: a weighted sum of signals, each of them named.

In talk, the answer often sits beside the turn that names the subject ("How was the vet?" "Fine, just a tick"), so a
turn also borrows from its neighbours and its conversation. A note has only itself.
"""

from collections.abc import Mapping, Sequence
from datetime import timedelta

import numpy as np

from hearthkeep.core.search.people import Person
from hearthkeep.core.search.vectors import Floats
from hearthkeep.core.search.view import Mask, View
from hearthkeep.language.knowledge import Tie
from hearthkeep.language.questions import Expects, Question
from hearthkeep.language.vocabulary import STOP
from hearthkeep.language.words import term

Signals = dict[str, Floats | Mask]

_SATURATION = 0.9
_LENGTH_MATTERS = 0.4
# People tell of a thing some days after it happened.
_TOLD_WITHIN = timedelta(days=10)


def signals_of_words(view: View, question: Question, people: list[Person]) -> Signals:
    """All that speaks for each record and needs no model."""
    before, after = view.neighbours
    words, nearby, anywhere = _keyword_scores(view, question.terms)
    speaks = view.spoken_by(key for person in people for key in person.keys)
    named = view.having(term(word) for person in people for word in person.words)
    said_at = view["said_at"]
    dated = np.zeros(view.size, np.bool_)
    for period in question.periods:
        dated |= (said_at >= period.start.timestamp()) & (said_at < (period.end + _TOLD_WITHIN).timestamp())
    talk = ~view["note"]
    return {
        "words": words,
        "words_before": words[before],
        "words_after": words[after],
        "words_nearby": nearby,
        "words_in_conversation": anywhere,
        "related_words": related(view, question, Tie.ALIKE, Tie.KIND),
        "the_person": (speaks & (talk | view["of_speaker"])) | (named & view["note"]),
        "names_the_person": named,
        "on_the_date": dated,
        "tells_when": view["timed"] & (question.expects is Expects.TIME),
        "substance": view.substance,
        "asks": view["asks"] & talk,
        "of_oneself": view["of_speaker"] | ~talk,
        "tells_news": view["timed"] | ~talk,
        "opens": view.opens,
    }


def signals_of_meaning(view: View, cosines: Floats) -> Signals:
    before, after = view.neighbours
    meaning = (cosines - cosines.mean()) / max(cosines.std(), 0.05)
    meaning_before = meaning[before]
    best_in_talk = np.full(len(view.turns), -np.inf)
    np.maximum.at(best_in_talk, view.conversations, meaning)
    return {
        "meaning": meaning,
        "meaning_before": meaning_before,
        "meaning_asked_before": meaning_before * view.answers_something,
        "meaning_two_before": meaning_before[before],
        "meaning_after": meaning[after],
        "meaning_in_conversation": best_in_talk[view.conversations],
    }


def weighed(found: Signals, weights: Mapping[str, float], so_far: Floats) -> Floats:
    scores, part = so_far.copy(), np.empty_like(so_far)
    for name, signal in found.items():
        # Multiplying a mask is slow, and most are empty.
        if (weight := weights.get(name)) and (signal.dtype != np.bool_ or signal.any()):
            scores += np.multiply(signal, weight, out=part)
    return scores


def related(view: View, question: Question, *ties: Tie) -> Mask:
    """The records with a word that everyday knowledge ties to one of the question's."""
    phrases = {phrase for lead in question.leads if lead.tie in ties for phrase in lead.phrases}
    searchable = {tuple(part for part in phrase if part not in STOP) for phrase in phrases}
    return view.having_phrase(phrase for phrase in searchable if not set(phrase) <= set(question.terms))


def _keyword_scores(view: View, asked: Sequence[str]) -> tuple[Floats, Floats, Floats]:
    """BM25, as a share of the best possible: in the record, in the turns around it, and in its whole conversation.

    Each term costs as much as it has occurrences, however many records there are.
    """
    before, after = view.neighbours
    words, nearby, in_talk = np.zeros(view.size), np.zeros(view.size), np.zeros(len(view.turns))
    weights = 1e-9
    for each in asked:
        holders, count = np.unique(view.occurrences(each), return_counts=True)
        if len(holders):
            rarity = np.log(1 + (view.size - len(holders) + 0.5) / (len(holders) + 0.5))
            weights += rarity
            length = view["length"][holders] / view.usual_length
            words[holders] += rarity * count / (count + _SATURATION * (1 - _LENGTH_MATTERS + _LENGTH_MATTERS * length))
            # A place that is named twice is added to once.
            nearby[np.concatenate([before[holders], holders, after[holders], after[after[holders]]])] += rarity
            turns = np.bincount(view.conversations[holders], minlength=len(in_talk))
            in_talk += rarity * (turns / (turns + 1))
    return words / weights, nearby / weights, (in_talk / weights)[view.conversations]
