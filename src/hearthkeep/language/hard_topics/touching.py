"""Whether a record touches a topic. Both ways of telling err towards yes."""

import re
from collections.abc import Container
from string import digits
from typing import Any

from numpy.typing import NDArray

from hearthkeep.language import vocabulary as v
from hearthkeep.language.hard_topics.lexicon import common_terms, forms_of_name, known_to_others, names_that_are_words
from hearthkeep.language.hard_topics.outline import Outline
from hearthkeep.language.hard_topics.signs import Embed
from hearthkeep.language.knowledge import phrases_in
from hearthkeep.language.requests.likelihood import direction
from hearthkeep.language.words import Word, split_words, term, terms

# A cosine of the default embedding model.
_NEAR = 0.3
_PET_ENDING = re.compile(r"(?:(?<=(.))\1)?(?:ie|y)$")
_SHORTEST = 3


def touches(topic: Outline, text: str) -> bool:
    """One telling word is enough. Of the words that come up on any day, it takes two, or one from an example."""
    words = split_words(text)
    if any(_is_called(name, word, topic.members) for name in topic.names | topic.other_names for word in words):
        return True
    shared = topic.terms.intersection(terms(words))
    has_only_its_words = not (topic.themes or topic.names or topic.relations)
    if len(shared) > (0 if has_only_its_words else 1) or shared - common_terms() or shared & topic.asked_terms:
        return True
    telling = {(term(relation),) for relation in topic.relations}.union(
        topic.alike, *(theme.marks | theme.signs for theme in topic.near_themes)
    )
    # "Dad" may be the late husband, unless it is what a member is called.
    unclaimed = phrases_in([word for word in words if word.text not in topic.members])
    return bool(telling & phrases_in(words)) or any(known_to_others(each) & unclaimed for each in topic.relations)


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


def comes_near(topic: Outline, chunks: NDArray[Any], embed: Embed) -> bool:
    """`chunks` are a record's vectors."""
    aspects = [direction(embed(text)) for text in (topic.description, topic.gist)]
    return any(direction(chunk) @ aspect >= _NEAR for chunk in chunks for aspect in aspects)
