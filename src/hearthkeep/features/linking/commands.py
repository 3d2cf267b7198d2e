from typing import Annotated, Any

import typer

from hearthkeep.errors import Invalid
from hearthkeep.features.linking import apps
from hearthkeep.features.linking.clients import Client, Kind
from hearthkeep.features.linking.protocol import Issuer
from hearthkeep.language.words import fold
from hearthkeep.settings import DEFAULT_PORT
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.commands import Json, Which, changing, chosen_household, notice, opened, report

commands = typer.Typer()
clients = typer.Typer(help="Set up OAuth clients for apps that cannot register by themselves.", no_args_is_help=True)
commands.add_typer(clients, name="client")

Name = Annotated[str, typer.Argument(metavar="NAME")]
Called = Annotated[str, typer.Option("--name", metavar="NAME", help="What members see it called.")]
Redirects = Annotated[
    list[str] | None, typer.Option("--redirect-uri", metavar="URI", help="Where members are sent back to.")
]


@clients.command("add")
def add(
    context: typer.Context, name: Name, redirects: Redirects = None, household: Which = None, as_json: Json = False
) -> None:
    """Create a client, and print its id and secret."""
    _add(context, Kind.OTHER, name, redirects or [], household, as_json)


@clients.command("home-assistant")
def add_home_assistant(
    context: typer.Context,
    address: Annotated[str, typer.Option(metavar="URL", help="Its own address, if My Home Assistant is off.")] = "",
    name: Called = apps.USUAL_NAMES[Kind.HOME_ASSISTANT],
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Create a client for Home Assistant, and print its id and secret."""
    _add(context, Kind.HOME_ASSISTANT, name, apps.home_assistant_redirects(address), household, as_json)


@clients.command("alexa-plus")
def add_alexa_plus(
    context: typer.Context,
    redirects: Redirects = None,
    name: Called = apps.USUAL_NAMES[Kind.ALEXA_PLUS],
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Create the client for an Alexa+ add-on, and print the values for its manifest."""
    _add(context, Kind.ALEXA_PLUS, name, redirects or [], household, as_json)


@clients.command("list")
def list_clients(context: typer.Context, household: Which = None, as_json: Json = False) -> None:
    """List the household's clients."""
    with opened(context) as home:
        ours = chosen_household(home, household)
        with home.database.read() as tx:
            found = apps.apps_of(ours.id, tx)
    lines = [f"{app.name}, id {app.id}, redirects to {' '.join(app.redirect_uris) or 'nowhere yet'}" for app in found]
    words = "\n".join(lines) or "No clients yet. See: hearthkeep client --help"
    report({"clients": [_client(app) for app in found]}, words, as_json)


@clients.command("redirects")
def set_redirects(
    context: typer.Context,
    name: Name,
    redirects: Annotated[list[str], typer.Argument(metavar="URI...")],
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Replace a client's redirect addresses. Its secret and its connections stay."""
    with changing(context, household) as (ours, tx):
        app = apps.change_redirects(_named(ours.id, name, tx), redirects, tx)
    report(_client(app), f"{app.name} has new redirect addresses.", as_json)


@clients.command("remove")
def remove(context: typer.Context, name: Name, household: Which = None, as_json: Json = False) -> None:
    """Remove a client, given by its name or id, and end every connection that was made through it."""
    with changing(context, household) as (ours, tx):
        apps.remove_app(app := _named(ours.id, name, tx), tx)
    report({"removed": app.id}, f"Removed {app.name}, and ended its connections.", as_json)


def _add(
    context: typer.Context, kind: Kind, name: str, redirects: list[str], household: str | None, as_json: bool
) -> None:
    with opened(context) as home:
        ours = chosen_household(home, household)
        issuer = Issuer(home.settings.public_url or f"http://127.0.0.1:{DEFAULT_PORT}")
        with home.database.write(ours.id) as tx:
            app, details = apps.add_app(ours.id, kind, name, redirects, issuer, tx)
    lines = [f"Give {app.name} these. The secret is shown only once.\n", *(f"{d.label}: {d.value}" for d in details)]
    report(_client(app) | {detail.key: detail.value for detail in details}, "\n".join(lines), as_json)
    if not app.redirect_uris:
        notice(f"Once Amazon shows the add-on's redirect addresses, run: hearthkeep client redirects {app.id} URI...")
    if kind is Kind.ALEXA_PLUS and not home.settings.alexa_plus:
        notice("Start the server with HEARTHKEEP_ALEXA_PLUS=true.")


def _named(household_id: str, name: str, tx: Transaction) -> Client:
    for app in apps.apps_of(household_id, tx):
        if fold(name) in (app.id, fold(app.name)):
            return app
    raise Invalid(f"No client is called {name}. See them with: hearthkeep client list")


def _client(app: Client) -> dict[str, Any]:
    return {"name": app.name, "kind": app.kind.value, "client_id": app.id, "redirect_uris": list(app.redirect_uris)}
