"""One household's records, in memory, laid out for search. It is never written to disk."""

from array import array
from collections.abc import Hashable, Iterable
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.follow_ups import is_follow_up
from hearthkeep.core.records.occasions import in_writing, occasions_of
from hearthkeep.core.records.record import ENTRY, FACT, LOGGED, NOTE, SUMMARY, TURN, Origin, Record
from hearthkeep.core.search.days import keys_of
from hearthkeep.core.search.meanings import Vectors
from hearthkeep.core.search.people import Introduction, People, introductions, merged_names, names_in, speaker_of
from hearthkeep.core.search.vectors import Floats, VectorTable
from hearthkeep.language.caches import holding_words
from hearthkeep.language.mentions import EVERYONE, SPEAKER, Part, Reading, read
from hearthkeep.language.questions import is_timed
from hearthkeep.language.words import fold, is_unspaced, split_words, terms

K = TypeVar("K", bound=Hashable)

_COLUMNS: dict[str, type] = {
    **dict.fromkeys(("audience", "speaker", "conversation", "length"), np.int32),
    **dict.fromkeys(("said_at", "expires_at"), np.float64),
    **dict.fromkeys(("stored", "replaced", "quarantined", "embedded", "note", "entry", "at_home"), np.bool_),
    **dict.fromkeys(("of_speaker", "of_someone", "asks", "timed", "to_do", "closed", "fact", "logged"), np.bool_),
}
_PEOPLE_KEPT = 7
_BYTES_A_RECORD = 240
_BYTES_A_TERM = 185
_BYTES_A_POSTING = 5
_BYTES_A_NAME = 50
_BYTES_A_NOTE = 60
_BYTES_AN_INTRODUCTION = 200


def name_key(word: str) -> str:
    return f"name:{word}"


def tag_key(tag: str) -> str:
    return f"tag:{fold(tag)}"


class Codes(dict[K, int], Generic[K]):
    """Small numbers for values that many records share, so that NumPy can compare them."""

    def __missing__(self, value: K) -> int:
        self[value] = len(self)
        return self[value]


class Index:
    """A record keeps its slot for good, and arrays only grow, so a view made earlier stays usable."""

    def __init__(self, model: str | None) -> None:
        self.model = model
        self.seen_change = 0
        self.ids: list[str] = []
        self.columns: dict[str, NDArray[Any]] = {name: np.zeros(64, kind) for name, kind in _COLUMNS.items()}
        self.audiences: Codes[Audience] = Codes()
        self.speakers: Codes[int] = Codes()
        self.names: dict[int, tuple[str, ...]] = {}
        self.occasions: dict[str, str] = {}
        self._introductions: dict[int, list[Introduction]] = {}
        self._people: dict[object, People] = {}
        self._conversations: Codes[int] = Codes()
        self._slots: dict[str, int] = {}
        self._about: dict[int, tuple[str, ...]] = {}
        self._postings: dict[str, array[int]] = {}
        self._bytes_by_length = 0
        self._vectors = VectorTable()

    def put(self, record: Record, household: Household) -> None:
        """Add a record, or note what has changed about it. Its words never change."""
        if record.kind == SUMMARY:
            return
        if (slot := self._slots.get(record.id)) is None:
            self._describe(slot := self._new_slot(record.id), record, household)
        elif self._about.get(slot, ()) != record.about:
            self._undescribe([slot])
            self._describe(slot, record, household)
        self._set(
            slot,
            audience=self.audiences[record.audience],
            replaced=record.replaced_by is not None,
            quarantined=record.quarantined_at is not None,
            closed=record.closed_at is not None,
            expires_at=record.expires_at.timestamp() if record.expires_at else np.inf,
        )

    def put_vectors(self, record_id: str, vectors: Vectors) -> None:
        slot = self._slots.get(record_id)
        if slot is not None and not self.columns["embedded"][slot]:
            self._vectors.add(slot, vectors)
            self._set(slot, embedded=True)

    def pack(self) -> None:
        """Give up the room that was made while it loaded."""
        self._vectors.pack()

    def remove(self, record_ids: Iterable[str]) -> None:
        """Drop these records, and every term that only they had."""
        if slots := [self._slots.pop(record_id) for record_id in set(record_ids) if record_id in self._slots]:
            self._undescribe(slots)
            self._vectors.wipe(np.array(slots, np.int32))

    def slot_of(self, record_id: str) -> int | None:
        return self._slots.get(record_id)

    def knows(self, key: str) -> bool:
        return key in self._postings

    def postings(self, *keys: str) -> NDArray[np.int32]:
        """The slot of each occurrence of these terms, names or tags."""
        return np.frombuffer(b"".join([found.tobytes() for found in map(self._postings.get, keys) if found]), np.int32)

    def columns_so_far(self) -> dict[str, NDArray[Any]]:
        """Copies, which later changes leave as they are."""
        return {name: column[: len(self.ids)].copy() for name, column in self.columns.items()}

    def people(self, household: Household, visible: NDArray[np.bool_]) -> People:
        """Who is who, going by these slots. Most writes introduce nobody, so the last few answers are kept."""
        slots = np.fromiter(self._introductions, np.int32, len(self._introductions))
        slots = slots[visible[slots]]
        key = household.roster_version, slots.tobytes()
        if key not in self._people:
            stated = [each for slot in slots.tolist() for each in self._introductions[slot]]
            self._people = dict([*self._people.items()][-_PEOPLE_KEPT:]) | {key: People(household, stated)}
        return self._people[key]

    @property
    def nbytes(self) -> int:
        """An estimate: the arrays as they are, and the rest by how many records and terms there are, and how long."""
        arrays = self._vectors.nbytes + sum(column.nbytes for column in self.columns.values())
        words = len(self._postings) * _BYTES_A_TERM + self._bytes_by_length
        return arrays + words + len(self.ids) * _BYTES_A_RECORD

    def similarities(self, vector: Vectors) -> Floats:
        return self._vectors.best_cosines(vector, len(self.ids))

    def _new_slot(self, record_id: str) -> int:
        slot = len(self.ids)
        if slot == len(self.columns["stored"]):
            self.columns = {name: np.pad(column, (0, slot)) for name, column in self.columns.items()}
        self.ids.append(record_id)
        return slot

    def _describe(self, slot: int, record: Record, household: Household) -> None:
        reading = read(record.text)
        said = terms(reading.words)
        keys = [*said, *_other_keys(record, reading)]
        if record.kind in (NOTE, FACT):
            occasions = occasions_of(record, household)
            keys += {key for when in occasions for key in keys_of(when, record.source.said_at)}
            self.occasions[record.id] = written = in_writing(occasions)
            self._bytes_by_length += len(written) + _BYTES_A_NOTE
        for key in keys:
            if (postings := self._postings.get(key)) is None:
                postings = self._postings[key] = array("i")
            postings.append(slot)
        self._bytes_by_length += len(keys) * _BYTES_A_POSTING
        speaker, at_home = speaker_of(record, household), record.origin.is_a_voice_at_home
        if at_home and (stated := merged_names(record) or introductions(reading, speaker)):
            self._introductions[slot] = stated
            self._bytes_by_length += len(stated) * _BYTES_AN_INTRODUCTION
        if names := names_in(record, reading):
            self.names[slot] = names
            self._bytes_by_length += len(names) * _BYTES_A_NAME
        day = record.source.said_at.astimezone(household.zone).date()
        conversation = record.id if record.kind != TURN else (record.author_id, record.conversation, day)
        subjects = [mention for mention in reading.mentions if mention.part is Part.SUBJECT]
        self._set(
            slot,
            stored=True,
            # Hashed, so that these tables need no cleaning when a record is erased.
            speaker=self.speakers[hash(speaker)],
            conversation=self._conversations[hash(conversation)],
            length=len(said),
            said_at=record.source.said_at.timestamp(),
            note=record.kind not in (TURN, ENTRY),
            entry=record.kind == ENTRY,
            logged=record.kind in LOGGED,
            fact=record.kind == FACT,
            at_home=at_home,
            of_speaker=any(SPEAKER in (mention.name, mention.owner) for mention in reading.mentions),
            of_someone=bool(subjects or record.about),
            asks="?" in record.text,
            timed=is_timed(reading),
            to_do=is_follow_up(record, reading),
        )
        self._slots[record.id] = slot
        if record.about:
            self._about[slot] = record.about

    def _undescribe(self, slots: list[int]) -> None:
        self._people = {}
        for slot in slots:
            self._set(slot, stored=False)
            self.occasions.pop(self.ids[slot], None)
            for by_slot in (self._introductions, self.names, self._about):
                by_slot.pop(slot, None)
        # Going through every posting is quick, and spares each record a list of its own terms.
        keys = list(self._postings)
        ends = np.cumsum([len(each) for each in self._postings.values()])
        theirs = np.flatnonzero(np.isin(self.postings(*keys), slots))
        for key in {keys[n] for n in np.searchsorted(ends, theirs, side="right")}:
            left = self.postings(key)
            left = left[~np.isin(left, slots)]
            if len(left):
                self._postings[key] = array("i", left.tobytes())
            else:
                del self._postings[key]

    def _set(self, slot: int, **values: float) -> None:
        for name, value in values.items():
            self.columns[name][slot] = value


def _other_keys(record: Record, reading: Reading) -> list[str]:
    labels, names = _labels(record.about, record.tags, record.source.speaker_name, record.origin)
    names = names.union(*[f"{mention.name} {mention.owner}".split() for mention in reading.mentions])
    # Bigrams alone would not find a word of one character.
    unspaced = [] if record.text.isascii() else [word.text for word in reading.words if is_unspaced(word.text)]
    return [*labels, *map(name_key, names - {SPEAKER, EVERYONE}), *"".join(unspaced)]


@holding_words(1000)
def _labels(
    about: tuple[str, ...], tags: tuple[str, ...], speaker: str | None, origin: Origin
) -> tuple[list[str], frozenset[str]]:
    """The keys and the names that a record has besides those of its text. Most records have the same as many others."""
    keys = [*terms(split_words(" ".join([*about, *tags, speaker or ""]))), *map(tag_key, tags)]
    names = [*about, speaker] if speaker and origin.is_a_voice_at_home else about
    return keys, frozenset(fold(" ".join(names)).split())
