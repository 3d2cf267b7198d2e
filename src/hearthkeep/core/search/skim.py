"""A stand-in for an index, made for one question of one caller in a fraction of the time.

It has a slot for every record that the caller may see and for no other, so its statistics are the view's. Terms come
from a scan, and cosines from pgvector. What takes a reading of a sentence (whom it is about, whom it introduces, its
days) is guessed or left out, until that record is read.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from datetime import UTC, datetime, timedelta, tzinfo
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Text, case, cast, func, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id, visible_to
from hearthkeep.core.records.record import SUMMARY, TURN, Origin
from hearthkeep.core.records.tables import record_words, records
from hearthkeep.core.search.index import Index
from hearthkeep.core.search.indexes import EMBEDDED_ON_THE_SPOT
from hearthkeep.core.search.meanings import Vectors
from hearthkeep.core.search.pgvector import visible_cosines
from hearthkeep.core.search.scan import Hint, Places, Scan
from hearthkeep.core.search.vectors import Floats
from hearthkeep.core.search.view import Mask, Positions, View
from hearthkeep.store.transaction import Transaction

_MOST_READ = 300
_QUARTER_HOUR = 900
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_r, _w = records.c, record_words.c
# Records that agree in these agree in the columns below, so one of them is read for all.
_SOURCE = _r.kind, _r.origin, _r.author_id, _r.speaker_id, case((_r.origin != Origin.OUTSIDE.value, _w.speaker_name))
_BY_SOURCE = ("speaker", "note", "entry", "logged", "fact", "at_home")
_FLAGS = {
    "replaced": _r.replaced_by.is_not(None),
    "quarantined": _r.quarantined_at.is_not(None),
    "closed": _r.closed_at.is_not(None),
    "asks": func.strpos(_w.text, "?") > 0,
    "of_someone": _w.about.is_not(None),
}
_OUTLINES = (
    select(
        _r.id,
        _w.text,
        func.concat_ws(" ", cast(_w.about, Text), cast(_w.tags, Text), _w.speaker_name),
        func.concat(*(part for column in _SOURCE for part in (column, "/"))),
        case((_r.kind == TURN, func.concat(_r.author_id, "/", _w.conversation)), else_=_r.id),
        func.date_part("epoch", _r.said_at),
        func.coalesce(func.date_part("epoch", func.least(_r.expires_at, _r.sources_end_at)), float("inf")),
        *_FLAGS.values(),
    )
    .join_from(records, record_words, _w.record_id == _r.id)
    .where(_r.kind != SUMMARY)
    .order_by(_r.number)
)


class NeedsIndex(Exception):
    """A skim cannot settle this question."""


class Skim(Index):
    def __init__(self, caller: Caller, model: str | None, schema: str, tx: Transaction) -> None:
        super().__init__(model)
        self._caller, self._schema, self._tx = caller, schema, tx
        self._cosines: dict[bytes, Floats] = {}
        rows = tx.execute(_OUTLINES.where(visible_to(caller))).all()
        if not rows:
            raise NeedsIndex
        ids, texts, labels, sources, talks, said_at, expires_at, *flags = zip(*rows, strict=True)
        self.ids, self._slots = list(ids), dict(zip(ids, range(len(ids)), strict=True))
        self.unread = np.ones(len(ids), np.bool_)

        # Labels are searched as a record's words are, and add nothing to its length.
        labelled = [slot for slot, label in enumerate(labels) if label]
        self.scan = Scan([*texts, *(labels[slot] for slot in labelled)])
        self._owners = np.array([*range(len(ids)), *labelled], np.int32)[self.scan.texts]
        said = self.scan.texts < len(ids)
        known: dict[str, Any] = dict(zip(_FLAGS, map(np.array, flags), strict=True))
        # A note that is wrongly taken to be about someone is never read, so "I think" and "my mother" do not count.
        subjects = self.scan.hinting(Hint.SPEAKER_AS_SUBJECT) & said
        subjects &= ~self.scan.beside(subjects, self.scan.hinting(Hint.RELATION | Hint.REPORTING), 3)
        known["of_someone"] |= self.holding(subjects)
        known |= {
            "stored": True,
            "said_at": said_at,
            "expires_at": expires_at,
            "conversation": _conversations(talks, said_at, caller.household.zone),
            "length": np.bincount(self._owners, self.scan.lengths * said, len(ids)),
            "of_speaker": self.holding(self.scan.hinting(Hint.SPEAKER) & said),
            "timed": self.holding(self.scan.hinting(Hint.TIMED) & said),
        }
        self.columns = {name: np.full(len(ids), known.get(name, 0), was.dtype) for name, was in self.columns.items()}

        source = _numbered(sources)
        firsts = np.unique(source, return_index=True)[1]
        self.read(firsts)
        for name in _BY_SOURCE:
            self.columns[name] = self.columns[name][firsts][source]

    @property
    def count_read(self) -> int:
        return int(np.count_nonzero(~self.unread))

    def holding(self, places: Places | Positions) -> Mask:
        """The slots in which these words of the scan stand."""
        mask = np.zeros(len(self.ids), np.bool_)
        mask[self._owners[places]] = True
        return mask

    def slots_of(self, view: View, positions: Iterable[int], among: Mask) -> list[int]:
        return [slot for slot in map(self._slots.__getitem__, view.ids(positions)) if among[slot]]

    def read(self, slots: Iterable[int]) -> bool:
        """Describe these as an index does. False if all had been."""
        new = {int(slot) for slot in slots if self.unread[slot]}
        if not new:
            return False
        if len(new) + self.count_read > _MOST_READ:
            raise NeedsIndex
        conversations = self.columns["conversation"].copy()
        for record in visible_by_id(self._caller, [self.ids[slot] for slot in sorted(new)], self._tx):
            self._describe(self._slots[record.id], record, self._caller.household)
            # SQL admitted every slot, so the first audience that is met can stand for all.
            self.audiences.setdefault(record.audience, len(self.audiences))
        self.columns["conversation"] = conversations
        self._introductions = dict(sorted(self._introductions.items()))
        self.unread[list(new)] = False
        return True

    def knows(self, key: str) -> bool:
        return self.scan.knows(key) or super().knows(key)

    def postings(self, *keys: str) -> NDArray[np.int32]:
        scanned = self._owners[self.scan.places_of(keys)]
        return np.concatenate([super().postings(*keys), scanned[self.unread[scanned]]])

    def similarities(self, vector: Vectors) -> Floats:
        if vector.tobytes() not in self._cosines:
            found = visible_cosines(self._caller, self.model or "", vector, self._schema, self._tx)
            # An index would embed these for itself.
            if not found.keys() >= set(self.ids[-EMBEDDED_ON_THE_SPOT:]):
                raise NeedsIndex
            self._cosines[vector.tobytes()] = np.nan_to_num([found.get(each, 0.0) for each in self.ids])
        return self._cosines[vector.tobytes()]


def _conversations(talks: Sequence[str], said_at: Sequence[float], zone: tzinfo) -> Positions:
    """One ends with the household's day, which begins on a quarter of an hour in every zone."""
    quarters, which = np.unique(np.array(said_at) // _QUARTER_HOUR * _QUARTER_HOUR, return_inverse=True)
    days = np.array([(_EPOCH + timedelta(seconds=each)).astimezone(zone).toordinal() for each in quarters.tolist()])
    return _numbered(zip(talks, days[which].tolist(), strict=True))


def _numbered(values: Iterable[Hashable]) -> Positions:
    numbers: defaultdict[Hashable, int] = defaultdict(count().__next__)
    return np.fromiter(map(numbers.__getitem__, values), np.intp)
