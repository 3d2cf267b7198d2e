"""Ranking every visible record against a question: a weighted sum of signals, each of them named."""

from datetime import timedelta

import numpy as np

from hearthkeep.core.search.index import Floats
from hearthkeep.core.search.people import Person
from hearthkeep.core.search.view import Mask, View
from hearthkeep.language.knowledge import Tie
from hearthkeep.language.questions import Expects, Question
from hearthkeep.language.vocabulary import STOP
from hearthkeep.language.words import term

_SATURATION = 0.9
_LENGTH_MATTERS = 0.4
# People tell of a thing some days after it happened.
_TOLD_WITHIN = timedelta(days=10)


def signals(view: View, question: Question, people: list[Person], cosines: Floats) -> dict[str, Floats | Mask]:
    """What speaks for each record.

    In talk, the answer often sits beside the turn that names the subject ("How was the vet?" "Fine,
    just a tick"), so a turn also borrows from its neighbours and its conversation. A note has only itself.
    """
    before, after = view.neighbours
    opens = before == np.arange(view.size)
    conversations = view.conversations
    turns = np.bincount(conversations)[conversations]
    length = view["length"] / max(view["length"].mean(), 1)
    meaning = (cosines - cosines.mean()) / max(cosines.std(), 0.05)

    words, nearby, anywhere = np.zeros(view.size), np.zeros(view.size), np.zeros(view.size)
    weights = 1e-9
    for each in question.terms:
        count = np.bincount(view.occurrences(each), minlength=view.size)
        has = count > 0
        holders = np.count_nonzero(has)
        if holders:
            rarity = np.log(1 + (view.size - holders + 0.5) / (holders + 0.5))
            weights += rarity
            words += rarity * count / (count + _SATURATION * (1 - _LENGTH_MATTERS + _LENGTH_MATTERS * length))
            close = has | has[before] | has[after]
            nearby += rarity * (close | close[before])
            in_talk = np.bincount(conversations[has], minlength=conversations.max() + 1)
            anywhere += rarity * (in_talk / (in_talk + 1))[conversations]
    words, nearby, anywhere = words / weights, nearby / weights, anywhere / weights
    best_in_talk = np.full(conversations.max() + 1, -np.inf)
    np.maximum.at(best_in_talk, conversations, meaning)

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
        "meaning": meaning,
        "meaning_before": meaning[before],
        "meaning_asked_before": meaning[before] * (view["asks"][before] | view["note"]),
        "meaning_two_before": meaning[before[before]],
        "meaning_after": meaning[after],
        "meaning_in_conversation": best_in_talk[conversations],
        "the_person": (speaks & (talk | view["of_speaker"])) | (named & view["note"]),
        "names_the_person": named,
        "on_the_date": dated,
        "tells_when": view["timed"] & (question.expects is Expects.TIME),
        # Chatter has to earn its place. A note was worth telling, however short.
        "substance": np.where(talk, np.log1p(view["length"]) - np.log(20), 0),
        "asks": view["asks"] & talk,
        "of_oneself": view["of_speaker"] | ~talk,
        "tells_news": view["timed"] | ~talk,
        "opens": opens & (turns > 1),
    }


def related(view: View, question: Question, *ties: Tie) -> Mask:
    """The records with a word that everyday knowledge ties to one of the question's."""
    phrases = {phrase for lead in question.leads if lead.tie in ties for phrase in lead.phrases}
    searchable = {tuple(part for part in phrase if part not in STOP) for phrase in phrases}
    return view.having_phrase(phrase for phrase in searchable if not set(phrase) <= set(question.terms))
