"""Applying the ledger's entries to a database that is older than they are: a backup, a snapshot or a copied file."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hearthkeep.core.household.care import end_again
from hearthkeep.core.household.connections import revoke
from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.roster import household_ids, load_household, mark_as_gone
from hearthkeep.core.records.erasure import erase_again
from hearthkeep.core.records.imports import note_as_undone, undone_among
from hearthkeep.core.records.sharing import narrow_again
from hearthkeep.store.backups.replacing import begin_a_new_history
from hearthkeep.store.ledger import Entry, Gone
from hearthkeep.store.permissions import withdraw_again
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Feature


@dataclass(frozen=True)
class Applied:
    """`narrowed` counts records, and `withdrawn` permissions by their names."""

    narrowed: int
    withdrawn: Counter[str]


def apply_entries(features: Sequence[Feature], entries: Sequence[Entry], tx: Transaction) -> Applied:
    """Of an audience or a permission, the last word counts. Nothing is widened, or given again."""
    present = set(household_ids(tx))
    gone: defaultdict[str, defaultdict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    audiences: defaultdict[str, dict[str, str]] = defaultdict(dict)
    taken_back: set[str] = set()
    for entry in entries:
        if entry.kind == "withdrawn":
            taken_back.update(entry.ids)
        elif entry.kind == "given":
            taken_back.difference_update(entry.ids)
        elif entry.household in present and entry.audience is not None:
            audiences[entry.household] |= dict.fromkeys(entry.ids, entry.audience)
        elif entry.household in present:
            gone[entry.household][entry.kind].update(entry.ids)

    for household_id, ids in gone.items():
        _take_away(household_id, ids, tx)
        for feature in features if ids["retracted"] else ():
            if feature.on_retracted_again:
                feature.on_retracted_again(Gone("retracted", household_id, ids["retracted"]), tx)
    withdrawn = withdraw_again(taken_back, tx.now, tx.connection)
    begin_a_new_history(tx)
    narrowed = sum(narrow_again(load_household(key, tx), latest, tx) for key, latest in audiences.items())
    return Applied(narrowed, withdrawn)


def _take_away(household_id: str, ids: Mapping[str, set[str]], tx: Transaction) -> None:
    for member in load_household(household_id, tx).by_id.values():
        if member.id in ids["left"] and member.standing is not Standing.GONE:
            mark_as_gone(household_id, member, tx)
    erase_again(household_id, ids["erased"], tx)
    note_as_undone(household_id, ids["undone"] - undone_among(ids["undone"], tx), tx)
    end_again(household_id, ids["ended"], tx)
    revoke(household_id, ids["revoked"], tx)
