"""The evidence that a sentence is about a topic. Each sign is a number, mostly zero or one."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthkeep.language import vocabulary as v
from hearthkeep.language.hard_topics.lexicon import EVERYDAY, also_called, common_terms, diversions, everyday_terms
from hearthkeep.language.hard_topics.outline import Outline
from hearthkeep.language.hard_topics.people import Someone, people_in
from hearthkeep.language.knowledge import phrases_in
from hearthkeep.language.requests.likelihood import Meaning, direction
from hearthkeep.language.words import Word, split_words, terms

Signs = dict[str, float]
Embed = Callable[[str], NDArray[Any]]

# Cosines vary less than the other signs do, and would be held back more in the fit.
_SPREAD = 4
_ORDINARINESS = frozenset({"worded_as_any_day", "near_any_day", "among_any_day"})
_NEIGHBOURS = 5
_FIRST_PERSON = frozenset({"i", "me", "my", "myself", "mine"})
_SOMEONE_ELSES = frozenset({"his", "her", "their", "a", "whose"})


def signs_of(topic: Outline, sentence: str, meaning: Meaning) -> Signs:
    """With no embedding model, there is only nearness in words."""
    words = split_words(sentence)
    phrases = phrases_in(words)
    signs = {
        "base": True,
        "has_cues": bool(topic.themes) and not topic.pronouns,
        "a_cue": any(theme.cues & phrases for theme in topic.themes),
        "a_diversion": bool(diversions() & phrases) or any(word.text == "play" for word in words[:1]),
        "first_person": any(word.text in _FIRST_PERSON for word in words),
        **_who_is_spoken_of(topic, words),
    }
    nearness = _in_words(topic, words) | (_in_meaning(topic, sentence, meaning) if meaning else {})
    if signs["them"]:
        # "Ring my husband" is as ordinary as "Ring my son", in all but whom it is about.
        nearness |= dict.fromkeys(nearness.keys() & _ORDINARINESS, 0)
    return {name: float(value) for name, value in (signs | nearness).items()}


def _in_words(topic: Outline, words: Sequence[Word]) -> Signs:
    said = frozenset(terms(words))
    shared = said & topic.terms
    return {
        "a_telling_word": bool(shared - common_terms()),
        "a_common_word": bool(shared & common_terms()),
        "a_word_alike": not shared and bool(topic.alike & phrases_in(words)),
        "worded_as_an_ask": max(_overlap(said, frozenset(terms(split_words(ask)))) for ask in _asks(topic)),
        "worded_as_any_day": max(_overlap(said, each) for each in everyday_terms()),
    }


def _in_meaning(topic: Outline, sentence: str, embed: Embed) -> Signs:
    vector = direction(embed(sentence))

    def nearest(*texts: str) -> float:
        return _SPREAD * max(float(direction(embed(text)) @ vector) for text in texts)

    # What its sentences share is the topic. What one alone has, such as "Where is my", counts for little in their sum.
    centre = direction(np.sum([direction(embed(text)) for text in (topic.description, *_asks(topic))], axis=0))
    any_day = np.sort(everyday_vectors(embed) @ vector)
    return {
        "near_its_centre": _SPREAD * float(centre @ vector),
        "near_an_example": nearest(*topic.examples or [topic.description]),
        "near_its_words": nearest(topic.gist),
        "near_the_description": nearest(topic.description),
        "near_an_ask": nearest(*_asks(topic)),
        "near_any_day": _SPREAD * float(any_day[-1]),
        "among_any_day": _SPREAD * float(any_day[-_NEIGHBOURS:].mean()),
    }


def _asks(topic: Outline) -> list[str]:
    return [*(topic.examples or [topic.description]), *(ask for theme in topic.themes for ask in theme.asks)]


def _who_is_spoken_of(topic: Outline, words: Sequence[Word]) -> dict[str, bool]:
    people = people_in(words, topic.names | topic.other_names | topic.members, others=_SOMEONE_ELSES)
    they = [each for each in people if _is_the_subject(topic, each)]
    others = [each for each in people if each not in they and topic.other_names.isdisjoint(each.name)]
    by_another_word = any(also_called(relation) & phrases_in(words) for relation in topic.relations)
    # Where the family has lost both, "he" is far more often the husband than the dog.
    is_a_pet = not v.PETS.isdisjoint(topic.relations)
    by_a_pronoun = all(each.anothers for each in people) and any(word.text in topic.pronouns for word in words)
    spoken_of = bool(they) or by_another_word
    return {
        "them": spoken_of,
        "them_by_a_pronoun": by_a_pronoun and not is_a_pet,
        "not_them": bool(topic.pronouns) and not (spoken_of or by_a_pronoun),
        "someone_else": bool(others) and not spoken_of,
    }


def _is_the_subject(topic: Outline, someone: Someone) -> bool:
    """Not "Sarah's husband", "King Arthur" or "Arthur Miller"."""
    if not someone.name:
        return someone.relation in topic.relations and not someone.anothers
    return someone.name[0] in topic.names and set(someone.name) <= topic.names | topic.other_names


def _overlap(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / (len(one | other) or 1)


@lru_cache(maxsize=2)
def everyday_vectors(embed: Embed) -> NDArray[np.float64]:
    return np.stack([direction(embed(sentence)) for sentence in EVERYDAY])
