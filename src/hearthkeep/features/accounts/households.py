"""The commands of someone who keeps several households."""

from typing import Annotated

import typer

from hearthkeep.core.household.roster import count_households, household_called, household_names
from hearthkeep.core.records.removal import erase_household
from hearthkeep.language.phrasing import counted
from hearthkeep.store.outages import unless_out_of_order
from hearthkeep.surface.commands import Json, Yes, ask_first, opened, report
from hearthkeep.surface.home import Home

households = typer.Typer(help="List the households, and remove one.", no_args_is_help=True)


@households.command("list")
def list_households(context: typer.Context, as_json: Json = False) -> None:
    """List the households."""
    with opened(context) as home, home.database.read() as tx:
        names = household_names(tx)
    words = "\n".join(names) or "No households yet. Create one with: hearthkeep init NAME"
    report({"households": [{"name": name} for name in names]}, words, as_json)


@households.command()
def remove(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME")],
    yes: Yes = False,
    as_json: Json = False,
) -> None:
    """Erase a household and all that it has, for good. No backup brings it back."""
    with opened(context) as home:
        with home.database.read() as tx:
            leaving = household_called(name, tx)
        if not yes:
            what = (
                f"This erases {leaving.name}, with its {counted(len(leaving.members), 'member', 'members')} and all "
                "their memories. Its reminders and care alerts stop. Restoring a backup will not bring it back, so let "
                "each member export first."
            )
            ask_first(what, "remove it", "Nothing was removed.", as_json)
        with home.database.write(leaving.id) as tx:
            erase_household(leaving.id, tx)
            was_the_last = not count_households(tx)
        scrub_pending = not _left_the_files(home)
        remains = _what_remains(home, scrub_pending, was_the_last)
    result = {
        "household": leaving.name,
        "scrub_pending": scrub_pending,
        "remains": [{"check": check, "detail": detail} for check, detail in remains.items()],
    }
    lines = [f"Removed {leaving.name}. Its tokens and sign-ins no longer work. What remains:", *remains.values()]
    report(result, "\n- ".join(lines), as_json)


def _left_the_files(home: Home) -> bool:
    """On PostgreSQL that holds up every household, so it waits for the operator's hour."""
    if home.database.file:
        with unless_out_of_order():
            home.database.vacuum()
            return home.database.scrub()
    return False


def _what_remains(home: Home, scrub_pending: bool, was_the_last: bool) -> dict[str, str]:
    days = counted(home.shelf.lifetime.days, "day", "days")
    until = "until you delete them, now that no household is left" if was_the_last else f"for up to {days}"
    pending = {"files": "Its words are still in the database's files. Run: hearthkeep scrub"} if scrub_pending else {}
    return pending | {
        "backups": f"Hearthkeep's own backups keep it {until}. Other backups and snapshots keep it until deleted.",
        "exports": "Exports, and what was sent to channels, webhooks, assistants and hosted models, are not changed.",
        "devices": "An offline device erases its copy when it next reaches the server, but keeps what it has not sent.",
        "secrets": "Keys that it gave for mail, messages or Home Assistant work until they are revoked there.",
        "ledger": "The ledger keeps its random ids, and no name or words.",
    }
