"""The ledger: ids that must stay gone, kept beside the database so that an old copy of it cannot undo them."""

import os
import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Kind = Literal["erased", "revoked", "left", "ended"]

_LINE = re.compile(r"^(erased|revoked|left|ended) ([0-9a-f]{24}) ([0-9a-f]{24})$", re.MULTILINE)


@dataclass(frozen=True)
class Gone:
    """The event that announces erased records, revoked connections, members gone for good, or care that has ended."""

    kind: Kind
    household_id: str
    ids: Collection[str]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "ledger.txt"

    def append(self, gone: Gone) -> None:
        # The leading line break closes a line that a crash may have cut short.
        lines = "\n" + "".join(f"{gone.kind} {gone.household_id} {each}\n" for each in gone.ids)
        with open(self.path, "ab", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(lines.encode())
            file.flush()
            os.fsync(file.fileno())

    def ids(self, kind: Kind) -> dict[str, set[str]]:
        """Every id of this kind, by household."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        text = self.path.read_text(encoding="ascii", errors="replace") if self.path.exists() else ""
        for entry_kind, household_id, entry_id in _LINE.findall(text):
            if entry_kind == kind:
                found[household_id].add(entry_id)
        return found
