"""All that there is on a person or a topic, where `finding` gives only the best few."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.search.finding import Query, findings, rank
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.people import Concern, Person, speaking
from hearthkeep.core.search.view import Mask, Reach, View
from hearthkeep.language.mentions import Reading, read
from hearthkeep.language.vocabulary import HEALTH, RELATIONS, STOP
from hearthkeep.language.words import term, terms
from hearthkeep.store.transaction import Transaction, batches

# Someone who is only ever greeted may be in a great deal of talk. Health and notes are read before any of that.
_MOST_READ = 1000


def about_person(caller: Caller, name: str, indexes: Indexes, tx: Transaction) -> Iterator[Record]:
    """What is current about someone: their health first, then notes before talk, the newer before the older.

    Where nothing is about them, it gives what mentions them.
    """
    in_passing, anything = [], False
    for record, about_them in profile_of(caller, name, indexes, tx, _MOST_READ):
        if about_them:
            anything = True
            yield record
        else:
            in_passing.append(record)
    if not anything:
        yield from in_passing


def involving_person(caller: Caller, name: str, indexes: Indexes, tx: Transaction) -> list[Record]:
    """Every record that someone figures in, current or not."""
    view = indexes.view(caller, tx, Reach.EVERYTHING)
    person = view.people.named(name, speaking(caller))
    candidates = _candidates(caller, view, view.might_concern([person]), tx, person)
    return [record for record, reading in candidates if view.people.involves(person, record, reading)]


def profile_of(
    caller: Caller, name: str, indexes: Indexes, tx: Transaction, most_read: int | None = None
) -> Iterator[tuple[Record, bool]]:
    """What is current and has someone in it, in the order of `about_person`, and whether it is about them."""
    view = indexes.view(caller, tx)
    person = view.people.named(name, speaking(caller))
    relations = {term(relation) for relation in RELATIONS}
    for record, reading in islice(_candidates(caller, view, view.might_concern([person]), tx, person), most_read):
        concern = view.people.concern([person], relations, record, reading)
        if concern in (Concern.ABOUT_THEM, Concern.MENTIONS_THEM):
            yield record, concern is Concern.ABOUT_THEM


def on_topic(caller: Caller, topic: str, indexes: Indexes, tx: Transaction) -> list[Record]:
    """Every record, current or not, that has all of the topic's words or says the same in others."""
    query = Query(topic, reach=Reach.EVERYTHING)
    ranking = rank(caller, query, indexes, tx)
    view, people, question = ranking.view, ranking.people, ranking.question
    if not question.topic:
        return involving_person(caller, topic, indexes, tx) if people else []
    has_the_words = view.having_phrase([tuple(terms(list(question.topic.values())))])
    literal = [
        record
        for record, reading in _candidates(caller, view, has_the_words & ranking.eligible, tx)
        if not people
        or any(view.people.involves(person, record, reading) for person in people)
        or (question.only_of_oneself and not view.people.subjects(record, reading))
    ]
    return list({record.id: record for record in [*literal, *findings(caller, ranking, query, tx).answers]}.values())


@dataclass(frozen=True)
class _Names:
    """Asking after Marta shows that Marta is a name, even if no record does."""

    view: View
    asked_after: frozenset[str]

    def __contains__(self, word: object) -> bool:
        return word in self.asked_after or word in self.view


def _candidates(
    caller: Caller, view: View, among: Mask, tx: Transaction, *people: Person
) -> Iterator[tuple[Record, Reading]]:
    names = _Names(view, frozenset(word for person in people for word in person.words) - RELATIONS.keys() - STOP)
    health = view.having(map(term, HEALTH))
    order = np.lexsort((view["said_at"], view["note"], health, view["at_home"]))[::-1]
    for batch in batches(order[among[order]], 50):
        for record in visible_by_id(caller, view.ids(batch), tx):
            yield record, read(record.text, names)
