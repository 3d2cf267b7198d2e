"""The command that tries the configuration, and says what works and what to do."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from tempfile import TemporaryFile

import typer
from sqlalchemy.exc import DBAPIError

from hearthkeep.cli.checkup.address import try_the_public_address
from hearthkeep.cli.checkup.database import look_at_the_jobs, look_at_the_tables, look_for_damage
from hearthkeep.cli.checkup.machine import look_at_permissions, look_at_the_clock, look_at_the_disk, own_files
from hearthkeep.cli.checkup.postgres import look_at_postgres, look_at_the_scrub, look_for_pgvector
from hearthkeep.core.household.roster import household_ids
from hearthkeep.errors import Refusal
from hearthkeep.language.phrasing import counted
from hearthkeep.outside.models.failures import ModelFailure
from hearthkeep.settings import Settings
from hearthkeep.store.migrations import NewerDatabase
from hearthkeep.surface.checks import Check, Finding, whose_words_go_to
from hearthkeep.surface.commands import Json, report
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.home import Home

commands = typer.Typer()


@commands.command()
def doctor(context: typer.Context, as_json: Json = False) -> None:
    """Try the machine, the database, the public address, the models and the devices, without the family's words."""
    findings = list(examine(context.obj))
    problems = sum(finding.status == "problem" for finding in findings)
    lines = "\n".join(f"{finding.status:<8} {finding.detail}" for finding in findings)
    report({"ok": not problems, "checks": [asdict(finding) for finding in findings]}, lines, as_json)
    if problems:
        raise Refusal(f"{counted(problems, 'thing needs', 'things need')} putting right.")


def examine(features: Sequence[Feature]) -> Iterator[Finding]:
    """It stops at a problem that keeps the home from opening, since nothing else can be tried then."""
    try:
        settings = Settings()
        yield (folder := _try_folder(settings))
        if folder.status == "ok":
            with Home(settings, features) as home:
                for check in (*_CHECKS, *(c for feature in features for c in feature.checks)):
                    yield from check(home)
    except NewerDatabase as refusal:
        yield Finding("schema", "problem", str(refusal))
    except Refusal as refusal:
        yield Finding("settings", "problem", str(refusal))
    except (DBAPIError, sqlite3.Error):
        advice = "Check that it is reachable, undamaged and not full, and any user and password in its URL."
        yield Finding("database", "problem", f"The database could not be used. {advice}")


def _try_folder(settings: Settings) -> Finding:
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        TemporaryFile(dir=settings.home).close()
    except OSError as error:
        advice = "Put that right, or name another in HEARTHKEEP_HOME."
        return Finding("home", "problem", f"The data folder {settings.home} cannot be used: {error.strerror}. {advice}")
    if locked := [path for path in own_files(settings.home) if not os.access(path, os.R_OK | os.W_OK)]:
        advice = (
            "A command that was run as root may have made it. Give it to the user that runs Hearthkeep, with chown."
        )
        return Finding("home", "problem", f"{locked[0]} cannot be written to. {advice}")
    return Finding("home", "ok", f"The data folder is {settings.home}, and can be written to.")


def _try_database(home: Home) -> Iterator[Finding]:
    with home.database.write(None) as tx:
        count = len(household_ids(tx))
    holds = (
        f"holds {counted(count, 'household', 'households')}"
        if count
        else "is empty. `hearthkeep serve` starts a household"
    )
    yield Finding(
        "database", "ok", f"The {'SQLite' if home.database.file else 'PostgreSQL'} database works, and {holds}."
    )


def _try_embedding(home: Home) -> Iterator[Finding]:
    meanings = home.meanings
    if not meanings.wanted:
        yield Finding("embedding", "off", "No embedding model is set, so search goes by keyword.")
        return
    named = f"The embedding model {meanings.name}"
    if not meanings.load(download=True):
        advice = "Check its name, and that huggingface.co can be reached. Until then, search goes by keyword."
        if meanings.damage:
            advice = f"{meanings.damage} It is fetched again once huggingface.co can be reached and the disk has room."
        yield Finding("embedding", "problem", f"{named} could not be loaded. {advice}")
        return
    try:
        if meanings.remote:
            meanings.of_record_remotely("The spare key is under the blue pot.")
    except ModelFailure as failure:
        yield Finding("embedding", "problem", f"The embedding model {failure}")
        return
    if meanings.of_question("Where is the spare key?") is None:
        advice = "Search will go by keyword whenever that happens. Choose a faster or nearer one."
        yield Finding("embedding", "problem", f"{named} works, but did not answer a question in time. {advice}")
    else:
        recipient = meanings.remote.endpoint.recipient if meanings.remote else None
        yield Finding("embedding", "ok", f"{named} works. {whose_words_go_to(recipient)}")


_CHECKS: Sequence[Check] = (
    look_at_the_disk,
    look_at_permissions,
    _try_database,
    look_at_the_tables,
    look_for_damage,
    look_at_postgres,
    look_at_the_scrub,
    look_for_pgvector,
    look_at_the_clock,
    look_at_the_jobs,
    try_the_public_address,
    _try_embedding,
)
