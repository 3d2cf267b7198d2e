"""Whether words leave something to be done, as "I need to call the dentist" does."""

import re

from hearthkeep.language.mentions import Reading
from hearthkeep.language.words import Word, split_words, statements

_CUES = frozenset({"to", "must", "should", "gotta", "better", "forget", "todo", "still"})
_CHORES = frozenset("call ring phone email pay book buy renew cancel return collect send fix schedule".split())
_FILLER = r"(?:(?:really|still|also|just|probably|definitely|do|will|am|are|ll|m|re|ve|have|going to) )*"
_MUST = (
    r"(?:needs? to|ha(?:ve|s) to|got to|gotta|must|should|ought to|better|promised(?: \w+)? to|forgot to|meaning to)"
)
_TO_DO = re.compile(
    rf"(?:\b(?:i|we|someone|somebody) {_FILLER}(?:keep |been |had |d )?{_MUST}"
    rf"|^{_FILLER}(?:need to|got to|gotta|must|todo|to do)"
    r"|\b(?:i|we) still have not|\b(?:do|must) not forget(?: to)?|^(?:please )?remember to|\bremind (?:me|us) to)"
    r" (?!not\b|never\b|say\b|admit\b|be\b|that\b|ve\b"
    r"|have (?:\w+(?:ed|en|wn|ght|ne)|been|had|said|told|made|left)\b)\w"
)
# "Pay the gas bill" is an order to oneself, and "book club is on Friday" is not.
_AN_ORDER = re.compile(
    rf"^(?:please )?(?:{'|'.join(sorted(_CHORES))}) (?:the|a|an|my|our|some|more)\b"
    r"(?!.*\b(?:is|are|was|were|if|when|on)\b(?! \w+day))"
)
# "I have to take my pill every morning" is never done.
_STANDING = re.compile(r"\b(?:every|always|whenever|daily|weekly|each (?:day|morning|night|time)|\w+days|avoid|wear)\b")
_SUPPOSING = re.compile(r"^(?:if|when|should|do i|do we)\b")


def leaves_something_to_do(reading: Reading) -> bool:
    if (_CUES | _CHORES).isdisjoint(word.text for word in reading.words):
        return False
    said = (" ".join(map(_spelt_out, split_words(sentence))) for sentence in statements(reading.text))
    asked = (each for each in said if _TO_DO.search(each) or _AN_ORDER.match(each))
    return any(not _STANDING.search(each) and not _SUPPOSING.match(each) for each in asked)


def _spelt_out(word: Word) -> str:
    ending = "not" if word.ending == "n't" else word.ending.removeprefix("'")
    return f"{word.text} {ending}".strip()
