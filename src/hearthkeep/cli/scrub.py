"""The command that takes erased words out of the database's files. It suits cron or a timer."""

from typing import Annotated

import typer

from hearthkeep.errors import Invalid, Refusal
from hearthkeep.language.phrasing import counted
from hearthkeep.store.scrubbing import Left, scrub_files
from hearthkeep.surface.commands import Json, opened, report

commands = typer.Typer()

_LONGEST = 86_400


@commands.command()
def scrub(
    context: typer.Context,
    timeout: Annotated[int, typer.Option(metavar="SECONDS", help="The longest that one table may be locked.")] = 20,
    as_json: Json = False,
) -> None:
    """Rewrite the database's files, so that what was erased is no longer in them. Servers may be running."""
    if not 0 < timeout <= _LONGEST:
        raise Invalid(f"Give --timeout in seconds, from 1 to {_LONGEST}.")
    with opened(context) as home:
        left = scrub_files(home.database, timeout)
        in_the_files = any(not each.beyond_reach or each.check == "wal" for each in left)
        if home.shelf.copies():
            days = counted(home.shelf.lifetime.days, "day", "days")
            left.append(Left("backups", f"Hearthkeep's own backups keep erased words for up to {days}.", True))
    problems, remains = (
        [{"check": each.check, "detail": each.detail} for each in left if each.beyond_reach == wanted]
        for wanted in (False, True)
    )
    outcome = "may still be in" if in_the_files else "is no longer in"
    lines = [f"What was erased before now {outcome} the database's files.", *(each.detail for each in left)]
    report({"ok": not problems, "problems": problems, "remains": remains}, "\n".join(lines), as_json)
    if problems:
        raise Refusal("The scrub is not complete.")
