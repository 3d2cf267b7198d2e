"""Companies' names: finding them, and telling when two are one."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from hearthkeep.language.caches import holding_texts, holding_words
from hearthkeep.language.payees.letters import latin, skeleton
from hearthkeep.language.payees.lexicon import FILLER, LEGAL_FORMS, OF_ANY_BILL
from hearthkeep.language.vocabulary import MONTHS
from hearthkeep.language.words import fold

_NOT_ITS_OWN = frozenset(map(skeleton, FILLER | LEGAL_FORMS))
_OF_ANY_BILL = frozenset(map(skeleton, OF_ANY_BILL))
_MONTHS = frozenset(map(skeleton, MONTHS))
_LONG_ENOUGH_TO_MISSPELL = 8
_LETTERS = re.compile(r"[^\W_]+")
_WITHIN_A_WORD = re.compile(r"\.(?<=\b\w\.)(?=\w\b)|'(?=s\b)")
_WORD = r"[A-ZÀ-Þ][\w'-]{0,30}"
_PROPER = rf"(?<![\w@./]){_WORD}(?: (?:& |and |of )?{_WORD}){{0,5}}"
_ANY_PROPER = re.compile(_PROPER)
_FORMS = "|".join(sorted(form for form in LEGAL_FORMS if len(form) > 2))
# From the surest way of saying whom to pay to the least.
_NAMED = [
    re.compile(
        r"(?i:\b(?:payable to|beneficiary|payee|account (?:name|holder)|kontoinhaber|on behalf of)(?: name| is)?:? +)"
        rf"(?P<name>{_PROPER})"
    ),
    re.compile(rf"(?P<name>{_PROPER},? (?i:{_FORMS}))\b"),
    re.compile(rf"(?i:\b(?:from|this is|pay|your) (?:the )?)(?P<name>{_PROPER})"),
    re.compile(rf"\A(?!Dear|Hi\b|Hello)(?P<name>{_PROPER})(?=:| here\b| -|\n| (?i:bill|invoice|statement))"),
]


@holding_texts
def own_words(name: str) -> tuple[str, ...]:
    """What sets a name apart, as skeletons: the same for "The City Water Co." and "C1ty Water Ltd"."""
    words = _LETTERS.findall(skeleton(_WITHIN_A_WORD.sub("", latin(name))))
    return tuple([word.removesuffix("s") if len(word) > 2 else word for word in words if word not in _NOT_ITS_OWN])


def name_key(name: str) -> str:
    return "".join(own_words(name))


def longest_own_word(name: str) -> str:
    """As it was written, to narrow a search by."""
    return max((word for word in re.findall(r"\w+", name) if own_words(word)), key=len, default=name)


def telling_words(description: str) -> frozenset[str]:
    """Of "that overdue roofing bill", only "roofing" says which bill."""
    return frozenset(own_words(re.sub(r"(?<!\S)[^\s\d]*+\d\S*", " ", description))) - _OF_ANY_BILL


@holding_words(4096)
def likeness(one: str, other: str) -> int:
    """2 for one name, 1 for a misspelling or a short form ("the water company", "Riverton Water"), and else 0."""
    shorter, longer = sorted((own_words(one), own_words(other)), key=len)
    if not shorter:
        return 0
    keys = "".join(shorter), "".join(longer)
    if (slips := OSA.distance(*keys, score_cutoff=1)) <= (min(map(len, keys)) >= _LONG_ENOUGH_TO_MISSPELL):
        return 2 - slips
    is_close = len(shorter) > 1 or len(longer) == 2 or shorter[-1] == longer[-1]
    return int(is_close and set(shorter) <= set(longer))


def is_named_in(name: str, text: str) -> bool:
    return is_among(name, own_words(text))


def is_among(name: str, words: Sequence[str]) -> bool:
    """`words` are a text's own words. The name may be spaced differently there."""
    own = own_words(name)
    key, most = "".join(own), len(own) + 1
    if key not in "".join(words):
        return False
    starts = (n for n, word in enumerate(words) if key.startswith(word))
    return any("".join(words[n : n + length]) == key for n in starts for length in range(1, most + 1))


def companies_in(text: str) -> list[str]:
    """Those that the text presents as its writer, or as the one to pay. The likeliest comes first."""
    text = latin(text)
    named = (match["name"] for pattern in _NAMED for match in pattern.finditer(text))
    return list(
        {name_key(name): name for name in reversed([name for name in named if telling_words(name) - _MONTHS])}.values()
    )[::-1]


def proper_names_in(text: str) -> set[str]:
    """The keys of every name of two words or more, whoever's it is."""
    names = (own_words(name) for name in _ANY_PROPER.findall(latin(text)))
    return {"".join(words[start:]) for words in names for start in (0, 1) if len(words) - start > 1}


@holding_texts
def plainly(name: str) -> str:
    """Its own words run together, with look-alike letters left as they are."""
    return "".join(word for word in re.findall(r"[^\W_]+", fold(name).replace("'", "")) if own_words(word))
