"""A format that can be imported, as a feature declares it. The command and the upload page offer every one."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.imports import as_part_of
from hearthkeep.outside.files.dates import DateOrder
from hearthkeep.outside.files.file import File
from hearthkeep.outside.files.rows import Problem
from hearthkeep.store.transaction import Transaction

if TYPE_CHECKING:
    from hearthkeep.surface.home import Home

# In records. So few that a server's own writes wait only briefly behind one, and its index soon takes one in.
BATCH = 50


@dataclass(frozen=True)
class Importing:
    """One file on its way in. `progress` is told how many more are done, and of how many (0: not yet known).

    Only the command and the page give it an `import_id`, under which it is listed and can be undone.
    """

    home: "Home"
    caller: Caller
    file: File
    audience: Audience
    dry_run: bool = False
    encoding: str | None = None
    dates: DateOrder | None = None
    progress: Callable[[int, int], object] = lambda done, total: None
    import_id: str | None = None
    audience_chosen: bool = False
    batch: int = BATCH

    @property
    def local_now(self) -> datetime:
        return self.home.database.clock().astimezone(self.caller.household.zone)

    @contextmanager
    def write(self) -> Iterator[Transaction]:
        """A write whose new records belong to this import. Keep it short: a server's own writes wait behind it."""
        household_id = self.caller.household.id
        with (
            self.home.database.write_in_bulk(household_id) as tx,
            as_part_of(self.import_id, household_id, tx) if self.import_id else nullcontext(),
        ):
            yield tx


@dataclass(frozen=True)
class Imported:
    """`repeats` are here already or were forgotten. What is `passed_over` could be read and does not count, by reason.

    A `glimpse` is the first few things that are new, for the preview. `warnings` are about the file as a whole.
    """

    added: int
    repeats: int
    problems: Sequence[Problem]
    passed_over: Mapping[str, int] = field(default_factory=dict)
    warnings: Sequence[str] = ()
    unread_columns: Sequence[str] = field(default=(), repr=False, kw_only=True)
    glimpse: Sequence[str] = field(default=(), repr=False, kw_only=True)


@dataclass(frozen=True)
class Importer:
    """`fit` says how many of its columns a file's text has: 0 if one that it `needs` is missing. The best fit wins.
    A format without columns has no `fit`, and `recognises` its files from their heads, before any is read as a table.

    `run` stores through `Importing.write`, under ids that it derives from the file and passes through `ids_in_force`.
    So running it twice adds nothing, and running it after an undo does. `one` and `many` name what it adds, and
    `page` is where to see the result. What it adds may be `searched` by meaning. `title` is its name for people.
    A format that `has_audiences` keeps its files' own, and narrows them only with `Importing.audience_chosen`.
    """

    name: str
    needs: str
    fit: Callable[[str], int] | None
    run: Callable[[Importing], Imported]
    one: str
    many: str
    page: str
    searched: bool = False
    recognises: Callable[[File], bool] | None = None
    title: str = ""
    has_audiences: bool = False

    @property
    def label(self) -> str:
        return self.title or self.name.replace("-", " ").title()
