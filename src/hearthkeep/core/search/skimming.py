"""Answering from a skim: search as usual, read whatever the result rests on, and search again."""

from collections.abc import Iterable, Iterator

import numpy as np

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.record import TURN
from hearthkeep.core.search.finding import Findings, Query, Ranking, find, rank
from hearthkeep.core.search.index import name_key
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.people import SAME_PERSON
from hearthkeep.core.search.pgvector import pgvector_schema
from hearthkeep.core.search.ranking import related
from hearthkeep.core.search.scan import Hint
from hearthkeep.core.search.skim import NeedsIndex, Skim
from hearthkeep.core.search.view import NAME_SHARE, Mask, Reach, View, best_of
from hearthkeep.language.knowledge import Tie
from hearthkeep.language.questions import Question
from hearthkeep.language.words import split_words, term, terms
from hearthkeep.store.transaction import Transaction

_ROUNDS = 8
_FEW = 8
_WORDS_APART = 4
_JUDGED = 12


class _Skimming(Indexes):
    """Gives search a skim where it asks for the index."""

    def __init__(self, indexes: Indexes, skim: Skim) -> None:
        super().__init__(indexes.meanings, 0)
        self._skim = skim

    def view(self, caller: Caller, tx: Transaction, reach: Reach = Reach.CURRENT) -> View:
        if reach is Reach.FACTS:
            raise NeedsIndex
        return View(self._skim, caller, tx.now, reach, withheld=())


def find_by_skimming(caller: Caller, query: Query, indexes: Indexes, tx: Transaction) -> Findings:
    """It ends when the findings rest on nothing that is unread, or else raises NeedsIndex."""
    if query.tags or (schema := pgvector_schema(tx)) is None:
        raise NeedsIndex
    skim = Skim(caller, indexes.meanings.model, schema, tx)
    skimming = _Skimming(indexes, skim)
    asked = [query.text, query.about or ""]
    while skim.read(_showing_names(skim, asked, skimming.view(caller, tx, query.reach))):
        pass
    for _ in range(_ROUNDS):
        ranking = rank(caller, query, skimming, tx)
        if skim.read([*_dated(skim, ranking.question), *_introducing(skim, ranking), *_leading(skim, ranking, query)]):
            continue
        findings = find(caller, query, skimming, tx)
        # "hunter can't have toffee" is about someone else only if other notes show that to be a name.
        notes = [record.text for record in (*findings.answers, *findings.nearby) if record.kind != TURN]
        if findings.is_a_list or not skim.read(_showing_names(skim, notes, ranking.view)):
            return findings
    raise NeedsIndex


def _showing_names(skim: Skim, texts: Iterable[str], view: View) -> Iterator[int]:
    """Records that would show a word of these texts to be somebody's name: a few, and more if one of those does."""
    as_names = skim.scan.hinting(Hint.MAYBE_A_NAME)
    for word in {word.text for text in texts for word in split_words(text) if word.terms and word.text not in view}:
        uses = skim.scan.places_of([term(word)])
        if np.count_nonzero(as_names[uses]) >= NAME_SHARE / 2 * len(uses):
            yield from _true_at(skim.holding(uses[as_names[uses]]))[:_FEW]
            if skim.knows(name_key(word)):
                yield from _true_at(skim.holding(uses))[: 5 * _FEW]


def _dated(skim: Skim, question: Question) -> Iterable[int]:
    """The notes whose days, or whether they leave something to do, bear on the question."""
    if not question.in_latin_letters:
        raise NeedsIndex
    may_name_a_day = skim.holding(skim.scan.hinting(Hint.MAYBE_A_DAY))
    timed = bool(question.time) or question.asks_what_is_ahead
    return _true_at(skim.columns["note"] & (question.asks_what_is_to_do | (timed & may_name_a_day)))


def _leading(skim: Skim, ranking: Ranking, query: Query) -> Iterator[int]:
    """The notes that rank best. One that turns out to be about someone else gives up its place to the next."""
    view = ranking.view
    if not (ranking.people and ranking.eligible.any()):
        return
    guessed = skim.unread & skim.columns["note"]
    closeness = ranking.cosines + 0.3 * related(view, ranking.question, *Tie)
    for scores, among in ((ranking.scores, ranking.eligible), (closeness, ranking.eligible & view.plain)):
        count = max(query.limit + 2, _JUDGED)
        if skim.slots_of(view, best_of(scores, among, count), guessed):
            yield from skim.slots_of(view, best_of(scores, among, 2 * count + skim.count_read // 2), guessed)


def _introducing(skim: Skim, ranking: Ranking) -> Iterator[int]:
    """The records that may say who the people in the question are, or what else they are called."""
    scan, view, teller = skim.scan, ranking.view, ranking.question.teller
    words = {word for person in ranking.people for word in person.words}
    theirs = scan.saying(map(term, words | ({*teller.name.split(), teller.relation} if teller else set())))
    names, naming, relations = map(scan.hinting, (Hint.MAYBE_A_NAME, Hint.NAMING, Hint.RELATION))
    pairs = (theirs, naming | relations), (theirs & relations, names)
    for places, others in pairs:
        yield from _true_at(skim.holding(scan.beside(places, others, _WORDS_APART)))
    merging = skim.holding(scan.saying(terms(split_words(SAME_PERSON)))) & skim.columns["of_someone"]
    yield from _true_at(merging & skim.holding(theirs))
    # "I go by Bob" does not have their name in it.
    renaming = skim.holding(scan.beside(naming, names, 2)) & skim.columns["of_speaker"]
    spoken = view.spoken_by(key for person in ranking.people for key in person.keys)
    yield from skim.slots_of(view, _true_at(spoken), renaming)


def _true_at(mask: Mask) -> list[int]:
    return [*map(int, np.flatnonzero(mask))]
