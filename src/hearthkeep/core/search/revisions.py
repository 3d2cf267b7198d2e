"""Which earlier notes a new statement repeats, replaces or seems to disagree with."""

from collections.abc import Sequence
from dataclasses import dataclass

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.writing import Draft
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.people import Person, speaker_of, speaking
from hearthkeep.core.search.view import View, best_of
from hearthkeep.language.change.claims import Claim, claims_in
from hearthkeep.language.change.judging import compare
from hearthkeep.language.change.verdicts import Bearing
from hearthkeep.language.words import split_words, terms
from hearthkeep.store.transaction import Transaction

__all__ = ["Bearing", "Revision", "revisions_by"]


@dataclass(frozen=True)
class Revision:
    """`reason` is a fixed phrase, and never holds a record's words."""

    earlier: Record
    bearing: Bearing
    reason: str


def revisions_by(caller: Caller, draft: Draft, indexes: Indexes, tx: Transaction) -> list[Revision]:
    """The current notes that the caller can see and that the draft bears on, best first."""
    view = indexes.view(caller, tx)
    shared = sum((view.having([each]) for each in set(terms(split_words(draft.text)))), view["note"] * 0.0)
    notes = visible_by_id(caller, view.ids(best_of(shared, view["note"], 8)), tx)
    cast = _Cast(view)
    later = cast.read(draft.text, speaking(caller), draft.about)
    found = [(n, compare(cast.read(n.text, speaker_of(n, caller.household), n.about), later)) for n in notes]
    return [Revision(note, verdict.bearing, verdict.reason) for note, verdict in found if verdict]


class _Cast:
    def __init__(self, view: View) -> None:
        self._view = view
        self._met: dict[str, Person] = {}

    def read(self, text: str, speaker: str, about: Sequence[str]) -> list[Claim]:
        people = self._view.people
        keys = [self._key(people.named(name, speaker)) for name in about]
        return claims_in(text, self._view, lambda mention: self._key(people.person(mention, speaker)), keys)

    def _key(self, person: Person) -> str:
        key = next((key for key, met in self._met.items() if met & person), None)
        key = key or min(person.keys, key=lambda key: ("/" in key, key))
        self._met.setdefault(key, person)
        return key
