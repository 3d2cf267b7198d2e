"""Whether a record touches a topic. Both ways of telling err towards yes."""

import re
from collections.abc import Callable, Container
from string import digits
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthkeep.language import vocabulary as v
from hearthkeep.language.hard_topics.lexicon import common_terms, forms_of_name, known_to_others, names_that_are_words
from hearthkeep.language.hard_topics.outline import Outline
from hearthkeep.language.hard_topics.signs import Embed
from hearthkeep.language.knowledge import phrases_in
from hearthkeep.language.requests.likelihood import direction
from hearthkeep.language.words import Word, split_words, terms

# A cosine of the default embedding model.
_NEAR = 0.3
_PET_ENDING = re.compile(r"(?:(?<=(.))\1)?(?:ie|y)$")
_SHORTEST = 3


def touches(topic: Outline, text: str) -> bool:
    """One telling word is enough. Of the words that come up on any day, it takes two, or one from an example."""
    words = split_words(text)
    names = topic.names | topic.other_names
    if any(_is_called(name, word, topic.members) for name in names for word in words):
        return True
    shared = topic.terms.intersection(terms(words))
    has_only_its_words = not (topic.themes or topic.names or topic.relations)
    if len(shared) > (0 if has_only_its_words else 1) or shared - common_terms() or shared & topic.asked_terms:
        return True
    if not topic.telling.isdisjoint(phrases := phrases_in(words)):
        return True
    # "Dad" may be the late husband, unless it is what a member is called.
    if len(unclaimed := [word for word in words if word.text not in topic.members]) < len(words):
        phrases = phrases_in(unclaimed)
    return any(known_to_others(each) & phrases for each in topic.relations)


def _is_called(name: str, word: Word, members: Container[str]) -> bool:
    """For Arthur: "arthurs", "Art" and "Artie" too, unless that is what a member is called."""
    if word.text == name:
        return word.capital or name not in names_that_are_words()
    if word.text in members:
        return False
    if word.text.rstrip(digits).removesuffix("s") == name:
        return word.capital or not v.lemmas(word.text)
    if not word.capital:
        return False
    short = _PET_ENDING.sub("", word.text)
    is_shortened = len(short) >= _SHORTEST and name.startswith(short) and word.text not in v.STOP
    is_in_full = word.text in v.GIVEN_NAMES and word.text.startswith(name)
    return is_shortened or is_in_full or word.text in forms_of_name(name)


def comes_near(topic: Outline, embed: Embed) -> Callable[[NDArray[Any]], bool]:
    """A test for a record's vectors."""
    aspects = np.stack([direction(embed(text)) for text in (topic.description, topic.gist)])
    return lambda chunks: any((aspects @ direction(chunk)).max() >= _NEAR for chunk in chunks)
