"""The forms of a word, and the one that a child meant by "goed" or "mouses"."""

from hearthkeep.language import vocabulary
from hearthkeep.language.children.lists import LISTS, word_class
from hearthkeep.language.vocabulary import base_of

FUNCTION_WORDS = vocabulary.STOP - word_class("plain_verbs") | vocabulary.PREPOSITIONS | vocabulary.NUMBERS
_MEANT = LISTS["meant"]


def can_be(word: str, part: str) -> bool:
    """As a NOUN, a VERB or an ADJ. A name is none of them."""
    return word.islower() and word not in FUNCTION_WORDS and part in vocabulary.lemmas(word)


def inflected(base: str, tag: str) -> str:
    """By Penn tag: VBD is the past, VBN its participle, VBZ what goes with "she", and NNS a plural."""
    forms = _inflections(base)
    return (forms.get(tag) or (forms.get("VBD") if tag == "VBN" else None) or (base,))[0]


def tags_of(verb: str) -> set[str]:
    bases = vocabulary.lemmas(verb).get("VERB", ()) if can_be(verb, "VERB") else ()
    return {tag for base in bases for tag, forms in _inflections(base).items() if verb in forms and tag[0] == "V"}


def as_meant(word: str) -> str:
    """A regular ending on an irregular word is put right. Any other word stays as it is."""
    if word in _MEANT:
        return str(_MEANT[word])
    if vocabulary.lemmas(word) or word in FUNCTION_WORDS or not word.islower():
        return word
    if word.endswith("ed"):
        stems = [word[:-1], word[:-2], *([word[:-3]] if word[-3:-2] == word[-4:-3] else [])]
        for stem in [word[:-3] + "y"] if word.endswith("ied") else stems:
            if "VERB" in vocabulary.lemmas(stem) and not (past := inflected(base_of(stem), "VBD")).endswith(word[-4:]):
                return past
    return word


def frequency(word: str) -> float:
    """On the Zipf scale, where 3 is once in a million words and each step is ten times as often."""
    # Imported here because loading its tables takes longer than most commands do.
    from wordfreq import freq_to_zipf, get_frequency_dict
    from wordfreq.tokens import lossy_tokenize

    # Its own `zipf_frequency` keeps each word that it is asked about, where no erasure reaches.
    least = min((get_frequency_dict("en").get(part, 0) for part in lossy_tokenize(word, "en")), default=0)
    return round(float(freq_to_zipf(least)), 2) if least else 0


def _inflections(base: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllInflections

    forms: dict[str, tuple[str, ...]] = getAllInflections(base)
    return forms
