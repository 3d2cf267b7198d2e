from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.features.exchange.importing import import_turns, new_turns
from hearthkeep.features.exchange.transcript import read_transcript
from hearthkeep.language.phrasing import counted
from hearthkeep.outside.files.dates import DateOrder
from hearthkeep.surface.commands import As, Json, Which, acting_as, load_model, opened, report
from hearthkeep.surface.speech import who_can_see

commands = typer.Typer()

_PROBLEMS_SHOWN = 20


@commands.command("import")
def import_file(
    context: typer.Context,
    file: Path,
    member: As,
    audience: Annotated[str, typer.Option(help="Who may see it: me, household, or members' names.")] = "me",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would be added, and add nothing.")] = False,
    encoding: Annotated[str | None, typer.Option(help="The file's encoding, if it cannot be told.")] = None,
    dates: Annotated[DateOrder | None, typer.Option(help="How to read 03/04/2026, if it cannot be told.")] = None,
    household: Which = None,
    as_json: Json = False,
) -> None:
    """Import a transcript: JSON Lines or CSV, with speaker, text and optionally said_at, conversation and ref."""
    with opened(context) as home:
        caller = acting_as(home, member, household)
        readers = audience_for_words_of(caller, audience)
        now = home.database.clock().astimezone(caller.household.zone)
        turns, problems = read_transcript(file, now, encoding=encoding, dates=dates)
        with home.database.read() as tx:
            drafts = new_turns(caller, turns, readers, tx)
        added = len(drafts)
        if drafts and not dry_run:
            load_model(home)
            console = Console(stderr=True)
            columns = (*Progress.get_default_columns(), MofNCompleteColumn())
            with Progress(*columns, console=console, disable=as_json and not console.is_terminal) as bar:
                task = bar.add_task("Importing", total=len(drafts))
                added = import_turns(home, caller, drafts, lambda done: bar.advance(task, done))

    repeats = len(turns) - added
    lines = [f"{'Would add' if dry_run else 'Added'} {counted(added, 'turn', 'turns')}."]
    if added:
        lines[0] += f" {who_can_see(caller, readers)}"
    if repeats:
        lines.append(f"Skipped {counted(repeats, 'turn', 'turns')} imported before.")
    if problems:
        lines.append(f"Skipped {counted(len(problems), 'row', 'rows')} that could not be read:")
        lines += [f"  {problem}" for problem in problems[:_PROBLEMS_SHOWN]]
        lines += ["  and more: --json lists them all."] * (len(problems) > _PROBLEMS_SHOWN)
    result = {
        "added": added,
        "skipped": repeats + len(problems),
        "problems": [str(each) for each in problems],
    }
    report(result, "\n".join(lines), as_json)
