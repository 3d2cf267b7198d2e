"""A data folder's copy of the ledger, which is what is left of it when the database is put back to an earlier day.

It holds only what was committed, in the same order. So its last line says whether the database has all the rest.
"""

import logging
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO, get_args

from filelock import FileLock
from sqlalchemy import select

from hearthkeep.errors import Outage
from hearthkeep.store.database import Database
from hearthkeep.store.engine import BUSY_SECONDS
from hearthkeep.store.ledger import (
    Acting,
    BackedUp,
    Entered,
    Entry,
    add_entries,
    entries_for,
    entries_in,
    lacking,
    lines_after,
    read_line,
)
from hearthkeep.store.outages import outage_behind
from hearthkeep.store.private_files import written_privately
from hearthkeep.store.schema import ledger
from hearthkeep.store.transaction import Transaction, batches

Apply = Callable[[Sequence[Entry], Transaction], object]

_A_BLOCK = 4096

log = logging.getLogger(__name__)


class LedgerFile:
    def __init__(self, folder: Path, database: Database) -> None:
        self.path, self._database = folder / "ledger.txt", database
        # Servers may share the folder over a network, where appending is not atomic.
        self._lock = FileLock(folder / "ledger.txt.lock", timeout=BUSY_SECONDS, mode=0o600)
        self._room = folder / "ledger.txt.room"
        self._is_behind = False
        database.listen(Acting, self._refuse_if_put_back)
        for kind in get_args(Entered):
            database.listen(kind, self._note)

    def reconcile(self, apply: Apply) -> None:
        """Copy what any server has entered. If it is the database that is behind, enter and apply what it lacks."""
        if self._extend():
            return
        with self._lock:
            with self._database.write_alone() as tx, self.path.open("rb") as file:
                if missed := lacking(entries_in(file), tx):
                    add_entries(missed, tx)
                    apply(missed, tx)
            if missed:
                log.warning("The database lacked %d of the ledger's entries, which have been applied.", len(missed))
            with self._database.read() as tx, written_privately(self.path) as anew:
                anew.writelines(_packed(lines_after(0, tx)))
        self._database.scrub()

    def _refuse_if_put_back(self, acting: Acting, tx: Transaction) -> None:
        """A job may meet a restored snapshot a moment before `reconcile` does."""
        try:
            last = self._last()
        except OSError:
            if acting.urgent:
                return
            raise
        if last and lacking([last[1]], tx):
            raise Outage("My database has just been put back to an earlier time. Try again shortly.")

    def _note(self, event: Entered, tx: Transaction) -> None:
        if entries := entries_for(event):
            tx.before_commit(partial(add_entries, entries, tx))
            cannot_wait = isinstance(event, BackedUp) or (isinstance(event, Acting) and event.urgent)
            # Nor may the applying of this file's own entries wait for room here.
            if not (cannot_wait or self._lock.is_locked):
                tx.before_commit(partial(self._hold_room, entries))
                tx.after_commit(self._free_room)
            tx.after_commit(self._copy_what_was_entered)

    def _copy_what_was_entered(self) -> None:
        try:
            self._extend()
        except OSError as error:
            self._fall_behind(error)

    def _fall_behind(self, error: OSError) -> None:
        """What was done is done, and the database has the entry until this file can take it."""
        if not self._is_behind:
            log.warning("%s could not be added to, and will be tried again: %s", self.path, error)
        self._is_behind = True

    def _hold_room(self, entries: Sequence[Entry]) -> None:
        """So that a full disk refuses the write, rather than leave out of this file what was acknowledged."""
        try:
            with _appending(self._room) as room:
                room.write(bytes(sum(len(each.line(2**63)) for each in entries) + (0 if room.tell() else _A_BLOCK)))
        except OSError as error:
            self._free_room()
            if outage_behind(error):
                raise

    def _free_room(self) -> None:
        with suppress(OSError):
            self._room.unlink()

    def _extend(self) -> bool:
        """False if the file does not end as the database's ledger once did."""
        last = self._last()
        with self._database.read() as tx:
            has_more = _goes_on_from(last, tx)
        if has_more is None:
            return False
        if has_more:
            try:
                self._append()
                self._is_behind = False
            except OSError as error:
                self._fall_behind(error)
        return True

    def _append(self) -> None:
        with self._lock, _appending(self.path) as file:
            last = self._last()
            file.seek(max(file.tell() - 1, 0))
            if file.read(1) not in (b"", b"\n"):
                file.write(b"\n")
            with self._database.read() as tx:
                if _goes_on_from(last, tx):
                    file.writelines(_packed(lines_after(last[0] if last else 0, tx)))
            file.flush()
            os.fsync(file.fileno())

    def _last(self) -> tuple[int, Entry] | None:
        """It reads back from the end no further than it must."""
        if not self.path.exists():
            return None
        with self.path.open("rb") as file:
            size, reach = file.seek(0, os.SEEK_END), 2**10
            while True:
                file.seek(max(size - reach, 0))
                if (found := next(filter(None, map(read_line, reversed(file.readlines()))), None)) or reach >= size:
                    return found
                reach *= 16


def _goes_on_from(last: tuple[int, Entry] | None, tx: Transaction) -> bool | None:
    """Whether the database has entries after this one. None if it does not have this one, in this place."""
    onwards = select(ledger.c.id).where(ledger.c.number >= (last[0] if last else 0)).order_by(ledger.c.number)
    ids = tx.execute(onwards.limit(2)).scalars().all()
    return None if last and last[1].id not in ids[:1] else len(ids) > bool(last)


def _appending(path: Path) -> BinaryIO:
    return open(path, "a+b", opener=partial(os.open, mode=0o600))


def _packed(lines: Iterable[str]) -> Iterable[bytes]:
    return ("".join(f"{line}\n" for line in batch).encode() for batch in batches(lines))
