"""The index as one caller sees it.

Search works on a view and never on the index. Counts, neighbours, names and every other statistic
therefore come from visible records alone, and a hidden record cannot shift a rank.
"""

from collections.abc import Iterable
from datetime import datetime
from enum import Enum, auto
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.search.days import ALL_RHYTHMS, keys_for
from hearthkeep.core.search.index import Index, name_key
from hearthkeep.core.search.meanings import Vectors
from hearthkeep.core.search.people import UNKNOWN_VOICE, Person
from hearthkeep.core.search.vectors import Floats
from hearthkeep.language import vocabulary
from hearthkeep.language.times import Period, Repeats
from hearthkeep.language.words import term

Mask = NDArray[np.bool_]
Positions = NDArray[np.intp]

# "Hunter" and "Joy" are names where a fair share of their uses are, and plain words elsewhere.
NAME_SHARE = 0.2
# Terms in a turn, on average.
_TERSE = 6
_BYTES_A_SLOT = 54
_BYTES_A_RECORD = 90
# The position of a slot that is hidden. There is one more at the end, which stands for all that are added later.
_UNSEEN = -1


class Reach(Enum):
    TOLD = auto()  # of what is current, only the notes that somebody at home told
    CURRENT = auto()
    FACTS = auto()  # also the facts that a model drew from those, which no other reach takes in
    LAPSED = auto()  # also what has expired
    HISTORY = auto()  # also what was replaced
    EVERYTHING = auto()  # also what is in quarantine or only logged, which no assistant is told of


class View:
    """Arrays here have one place for each visible record, in the order in which they were received."""

    def __init__(self, index: Index, caller: Caller, now: datetime, reach: Reach, withheld: Iterable[str]) -> None:
        self._index = index
        every = self._every = index.columns_so_far()
        admitted = np.array([audience.admits(caller) for audience in index.audiences], np.bool_)
        visible = every["stored"] & admitted[every["audience"]]
        visible[[slot for slot in map(index.slot_of, withheld) if slot is not None]] = False
        self.has_facts_beyond = bool((visible & every["fact"]).any())
        if reach is not Reach.FACTS:
            visible &= ~every["fact"]
        if reach is not Reach.EVERYTHING:
            visible &= ~every["quarantined"] & ~every["logged"]
        if reach is Reach.TOLD:
            visible &= every["note"] & every["at_home"]
        if reach in (Reach.TOLD, Reach.CURRENT, Reach.FACTS, Reach.LAPSED):
            visible &= ~every["replaced"]
        if only_current := reach in (Reach.TOLD, Reach.CURRENT, Reach.FACTS):
            visible &= every["expires_at"] > now.timestamp()
        self._slots = np.flatnonzero(visible)
        self._positions = np.full(len(visible) + 1, _UNSEEN)
        self._positions[self._slots] = np.arange(len(self._slots))
        self._columns: dict[str, NDArray[Any]] = {}
        self._is_a_name: dict[str, bool] = {}
        self.has_meanings = index.model is not None
        self.size = len(self._slots)
        self.good_from = now.timestamp()
        self.good_until = every["expires_at"][self._slots].min(initial=np.inf) if only_current else np.inf
        self.people = index.people(caller.household, visible)

    def __getitem__(self, column: str) -> NDArray[Any]:
        if column not in self._columns:
            self._columns[column] = self._every[column][self._slots]
        return self._columns[column]

    @property
    def nbytes(self) -> int:
        """About the most that it comes to take, once everything in it has been worked out."""
        return len(self._positions) * _BYTES_A_SLOT + self.size * _BYTES_A_RECORD

    def ids(self, positions: Iterable[int]) -> list[str]:
        return [self._index.ids[self._slots[position]] for position in positions]

    def shows(self, record_id: str) -> bool:
        slot = self._index.slot_of(record_id)
        return slot is not None and slot < len(self._positions) and bool(self._positions[slot] >= 0)

    def positions_of(self, record_ids: Iterable[str]) -> dict[str, int]:
        """Of those that it shows."""
        return {each: int(self._positions[self._index.slot_of(each)]) for each in record_ids if self.shows(each)}

    def names(self) -> list[str]:
        """Every name in these records, each time that it is written."""
        written = sorted(self._index.names.copy().items())
        seen = (names for slot, names in written if slot < len(self._positions) and self._positions[slot] >= 0)
        return [name for names in seen for name in names]

    def occurrences(self, *keys: str) -> Positions:
        positions: Positions = self._positions.take(self._index.postings(*keys), mode="clip")
        return positions[positions >= 0]

    def having(self, keys: Iterable[str]) -> Mask:
        """The records with any of these terms."""
        mask = np.zeros(self.size, np.bool_)
        mask[self.occurrences(*keys)] = True
        return mask

    def having_phrase(self, phrases: Iterable[tuple[str, ...]]) -> Mask:
        """The records with all the terms of one of these phrases, in any order."""
        known = [phrase for phrase in phrases if phrase and all(map(self._index.knows, phrase))]
        mask = self.having(phrase[0] for phrase in known if len(phrase) == 1)
        for first, *others in (phrase for phrase in known if len(phrase) > 1):
            positions = self.occurrences(first)
            for other in others:
                positions = positions[self.having([other])[positions]]
            mask[positions] = True
        return mask

    def spoken_by(self, speakers: Iterable[str]) -> Mask:
        mask = np.zeros(self.size, np.bool_)
        for speaker in speakers:
            mask |= self["speaker"] == self._index.speakers.get(hash(speaker), -1)
        return mask

    def said_during(self, period: Period) -> Mask:
        said: Mask = (self["said_at"] >= period.start.timestamp()) & (self["said_at"] < period.end.timestamp())
        return said

    def falling_in(self, period: Period, repeats: tuple[Repeats, ...] = ALL_RHYTHMS) -> Mask:
        """The notes that speak of one of its days."""
        return self.having(keys_for(period, repeats))

    def follow_ups_of(self, speaker: str) -> Mask:
        """Their own and the whole household's. Another member's "I need to" is that member's."""
        theirs: Mask = self["to_do"] & (self.spoken_by([speaker, UNKNOWN_VOICE]) | ~self["of_speaker"])
        return theirs

    def might_concern(self, people: Iterable[Person]) -> Mask:
        """A quick, generous sift. Whether a record really is about them takes a reading of its words."""
        mask = np.zeros(self.size, np.bool_)
        for person in people:
            mask |= self.spoken_by(person.keys | person.perhaps) & (self["of_speaker"] | ~self["note"])
            mask |= self.having(key for word in person.words for key in (term(word), name_key(word)))
        return mask

    def similarities(self, vector: Vectors) -> Floats:
        return self._index.similarities(vector)[self._slots]

    def __contains__(self, word: object) -> bool:
        """Whether a word is somebody's name, going by the members and by what can be seen here."""
        word = str(word)
        if word in self.people.name_words:
            return True
        if not self._index.knows(name_key(word)):
            return False
        if word not in self._is_a_name:
            self._is_a_name[word] = self._is_used_as_a_name(word)
        return self._is_a_name[word]

    def _is_used_as_a_name(self, word: str) -> bool:
        as_name = len(self.occurrences(name_key(word)))
        if not vocabulary.lemmas(word):
            return as_name > 0
        return as_name > 0 and as_name >= NAME_SHARE * len(self.occurrences(term(word)))

    @cached_property
    def conversations(self) -> Positions:
        """Each record's conversation, numbered from zero. A note is a conversation of its own."""
        numbers = np.cumsum(np.bincount(self["conversation"]) > 0) - 1
        conversations: Positions = numbers[self["conversation"]]
        return conversations

    @cached_property
    def turns(self) -> Positions:
        """How many records each conversation has."""
        return np.bincount(self.conversations)

    @cached_property
    def usual_length(self) -> float:
        return max(float(self["length"].mean()), 1)

    @cached_property
    def substance(self) -> Floats:
        """Chatter has to earn its place. A note was worth telling, however short."""
        return np.where(self["note"], 0, np.log1p(self["length"]) - np.log(20))

    @cached_property
    def opens(self) -> Mask:
        """The first turn of each conversation that has more."""
        before, after = self.neighbours
        opens: Mask = (before == np.arange(self.size)) & (after != before)
        return opens

    @cached_property
    def answers_something(self) -> Mask:
        """The turns that follow a question, and the notes."""
        answers: Mask = self["asks"][self.neighbours[0]] | self["note"]
        return answers

    @cached_property
    def plain(self) -> Mask:
        """Notes, journal entries, and the turns of terse conversations, such as a family's own with its assistant."""
        mean_length = np.bincount(self.conversations, self["length"]) / self.turns
        plain: Mask = self["note"] | self["entry"] | (mean_length[self.conversations] <= _TERSE)
        return plain

    @cached_property
    def neighbours(self) -> tuple[Positions, Positions]:
        """The turn before and the turn after each record. Where there is none, the record itself."""
        order = np.argsort(self.conversations, kind="stable")
        together = np.diff(self.conversations[order]) == 0
        earlier, later = order[:-1][together], order[1:][together]
        before, after = np.arange(self.size), np.arange(self.size)
        before[later], after[earlier] = earlier, later
        return before, after


def best_of(scores: Floats, among: Mask, count: int) -> list[int]:
    """Of records that score alike, the newer comes first."""
    positions = np.flatnonzero(among)
    if len(positions) > count:
        positions = positions[scores[positions] >= np.partition(scores[positions], -count)[-count]]
    return [int(p) for p in positions[np.argsort(scores[positions], kind="stable")[::-1][:count]]]
