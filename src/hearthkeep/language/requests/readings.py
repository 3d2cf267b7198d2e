"""What a clause may be asking for.

A reading is the set of kinds that one thing asked for could be. "Play Adele" is {music}, "play Frozen" is {music, tv},
and a set with OTHER in it may be nothing of the sort. Words propose the sets, and meaning narrows them.
"""

from collections.abc import Mapping
from itertools import groupby

from hearthkeep.language.requests.clauses import Clause, Mood
from hearthkeep.language.requests.lexicon import GO_ALONG, OTHER, TOLD, Kinds, Phrase, lexicon, phrases_in, phrasing

Likelihoods = Mapping[str, float] | None

_NONE: Kinds = frozenset()
_BETWEEN_THINGS = {"and", "on", "with", "while"}
# A kind stays in a reading if it is at least this likely, beside the likeliest one.
_RIVAL = 0.12
# With no word to go by, a kind must be this likely to be thought of at all.
_UNPROMPTED = 0.3
# A verb that usually means one thing is doubted when meaning makes that thing less likely than this.
_DOUBTED = 0.05


def readings_of(clause: Clause, likely: Likelihoods) -> list[Kinds]:
    if clause.mood is Mood.ASKING:
        return [_narrowed(kinds | {OTHER}, likely) for kinds in kinds_named(clause) if kinds <= TOLD]
    if clause.mood is not Mood.DOING:
        return []
    deeds = lexicon().deeds.get(clause.verb, _NONE)
    if clause.quotes:
        return [deeds]
    own = lexicon().verbs.get(clause.verb, _NONE)
    open_to_any = not clause.verb or clause.verb in phrasing("wanting") or clause.verb == ("put", "on")
    named = _named(clause.before + clause.rest, own, open_to_any=open_to_any)
    if not clause.verb and not _names_and_no_more(clause.rest):
        return [_narrowed(kinds | {OTHER}, likely) for kinds in named] or _unprompted(likely)
    if any(kinds - GO_ALONG for kinds in named):
        return named + _apart(deeds & GO_ALONG)
    if deeds:
        return named + [_of_a_deed(kinds, likely) for kinds in _apart(deeds)]
    return named + _unprompted(likely)


def kinds_named(clause: Clause) -> list[Kinds]:
    """What the clause speaks of, whatever it says of it."""
    return _named(clause.before + clause.rest, _NONE, open_to_any=True)


def _named(words: Phrase, own: Kinds, *, open_to_any: bool) -> list[Kinds]:
    """One reading for each thing named that the verb suits. `own` are the kinds whose verb it is."""
    known, readings = lexicon(), []
    found = list(phrases_in(words, known.nouns))
    for _, nouns in groupby(found, lambda noun: sum(word in _BETWEEN_THINGS for word in words[: noun[0] + 1])):
        names = kinds = _NONE
        for _, noun in nouns:
            plain = known.names.get(noun, _NONE) | known.things.get(noun, _NONE)
            suited = (plain if open_to_any else plain & own) | (known.titles.get(noun, _NONE) & own)
            kinds |= suited
            if noun in known.names:
                names = suited - GO_ALONG or names
        # The last name says what the thing is: "the Minecraft song" is music, and "a music podcast" is not.
        readings += _apart(names | (kinds & GO_ALONG) if names else kinds)
    return readings


def _apart(kinds: Kinds) -> list[Kinds]:
    return [each for each in (kinds - GO_ALONG, *(frozenset({kind}) for kind in kinds & GO_ALONG)) if each]


def _names_and_no_more(words: Phrase) -> bool:
    """Whether it is like "some jazz, please", which needs no verb."""
    named = sum(len(noun) for _, noun in phrases_in(words, lexicon().nouns))
    return named + sum((word,) in phrasing("padding") or word == "and" for word in words) >= len(words)


def _of_a_deed(kinds: Kinds, likely: Likelihoods) -> Kinds:
    if likely is None:
        return kinds
    if sum(likely[kind] for kind in kinds | GO_ALONG) < _DOUBTED:
        return kinds | {OTHER}
    return _narrowed(kinds, likely)


def _unprompted(likely: Likelihoods) -> list[Kinds]:
    if likely is None or max(share for kind, share in likely.items() if kind != OTHER) < _UNPROMPTED:
        return []
    return [_narrowed(frozenset(likely), likely)]


def _narrowed(kinds: Kinds, likely: Likelihoods) -> Kinds:
    if likely is None:
        return kinds
    best = max(likely[kind] for kind in kinds)
    return frozenset(kind for kind in kinds if likely[kind] >= best * _RIVAL)
