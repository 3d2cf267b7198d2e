"""Noticing that the clock has jumped, as that of a machine with no battery does.

Nothing here can tell which reading is the wrong one, nor a leap from a long time switched off. So the clock is always
followed, and only what cannot be undone waits for it to hold.
"""

import os
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Self

# A leap forward of more than this is doubted, and for as long.
DOUBT = timedelta(days=3)
# Less than this is drift being put right. It is also how often the file is written, which an SD card can bear.
_STEP = timedelta(minutes=5)


@dataclass(frozen=True)
class Reading:
    """The time as it was last seen, where its latest leap began, and until when that leap is doubted."""

    at: datetime
    leapt_from: datetime
    doubted_until: datetime

    def then(self, now: datetime) -> Self:
        if now - self.at > DOUBT:
            return replace(self, at=now, leapt_from=self.at, doubted_until=now + DOUBT)
        if now < self.at - _STEP:
            return replace(self, at=now, doubted_until=min(self.doubted_until, now + DOUBT * (now > self.leapt_from)))
        return replace(self, at=now) if now > self.at + _STEP else self

    def settled(self, now: datetime) -> datetime:
        return min(now, self.leapt_from) if now < self.doubted_until else now


class Timekeeper:
    """Its file lets it see a jump across a restart. Without one, the clock is taken at its word."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "clock.txt"

    def last_reading(self) -> Reading | None:
        try:
            at, leapt_from, until = (datetime.fromtimestamp(int(each), UTC) for each in self.path.read_bytes().split())
        except (OSError, ValueError, OverflowError):
            return None
        return Reading(at, leapt_from, until)

    def note(self, reading: Reading) -> None:
        """In place and at one length, so that it needs no room on the disk."""
        line = " ".join(f"{int(each.timestamp()):12}" for each in astuple(reading))
        with suppress(OSError), os.fdopen(os.open(self.path, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
            file.write(f"{line}\n".encode())

    def settled(self, now: datetime) -> datetime:
        """The time by which things are erased for their age. After a leap, it stays behind for a few days."""
        last = self.last_reading()
        return last.then(now).settled(now) if last else now
