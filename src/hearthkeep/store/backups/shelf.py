"""The backups that Hearthkeep makes by itself: where they are, when the next is due, and when each is removed."""

import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from hearthkeep.settings import Settings
from hearthkeep.store.private_files import UNFINISHED, remove_abandoned

Occasion = Literal["scheduled", "before-upgrade", "before-restore", "damaged"]

WORKBENCH = "restoring-"
_STAMP = "%Y%m%dT%H%M%SZ"
_OURS = re.compile(r"\.?hearthkeep-(\d{8}T\d{6}Z)-(scheduled|before-upgrade|before-restore|damaged)[-.].*")
_ABANDONED_AFTER = timedelta(days=1)


@dataclass(frozen=True)
class Copy:
    path: Path
    made_at: datetime
    occasion: str


class Shelf:
    """It goes by the names of files, and touches none that it did not name."""

    def __init__(self, settings: Settings) -> None:
        self._home, self._usual = settings.home, settings.home / "backups"
        self.folder = settings.backup_folder or self._usual
        self.every = timedelta(hours=settings.backup_every_hours) if settings.backup_every_hours else None
        self.lifetime = timedelta(days=settings.backup_keep_days)
        self.passphrase = settings.backup_passphrase.get_secret_value() if settings.backup_passphrase else None

    def place_for(self, occasion: Occasion, now: datetime) -> Path:
        """A damaged database cannot be encrypted, so it stays in the data folder."""
        folder, ending = (self._usual, "db") if occasion == "damaged" else (self.folder, "backup")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        stem = f"hearthkeep-{now.astimezone(UTC):{_STAMP}}-{occasion}"
        taken = len(list(folder.glob(f"{stem}*")))
        return folder / f"{stem}{f'-{taken + 1}' * bool(taken)}.{ending}"

    def copies(self) -> list[Copy]:
        """The oldest first."""
        found = []
        for path in (path for folder in {self.folder, self._usual} for path in folder.glob("*hearthkeep-*")):
            if named := _OURS.fullmatch(path.name):
                with suppress(ValueError):
                    found.append(Copy(path, datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC), named[2]))
        return sorted(found, key=lambda copy: (copy.made_at, copy.path))

    def last_scheduled(self, now: datetime) -> Copy | None:
        """One from the future was made by a clock that was wrong, and must not hold up the rest."""
        whole = (copy for copy in self.copies() if copy.occasion == "scheduled" and copy.path.suffix != UNFINISHED)
        return next((copy for copy in reversed(list(whole)) if copy.made_at <= now), None)

    def is_due(self, now: datetime) -> bool:
        if self.every is None:
            return False
        last = self.last_scheduled(now)
        return last is None or now >= last.made_at + self.every

    def clear_out(self, now: datetime) -> None:
        """Remove what has had its lifetime, and what a backup or a restore left when it was killed."""
        for folder in {self.folder, self._usual}:
            remove_abandoned(folder)
        for copy in self.copies():
            if now - copy.made_at >= (_ABANDONED_AFTER if copy.path.suffix == UNFINISHED else self.lifetime):
                # A disk that has gone read-only must not keep the home from opening. `doctor` tells of it.
                with suppress(OSError):
                    copy.path.unlink()
        for folder in self._home.glob(f"{WORKBENCH}*"):
            with suppress(OSError):
                if now - datetime.fromtimestamp(folder.stat().st_mtime, UTC) >= _ABANDONED_AFTER:
                    shutil.rmtree(folder)
