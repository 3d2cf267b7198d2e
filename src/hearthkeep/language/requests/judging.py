"""Whether carrying out a request would be an activity."""

from enum import IntEnum

from hearthkeep.language.amounts import amounts_in
from hearthkeep.language.requests.activities import KINDS, Activity
from hearthkeep.language.requests.clauses import Clause, Mood, clauses_of
from hearthkeep.language.requests.lexicon import OTHER, Kinds, bordering, lexicon, phrasing, within
from hearthkeep.language.requests.likelihood import Meaning, direction, likelihoods
from hearthkeep.language.requests.readings import kinds_named, readings_of
from hearthkeep.language.requests.topics import is_qualified, kinds_of, share_mentioned, suits

# Cosines of a request with a topic. From the first it may be about the topic though they have nothing else in common,
# and from the second if they share a word or a kind. Below the third, even a match of words is doubted.
_NEAR = 0.5
_NEAR_AND_RELATED = 0.3
_FAR = 0.15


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
    readings = readings_of(clauses, likelihoods(meaning(request)) if meaning and clauses else None)
    # In "send Lou $20" and "get the blue one for £15", only the amount says that money is spent.
    verbs = [clause.verb for clause in clauses if clause.mood is Mood.DOING]
    if verbs and amounts_in(request, "USD"):
        if any("payments" in lexicon().verbs.get(verb, ()) for verb in verbs) and not readings_of(clauses, None):
            readings.append(frozenset({"payments"}))
        elif not phrasing("wanting").isdisjoint(verbs):
            readings.append(frozenset({"payments", "shopping", OTHER}))
    return readings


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
        for clause in clauses:
            if clause.mood is mood and suits(topic, clause):
                sure = max(
                    sure, _about(topic, clause, readings if mood is Mood.DOING else kinds_named(clause), nearness)
                )
    return sure


def _about(topic: Clause, clause: Clause, readings: list[Kinds], nearness: float | None) -> Sure:
    share = share_mentioned(topic, clause)
    if share == 1 and not clause.quotes:
        return Sure.YES if nearness is None or nearness >= _FAR else Sure.PERHAPS
    # "Scary films" are some of the films, and nothing here can tell which.
    is_of_its_kind = _of_kinds(kinds_of(topic), readings)
    if is_of_its_kind and (is_qualified(topic) or nearness is None):
        return Sure.PERHAPS
    if nearness is None:
        return Sure.PERHAPS if share >= 0.5 else Sure.NO
    return Sure.PERHAPS if nearness >= (_NEAR_AND_RELATED if share or is_of_its_kind else _NEAR) else Sure.NO
