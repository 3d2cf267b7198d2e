"""One linear Alembic history for every table, features' included. Alembic is loaded only when there is work for it."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, column, inspect, select, table

from hearthkeep.errors import Invalid
from hearthkeep.store.database import Database
from hearthkeep.store.planning import inform_the_planner
from hearthkeep.store.sampling import stop_sampling_words

if TYPE_CHECKING:
    from alembic.config import Config

FOLDER = Path(__file__).parent
_VERSION = table("alembic_version", column("version_num"))


class NewerDatabase(Invalid):
    def __init__(self) -> None:
        super().__init__("This database was written by a newer Hearthkeep. Upgrade Hearthkeep to open it.")


def configuration(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    return config


@cache
def known_revisions() -> list[str]:
    """The newest first. They are numbered in order, and each one's file begins with its number."""
    return sorted((file.name.partition("_")[0] for file in FOLDER.glob("versions/[0-9]*.py")), reverse=True)


def revision_of(connection: Connection) -> str | None:
    return connection.scalar(select(_VERSION)) if inspect(connection).has_table(_VERSION.name) else None


def upgrade(connection: Connection, revision: str = "head") -> None:
    from alembic import command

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
