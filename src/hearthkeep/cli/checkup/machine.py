"""The machine: room on its disk, who can read the files, and its clock."""

import os
import shlex
import shutil
import stat
from collections.abc import Iterator
from datetime import datetime, timedelta
from pathlib import Path

from sqlalchemy import func, select

from hearthkeep.core.records.tables import records
from hearthkeep.store.database import SQLITE_FILE
from hearthkeep.surface.checks import Finding
from hearthkeep.surface.home import Home

_MB = 10**6
_ALL_BUT_FULL = 20 * _MB
_COMFORTABLE = 500 * _MB
# Leases, confirmations and Amazon's signatures all last a few minutes.
_CLOCKS_MAY_DIFFER = timedelta(seconds=30)
_SET_THE_CLOCK = "Have the clock set from the network, as with: timedatectl set-ntp true"


def look_at_the_disk(home: Home) -> Iterator[Finding]:
    file = home.database.file
    yield room(shutil.disk_usage(home.settings.home).free, file.stat().st_size if file else 0)


def room(free: int, database_bytes: int) -> Finding:
    """SQLite is rewritten after an erasure, and unpacked for a restore. Each takes twice its size."""
    wanted, has = _COMFORTABLE + 2 * database_bytes, f"The data folder's disk has {free // _MB:,} MB free"
    if free >= wanted:
        return Finding("disk", "ok", f"{has}.")
    advice = f"Keep {wanted // _MB:,} MB free, for erasing, importing and restoring."
    return Finding("disk", "problem" if free < _ALL_BUT_FULL else "warning", f"{has}. {advice}")


def own_files(folder: Path) -> list[Path]:
    """The database and the ledger, with their logs and locks."""
    return sorted(path for name in (SQLITE_FILE, "ledger.txt") for path in folder.glob(f"{name}*"))


def look_at_permissions(home: Home) -> Iterator[Finding]:
    """Windows keeps its permissions elsewhere."""
    if os.name != "posix":
        return
    held = [*own_files(home.settings.home), *(copy.path for copy in home.shelf.copies())]
    if open_to_others := [path for path in held if _others_can_read(path)]:
        advice = f"Close it: chmod -R go= {shlex.quote(str(open_to_others[0].parent))}"
        yield Finding("permissions", "warning", f"Other users of this machine can read {open_to_others[0]}. {advice}")
    else:
        yield Finding("permissions", "ok", "Only their owner can read Hearthkeep's files.")


def _others_can_read(path: Path) -> bool:
    file, folder = path.stat().st_mode, path.parent.stat().st_mode
    return bool((file & stat.S_IRGRP and folder & stat.S_IXGRP) or (file & stat.S_IROTH and folder & stat.S_IXOTH))


def look_at_the_clock(home: Home) -> Iterator[Finding]:
    """It asks no time server. It goes by what is stored, and by PostgreSQL's clock."""
    with home.database.read() as tx:
        newest: datetime | None = tx.execute(select(func.max(records.c.received_at))).scalar()
        theirs: datetime | None = None if home.database.file else tx.execute(select(func.clock_timestamp())).scalar()
    now = home.database.clock()
    says = f"The clock says {now:%Y-%m-%d %H:%M} UTC"
    if theirs and abs(theirs - now) > _CLOCKS_MAY_DIFFER:
        apart = f"{abs(theirs - now).total_seconds():,.0f} seconds from PostgreSQL's"
        yield Finding("clock", "warning", f"{says}, which is {apart}. {_SET_THE_CLOCK}")
    elif newest and newest - now > _CLOCKS_MAY_DIFFER:
        saved = f"something was saved at {newest:%Y-%m-%d %H:%M}, so it is wrong or was then"
        yield Finding("clock", "warning", f"{says}, but {saved}. {_SET_THE_CLOCK}")
    else:
        yield Finding("clock", "ok", f"{says}, and nothing stored is later.")
