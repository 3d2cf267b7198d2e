"""What a clause may be asking for.

A reading is the set of kinds that one thing asked for could be. "Play Adele" is {music}, "play Frozen" is {music, tv},
and a set with OTHER in it may be nothing of the sort. Words propose the sets, and meaning narrows them.
"""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from hearthkeep.language.requests.clauses import Clause, Mood
from hearthkeep.language.requests.lexicon import (
    GO_ALONG,
    OTHER,
    TOLD,
    Kinds,
    Phrase,
    lexicon,
    phrases_in,
    phrasing,
    unpadded,
    within,
)

Likelihoods = Mapping[str, float] | None

_NONE: Kinds = frozenset()
_OTHER: Kinds = frozenset({OTHER})
_BETWEEN_THINGS = {"and", "on", "with", "while"}
_QUALIFYING = {"about", "by", "called", "for", "from", "in", "of", "to"}
# A kind stays in a reading if it is at least this likely, beside the likeliest one.
_RIVAL = 0.06
# With no word to go by, a kind must be this likely to be thought of at all.
_UNPROMPTED = 0.45
# What the words say is doubted when meaning makes it less likely than this.
_DOUBTED = 0.03


def readings_of(clauses: list[Clause], likely: Likelihoods) -> list[Kinds]:
    """`likely` is of the whole request, so among several clauses it only adds a doubt about one that names nothing."""
    if len(clauses) == 1:
        return _readings(clauses[0], likely)
    by_words = [_readings(clause, None) for clause in clauses]
    readings = [kinds for each in by_words for kinds in each]
    if any(clause.mood is Mood.DOING and not each for clause, each in zip(clauses, by_words, strict=True)):
        named = _NONE.union(*(kinds for clause in clauses for kinds in kinds_named(clause)))
        readings += [kinds - named | _OTHER for kinds in _unprompted(likely)]
    return readings


def kinds_named(clause: Clause) -> list[Kinds]:
    """What the clause speaks of, whatever it says of it."""
    return _named(clause.before + clause.rest, _NONE, open_to_any=True)


def _readings(clause: Clause, likely: Likelihoods) -> list[Kinds]:
    if clause.mood is Mood.ASKING:
        return [_narrowed(kinds | _OTHER, likely) for kinds in kinds_named(clause) if kinds <= TOLD]
    if clause.mood is not Mood.DOING:
        return []
    known = lexicon()
    deeds, hints, own = (table.get(clause.verb, _NONE) for table in (known.deeds, known.hints, known.verbs))
    if clause.quotes:
        return [deeds]
    open_to_any = not clause.verb or clause.verb in phrasing("wanting") or clause.verb in phrasing("turning")
    named = _named(clause.before + clause.rest, own, open_to_any=open_to_any)
    if _may_be_a_remark(clause):
        return [_narrowed(kinds | _OTHER, likely) for kinds in named] or _unprompted(likely)
    if _names_its_object(clause, named):
        return [_reconsidered(kinds, deeds, likely) for kinds in named] + _apart(deeds & GO_ALONG)
    if deeds:
        return named + [_of_a_deed(kinds, likely) for kinds in _apart(deeds)]
    if hints:
        return [*named, _narrowed(hints | _OTHER, likely), *_unprompted(likely)]
    return named + _unprompted(likely)


def _may_be_a_remark(clause: Clause) -> bool:
    """Both "the music was great" and "Sam has a game" may be. "Some jazz, please" needs no verb to be a request."""
    if clause.verb:
        return (
            bool(unpadded(clause.before))
            and clause.verb not in lexicon().deeds
            and clause.verb not in phrasing("turning")
        )
    named = sum(len(unpadded(noun)) for _, noun in phrases_in(clause.rest, lexicon().nouns))
    return named < len(unpadded(clause.rest))


def _names_its_object(clause: Clause, named: list[Kinds]) -> bool:
    """A screen shows anything, so "play Jolene on YouTube" has yet to say what is played."""
    things = [kinds for kinds in named if kinds - GO_ALONG]
    if len(things) == 1 and things[0] <= within(["screens"]) - {"video_games"} and "on" in clause.rest[1:]:
        return bool(_named(clause.rest[: clause.rest.index("on")], things[0], open_to_any=True))
    return bool(things)


def _named(words: Phrase, own: Kinds, *, open_to_any: bool) -> list[Kinds]:
    """One reading for each thing named that the verb suits. `own` are the kinds whose verb it is."""
    known, readings = lexicon(), []
    for nouns in _noun_phrases(words):
        kinds, is_settled = _NONE, False
        for noun, qualifies in nouns:
            suited = known.titles.get(noun, _NONE) & own
            if open_to_any:
                suited |= known.things.get(noun, _OTHER if noun in phrasing("others") else _NONE)
            readings += _apart(suited & GO_ALONG)
            if not (suited := suited - GO_ALONG):
                continue
            if kinds & suited:
                kinds &= suited
            elif kinds in (_NONE, _OTHER) or (noun in known.names and not qualifies):
                # "The Minecraft song" is music, and neither "a music podcast" nor "a podcast about music" is.
                kinds, is_settled = suited, noun in known.names
            elif not is_settled and suited != _OTHER:
                kinds |= suited
        readings += _apart(kinds)
    return readings


def _noun_phrases(words: Phrase) -> Iterator[list[tuple[Phrase, bool]]]:
    """The known nouns of each thing asked for, and whether each only qualifies the one before it."""
    nouns: list[tuple[Phrase, bool]] = []
    for (last, _), (at, noun) in pairwise([(0, ()), *phrases_in(words, lexicon().nouns)]):
        between = words[last + 1 : at + 1]
        if _BETWEEN_THINGS.intersection(between):
            yield nouns
            nouns = []
        nouns.append((noun, bool(_QUALIFYING.intersection(between))))
    yield nouns


def _apart(kinds: Kinds) -> list[Kinds]:
    return [each for each in (kinds - GO_ALONG, *(frozenset({kind}) for kind in kinds & GO_ALONG)) if each]


def _reconsidered(kinds: Kinds, deeds: Kinds, likely: Likelihoods) -> Kinds:
    """A title may hold another kind's word, as "play Poker Face" does."""
    if likely and kinds < deeds and sum(likely[kind] for kind in kinds) < _DOUBTED:
        return kinds | _narrowed(deeds, likely)
    return kinds


def _of_a_deed(kinds: Kinds, likely: Likelihoods) -> Kinds:
    if likely and sum(likely[kind] for kind in kinds | GO_ALONG) < _DOUBTED:
        return kinds | _OTHER
    return _narrowed(kinds, likely)


def _unprompted(likely: Likelihoods) -> list[Kinds]:
    shares = {kind: share for kind, share in (likely or {}).items() if kind != OTHER and share >= _UNPROMPTED / 3}
    if max(shares.values(), default=0) < _UNPROMPTED:
        return []
    return [frozenset(shares) | (_OTHER if sum(shares.values()) < 1 - _RIVAL else _NONE)]


def _narrowed(kinds: Kinds, likely: Likelihoods) -> Kinds:
    if likely is None:
        return kinds
    best = max(likely[kind] for kind in kinds)
    return frozenset(kind for kind in kinds if likely[kind] >= best * _RIVAL)
