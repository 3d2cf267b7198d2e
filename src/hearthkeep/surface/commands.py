"""What every command shares: its common options, opening the home, and printing a result."""

import json
import sys
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any
from zoneinfo import available_timezones

import typer
from tzlocal import get_localzone_name

from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.household import Household
from hearthkeep.core.household.roster import choose_household, load_household
from hearthkeep.core.records.erasure import SCRUB_JOB, VACUUM_JOB
from hearthkeep.core.search.embeddings import EMBED_JOB
from hearthkeep.errors import Invalid, Refusal
from hearthkeep.language.vocabulary import lemmas
from hearthkeep.settings import Settings
from hearthkeep.store.database import SQLITE_FILE
from hearthkeep.store.outages import unless_out_of_order
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.home import Home
from hearthkeep.surface.reply import Reply

COMMAND_LINE = "command line"

As = Annotated[str, typer.Option("--as", metavar="NAME", help="The member to act as.")]
Which = Annotated[
    str | None, typer.Option("--household", metavar="NAME", help="The household, where there are several.")
]
Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Yes = Annotated[bool, typer.Option("--yes", help="Go ahead without asking.")]


@contextmanager
def opened(context: typer.Context) -> Iterator[Home]:
    features: Sequence[Feature] = context.obj
    with Home(Settings(), features) as home:
        yield home
        # With no server running, nothing else would finish an earlier erasure.
        with unless_out_of_order():
            home.run_due_jobs(SCRUB_JOB, VACUUM_JOB)


def chosen_household(home: Home, name: str | None) -> Household:
    with home.database.read() as tx:
        return choose_household(name, tx)


@contextmanager
def changing(context: typer.Context, household: str | None) -> Iterator[tuple[Household, Transaction]]:
    """One write to a household, which is given as it stands within that write."""
    with opened(context) as home:
        ours = chosen_household(home, household).id
        with home.database.write(ours) as tx:
            yield load_household(ours, tx), tx


def acting_as(home: Home, member: str, household: str | None) -> Caller:
    chosen = chosen_household(home, household)
    return at_this_machine(chosen, chosen.member(member), COMMAND_LINE)


def check_is_not_the_homes(file: Path, home: Home) -> None:
    """For a command that is about to write over a file."""
    real = file.resolve()
    if real.parent == home.settings.home.resolve() and real.name.startswith((SQLITE_FILE, home.ledger.path.name)):
        raise Invalid(f"{file} is one of Hearthkeep's own files. Choose another name.")


def load_model(home: Home, meanwhile: Callable[[], object] = lambda: None) -> None:
    """For a command that searches or imports. It has no background to catch up in, so it does that first.

    Loading leaves Python free for the most part, so lists of words are read meanwhile.
    """
    meanings = home.meanings
    with ThreadPoolExecutor(1) as aside:
        loaded = aside.submit(meanings.load, download=False)
        lemmas("words")
        meanwhile()
    if meanings.wanted and not loaded.result():
        notice(f"Fetching the embedding model {meanings.name}. This happens once.")
        if not meanings.load(download=True):
            notice("The embedding model could not be loaded, so search goes by keyword for now.")
    # A server may take hours over it, so that is left to `serve`.
    if meanings.model and not meanings.remote:
        with unless_out_of_order():
            home.embed_everything()
            home.run_due_jobs(EMBED_JOB)


def local_timezone() -> str:
    try:
        name = get_localzone_name()
    except (LookupError, ValueError, OSError):
        name = None
    return name if name in available_timezones() else "UTC"


def notice(sentence: str) -> None:
    print(sentence, file=sys.stderr)


def ask_first(what: str, verb: str, nothing: str, as_json: bool = False) -> None:
    """Returns only after a yes. With --json a program is reading, so nobody is asked."""
    if not as_json:
        notice(f"{what}\nType yes to {verb}:")
    if as_json or sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise Invalid(f"{nothing} To go ahead without being asked, add --yes.")


def report(result: Mapping[str, Any], words: str, as_json: bool) -> None:
    print(json.dumps(result, indent=2) if as_json else words)


def report_reply(reply: Reply, as_json: bool, details: Sequence[str] = (), *, failing: Collection[str] = ()) -> None:
    """A script must be able to tell that nothing was changed, so the `failing` statuses count as errors too."""
    failed = reply.is_error or reply.status in failing
    if as_json or not failed:
        report(reply.as_dict(), "\n".join([reply.speech, *details]), as_json)
    if failed:
        raise Refusal(reply.speech)
