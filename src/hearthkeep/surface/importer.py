"""A format that can be imported, as a feature declares it. The command and the upload page offer every one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.outside.files.dates import DateOrder
from hearthkeep.outside.files.rows import Problem
from hearthkeep.outside.files.text import File

if TYPE_CHECKING:
    from hearthkeep.surface.home import Home


@dataclass(frozen=True)
class Importing:
    """One file on its way in. `progress` is told how many more are done, and of how many."""

    home: "Home"
    caller: Caller
    file: File
    audience: Audience
    dry_run: bool = False
    encoding: str | None = None
    dates: DateOrder | None = None
    progress: Callable[[int, int], object] = lambda done, total: None

    @property
    def local_now(self) -> datetime:
        return self.home.database.clock().astimezone(self.caller.household.zone)


@dataclass(frozen=True)
class Imported:
    """`repeats` are here already or were forgotten. What is `passed_over` could be read, and does not count."""

    added: int
    repeats: int
    problems: Sequence[Problem]
    passed_over: int = 0


@dataclass(frozen=True)
class Importer:
    """`fit` says how many of its columns a file's text has: 0 if one that it `needs` is missing. The best fit wins.
    A format without columns has no `fit`, and `recognises` its files by their bytes, before any is read as text.

    `run` opens its own short transactions, and running it twice adds nothing. `one` and `many` name what it adds,
    `passes_over` what it does not, and `page` is where to see the result. What it adds may be `searched` by meaning.
    """

    name: str
    needs: str
    fit: Callable[[str], int] | None
    run: Callable[[Importing], Imported]
    one: str
    many: str
    page: str
    passes_over: str = ""
    searched: bool = False
    recognises: Callable[[bytes], bool] | None = None
