"""Which of the caller's memories a decision is made with, and how much each counts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import NOTE, TURN, Origin, Record
from hearthkeep.core.search.finding import Query, Ranking, rank
from hearthkeep.core.search.people import UNKNOWN_VOICE, Person, speaker_of, speaking
from hearthkeep.core.search.view import View, best_of
from hearthkeep.features.decisions.deciders import BuiltIn
from hearthkeep.features.decisions.snapshots import Entry, Question
from hearthkeep.language.choosing import Sway
from hearthkeep.language.mentions import SPEAKER, Mention, read
from hearthkeep.language.vocabulary import CAUTION, DIETS, HEALTH, PERSONAL
from hearthkeep.language.words import fold, split_words, term, terms
from hearthkeep.surface.tool import Call

MOST_MEMORIES = 24
_MOST_IN_PASSING = 6
_BEST_RANKED = 30
_NEWEST = 60
_CLOSE_IN_MEANING = 0.35
_QUERY_CHARACTERS = 1000
_TOGETHER = re.compile(r"\b(?:we|us|our|family|everyone|everybody|kids|children|together)\b")
_ALONE = re.compile(r"\b(?:i|me|my|myself)\b(?! (?:cook|make|serve|bake|feed|bring))")


@dataclass(frozen=True)
class Gathered:
    """`bearing` are on the matter. `others` are the next nearest, in which a model may see what the rules cannot."""

    bearing: list[Entry]
    others: list[Entry]


def gather(call: Call, question: Question) -> Gathered:
    """A liking need share no word with the request, so far more are read than a search would give."""
    query = Query(" ".join([question.request, *question.options])[:_QUERY_CHARACTERS])
    ranking = rank(call.caller, query, call.home.indexes, call.tx)
    sifter = BuiltIn(question, call.caller.household, call.home, by_meaning=False)
    positions = _worth_reading(ranking, {each[0] for offer in sifter.scales.offers for each in offer.has})
    cosines = dict(zip(ranking.view.ids(positions), ranking.cosines[positions], strict=True))
    found = [each for each in visible_by_id(call.caller, cosines, call.tx) if each.kind in (NOTE, TURN)]

    company = _Company(call, question, ranking.view, found)
    entries = [Entry(0, record, sway, record.expires_at) for record in found if (sway := company.sway_of(record))]
    # An allergy that every option goes against tells none apart, and must be heard of all the same.
    spread = {each.record.id: np.ptp([*sifter.pull_of(each), 0]) for each in entries}
    telling = sorted((each for each in entries if spread[each.record.id]), key=lambda each: -spread[each.record.id])
    rest = [each for each in entries if not spread[each.record.id]]
    in_passing = [
        each
        for each in rest[:_BEST_RANKED]
        if each.sway is Sway.FULL
        and (
            cosines[each.record.id] >= _CLOSE_IN_MEANING
            or sifter.scales.is_a_wish_of_this_sort(sifter.said(each.record, each.sway))
        )
    ][:_MOST_IN_PASSING]
    bearing = [*telling, *in_passing][:MOST_MEMORIES]
    return Gathered(bearing, [each for each in rest if each not in in_passing][: MOST_MEMORIES - len(bearing)])


def in_order(entries: Sequence[Entry]) -> list[Entry]:
    """As they were received."""
    ordered = sorted(entries, key=lambda entry: entry.record.number)
    return [replace(entry, position=position) for position, entry in enumerate(ordered)]


def _worth_reading(ranking: Ranking, on_offer: set[str]) -> list[int]:
    """The best ranked first."""
    view = ranking.view
    cues = [view.having(map(term, words)) for words in (HEALTH | DIETS, CAUTION, PERSONAL)]
    chosen = set(best_of(ranking.scores, np.ones(view.size, np.bool_), _BEST_RANKED))
    for among in (view["note"], *(view["note"] & each for each in (view.having(on_offer), *cues))):
        chosen.update(best_of(view["said_at"], among, _NEWEST))
    return sorted(chosen, key=lambda position: (-ranking.scores[position], -position))


class _Company:
    """Whom a decision is for."""

    def __init__(self, call: Call, question: Question, view: View, records: Sequence[Record]) -> None:
        self._view, self._household, people = view, call.caller.household, view.people
        self._on_offer = set(terms(split_words(" ".join(question.options))))
        speaker, request = speaking(call.caller), fold(question.request)
        self._asker = people.person(Mention(SPEAKER), speaker)
        living_here = [fold(member.name) for member in self._household.at_home]
        self._at_home = [Person(frozenset({name})) for name in (*living_here, UNKNOWN_VOICE)]
        self._subjects = {record.id: self._subjects_of(record) for record in records}

        known = [*self._at_home, *(person for its in self._subjects.values() for person in its)]
        named = [people.person(each, speaker) for each in read(question.request, view).mentions if each.name != SPEAKER]
        self._guests = [person for person in named if any(person & other for other in known)]
        names = "|".join(re.escape(word) for person in self._guests for word in person.words)
        for_guests = names and re.search(
            rf"\b(?:for|should|would|get|give|buy) (?:my \w+ |my )?(?:{names})\b|\b(?:{names})'s", request
        )
        together = _TOGETHER.search(request)
        self._askers_sway = Sway.BYSTANDER if for_guests and not together else Sway.FULL
        if together or not (call.caller.member or self._guests):
            self._housemates_sway = Sway.FULL
        else:
            self._housemates_sway = Sway.SLIGHT if _ALONE.search(request) and not self._guests else Sway.BYSTANDER

    def sway_of(self, record: Record) -> Sway | None:
        """None for what is about somebody who has no part in it. Outside text can only break a tie."""
        subjects = self._subjects[record.id]
        if record.origin is Origin.OUTSIDE:
            return Sway.SLIGHT
        for people, sway in (
            (self._guests, Sway.FULL),
            ([self._asker], self._askers_sway),
            (self._at_home, self._housemates_sway),
        ):
            if any(person & subject for person in people for subject in subjects):
                return sway
        return None if subjects else Sway.FULL

    def _subjects_of(self, record: Record) -> list[Person]:
        """A shop or a brand that is on offer is written like a name, and is nobody."""
        people, reading = self._view.people, read(record.text, self._view)
        subjects = [
            person
            for person in people.subjects(record, reading)
            if self._on_offer.isdisjoint(map(term, person.words)) or any(person & each for each in self._at_home)
        ]
        if not subjects and (record.kind == TURN or any(each.name == SPEAKER for each in reading.mentions)):
            return [people.person(Mention(SPEAKER), speaker_of(record, self._household))]
        return subjects
