"""How many words an answer has."""

from itertools import groupby

from hearthkeep.language.children.lists import HESITATIONS
from hearthkeep.language.words import Word, split_words


def words_in(answer: str) -> int:
    return len(fluent_words(answer))


def fluent_words(answer: str) -> list[Word]:
    """Without "um", and with a word that is said several times running taken once. A contraction is one word."""
    words = (word for word in split_words(answer) if word.text not in HESITATIONS)
    return [next(run) for _, run in groupby(words, key=lambda word: (word.text, word.ending))]
