import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.household.household import Household, Role
from hearthkeep.core.records.imports import State
from hearthkeep.errors import Invalid
from hearthkeep.features.exchange.export.commands import export
from hearthkeep.features.exchange.formats import PROBLEMS_SHOWN, importer_for, summary
from hearthkeep.features.exchange.running import run_import
from hearthkeep.features.exchange.undoing import Listed, listed_imports, receipt, undo_import
from hearthkeep.language.safety import is_a_disclosure
from hearthkeep.outside.files.dates import DateOrder
from hearthkeep.surface.commands import As, Json, Which, Yes, acting_as, ask_first, load_model, opened, report
from hearthkeep.surface.importer import Imported, Importer, Importing

_BATCH_WITH_NOBODY_WAITING = 200

commands = typer.Typer()
imports = typer.Typer(help="List your imports, and undo one.", no_args_is_help=True)
commands.add_typer(imports, name="imports")
commands.command()(export)


@commands.command("import")
def import_file(
    context: typer.Context,
    file: Path,
    member: As,
    audience: Annotated[str | None, typer.Option(help="Who may see it: me (the default), household, or names.")] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would be added, and add nothing.")] = False,
    kind: Annotated[str | None, typer.Option(help="What the file holds, if its content misleads.")] = None,
    encoding: Annotated[str | None, typer.Option(help="The file's encoding, if it cannot be told.")] = None,
    dates: Annotated[DateOrder | None, typer.Option(help="How to read 03/04/2026, if it cannot be told.")] = None,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Import an assistant's export, notes, a spreadsheet, a journal, mail or a log. Its content tells which."""
    with opened(context) as home:
        caller = acting_as(home, member, household)
        readers = audience_for_words_of(caller, audience)
        importing = Importing(home, caller, file, readers, dry_run, encoding, dates, audience_chosen=bool(audience))
        if home.database.found_idle:
            importing = replace(importing, batch=_BATCH_WITH_NOBODY_WAITING)
        importer = importer_for(importing, kind)
        if importer.searched and not dry_run:
            load_model(home, meanwhile=partial(_get_ready_to_screen, caller.household))
        imported = _with_a_bar(importer, importing, as_json)

    problems = [str(each) for each in imported.problems]
    lines = [*summary(importer, importing, imported), *(f"  {problem}" for problem in problems[:PROBLEMS_SHOWN])]
    lines += ["  and more: --json lists them all."] * (len(problems) > PROBLEMS_SHOWN)
    lines += imported.warnings
    if dry_run:
        lines += [f"Read as: {importer.label}.{' It begins:' * bool(imported.glimpse)}"]
        lines += [f"  {each}" for each in imported.glimpse]
    skipped = imported.repeats + sum(imported.passed_over.values()) + len(problems)
    result = {"added": imported.added, "skipped": skipped, "problems": [*problems, *imported.warnings]}
    result |= {"unread_columns": imported.unread_columns} if imported.unread_columns else {}
    report(result, "\n".join(lines), as_json)


@imports.command("list")
def list_imports(context: typer.Context, member: As, household: Which = None, as_json: Json = False) -> None:
    """List your imports, newest first."""
    with opened(context) as home:
        caller = acting_as(home, member, household)
        with home.database.read() as tx:
            found = listed_imports(home, caller, tx)
    began = {each.run.id: each.run.began_at.astimezone(caller.household.zone) for each in found}
    listed = [
        {"id": run.id, "kind": run.kind, "began_at": began[run.id].isoformat(), "state": run.state, "count": count}
        for run, count in ((each.run, each.count) for each in found)
    ]
    lines = [f"{each.run.id}  {began[each.run.id]:%Y-%m-%d %H:%M}  {_described(each)}" for each in found]
    report({"imports": listed}, "\n".join(lines) or "You have no imports to undo.", as_json)


@imports.command()
def undo(
    context: typer.Context,
    member: As,
    import_id: Annotated[str | None, typer.Argument(metavar="[IMPORT_ID]", help="Left out, your latest.")] = None,
    yes: Yes = False,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Erase all that one import added. The file can be imported again afterwards."""
    with opened(context) as home:
        caller = acting_as(home, member, household)
        with home.database.read() as tx:
            chosen = next((each for each in listed_imports(home, caller, tx) if import_id in (None, each.run.id)), None)
        if chosen is None:
            raise Invalid(
                f"You have no {'such import' if import_id else 'imports'} to undo. See: hearthkeep imports list"
            )
        if not yes:
            ask_first(f"This erases one import. {_described(chosen)}.", "erase", "Nothing was erased.", as_json)
        undone = undo_import(home, caller, chosen)
    report({"erased": undone.erased, "kept": undone.kept}, receipt(chosen, undone), as_json)


def _described(listed: Listed) -> str:
    unfinished = "" if listed.run.state is State.FINISHED else f" ({listed.run.state} at {listed.run.percent}%)"
    return f"{listed.importer.label}: {listed.amount}{unfinished}"


def _get_ready_to_screen(household: Household) -> None:
    if any(member.role is Role.CHILD for member in household.members):
        is_a_disclosure("words")


def _with_a_bar(importer: Importer, importing: Importing, as_json: bool) -> Imported:
    if not sys.stderr.isatty() and (as_json or importing.dry_run):
        return run_import(importer, importing)
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=Console(stderr=True))
    task = bar.add_task("Reading", total=None)

    def advance(done: int, total: int) -> None:
        if total:
            bar.update(task, description="Importing", advance=done, total=total)
        bar.start()

    try:
        return run_import(importer, replace(importing, progress=advance))
    finally:
        if bar.live.is_started:
            bar.stop()
