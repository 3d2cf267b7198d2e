"""Whether carrying out a request would be an activity."""

from enum import IntEnum

from hearthkeep.language.amounts import amounts_in
from hearthkeep.language.requests.activities import KINDS, Activity
from hearthkeep.language.requests.clauses import Clause, Mood, clauses_of
from hearthkeep.language.requests.lexicon import Kinds, bordering, lexicon, phrases_in, within
from hearthkeep.language.requests.likelihood import Meaning, direction, likelihoods
from hearthkeep.language.requests.readings import kinds_named, readings_of
from hearthkeep.language.requests.topics import share_mentioned, suits

# The cosine from which a request may be about a topic that it has no word of. With some of its words, less will do.
_NEAR = 0.5
_NEAR_WITH_A_WORD = 0.35


class Sure(IntEnum):
    NO = 0
    PERHAPS = 1
    YES = 2


def asks_for(activity: Activity, request: str, meaning: Meaning) -> Sure:
    """To stop a thing, ask about it or be reminded of it is not to do it.

    `meaning` is asked for the whole request and for each of the activity's topics, and for nothing else.
    """
    clauses = clauses_of(request)
    readings = _readings(clauses, request, meaning)
    on_topics = (_on_topic(topic, clauses, readings, _nearness(topic, request, meaning)) for topic in activity.topics)
    return max([_of_kinds(frozenset(activity.kinds), readings), *on_topics])


def spends_money(request: str, meaning: Meaning) -> Sure:
    return asks_for(KINDS["spending"], request, meaning)


def _readings(clauses: list[Clause], request: str, meaning: Meaning) -> list[Kinds]:
    likely = likelihoods(meaning(request)) if meaning and clauses else None
    if likely:
        # One embedding serves every clause, so what one of them ends must not be taken for what another starts.
        for kinds in (kinds for clause in clauses if clause.mood is not Mood.DOING for kinds in kinds_named(clause)):
            likely |= dict.fromkeys(kinds, 0.0) if len(clauses) > 1 else {}
    readings = [kinds for clause in clauses for kinds in readings_of(clause, likely)]
    if _hands_over_money(clauses, request):
        readings.append(frozenset({"payments"}))
    return readings


def _hands_over_money(clauses: list[Clause], request: str) -> bool:
    """As in "send Lou $20" or "get the blue one for £15", where only the amount says so."""
    giving = {"send", "give", "get", "transfer", "wire", "grab", "put", "take", "lend"}
    return any(c.mood is Mood.DOING and giving.intersection(c.verb) for c in clauses) and bool(amounts_in(request, ""))


def _of_kinds(kinds: Kinds, readings: list[Kinds]) -> Sure:
    inside = within(kinds)
    if any(reading <= inside for reading in readings):
        return Sure.YES
    near = inside | bordering(kinds)
    return Sure.PERHAPS if any(reading & near for reading in readings) else Sure.NO


def _nearness(topic: str, request: str, meaning: Meaning) -> float | None:
    return float(direction(meaning(topic)) @ direction(meaning(request))) if meaning else None


def _on_topic(words: str, clauses: list[Clause], readings: list[Kinds], nearness: float | None) -> Sure:
    """A topic may itself be an ending, as in "never turn off the freezer". Then only an ending is that topic."""
    sure = Sure.NO
    for topic in clauses_of(words):
        mood = Mood.ENDING if topic.mood is Mood.ENDING else Mood.DOING
        # "Scary films" are some films, and nothing here can tell which.
        nouns = phrases_in(topic.before + topic.rest, lexicon().nouns)
        wider = frozenset(kind for _, noun in nouns for kind in lexicon().names.get(noun, ()))
        for clause in clauses:
            if clause.mood is not mood or not suits(topic, clause):
                continue
            share = share_mentioned(topic, clause)
            if share == 1 and not clause.quotes:
                return Sure.YES
            is_near = share >= 0.5 if nearness is None else nearness >= (_NEAR_WITH_A_WORD if share else _NEAR)
            if is_near or _of_kinds(wider, readings if mood is Mood.DOING else kinds_named(clause)):
                sure = Sure.PERHAPS
    return sure
