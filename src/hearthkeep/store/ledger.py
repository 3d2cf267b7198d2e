"""The ledger: what must stay gone, kept beside the database so that an old copy of it cannot undo that.

It holds ids and digests, and no words. What is gone for good is applied at each opening. What could be given
again, such as a consent or a wider audience, is applied by a restore, from the line that its backup left.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

from hearthkeep.store.permissions import Decided

Kind = Literal["erased", "revoked", "left", "ended", "retracted", "undone"]

_ID = "([0-9a-f]{24})"
_PERMISSION = re.compile(rf"^(withdrawn|given) {_ID}$", re.MULTILINE)
_AUDIENCE = re.compile(rf"^audience {_ID} \[(.*)\]$", re.MULTILINE)


@dataclass(frozen=True)
class Gone:
    """The event that announces erased records, revoked connections, members gone for good, care that has ended,
    the fingerprints that retracted accounts leave, or the records of an import that is undone."""

    kind: Kind
    household_id: str
    ids: Collection[str]


@dataclass(frozen=True)
class Shared:
    """The event that announces the audience that each of these records has from now on, as it is stored."""

    audiences: Mapping[str, str]


@dataclass(frozen=True)
class Since:
    """What was decided after a backup. Unless it is `complete`, the ledger never saw that backup being made."""

    complete: bool
    withdrawn: set[str]
    audiences: dict[str, str]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "ledger.txt"

    def append(self, event: Gone | Shared | Decided) -> Callable[[], None]:
        """Gives what takes it back, for when the transaction behind it is refused."""
        match event:
            case Gone():
                lines = [f"{event.kind} {event.household_id} {each}" for each in event.ids]
            case Shared():
                lines = [f"audience {record_id} [{stored}]" for record_id, stored in event.audiences.items()]
            case Decided():
                lines = [*(f"withdrawn {e}" for e in event.withdrawn), *(f"given {e}" for e in event.given)]
        return partial(self._blank_out, self._write(lines))

    def note_backup(self, backup_id: str) -> None:
        self._write([f"backup {backup_id}"])

    def ids(self, kind: Kind) -> dict[str, set[str]]:
        """Every id of this kind, by household."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        # A pattern that begins with plain text is found far faster, and an undone import can leave many lines.
        for household_id, entry_id in re.findall(rf"\n{kind} {_ID} {_ID}$", f"\n{self._read()}", re.MULTILINE):
            found[household_id].add(entry_id)
        return found

    def since(self, backup_id: str) -> Since:
        _, line, text = self._read().rpartition(f"\nbackup {backup_id}\n")
        last_word = {digest: verb for verb, digest in _PERMISSION.findall(text)}
        withdrawn = {digest for digest, verb in last_word.items() if verb == "withdrawn"}
        return Since(bool(line), withdrawn, dict(_AUDIENCE.findall(text)))

    def _read(self) -> str:
        return self.path.read_text(encoding="ascii", errors="replace") if self.path.exists() else ""

    def _write(self, lines: Iterable[str]) -> list[range]:
        """All of them or none. Gives the places in the file that they took."""
        # The leading line break closes a line that a crash may have cut short.
        left, places = ("\n" + "".join(f"{line}\n" for line in lines)).encode(), []
        with open(self.path, "ab", buffering=0, opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            try:
                while left:
                    count = file.write(left)
                    places.append(range(file.tell() - count, file.tell()))
                    left = left[count:]
                os.fsync(file.fileno())
            except OSError:
                self._blank_out(places)
                raise
        return places

    def _blank_out(self, places: Iterable[range]) -> None:
        """Writing over them needs no room on most disks, and leaves alone what another process has added since."""
        with suppress(OSError), self.path.open("r+b", buffering=0) as file:
            for place in places:
                file.seek(place.start)
                file.write(b"\n" * len(place))
            os.fsync(file.fileno())
