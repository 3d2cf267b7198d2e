"""The one value that a feature exports."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from hearthkeep.core.approvals.proposals import Decision, Proposal
from hearthkeep.core.devices.hub import Watching
from hearthkeep.core.events.events import Event
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.household.notices import Notice
from hearthkeep.core.records.erasure import Erasing
from hearthkeep.core.records.record import Record
from hearthkeep.store.jobs import Job
from hearthkeep.store.ledger import Gone
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.api import Endpoint
from hearthkeep.surface.checks import Check
from hearthkeep.surface.exporting import Arrival, Exported
from hearthkeep.surface.importer import Importer
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Tool, Write

if TYPE_CHECKING:
    from typer import Typer

    from hearthkeep.surface.home import Home
    from hearthkeep.surface.pages.page import Page
    from hearthkeep.surface.sample import Sample


# As with a tool, an approval starts in a read. This second step says what came of it, in a sentence for the page.
GoAhead = Callable[[Call], tuple[Decision, str]]


@dataclass(frozen=True)
class BriefPart:
    """A feature's share of the session brief. Lists under the same name are joined.

    `once_said` runs in a write, for something that is not to be said again.
    """

    speech: str
    lists: Mapping[str, list[Any]]
    once_said: Callable[[Transaction], None] | None = None


@dataclass(frozen=True)
class ModelJob:
    """A job that waits on the generative model, and so has a lane apart from the others.

    Where there is such a model, it is scheduled `after` any change to a household's records, and when a server starts.
    """

    run: Callable[["Home", Job], object]
    after: timedelta


@dataclass(frozen=True)
class Restoring:
    """One household, as a backup or a snapshot has it. A snapshot does not say when it was `made_at`.

    Of what the household did since, only the ledger tells: `acted_on` has the ids of what was approved or sent.
    """

    household: Household
    made_at: datetime | None
    acted_on: frozenset[str]


@dataclass(frozen=True)
class Feature:
    """All that a feature adds. Its tables join the shared metadata as they are imported.

    `toolsets` says what each toolset that it brings is for, in words for the family. If its `jobs_wait_on_others`,
    such as a mail server, they get a thread of their own, and hold up no other feature's.

    `approvals` has, for each kind of proposal that it makes, what checks it again and carries it out. The kind is
    also the path of the page that shows the outcome.

    `export` is given the records that a member may see, and adds what that member may know beside them.

    Hooks run in the order in which the features are listed:

    - `screen` comes first, and may answer in place of any tool or page. It is shown each text that comes in: every
      argument, the host's transcript, a form's fields, an imported turn. What it answers leaves no trace.
    - `intercept` may answer in place of any tool that takes a person's words, before anything is stored or audited.
      For a tool that only answers and takes no words, it gets the host's transcript.
      Its transaction only reads. An outright reply leaves no trace: no other hook hears of the call.
    - `on_call` sees that someone spoke, in a read. Where that must be noted, it returns what to do in a write.
    - `on_reply` may reword what a tool says back.
    - `on_record` sees every new record, by any path, in the transaction that writes it.
    - `on_erasing` sees records that are about to be erased, by any path.
    - `outlives` says what it would keep of these records once they are erased, for the preview and the receipt.
    - `objections` gives its reasons, each a check and a detail, for which a request must not be carried out.
    - `on_watching` sees that other entities of Home Assistant may now be watched.
    - `on_event` sees every new event of a sensor or device, by any path, in the transaction that stores it.
    - `on_notice` sees that a member is to be told something, in the transaction that decides it.
    - `on_leaving` sees that a member has gone for good, and clears away what was kept for them.
    - `on_arrival` sees a record that was imported from an export, with what its `export` had kept beside it.
    - `on_retracted_again` sees the ledger's fingerprints of retracted accounts, in a database that is older than they.
    - `on_restore` sees a household from a backup or a snapshot, and stops what may have been done since.
    """

    name: str
    tools: Sequence[Tool] = ()
    jobs: Mapping[str, Callable[["Home", Job], object]] = field(default_factory=dict)
    jobs_wait_on_others: bool = False
    model_jobs: Mapping[str, ModelJob] = field(default_factory=dict)
    approvals: Mapping[str, Callable[[Call, Proposal], GoAhead]] = field(default_factory=dict)
    checks: Sequence[Check] = ()
    toolsets: Mapping[str, str] = field(default_factory=dict)
    pages: Sequence["Page"] = ()
    api: Sequence[Endpoint] = ()
    importers: Sequence[Importer] = ()
    export: Callable[[Call, Sequence[Record]], Exported] | None = None
    commands: "Typer | None" = None
    brief: Callable[[Call], BriefPart] | None = None
    sample: Callable[["Sample"], None] | None = None
    screen: Callable[[Caller, str], Reply | None] | None = None
    intercept: Callable[[Call, str], Reply | Write | None] | None = None
    on_call: Callable[[Call], Callable[[Transaction], None] | None] | None = None
    on_reply: Callable[[Caller, Reply], Reply] | None = None
    on_record: Callable[[Record, Transaction], None] | None = None
    on_erasing: Callable[[Erasing, Transaction], None] | None = None
    outlives: Callable[[Call, Sequence[Record]], str | None] | None = None
    objections: Callable[[Call, str], Sequence[tuple[str, str]]] | None = None
    on_watching: Callable[[Watching, Transaction], None] | None = None
    on_event: Callable[[Event, Transaction], None] | None = None
    on_notice: Callable[[Notice, Transaction], None] | None = None
    on_leaving: Callable[[str, Transaction], None] | None = None
    on_arrival: Callable[[Arrival, Transaction], None] | None = None
    on_retracted_again: Callable[[Gone, Transaction], None] | None = None
    on_restore: Callable[[Restoring, Transaction], None] | None = None
