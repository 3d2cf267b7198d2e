import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import select, text
from sqlalchemy.exc import OperationalError

from hearthkeep.errors import Invalid
from hearthkeep.store import engine
from hearthkeep.store.database import GAP_SECONDS, Database
from hearthkeep.store.engine import postgres_engine
from hearthkeep.store.migrations import configuration
from hearthkeep.store.schema import changes, metadata
from tests.family import Family, sqlite_only


def test_the_migrations_are_one_line_that_ends_at_the_tables_in_the_code(open_home):
    assert len(ScriptDirectory.from_config(configuration()).get_heads()) == 1
    with open_home(blank=True).database.read() as tx:
        assert compare_metadata(MigrationContext.configure(tx.connection), metadata) == []


def test_a_database_from_a_newer_version_is_refused(open_home):
    with open_home(blank=True).database.write(None) as tx:
        tx.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Invalid, match="newer Hearthkeep"):
        open_home()


def test_change_numbers_have_no_gaps_however_many_write_at_once(family, open_home):
    writers = [family.ines, Family(open_home()).raj]
    with ThreadPoolExecutor(6) as pool:
        ids = set(pool.map(lambda n: writers[n % 2].remember(f"note {n}").id, range(30)))
    with family.home.database.read() as tx:
        log = tx.execute(select(changes).order_by("number")).all()
    assert [change.number for change in log] == list(range(1, 31))
    assert {change.record_id for change in log} == ids


def test_a_read_sees_one_snapshot(family):
    with family.home.database.read() as tx:
        before = tx.execute(select(changes)).all()
        family.ines.remember("written meanwhile")
        assert tx.execute(select(changes)).all() == before


@sqlite_only
def test_sqlite_syncs_every_commit_and_overwrites_what_it_deletes(open_home):
    with open_home().database.read() as tx:
        names = ("journal_mode", "synchronous", "secure_delete", "foreign_keys")
        assert [tx.connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1, 1]


@pytest.mark.parametrize("address", ["mysql://db/home", "not a url", "sqlite:///x.db"])
def test_a_database_url_must_be_postgresql(address):
    with pytest.raises(Invalid, match="postgresql://"):
        postgres_engine(address)


@sqlite_only
def test_a_write_waits_for_another_process_and_gives_up_in_the_end(family, open_home, monkeypatch):
    other = Family(open_home())
    with ThreadPoolExecutor(1) as pool:
        with family.home.database.write(family.household.id):
            with monkeypatch.context() as patched:
                patched.setattr(engine, "BUSY_SECONDS", 0.02)
                with pytest.raises(OperationalError, match="locked"), other.home.database.write(None):
                    pass
            waiting = pool.submit(other.raj.remember, "The gate sticks")
            assert not wait([waiting], timeout=0.05).done
        assert waiting.result().id
    with other.home.database.write(None) as tx:
        assert tx.connection.exec_driver_sql("PRAGMA busy_timeout").scalar() == engine.BUSY_SECONDS * 1000


@sqlite_only
def test_writes_in_bulk_leave_a_gap_for_others(family):
    with family.home.database.write_in_bulk(family.household.id):
        ended = time.monotonic()
    with family.home.database.write_in_bulk(family.household.id):
        assert time.monotonic() - ended >= GAP_SECONDS


def test_a_file_is_found_idle_only_while_nobody_else_has_it_open(tmp_path, clock):
    for _ in range(2):
        with closing(Database(tmp_path, None, clock)) as first:
            with first.write(None) as tx:
                tx.connection.exec_driver_sql("CREATE TABLE IF NOT EXISTS pots (size)")
            with closing(Database(tmp_path, None, clock)) as second:
                assert (first.found_idle, second.found_idle) == (True, False)
