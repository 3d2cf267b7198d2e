"""A backup carries every row from either database to the other."""

from contextlib import ExitStack, closing

from sqlalchemy import insert

from hearthkeep.core.search.meanings import NO_MODEL
from hearthkeep.features import load_features
from hearthkeep.settings import Settings
from hearthkeep.store.backups.reading import unpack
from hearthkeep.store.backups.replacing import replace_all
from hearthkeep.store.backups.writing import write_backup
from hearthkeep.store.database import Database
from hearthkeep.store.ledger import read_line
from hearthkeep.store.schema import ENDS_WITH_A_RESTORE, metadata
from hearthkeep.surface.home import Home
from tests.family import Family, sqlite_only
from tests.features.backup.steps import AWKWARD, back_up, content, restore_from, rows_in
from tests.releases.fixtures import furnished

# What a restore changes on purpose. test_restoring.py says how.
RENEWED = {"households": {"history", "roster_version"}, "proposals": {"expires_at"}, "deliveries": {"state", "outcome"}}
ADDED_TO = {"notices", "deliveries", "jobs"}


def lasting(tables):
    """A ledger numbers its entries for itself, and keeps its own notes of backups."""
    entries = [read_line(row["line"])[1] for row in tables["ledger"]]
    tables = tables | {"ledger": [vars(entry) for entry in entries if entry.kind != "backup"]}
    return {
        name: sorted(({k: v for k, v in row.items() if k not in RENEWED.get(name, ())} for row in rows), key=repr)
        for name, rows in tables.items()
        if not ENDS_WITH_A_RESTORE.keys() <= metadata.tables[name].info.keys()
    }


@sqlite_only
def test_every_features_data_goes_to_postgresql_and_back_unchanged(open_home, postgres, embedder, tmp_path, clock):
    first = open_home(embedder=embedder)
    furnished(first)
    first.run_due_jobs("embed")
    path, expected = back_up(first), lasting(content(first))
    assert sum(map(bool, expected.values())) > 60
    assert any(row["vectors"] for row in expected["embeddings"])

    with ExitStack() as stack:
        stack.callback(postgres.tidy)
        settings = Settings(home=tmp_path / "second", database_url=postgres.ready(None), embedding_model=NO_MODEL)
        for home in (stack.enter_context(Home(settings, load_features(), clock=clock)), open_home("third")):
            restore_from(path, home)
            found = lasting(content(home))
            for name in ADDED_TO:
                found[name] = [row for row in found[name] if row in expected[name]]
            assert found == expected
            path = back_up(home)
            ines = Family(home, None).ines
            assert ines.remember("The ladder is in the shed").status == "saved"
            assert ines.recall("Where is the ladder?").status == "found"


@sqlite_only
def test_a_row_of_every_registered_table_passes_through_a_file_and_postgresql(open_home, postgres, tmp_path, clock):
    """Made up from the columns' types, so that a table which no story fills is covered too."""
    home = open_home()
    with home.database.write(None) as tx:
        for table in metadata.sorted_tables:
            tx.execute(insert(table), {column.name: AWKWARD[type(column.type).__name__] for column in table.c})
        write_backup("", tmp_path / "all.backup", None, tx)
    with (
        closing(Database(tmp_path, None, clock)) as sqlite,
        closing(Database(tmp_path, postgres.ready(None), clock)) as there,
    ):
        unpack(tmp_path / "all.backup", str, sqlite)
        for source, target in ((sqlite, there), (there, sqlite)):
            with source.read() as reading, target.write_alone() as writing:
                replace_all(writing, reading)
        assert rows_in(sqlite) == content(home)
        assert rows_in(there) == content(home) | {"ledger": []}
    postgres.tidy()
