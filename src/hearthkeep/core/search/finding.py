"""From a question to memories: read it, rank what can be seen, then judge the best few."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime

import numpy as np

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.disputes import disputes_over
from hearthkeep.core.records.lineage import ITS_SOURCES, reached_from
from hearthkeep.core.records.occasions import is_over
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import ENTITY, NOTE, Record, Status
from hearthkeep.core.records.reliance import with_rivals
from hearthkeep.core.search.answers import Candidate, answers_among, judge
from hearthkeep.core.search.calibration import Calibration, calibration_for
from hearthkeep.core.search.index import tag_key
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.listing import listing
from hearthkeep.core.search.people import Concern, Person, speaking, subject_names
from hearthkeep.core.search.ranking import related, signals_of_meaning, signals_of_words, weighed
from hearthkeep.core.search.timing import Timing, timing, told_by
from hearthkeep.core.search.vectors import Floats
from hearthkeep.core.search.view import Mask, Reach, View, best_of
from hearthkeep.language.knowledge import Tie
from hearthkeep.language.mentions import read
from hearthkeep.language.questions import Expects, Question, read_question, reading_of_question
from hearthkeep.store.transaction import Transaction

_RANKED = 10
_SECOND_LOOK = 8
_TURNS_JUDGED = 3
_ALMOST = -2.5
# In a small household nothing may be close. That must not make the closest look like a clear winner.
_USUAL_RIVAL = 0.33


@dataclass(frozen=True)
class Query:
    text: str
    limit: int = _RANKED
    about: str | None = None
    tags: tuple[str, ...] = ()
    since: datetime | None = None
    until: datetime | None = None
    reach: Reach = Reach.CURRENT
    history_first: bool = False


@dataclass(frozen=True)
class Findings:
    """`answers` answer the question. `nearby` are only close to it. Both are best first."""

    question: Question
    answers: list[Record]
    nearby: list[Record]
    is_a_list: bool = False

    @property
    def to_say(self) -> list[Record]:
        """An answer that only a model's fact led to is spoken as the model's."""
        return [record for record in self.answers if record.is_by_a_model] or self.answers


@dataclass(frozen=True)
class Ranking:
    """Every visible record's standing, with the signals that explain it."""

    view: View
    question: Question
    people: list[Person]
    calibration: Calibration
    cosines: Floats
    signals: Mapping[str, Floats | Mask]
    scores: Floats
    eligible: Mask
    timing: Timing
    read_ahead: Mapping[str, Record]


def find(caller: Caller, query: Query, indexes: Indexes, tx: Transaction) -> Findings:
    ranking = rank(caller, query, indexes, tx)
    if listed := listing(caller, ranking.view, ranking.question, ranking.people, ranking.eligible, tx)[: query.limit]:
        return Findings(ranking.question, listed, [], is_a_list=True)
    if ranking.question.asks_for_entries and ranking.question.time and "journal" in ranking.question.terms:
        return Findings(ranking.question, [], [])
    found = findings(caller, ranking, query, tx)
    # A model's facts are tried only when the family's own words give no answer, and so never displace one.
    if not found.answers and ranking.view.has_facts_beyond and query.reach in (Reach.CURRENT, Reach.LAPSED):
        answers = _by_way_of_facts(caller, replace(query, reach=Reach.FACTS), indexes, tx)
        return Findings(found.question, answers, []) if answers else found
    return found


def findings(caller: Caller, ranking: Ranking, query: Query, tx: Transaction) -> Findings:
    near, candidates = shortlist(caller, ranking, query, tx)
    verdicts = judge(ranking.question, candidates, ranking.calibration)
    # An entity of the graph is only a name, and says less than anything that is known about it.
    answers = sorted(answers_among(verdicts), key=lambda record: record.kind == ENTITY)
    if len(answers) > 1 and ranking.question.expects is Expects.TIME:
        answers.sort(key=lambda record: is_over(record, caller.household, tx.now) != ranking.question.is_past)
    if query.reach not in (Reach.CURRENT, Reach.FACTS):
        answers.sort(key=lambda record: (record.status(tx.now) is Status.CURRENT) == query.history_first)
    answers = with_rivals(answers, disputes_over(caller, [*answers, *near], tx))
    # A note that fell just short of an answer is the nearest thing, whatever its rank. Another day is not.
    best = [] if ranking.question.only_names_a_time else verdicts[:1]
    almost = [each.record for each in best if each.weight > _ALMOST and each.record.kind == NOTE]
    nearby = {record.id: record for record in [*almost, *near] if record not in answers}
    return Findings(ranking.question, answers[: query.limit], [*nearby.values()][: max(query.limit - len(answers), 0)])


def rank(caller: Caller, query: Query, indexes: Indexes, tx: Transaction) -> Ranking:
    view = indexes.view_with_meanings(caller, tx, query.reach)
    by_meaning = view.has_meanings and indexes.mode(caller, tx) == "hybrid"
    nameless = reading_of_question(query.text, view).nameless
    embedding = indexes.meanings.begin_question(nameless) if by_meaning else None
    now, speaker = tx.now.astimezone(caller.household.zone), speaking(caller)
    question, teller = _with_teller(read_question(query.text, view, now, caller.household.country), caller, view)
    people = [view.people.person(mention, speaker) for mention in question.people]
    if query.about:
        people = [view.people.named(query.about, speaker)]

    found = signals_of_words(view, question, [*people, *filter(None, [teller])]) if view.size else {}
    eligible = _passing_filters(view, query)
    if people:
        eligible &= view.might_concern(people) | (False if query.about else ~(view["note"] & view["of_someone"]))
    when = timing(view, question, now)
    if teller:
        eligible &= told_by(view, teller) | (~view.plain & (not question.has_no_subject_matter))
    if question.time and question.asks_what_was_said and question.is_past:
        eligible &= when.within | ~view["note"]

    # The model reads English. To it, any two sentences in another script look alike.
    embedding = embedding if question.in_latin_letters else None
    calibration = calibration_for(indexes.meanings.name if embedding else None)
    scores = weighed(found, calibration.ranking, np.zeros(view.size))
    there_is_time = embedding and indexes.meanings.has_yet_to_embed(nameless)
    ahead = _read_ahead(caller, view.ids(best_of(scores, eligible, _RANKED + 2)), tx) if there_is_time else {}

    meaning = embedding() if embedding else None
    if embedding and meaning is None:
        # Its server did not answer.
        calibration = calibration_for(None)
        scores = weighed(found, calibration.ranking, np.zeros(view.size))
    cosines = np.zeros(view.size) if meaning is None else view.similarities(meaning)
    more = signals_of_meaning(view, cosines) if view.size else {}
    scores = weighed(more, calibration.ranking, scores)
    return Ranking(view, question, people, calibration, cosines, found | more, scores, eligible, when, ahead)


def shortlist(caller: Caller, ranking: Ranking, query: Query, tx: Transaction) -> tuple[list[Record], list[Candidate]]:
    """The records worth offering, in rank order, and those worth judging. Neither has a note on someone else."""
    view, question, scores, found = ranking.view, ranking.question, ranking.scores, ranking.signals
    if not ranking.eligible.any():
        return [], []
    tied, theirs = found["related_words"] > 0, found["the_person"] > 0
    if ranking.people or question.seeks_advice:
        tied |= related(view, question, Tie.NEED)
    near = (found["words_nearby"] > 0) | tied | (ranking.cosines >= ranking.calibration.near)
    near |= theirs & (~view["note"] | question.seeks_advice | (not question.topic))
    if question.only_names_a_time:
        near = np.where(view["note"], ranking.timing.within, near)
    ranked = best_of(scores, ranking.eligible, max(query.limit, _RANKED) + 2)
    # What is implied ranks low ("cook" and "vegan" share nothing), so plain statements get a second look.
    implied = best_of(
        ranking.cosines + 0.3 * tied + 0.3 * ranking.timing.within + 0.5 * theirs,
        ranking.eligible & view.plain,
        _SECOND_LOOK,
    )
    positions = list(dict.fromkeys([*ranked, *implied]))
    by_id = dict(zip(view.ids(positions), positions, strict=True))

    offered, candidates = [], []
    best_cosine, most_words = max(ranking.cosines.max(), _USUAL_RIVAL * ranking.cosines.any()), found["words"].max()
    others = visible_by_id(caller, by_id.keys() - ranking.read_ahead.keys(), tx)
    at_hand = {**ranking.read_ahead, **{record.id: record for record in others}}
    for record in (at_hand[each] for each in by_id if each in at_hand):
        position = by_id[record.id]
        if view.plain[position] or query.about or position in ranked[:_TURNS_JUDGED]:
            reading = read(record.text, view)
            concern = view.people.concern(ranking.people, question.terms, record, reading) if ranking.people else None
            if concern is Concern.ABOUT_ANOTHER and (record.kind == NOTE or query.about):
                continue
            candidates.append(
                Candidate(
                    record,
                    reading,
                    concern,
                    cosine=ranking.cosines[position] * ranking.calibration.fitted_to_the_model,
                    score=scores[position],
                    behind=scores[ranked[0]] - scores[position],
                    closer=best_cosine - ranking.cosines[position],
                    wordier=most_words - found["words"][position],
                    is_talk=not view.plain[position],
                    in_the_period=ranking.timing.within[position] and view.plain[position],
                    at_another_time=ranking.timing.elsewhen[position],
                )
            )
        if near[position]:
            offered.append(record)
    return offered, candidates


def _read_ahead(caller: Caller, record_ids: list[str], tx: Transaction) -> dict[str, Record]:
    """About half of what will be shown leads by its words alone, and can be read while the model is at work."""
    leading = visible_by_id(caller, record_ids, tx)
    for record in leading:
        # The result is cached.
        subject_names(record, caller.household)
    return {record.id: record for record in leading}


def _by_way_of_facts(caller: Caller, query: Query, indexes: Indexes, tx: Transaction) -> list[Record]:
    """Each fact that answers, after the words that it was drawn from, unless those are in dispute."""
    answers: dict[str, Record] = {}
    for fact in findings(caller, rank(caller, query, indexes, tx), query, tx).answers:
        sources = visible_by_id(caller, reached_from([fact.id], tx, ITS_SOURCES) - {fact.id}, tx)
        if not disputes_over(caller, sources, tx):
            answers |= {record.id: record for record in (*sources, fact)}
    return [*answers.values()][: query.limit]


def _with_teller(question: Question, caller: Caller, view: View) -> tuple[Question, Person | None]:
    """Of someone who is no member and is never quoted, whatever there is about them will have to do."""
    if told := question.teller:
        teller = view.people.person(told, speaking(caller))
        if told_by(view, teller).any() or any(map(caller.household.find, teller.keys)):
            others = tuple(mention for mention in question.people if mention._replace(part=told.part) != told)
            return replace(question, people=others), teller
    return replace(question, teller=None), None


def _passing_filters(view: View, query: Query) -> Mask:
    passing: Mask = view["fact"] == (query.reach is Reach.FACTS)
    for tag in query.tags:
        passing &= view.having([tag_key(tag)])
    if query.since:
        passing &= view["said_at"] >= query.since.timestamp()
    if query.until:
        passing &= view["said_at"] <= query.until.timestamp()
    return passing
