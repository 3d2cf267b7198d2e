"""Whether a record answers a question, which is more than being the nearest thing to it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from hearthkeep.core.records.record import ENTRY, Record, recency
from hearthkeep.core.search.calibration import Calibration
from hearthkeep.core.search.people import Concern
from hearthkeep.language import vocabulary as v
from hearthkeep.language.knowledge import Tie, phrases_in
from hearthkeep.language.mentions import Part, Reading
from hearthkeep.language.questions import Expects, Question, could_give
from hearthkeep.language.themes import health_terms
from hearthkeep.language.words import Word, is_unspaced, split_words, statements, term, terms

# "Who is Lou?" has no subject matter for a record to be close to.
_AS_CLOSE_AS_USUAL = 0.5
_NEARLY = 2.5


@dataclass(frozen=True)
class Candidate:
    """A record, and how far it trails the best: in rank, and among records on anyone, in meaning and in words.

    Talk touches on much and states little, so it is judged by other weights than a plain statement is.
    """

    record: Record
    reading: Reading
    concern: Concern | None
    cosine: float
    score: float
    behind: float
    closer: float
    wordier: float
    is_talk: bool
    in_the_period: bool
    at_another_time: bool


@dataclass(frozen=True)
class Verdict:
    """Above zero, the record answers. `grounds` are the plain reasons, if any, that need no model."""

    record: Record
    weight: float
    grounds: frozenset[str]


def judge(question: Question, candidates: Sequence[Candidate], calibration: Calibration) -> list[Verdict]:
    """A verdict on each candidate that nothing rules out, the most convincing first."""
    verdicts = []
    for candidate in candidates:
        if not objection(question, candidate):
            measures = evidence(question, candidate)
            # An allergy or a dose is never answered from likeness alone, whatever the weights say.
            if measures["health_word_missing"]:
                continue
            # Nor is anything answered so from a journal, where every day is about its author and is like many others.
            if candidate.record.kind == ENTRY and measures["noun_missing"]:
                continue
            grounds = frozenset(name for name in ("all_words_met", "bears_on_the_plan") if measures[name])
            verdicts.append(Verdict(candidate.record, calibration.weigh(measures, talk=candidate.is_talk), grounds))
    return sorted(verdicts, key=lambda each: (each.weight, *recency(each.record)), reverse=True)


def answers_among(verdicts: Sequence[Verdict]) -> list[Record]:
    """The best answer, and those that stand beside it: nearly as convincing, or on the same grounds."""
    answers = [
        each.record
        for each in verdicts
        if each.weight > 0
        and (each.weight > verdicts[0].weight - _NEARLY or (each.grounds and each.grounds >= verdicts[0].grounds))
    ]
    # "Milo is allowed in the pool" and "Milo is not allowed in the pool" differ in no term. The newer leads.
    alike: defaultdict[frozenset[str], list[Record]] = defaultdict(list)
    for record in answers:
        alike[frozenset(terms(split_words(record.text)))].append(record)
    ordered = [record for group in alike.values() for record in sorted(group, key=recency, reverse=True)]
    return sorted(ordered, key=lambda record: not record.origin.is_a_voice_at_home)


def objection(question: Question, candidate: Candidate) -> str | None:
    """A reason why this cannot be the answer, however alike the words are."""
    if candidate.concern in (Concern.ABOUT_ANOTHER, Concern.PERHAPS_THEM):
        return "it is not about the person asked about"
    if candidate.concern is Concern.MENTIONS_THEM and question.topic and question.expects is not Expects.SOMEONE:
        return "it only mentions the person asked about"
    if candidate.concern is Concern.ABOUT_NOBODY and not question.topic:
        return "it is about nobody, and the question is only about someone"
    introduced = {mention.relation for mention in candidate.reading.mentions if mention.name}
    if question.asks_who and not all(mention.name or mention.relation in introduced for mention in question.people):
        return "it does not say who that is"
    if not statements(candidate.record.text):
        return "it is a question itself"
    if candidate.at_another_time:
        return "it is about another time"
    figures = {term(w.text) for i, w in question.topic.items() if w.text[0].isdigit() and i not in question.time_words}
    exact = figures and not (question.periods or question.seeks_advice)
    if exact and not figures <= {term(word.text) for word in candidate.reading.words}:
        return "it lacks a number that the question gives"
    return None


def evidence(question: Question, candidate: Candidate) -> dict[str, float]:
    """Named measures, each from about 0 to 1, that a calibration weighs into a verdict."""
    record, concern = candidate.record, candidate.concern
    words = split_words("\n".join([*statements(record.text), *record.tags, *record.about]))
    said = {*terms(words), *"".join(word.text for word in words if not word.text.isascii() and is_unspaced(word.text))}
    exact = {i: _mean([each in said for each in word.terms]) for i, word in question.topic.items()}
    if candidate.in_the_period:
        exact |= dict.fromkeys(question.time_words & exact.keys(), 1)
    tied, kinds_asked = _ties(question, words)
    new_words = {i for i, share in exact.items() if share <= 0.5}
    missing = new_words - tied[Tie.ALIKE] - tied[Tie.KIND]
    nouns_missing = {i for i in missing if _is_noun(question.topic[i])}
    met = exact.keys() - missing

    advice, fact = question.seeks_advice, not question.seeks_advice
    about_them = concern is Concern.ABOUT_THEM
    meaning = candidate.cosine if question.topic else _AS_CLOSE_AS_USUAL
    return {
        "base": 1,
        "meaning": meaning,
        "another_is_closer": candidate.closer if question.topic else 0,
        "another_has_more_words": candidate.wordier,
        "words_met": len(met) / len(exact) if exact else 1,
        "all_words_met": not missing,
        "said_another_way": bool(new_words & tied[Tie.ALIKE]),
        "is_of_the_kind": bool(new_words & tied[Tie.KIND]),
        "noun_missing": fact and bool(nouns_missing),
        "qualifier_missing": fact and any(i + 1 in exact.keys() - new_words for i in nouns_missing),
        "says_otherwise": fact and any(_has_a_rival(question, i, words) for i in nouns_missing),
        "health_word_missing": fact and any(_on_health(question.topic[i]) for i in missing),
        "kind_missing": fact and bool(kinds_asked & missing),
        "wrong_sort_of_answer": fact and not could_give(question.expects, candidate.reading),
        "about_them": about_them,
        "about_nobody": concern is Concern.ABOUT_NOBODY and not question.only_of_oneself,
        "about_someone_unasked": concern is None
        and not question.teller
        and any(m.part is Part.SUBJECT for m in candidate.reading.mentions),
        "advice_about_them": advice and about_them,
        "bears_on_the_plan": advice and bool(tied[Tie.NEED]) and concern is not Concern.ABOUT_NOBODY,
        "need_met": about_them and bool(tied[Tie.NEED]),
        "warns_against_the_plan": advice and about_them and any(map(_warns, words)),
        "outranked": candidate.is_talk * min(candidate.behind, 3) / 3,
        "rank_score": candidate.is_talk * candidate.score / 10,
    }


def _ties(question: Question, words: Sequence[Word]) -> tuple[dict[Tie, set[int]], set[int]]:
    """Which of the question's words the record speaks to in words of its own, and which name a kind."""
    own_words = phrases_in(words) - question.phrases if question.leads else set()
    tied: dict[Tie, set[int]] = {tie: set() for tie in Tie}
    for lead in question.leads:
        if not lead.phrases.isdisjoint(own_words):
            tied[lead.tie].update(lead.span)
    return tied, {i for lead in question.leads if lead.tie is Tie.KIND for i in lead.span}


def _has_a_rival(question: Question, i: int, words: Sequence[Word]) -> bool:
    """Asked for "favourite food", the record has "favourite colour": the same phrase, with another noun in it."""
    return any(
        partner.terms == question.topic[i + step].terms and bool(rival.terms) and _is_noun(rival)
        for step in (-1, 1)
        if i + step in question.topic
        for rival, partner in (pair[::step] for pair in pairwise(words))
    )


def _on_health(word: Word) -> bool:
    return not health_terms().isdisjoint(word.terms)


def _warns(word: Word) -> bool:
    return word.ending == "n't" or word.text in v.CAUTION or word.text.removesuffix("s") in v.CAUTION


def _is_noun(word: Word) -> bool:
    forms = v.lemmas(word.text)
    return (not forms or "NOUN" in forms) and term(word.text) != "like"


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0
