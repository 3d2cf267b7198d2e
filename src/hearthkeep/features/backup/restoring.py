"""Restoring. The backup is made ready in a database of its own, and then takes the live one's place in one commit.

So a bad file loses nothing, and what was forgotten since never touches the live database.
"""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from hearthkeep.core.household.connections import revoked_ids
from hearthkeep.core.household.roster import household_ids, household_names, load_household
from hearthkeep.core.records.erasure import VACUUM_JOB, erase_what_nobody_can_see
from hearthkeep.core.records.reading import count_stored
from hearthkeep.core.search.meanings import NO_MODEL
from hearthkeep.errors import Invalid
from hearthkeep.settings import Settings
from hearthkeep.store.backups.cipher import DAMAGED
from hearthkeep.store.backups.reading import WRONG_VALUES, unpack
from hearthkeep.store.backups.replacing import keep_what_outlasts, replace_all
from hearthkeep.store.backups.shelf import WORKBENCH, Shelf
from hearthkeep.store.backups.writing import Backup, write_backup
from hearthkeep.store.clock import Clock
from hearthkeep.store.database import SQLITE_FILE, Database
from hearthkeep.store.jobs import schedule
from hearthkeep.store.ledger import BackedUp, Entry, add_entries, entries_in, lacking, lines_after
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.applying import apply_entries, resume
from hearthkeep.surface.feature import Restoring
from hearthkeep.surface.home import Home


@dataclass(frozen=True)
class Unpacked:
    """A backup that has been read to its end and found good."""

    backup: Backup
    folder: Path
    households: list[str]
    records: int
    revoked: int
    passphrase: str | None


@dataclass(frozen=True)
class Restored:
    """`replaced` is a backup of what was there, if anything was. `withdrawn` counts permissions by their names."""

    households: list[str]
    records: int
    ledger_complete: bool
    erased: int
    revoked: int
    narrowed: int
    withdrawn: Counter[str]
    approvals_voided: int
    replaced: Path | None


@contextmanager
def unpacked(path: Path, passphrase: Callable[[], str], settings: Settings, clock: Clock) -> Iterator[Unpacked]:
    settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
    given: list[str] = []

    def ask() -> str:
        given.append(passphrase())
        return given[0]

    with TemporaryDirectory(prefix=WORKBENCH, dir=settings.home) as folder:
        with closing(Database(Path(folder), None, clock)) as database:
            backup = unpack(path, ask, database)
            with database.read() as tx:
                try:
                    names = sorted(load_household(each, tx).name for each in household_ids(tx))
                except WRONG_VALUES:
                    raise Invalid(DAMAGED) from None
                ready = Unpacked(backup, Path(folder), names, *_counts(tx), next(iter(given), None))
        yield ready


def restore(home: Home, ready: Unpacked) -> Restored:
    """Every writer waits meanwhile, so that nothing can be forgotten between the reading of the ledger and the swap."""
    home.keep_the_ledger()
    with home.database.write_alone() as live, _staged(home, ready.folder) as staged, staged.database.write(None) as tx:
        complete = any(ready.backup.id in each.ids for each in _ledger_of(live) if each.kind == "backup")
        # Its notes of backups stay behind: they would claim that this ledger had been kept ever since.
        add_entries(lacking((each for each in _ledger_of(tx) if each.kind != "backup"), live), live)
        keep_what_outlasts(live, tx)
        applied = apply_entries(home.features, lacking(_ledger_of(live), tx), tx)
        voided = 0
        for household in [load_household(each, tx) for each in household_ids(tx)]:
            erase_what_nobody_can_see(household, tx)
            restoring = Restoring(household, ready.backup.made_at, applied.acted_on.get(household.id, frozenset()))
            voided += resume(home.features, restoring, tx, ledger_complete=complete)
            # Replacing moves rows about, which can leave copies of the old ones in the file.
            schedule(household.id, VACUUM_JOB, tx)
        names, (records, revoked) = sorted(household_names(tx)), _counts(tx)
        replaced = _keep_a_copy(home, ready.passphrase, live)
        replace_all(live, tx)
    home.keep_the_ledger()
    home.run_due_jobs(VACUUM_JOB)
    erased, revoked = ready.records - records, max(revoked - ready.revoked, 0)
    return Restored(names, records, complete, erased, revoked, applied.narrowed, applied.withdrawn, voided, replaced)


def is_damaged(settings: Settings) -> bool:
    """Whether the home's SQLite file is beyond opening, which is when a backup is needed most."""
    if settings.database_url or not (file := settings.home / SQLITE_FILE).exists():
        return False
    try:
        with closing(sqlite3.connect(file)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorname.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return True
        raise


def set_damaged_aside(settings: Settings, clock: Clock) -> Path:
    aside = Shelf(settings).place_for("damaged", clock())
    for file in list(settings.home.glob(f"{SQLITE_FILE}*")):
        file.rename(f"{aside}{file.name.removeprefix(SQLITE_FILE)}")
    return aside


def _counts(tx: Transaction) -> tuple[int, int]:
    return count_stored(tx), sum(len(revoked_ids(each, tx)) for each in household_ids(tx))


def _ledger_of(tx: Transaction) -> Iterator[Entry]:
    return entries_in(lines_after(0, tx))


def _staged(home: Home, folder: Path) -> Home:
    """It has no model, and no backups of its own."""
    return Home(
        Settings.model_construct(home=folder, embedding_model=NO_MODEL), home.features, clock=home.database.clock
    )


def _keep_a_copy(home: Home, passphrase: str | None, live: Transaction) -> Path | None:
    if not household_ids(live):
        return None
    path, backup_id = home.shelf.place_for("before-restore", live.now), new_id()
    live.announce(BackedUp(backup_id))
    write_backup(backup_id, path, home.shelf.passphrase or passphrase, live)
    return path
