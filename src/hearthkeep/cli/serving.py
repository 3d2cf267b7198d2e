"""The commands that run a server. They import it late, so that the other commands start quickly."""

import getpass
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from hearthkeep.core.household.connections import create_connection, local_connection
from hearthkeep.core.household.household import Household, Member
from hearthkeep.core.household.roster import add_member, choose_household, create_household, household_ids
from hearthkeep.errors import Invalid
from hearthkeep.features.accounts.demo import DEMO
from hearthkeep.features.accounts.first_run import way_in
from hearthkeep.server.stopping import end_if_stuck
from hearthkeep.settings import DEFAULT_PORT, Settings
from hearthkeep.store.outages import unless_out_of_order
from hearthkeep.surface.commands import Which, local_timezone, opened
from hearthkeep.surface.home import Home
from hearthkeep.surface.sample import SAMPLE_PIN, Sample, create_sample

commands = typer.Typer()

Port = Annotated[int, typer.Option(help="The port to listen on.")]


@commands.command()
def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Port = DEFAULT_PORT,
    no_jobs: Annotated[bool, typer.Option("--no-jobs", help="Leave jobs and backups to a worker.")] = False,
) -> None:
    """Serve the console, and MCP at /mcp."""
    from hearthkeep.server.running import address_of, listen, serve_http

    become_a_server()
    with opened(context) as home, listen(host, port) as listener:
        # JSON lines go to a collector, which is no place for a link that lets its reader in.
        if home.settings.log_format == "text":
            with unless_out_of_order():
                print(way_in(home, home.settings.public_url or address_of(listener)), flush=True)
        serve_http(home, listener, jobs=not no_jobs)


@commands.command()
def worker(context: typer.Context) -> None:
    """Run jobs, timers and scheduled backups, and serve nothing."""
    from hearthkeep.server.metrics import serving_metrics
    from hearthkeep.surface.worker import work_until_stopped

    become_a_server()
    with opened(context) as home, serving_metrics(home):
        work_until_stopped(home)


@commands.command()
def demo(context: typer.Context, port: Port = DEFAULT_PORT) -> None:
    """Serve a sample family that is thrown away when you stop."""
    from hearthkeep.features.demo import demo_controls
    from hearthkeep.features.demo.clock import DemoClock
    from hearthkeep.server.running import address_of, listen, serve_http
    from hearthkeep.server.simulating.sample import prepare_the_tour

    become_a_server()
    clock = DemoClock()
    with (
        listen("127.0.0.1", port) as listener,
        TemporaryDirectory(prefix="hearthkeep-demo-") as folder,
        Home(
            Settings(
                home=Path(folder),
                database_url=None,
                public_url=None,
                allowed_hosts="",
                backup_every_hours=0,
                backup_folder=None,
            ),
            [DEMO, *context.obj, demo_controls(clock)],
            clock=clock,
        ) as home,
    ):
        household = create_sample(home, local_timezone())
        prepare_the_tour(Sample(home, household.id))
        site = address_of(listener)
        if (model := home.models.generative) and model.recipient:
            print(f"The sample memories go to {model.recipient} in dozens of requests, which may be charged for.")
        print(f"Open {site}/sim to talk to a simulated Alexa+, and take the tour.")
        print(f"Open {site} to be anyone in its sample family.")
        print(f"Or connect an assistant to {site}/mcp with one of these bearer tokens:\n")
        with home.database.write(household.id) as tx:
            for label, member in (("Ines's laptop", "Ines"), ("Raj's laptop", "Raj"), ("Kitchen speaker", None)):
                owner = household.member(member) if member else None
                _, token = create_connection(household, label, owner, tx, toolsets=["all"])
                print(f"  {label:<16} {token}")
        print(
            f"\nAsk each of them: What's my locker code? In the kitchen, every adult's PIN is {SAMPLE_PIN}.",
            flush=True,
        )
        serve_http(home, listener)


@commands.command()
def stdio(
    context: typer.Context,
    member: Annotated[
        str | None, typer.Option("--as", metavar="NAME", help="Needed where there are several members.")
    ] = None,
    toolsets: Annotated[str, typer.Option(metavar="a,b|all")] = "memory",
    household: Which = None,
) -> None:
    """Serve MCP over stdio, for one member. In an empty home, this makes a household of one."""
    from hearthkeep.server.running import serve_stdio

    become_a_server()
    with opened(context) as home:
        chosen = home.toolsets(toolsets)
        serve_stdio(home, local_connection(*_settle_in(home, member, household), "stdio", chosen))


def _settle_in(home: Home, name: str | None, household_name: str | None) -> tuple[Household, Member]:
    with home.database.write(None) as tx:
        if not household_ids(tx):
            create_household(household_name or "Home", local_timezone(), None, "USD", tx)
        household = choose_household(household_name, tx)
        if not household.members:
            add_member(household.id, name or _login_name(), tx, is_admin=True)
            household = choose_household(household_name, tx)
    if name is None and len(household.members) > 1:
        raise Invalid("This household has several members. Say whose assistant this is with --as NAME.")
    return household, household.member(name) if name else household.members[0]


def _login_name() -> str:
    try:
        name = getpass.getuser().title()
    except (OSError, KeyError):
        name = ""
    return name if name.isalpha() and name not in ("Me", "Household") else "Owner"


def become_a_server() -> None:
    from hearthkeep.server.logs import start_logging

    start_logging(Settings())
    for stop in (signal.SIGTERM, signal.SIGINT):
        signal.signal(stop, _leave)


def _leave(*_: object) -> None:
    """Leaving by an exception closes the database, and clears away the demo's folder. Only Ctrl-C cuts that short."""
    end_if_stuck()
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(0)
