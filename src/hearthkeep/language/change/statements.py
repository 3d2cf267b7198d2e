"""A whole text, read so that it can be compared with another."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass

from hearthkeep.language import vocabulary as v
from hearthkeep.language.change import lexicon
from hearthkeep.language.change.claims import Claim, claims_in
from hearthkeep.language.change.idioms import terms_behind
from hearthkeep.language.change.tokens import Identify
from hearthkeep.language.mentions import SPEAKER, Mention
from hearthkeep.language.names import find_names
from hearthkeep.language.words import Word, as_heard, split_words

# With more than this, a text is a document, and is only ever the same as itself.
_MOST_WORDS = 80
_MOST_CLAIMS = 8
_ORDINARY = re.compile(r"[A-Za-z][a-z'’]*|(?i:wi-?fi)")


@dataclass(frozen=True, repr=False)
class Statement:
    """One that cannot be read has no claims. `people` then holds its speaker, whom it may be about.

    `secrets` are the words in which every character counts.
    """

    heard: str
    claims: list[Claim]
    people: frozenset[str]
    secrets: frozenset[str]

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(key for claim in self.claims for key in claim.keys)

    @property
    def leads(self) -> set[str]:
        """Terms that it may lack and an earlier statement have: "live" for "moved to", "broken" for "fixed"."""
        return terms_behind(self.keys, {line for claim in self.claims for line in claim.ends})


def read_statement(text: str, names: Container[str], identify: Identify, about: Sequence[str] = ()) -> Statement:
    """`about` holds the keys of those whom the text was said to be about."""
    words = split_words(text)
    claims = claims_in(text, names, identify, about) if len(words) <= _MOST_WORDS and _in_english(words, names) else []
    claims = claims if len(claims) <= _MOST_CLAIMS else []
    people = {token.key for claim in claims for token in claim.tokens if token.person}
    if not claims:
        people = {identify(Mention(SPEAKER)), *about}
    return Statement(as_heard(text), claims, frozenset(people), _secrets(text, words))


def _in_english(words: Sequence[Word], names: Container[str]) -> bool:
    """Going by the words that are no names. English may have a few that the dictionary lacks."""
    ordinary = [
        word.text
        for word, named in zip(words, find_names(words, names), strict=True)
        if not (named or word.text[0].isdigit() or word.text in v.GIVEN_NAMES)
        and (word.opens_sentence or not word.capital)
    ]
    if not all(word.isascii() for word in ordinary):
        return False
    strange = sum(not (word in v.STOP or word in v.SAME or v.lemmas(word)) for word in ordinary)
    foreign = strange + sum(word in lexicon.FOREIGN for word in ordinary)
    return foreign < 2 or foreign * 2 < len(ordinary) + sum(word in v.STOP for word in ordinary)


def _secrets(text: str, words: Sequence[Word]) -> frozenset[str]:
    if lexicon.SECRETS.isdisjoint(word.text for word in words):
        return frozenset()
    written = (each.strip('"“”').rstrip(".,:") for each in text.split())
    return frozenset(each for each in written if not _ORDINARY.fullmatch(each))
