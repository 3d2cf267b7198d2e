"""Applying the ledger's entries to a database that is older than they are: a backup, a snapshot or a copied file."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hearthkeep.core.approvals.proposals import void_waiting
from hearthkeep.core.household.care import end_again
from hearthkeep.core.household.connections import revoke
from hearthkeep.core.household.household import Role, Standing
from hearthkeep.core.household.notices import notify_here
from hearthkeep.core.household.roster import household_ids, load_household, mark_as_gone
from hearthkeep.core.records.erasure import erase_again
from hearthkeep.core.records.imports import note_as_undone, undone_among
from hearthkeep.core.records.removal import erase_household
from hearthkeep.core.records.sharing import narrow_again
from hearthkeep.store.backups.replacing import begin_a_new_history
from hearthkeep.store.ledger import Entry, Gone
from hearthkeep.store.permissions import withdraw_again
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Feature, Restoring


@dataclass(frozen=True)
class Applied:
    """`narrowed` counts records, and `withdrawn` permissions by their names. `acted_on` has ids, by household."""

    narrowed: int
    withdrawn: Counter[str]
    acted_on: Mapping[str, frozenset[str]]


def catch_up_with_the_ledger(features: Sequence[Feature], entries: Sequence[Entry], tx: Transaction) -> None:
    """For a database that was put back by other means than a restore.

    A household that has approved and sent nothing since has nothing to repeat, so what waits for it goes on.
    """
    for household_id, acted_on in apply_entries(features, entries, tx).acted_on.items():
        resume(features, Restoring(load_household(household_id, tx), None, acted_on), tx)


def resume(features: Sequence[Feature], restoring: Restoring, tx: Transaction, *, ledger_complete: bool = True) -> int:
    """Stop what may have been done since, and tell the household. Gives the number of approvals that are now void."""
    household = restoring.household
    voided = void_waiting(household.id, tx)
    for feature in features:
        if feature.on_restore:
            feature.on_restore(restoring, tx)
    made_at = restoring.made_at and restoring.made_at.astimezone(household.zone)
    of = f" of {made_at.day} {made_at:%B at %H:%M}" if made_at else ""
    news = f"Hearthkeep was restored from a backup{of}. Anything saved since is missing."
    if restoring.acted_on or not ledger_complete:
        news += " Before you pay or order something again, check whether it went through."
    if not ledger_complete:
        news += " Anything forgotten since may be back."
    for member in household.members:
        if member.role is not Role.CHILD:
            notify_here(household.id, member, news, tx)
    return voided


def apply_entries(features: Sequence[Feature], entries: Sequence[Entry], tx: Transaction) -> Applied:
    """Of an audience or a permission, the last word counts. Nothing is widened, or given again."""
    present = set(household_ids(tx))
    for household_id in present.intersection(entry.household for entry in entries if entry.kind == "removed"):
        erase_household(household_id, tx)
        present.remove(household_id)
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
    return Applied(narrowed, withdrawn, {key: frozenset(ids["acted"]) for key, ids in gone.items() if ids["acted"]})


def _take_away(household_id: str, ids: Mapping[str, set[str]], tx: Transaction) -> None:
    for member in load_household(household_id, tx).by_id.values():
        if member.id in ids["left"] and member.standing is not Standing.GONE:
            mark_as_gone(household_id, member, tx)
    erase_again(household_id, ids["erased"], tx)
    note_as_undone(household_id, ids["undone"] - undone_among(ids["undone"], tx), tx)
    end_again(household_id, ids["ended"], tx)
    revoke(household_id, ids["revoked"], tx)
