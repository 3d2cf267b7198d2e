"""One linear Alembic history for every table, features' included."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from hearthkeep.errors import Invalid
from hearthkeep.store.database import Database


def configuration(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def migrate(database: Database) -> None:
    """Bring the database up to date, in one transaction. Several processes may try at once."""
    known = [script.revision for script in ScriptDirectory.from_config(configuration()).walk_revisions()]
    with database.read() as tx:
        current = MigrationContext.configure(tx.connection).get_current_revision()
    if current == known[0]:
        return
    if current is not None and current not in known:
        raise Invalid("This database was written by a newer Hearthkeep. Upgrade Hearthkeep to open it.")
    with database.write(None) as tx:
        command.upgrade(configuration(tx.connection), "head")
