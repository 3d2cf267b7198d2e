"""Which earlier notes a new statement repeats, replaces or seems to disagree with."""

from dataclasses import dataclass

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.writing import Draft
from hearthkeep.core.search.indexes import Indexes
from hearthkeep.core.search.view import best_of
from hearthkeep.language.change.verdicts import Bearing
from hearthkeep.language.words import as_heard, split_words, terms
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
    return [Revision(n, Bearing.SAME, "the same words") for n in notes if as_heard(n.text) == as_heard(draft.text)]
