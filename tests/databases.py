"""Empty databases for tests. Migrating takes longer than most tests do, so it is done once and the result reused."""

import secrets
import shutil

from sqlalchemy import text

from hearthkeep.features import load_features
from hearthkeep.store.clock import system_clock
from hearthkeep.store.database import Database
from hearthkeep.store.engine import postgres_engine
from hearthkeep.store.migrations import migrate
from hearthkeep.store.schema import metadata


class Sqlite:
    def __init__(self, folder):
        self._template = _migrated(folder, None).file

    def blank(self):
        return None

    def ready(self, home):
        if not (home / self._template.name).exists():
            home.mkdir(mode=0o700, parents=True, exist_ok=True)
            shutil.copy(self._template, home)

    def tidy(self):
        pass


class Postgres:
    """Each database is a schema."""

    def __init__(self, folder, url):
        self._folder, self._url, self._engine = folder, url, postgres_engine(url)
        self._blank, self._spare, self._lent = [], [], []

    def blank(self):
        self._blank.append(self._new_schema())
        return self._address(self._blank[-1])

    def ready(self, home):
        if not self._spare:
            self._spare.append(self._new_schema())
            _migrated(self._folder, self._address(self._spare[0]))
        self._lent.append(self._spare.pop())
        return self._address(self._lent[-1])

    def tidy(self):
        tables = reversed(metadata.sorted_tables)
        self._run(*(f"DELETE FROM {schema}.{table.name}" for table in tables for schema in self._lent))
        self._drop(self._blank)
        self._blank, self._spare, self._lent = [], self._spare + self._lent, []

    def close(self):
        self._drop(self._spare)
        self._engine.dispose()

    def _new_schema(self):
        schema = f"test_{secrets.token_hex(8)}"
        self._run(f"CREATE SCHEMA {schema}")
        return schema

    def _drop(self, schemas):
        self._run(*(f"DROP SCHEMA {schema} CASCADE" for schema in schemas))

    def _run(self, *statements):
        if statements:
            with self._engine.begin() as connection:
                connection.execute(text("; ".join(statements)))

    def _address(self, schema):
        return f"{self._url}?options=-csearch_path%3D{schema}"


def _migrated(folder, url):
    load_features()
    database = Database(folder, url, system_clock)
    migrate(database)
    database.close()
    return database
