import sys
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hearthkeep.core.household.roster import household_names
from hearthkeep.errors import Invalid
from hearthkeep.language.phrasing import counted, listed
from hearthkeep.settings import SHORTEST_PASSPHRASE, Settings
from hearthkeep.store.clock import system_clock
from hearthkeep.store.database import SQLITE_FILE
from hearthkeep.surface.commands import Json, Yes, ask_first, check_is_not_the_homes, notice, opened, report
from hearthkeep.surface.home import Home

if TYPE_CHECKING:
    from hearthkeep.features.backup.restoring import Restored, Unpacked

commands = typer.Typer()

_NO_LEDGER = (
    "The ledger here does not reach back to this backup, so what was forgotten, narrowed or revoked "
    "after it was made may be back. If the old data folder still has its ledger.txt, add that to the end of this "
    "folder's. The next command applies it."
)


@commands.command()
def backup(
    context: typer.Context,
    file: Path,
    encrypt: Annotated[bool, typer.Option("--encrypt", help="Ask for a passphrase, and encrypt with it.")] = False,
    as_json: Json = False,
) -> None:
    """Write every household's data to one file. A server may be running."""
    with opened(context) as home:
        check_is_not_the_homes(file, home)
        if not _households_in(home):
            raise Invalid("There is no household here to back up. Check HEARTHKEEP_HOME.")
        passphrase = home.shelf.passphrase or (_new_passphrase() if encrypt else None)
        made = home.back_up(file, passphrase)
    result = {"file": str(file), "made_at": made.made_at.isoformat(timespec="seconds"), "encrypted": bool(passphrase)}
    care = (
        "It is encrypted, and cannot be restored without its passphrase."
        if passphrase
        else "It is not encrypted, and holds everyone's private memories, so keep it somewhere safe."
    )
    report(result, f"Backed up to {file}. {care}", as_json)


@commands.command()
def restore(context: typer.Context, file: Path, yes: Yes = False, as_json: Json = False) -> None:
    """Put a backup in place of all that is here, on either database. What was forgotten since stays forgotten."""
    from hearthkeep.features.backup import restoring

    settings = Settings()
    with restoring.unpacked(file, lambda: _passphrase(settings), settings, system_clock) as ready:

        def ask(warning: str) -> None:
            if not yes:
                what = f"{warning} The backup has {_contents(ready, ready)}."
                ask_first(what, "restore it", "Nothing was restored.", as_json)

        if restoring.is_damaged(settings):
            ask("The database here is damaged. Stop any server that uses it first.")
            notice(f"The damaged database is now {restoring.set_damaged_aside(settings, system_clock)}")
        with opened(context) as home:
            if names := _households_in(home):
                ask(f"This replaces all that is here: {listed(names)}.")
            restored = restoring.restore(home, ready)
            lines = _story(home, ready, restored)
    result = vars(restored) | {"replaced": restored.replaced and str(restored.replaced)}
    result["warning"] = None if restored.ledger_complete else _NO_LEDGER
    report(result | {"made_at": ready.backup.made_at.isoformat(timespec="seconds")}, "\n".join(lines), as_json)


def _households_in(home: Home) -> list[str]:
    with home.database.read() as tx:
        return household_names(tx)


def _contents(ready: "Unpacked", held: "Unpacked | Restored") -> str:
    when = f"{ready.backup.made_at.astimezone():%Y-%m-%d %H:%M %Z}"
    return (
        f"{listed(held.households) or 'no household'} as of {when}, with {counted(held.records, 'record', 'records')}"
    )


def _story(home: Home, ready: "Unpacked", restored: "Restored") -> list[str]:
    again = [
        counted(number, one, many)
        for number, one, many in (
            (restored.erased, "erasure", "erasures"),
            (restored.narrowed, "narrowed audience", "narrowed audiences"),
            (restored.revoked, "revoked connection", "revoked connections"),
        )
        if number
    ]
    withdrawn = [f"{name} ({number})" for name, number in sorted(restored.withdrawn.items())]
    lines = [f"Restored {_contents(ready, restored)}."]
    if removed := len(ready.households) - len(restored.households):
        again.insert(0, counted(removed, "removed household", "removed households"))
    if again:
        lines.append(f"Applied again from the ledger: {listed(again)}.")
    if withdrawn:
        lines.append(f"Changed or withdrawn since the backup, and so turned off: {listed(withdrawn)}.")
    if "password" in restored.withdrawn:
        lines.append("For a link at which a member chooses a new password, run: hearthkeep member link NAME")
    if not restored.ledger_complete:
        lines.append(_NO_LEDGER)
    if voided := restored.approvals_voided:
        lines.append(f"{counted(voided, 'request', 'requests')} that waited for approval must be made again.")
    lines.append("Everyone must sign in again. Timers and messages that fell due since are not repeated.")
    if restored.replaced:
        days = counted(home.shelf.lifetime.days, "day", "days")
        lines.append(f"What was here before is kept for {days} in {restored.replaced}")
    if not home.database.file and (old := home.settings.home / SQLITE_FILE).exists():
        lines.append(f"{old} is no longer used, and forgetting does not reach it. Delete it once all is well.")
    return lines


def _passphrase(settings: Settings) -> str:
    if settings.backup_passphrase:
        notice("This backup is encrypted, so it is opened with HEARTHKEEP_BACKUP_PASSPHRASE.")
        return settings.backup_passphrase.get_secret_value()
    if typed := _typed("The backup's passphrase: "):
        return typed
    raise Invalid("This backup is encrypted. Type its passphrase, or set HEARTHKEEP_BACKUP_PASSPHRASE.")


def _new_passphrase() -> str:
    typed = _typed("A passphrase for this backup: ")
    if len(typed) < SHORTEST_PASSPHRASE:
        raise Invalid(f"A passphrase has at least {SHORTEST_PASSPHRASE} characters. A few unrelated words do well.")
    if sys.stdin.isatty() and _typed("Once more: ") != typed:
        raise Invalid("The two passphrases differ, so no backup was made.")
    return typed


def _typed(prompt: str) -> str:
    return getpass(prompt) if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
