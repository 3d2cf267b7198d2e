"""The word lists beside this file, as tables to look phrases up in."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from hearthkeep.data_files import toml_in
from hearthkeep.language.words import fold

Phrase = tuple[str, ...]
Kinds = frozenset[str]

# Stands among the kinds that a request may be, for "none of them".
OTHER = "other"
_LONGEST = 5


def plain_words(text: str) -> Phrase:
    """Words are not stemmed, since "blues" is not "blue", nor "ordered" an order."""
    return tuple(re.findall(r"[^\W_]+", fold(text).replace("'", "")))


def longest_at(words: Phrase, start: int, known: Container[Phrase]) -> Phrase:
    ends = range(min(start + _LONGEST, len(words)), start, -1)
    return next((words[start:end] for end in ends if words[start:end] in known), ())


def phrases_in(words: Phrase, known: Container[Phrase]) -> Iterator[tuple[int, Phrase]]:
    """From left to right, and without overlap: "uber eats" hides "uber"."""
    at = 0
    while at < len(words):
        if phrase := longest_at(words, at, known):
            yield at, phrase
        at += len(phrase) or 1


def _items(listed: str) -> list[str]:
    return [item.strip() for item in listed.split(",") if item.strip()]


def _with_plural(phrase: Phrase) -> list[Phrase]:
    return [phrase, (*phrase[:-1], phrase[-1] + "s")]


def _with_ing(phrase: Phrase) -> list[Phrase]:
    """All three spellings are made. Those that are no words are never met."""
    verb, *rest = phrase
    return [phrase, *((stem + "ing", *rest) for stem in (verb, verb.removesuffix("e"), verb + verb[-1]))]


_KINDS = toml_in(__package__, "kinds.toml")
_PHRASING = toml_in(__package__, "phrasing.toml")

SPOKEN: Mapping[str, str] = {kind: entry["spoken"] for kind, entry in _KINDS.items()}
GO_ALONG, TOLD, QUOTING = (
    frozenset(kind for kind, entry in _KINDS.items() if entry.get(flag)) for flag in ("goes_along", "is_told", "quotes")
)


def within(kinds: Iterable[str]) -> Kinds:
    """These kinds, and all that are part of them."""
    return frozenset(part for kind in kinds for part in (kind, *within(_items(_KINDS[kind].get("includes", "")))))


def bordering(kinds: Iterable[str]) -> Kinds:
    return frozenset(other for kind in kinds for other in _items(_KINDS[kind].get("borders", "")))


@cache
def phrasing(name: str) -> frozenset[Phrase]:
    forms = dict.fromkeys(("neither", "others"), _with_plural) | dict.fromkeys(
        ("wanting", "turning", "ending"), _with_ing
    )
    phrases = [plain_words(item) for item in _items(_PHRASING[name])]
    return frozenset(form for phrase in phrases for form in (forms[name](phrase) if name in forms else [phrase]))


def unpadded(words: Phrase) -> Phrase:
    return tuple(word for word in words if (word,) not in phrasing("padding"))


@dataclass(frozen=True)
class Lexicon:
    """Each phrase, and the kinds that have it. A table takes in those narrower than it: see kinds.toml."""

    names: Mapping[Phrase, Kinds]
    called: Mapping[Phrase, Kinds]
    things: Mapping[Phrase, Kinds]
    titles: Mapping[Phrase, Kinds]
    deeds: Mapping[Phrase, Kinds]
    hints: Mapping[Phrase, Kinds]
    verbs: Mapping[Phrase, Kinds]
    nouns: frozenset[Phrase]


@cache
def lexicon() -> Lexicon:
    titles = _table(["names", "things", "titles"], _with_plural)
    return Lexicon(
        names=_table(["names"], _with_plural),
        called=_table(["names", "called"], lambda phrase: _with_plural(phrase) + _with_ing(phrase)),
        things=_table(["names", "things"], _with_plural),
        titles=titles,
        deeds=_table(["deeds"], _with_ing),
        hints=_table(["deeds", "hints"], _with_ing),
        verbs=_table(["deeds", "hints", "verbs"], _with_ing),
        nouns=frozenset(titles) | phrasing("neither") | phrasing("others"),
    )


def _table(headings: list[str], forms: Callable[[Phrase], list[Phrase]]) -> dict[Phrase, Kinds]:
    table: defaultdict[Phrase, Kinds] = defaultdict(frozenset)
    for kind, entry in _KINDS.items():
        for item in _items(",".join(entry.get(heading, "") for heading in headings)):
            for form in forms(plain_words(item)):
                table[form] |= {kind}
    return dict(table)
