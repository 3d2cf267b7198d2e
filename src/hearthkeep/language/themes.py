"""The people and things that a text is about."""

from functools import cache

from hearthkeep.language import vocabulary as v
from hearthkeep.language.mentions import Reading
from hearthkeep.language.words import Word, term

_TOO_VAGUE = v.STOP | v.ASKING | v.TIME | v.NUMBERS | v.TITLES | v.GREETINGS | v.REPORTING | v.FILLERS
_BEFORE_A_NOUN = (v.DETERMINERS | v.PREPOSITIONS | {"for", "of", "with", "about", "has"}) - {"to", "that"}


@cache
def health_terms() -> frozenset[str]:
    return frozenset(map(term, v.HEALTH))


def subjects_in(reading: Reading) -> dict[str, str]:
    """Each one's search term, and the word for it."""
    found, health = {}, health_terms()
    for word, named, before in zip(reading.words, reading.named, [None, *reading.words], strict=False):
        if named:
            found[term(word.text)] = word.written[: len(word.written) - len(word.ending)].capitalize()
        elif term(word.text) in health:
            found[term(word.text)] = v.SAME.get(word.text, word.text)
        elif _is_a_thing(word, before):
            found[term(word.text)] = word.text
    return found


def _is_a_thing(word: Word, before: Word | None) -> bool:
    if not (word.text.isascii() and word.text.isalpha()) or {word.text, word.text.removesuffix("s")} & _TOO_VAGUE:
        return False
    forms = v.lemmas(word.text)
    if "VERB" not in forms:
        return not forms or ("NOUN" in forms and "ADJ" not in forms)
    # Most nouns can be verbs too. What stands before one tells which it is here.
    marked = before is not None and (before.text in _BEFORE_A_NOUN or before.ending == "'s" or _is_adjective(before))
    return "NOUN" in forms and marked


def _is_adjective(word: Word) -> bool:
    return word.text not in v.STOP and "ADJ" in v.lemmas(word.text)
