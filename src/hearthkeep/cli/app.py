"""The commands, put together, and how their failures are told."""

import io
import sqlite3
import sys
from typing import Annotated

import typer
from sqlalchemy.exc import DBAPIError

from hearthkeep import __version__
from hearthkeep.cli import device, doctor, echo, scrub, serving
from hearthkeep.errors import Refusal, without_words
from hearthkeep.features import load_features
from hearthkeep.store.outages import DiskFull, outage_behind


def create_cli() -> typer.Typer:
    features = load_features()
    cli = typer.Typer(
        help="A memory that a household owns, and that any assistant can use over MCP.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )

    @cli.callback()
    def start(
        context: typer.Context,
        version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
    ) -> None:
        context.obj = features

    ours = (serving.commands, device.commands, doctor.commands, scrub.commands, echo.commands)
    for each in (*ours, *(feature.commands for feature in features if feature.commands)):
        cli.add_typer(each)
    return cli


def run(cli: typer.Typer) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        cli(prog_name="hearthkeep")
    except Refusal as refusal:
        sys.exit(str(refusal))
    except Exception as error:  # noqa: BLE001 - its text may quote someone, and stderr is often a log
        sys.exit(_what_went_wrong(error))


def _what_went_wrong(error: Exception) -> str:
    kind = type(error).__name__
    if isinstance(outage := outage_behind(error), DiskFull):
        return str(outage)
    if isinstance(error, DBAPIError | sqlite3.Error):
        return f"The database could not be used ({kind}). Check that it is reachable, undamaged and not full."
    if isinstance(error, OSError):
        return f"{error.filename or 'The data folder'} could not be used: {error.strerror or kind}."
    return f"Something went wrong in Hearthkeep itself: {without_words(error)}"


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"hearthkeep {__version__}")
        raise typer.Exit
