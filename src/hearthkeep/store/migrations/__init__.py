"""One linear Alembic history for every table, features' included."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from hearthkeep.errors import Invalid
from hearthkeep.store.database import Database
from hearthkeep.store.planning import inform_the_planner
from hearthkeep.store.sampling import stop_sampling_words


class NewerDatabase(Invalid):
    def __init__(self) -> None:
        super().__init__("This database was written by a newer Hearthkeep. Upgrade Hearthkeep to open it.")


def configuration(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


@cache
def known_revisions() -> list[str]:
    """The newest first."""
    return [script.revision for script in ScriptDirectory.from_config(configuration()).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def upgrade(connection: Connection, revision: str = "head") -> None:
    command.upgrade(configuration(connection), revision)


def migrate(database: Database, before: Callable[[], object] = lambda: None) -> None:
    """Bring the database up to date, in one transaction. Several processes may try at once.

    `before` runs first, unless the database is new.
    """
    with database.read() as tx:
        current = revision_of(tx.connection)
    if current == known_revisions()[0]:
        return
    if current is not None:
        if current not in known_revisions():
            raise NewerDatabase
        before()
    with database.write(None) as tx:
        upgrade(tx.connection)
        inform_the_planner(tx.connection)
        if not database.file:
            stop_sampling_words(tx.connection)
