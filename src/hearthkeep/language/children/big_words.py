"""Words that are long and rare for a child's age. Frequencies are wordfreq's."""

import re
from collections.abc import Collection

from hearthkeep.language import vocabulary
from hearthkeep.language.children.forms import frequency
from hearthkeep.language.children.lists import LISTS, word_class
from hearthkeep.language.words import Word, split_words, term

_USUAL_AGE = 7
# In letters.
_LONG = 7
_NEVER_BIG = word_class("nursery") | vocabulary.STOP | vocabulary.TIME | vocabulary.NUMBERS | vocabulary.GIVEN_NAMES
_LEARNED_ENDINGS = tuple(LISTS["learned_endings"].split())
_SILENT_ENDING = re.compile(r"(?<=[^aeiouy])(?<![^aeiouyl]l)(?:e|(?<![cgsxzh])es|(?<![td])ed)$|(?<=[gq])ue$")
_SILENT_INSIDE = re.compile(r"(?<=[aeiou][^aeiouy])e(?=ly$|ful|ments?$|less|ness)")
_VOWELS = re.compile(r"[aeiouy]+")
_TWO_SOUNDS = re.compile(r"(?<![cgstx])i[aou]|[^gq]u[ao]|[aeiouy]ing$|iet|eo(?![pu])|[st]m$")


def big_words(answer: str, *, age: int | None, question: str = "", names: Collection[str] = ()) -> list[str]:
    """Each once, in the order in which they were said. Names, non-words and the question's own words are left out."""
    taken = {term(word.text) for text in (question, *names) for word in split_words(text)}
    found = []
    for word in split_words(answer):
        if _could_count(word, answer) and term(word.text) not in taken and _is_big(word.text, age):
            taken.add(term(word.text))
            found.append(word.text)
    return found


def syllables(word: str) -> int:
    """From the spelling, so now and then it is one out."""
    sounded = _SILENT_INSIDE.sub("", _SILENT_ENDING.sub("", word))
    return max(len(_VOWELS.findall(sounded)) + len(_TWO_SOUNDS.findall(sounded)), 1)


def _could_count(word: Word, answer: str) -> bool:
    if word.text.endswith(_LEARNED_ENDINGS):
        return frequency(word.text) > 0
    a_name = word.capital and not word.opens_sentence and not answer.isupper()
    return not a_name and bool(vocabulary.lemmas(word.text))


def _is_big(word: str, age: int | None) -> bool:
    """A word is as common as its commonest form. An ending does not make a short word big, as in "wobbling"."""
    bases = {base for part in vocabulary.lemmas(word).values() for base in part}
    forms = {word, *bases, *(vocabulary.DIALECT.get(each, each) for each in (word, *bases))}
    shortest = min(sorted(bases or {word}), key=len)
    length = syllables(word if len(shortest) >= _LONG else shortest)
    if length < (2 if len(shortest) >= _LONG else 3) or forms & _NEVER_BIG or word in vocabulary.RELATIONS:
        return False
    years = min(max(_USUAL_AGE if age is None else age, 5), 14)
    rare_enough = 5.3 - 0.1 * years + {2: -0.9, 3: 0.0}.get(length, 0.2)
    return max(map(frequency, forms)) <= rare_enough
