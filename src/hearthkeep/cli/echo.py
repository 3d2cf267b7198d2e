"""The commands that set up a household's Alexa skill."""

import json
import os
from pathlib import Path
from typing import Annotated

import typer

from hearthkeep.errors import Invalid
from hearthkeep.features.linking import apps
from hearthkeep.features.linking.clients import Client, Kind
from hearthkeep.features.linking.protocol import Issuer
from hearthkeep.features.voices.skills import Skill, set_skill
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.commands import Json, Which, changing, chosen_household, opened, report

CLIENT_NAME = "Echo"

commands = typer.Typer()
echo = typer.Typer(help="Set up a classic Alexa skill, which runs on any Echo.", no_args_is_help=True)
commands.add_typer(echo, name="echo")

_NEXT = """Wrote the skill to {folder}. In that folder, run:

  ask deploy
  ask smapi update-account-linking-info -s SKILL_ID -g development --account-linking-request file:{linking}
  hearthkeep echo skill SKILL_ID

The first prints the skill's id. {linking} holds a secret: delete it once it is uploaded."""
_AGAIN = """Wrote the skill to {folder}. In that folder, run: ask deploy
Its account linking stays as it was. For a new address or secret, first run: hearthkeep client remove {client}"""


@echo.command("package")
def write_package(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER")],
    vendor_id: Annotated[str, typer.Option(metavar="ID", help="Of your Amazon developer account.")],
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Write the skill's manifest, interaction model and account linking, for this server's public address."""
    from hearthkeep.echo import package

    redirects = package.redirect_addresses(vendor_id.strip())
    with opened(context) as home:
        ours, site = chosen_household(home, household), home.settings.public_url or ""
        if not site.startswith("https://") or ":" in site.removeprefix("https://"):
            raise Invalid("Alexa needs an HTTPS address on port 443, in HEARTHKEEP_PUBLIC_URL. See 'A public address'.")
        files = package.skill_files(site)
        # The files are written before the commit, since a client whose secret reached no file is of no use.
        with home.database.write(ours.id) as tx:
            if client := _client_of(ours.id, tx):
                apps.change_redirects(client, redirects, tx)
            else:
                client, details = apps.add_app(ours.id, Kind.ALEXA_SKILL, CLIENT_NAME, redirects, Issuer(site), tx)
                files[package.ACCOUNT_LINKING] = package.account_linking({each.key: each.value for each in details})
            for name, document in files.items():
                _write(folder / name, document)
    words = _NEXT if package.ACCOUNT_LINKING in files else _AGAIN
    result = {"folder": str(folder), "files": sorted(files), "client_id": client.id}
    report(result, words.format(folder=folder, linking=package.ACCOUNT_LINKING, client=client.name), as_json)


@echo.command("skill")
def name_skill(
    context: typer.Context,
    skill_id: Annotated[str, typer.Argument(metavar="SKILL_ID")],
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Give the id of the household's skill. Requests for any other are refused."""
    with changing(context, household) as (ours, tx):
        if (client := _client_of(ours.id, tx)) is None:
            raise Invalid("There is no skill yet. First run: hearthkeep echo package")
        set_skill(Skill(ours.id, skill_id.strip(), client.id), tx)
    report({"skill_id": skill_id.strip()}, "Now enable the skill in the Alexa app, as an administrator.", as_json)


def _client_of(household_id: str, tx: Transaction) -> Client | None:
    return next((app for app in apps.apps_of(household_id, tx) if app.kind is Kind.ALEXA_SKILL), None)


def _write(path: Path, document: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    with open(path, "x", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(json.dumps(document, indent=2) + "\n")
