"""The names and relations in a sentence, and whose each relation is."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from hearthkeep.language import vocabulary as v
from hearthkeep.language.hard_topics.lexicon import names_that_are_words
from hearthkeep.language.names import find_names
from hearthkeep.language.words import Word

_NO_NAME = v.STOP | v.TIME | v.TITLES | v.GREETINGS | frozenset(v.RELATIONS) | {"alexa"}


@dataclass(frozen=True)
class Someone:
    """ "Her husband Arthur", "Arthur Miller" or "my sister". A place's name is read in the same way."""

    name: tuple[str, ...] = ()
    relation: str = ""
    anothers: bool = False

    @property
    def is_a_person(self) -> bool:
        return bool(self.relation) or not v.GIVEN_NAMES.isdisjoint(self.name)


def people_in(words: Sequence[Word], known: Container[str], *, others: Container[str] = ()) -> list[Someone]:
    """A relation is another's after a possessive name, or after one of the words in `others`."""
    named = [
        _is_a_name(word, found) or _is_introduced(words, i)
        for i, (word, found) in enumerate(zip(words, find_names(words, known), strict=True))
    ]
    people: list[Someone] = []
    for i, word in enumerate(words):
        before = words[i - 1] if i else None
        follows = before is not None and not before.ending and not word.opens_sentence
        if word.text in v.RELATIONS and _names_a_thing(word, words[i + 1 : i + 3]):
            people.append(Someone(anothers=True))
        elif word.text in v.RELATIONS:
            owned = before is not None and (before.text in others or _owns(before, named[i - 1]))
            people.append(Someone(relation=v.RELATIONS[word.text], anothers=owned))
        elif named[i] and follows and (words[i - 1].text in v.RELATIONS or (named[i - 1] and not word.after_pause)):
            last = people.pop()
            people.append(Someone((*last.name, word.text), last.relation, last.anothers))
        elif named[i]:
            people.append(Someone((word.text,)))
    return people


def _is_a_name(word: Word, found: bool) -> bool:
    if word.text in _NO_NAME or not word.text.isalpha():
        return found and word.capital and word.text not in v.RELATIONS
    given = word.text in v.GIVEN_NAMES and (word.capital or not v.lemmas(word.text))
    return found or given or (word.capital and not word.opens_sentence and not word.written.isupper())


def _is_introduced(words: Sequence[Word], i: int) -> bool:
    """A name that is also a common word: "his wife May", "Will, her husband" or "June died"."""
    word, after = words[i], [each.text for each in words[i + 1 : i + 3]]
    if not (word.capital and word.text in names_that_are_words()):
        return False
    if i and words[i - 1].text in v.RELATIONS and not word.opens_sentence:
        return True
    match after:
        case ["her" | "his", relation] if relation in v.RELATIONS:
            return words[i + 1].after_pause
    return word.opens_sentence and after[:1] in (["died"], ["passed"], ["has"], ["left"], ["lives"])


def _names_a_thing(relation: Word, after: Sequence[Word]) -> bool:
    """ "Father's Day", "a son of a gun"; but not "that husband of mine"."""
    following = [word.text for word in after]
    return following[:1] == ["day" if relation.ending else "of"] and following[1:] not in (["mine"], ["ours"])


def _owns(word: Word, is_a_name: bool) -> bool:
    return word.ending == "'s" and (is_a_name or word.text not in v.STOP)
