"""Each of doctor's checks for an operator, on a home that is well and on one that is not."""

import sqlite3
from contextlib import closing
from types import SimpleNamespace

import httpx2
import pytest
from sqlalchemy import make_url, text
from starlette.testclient import TestClient
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from hearthkeep.cli.checkup import address, database, machine, postgres
from hearthkeep.cli.doctor import examine
from hearthkeep.core.search.pgvector import pgvector_schema
from hearthkeep.server.app import create_app
from hearthkeep.store.clock import system_clock
from hearthkeep.store.database import Database
from hearthkeep.store.jobs import schedule
from hearthkeep.surface.feature import Feature
from tests.family import Family, sqlite_only

SITE = "https://memory.example.org"


def found(check, home):
    (finding,) = check(home)
    return f"{finding.status}: {finding.detail}"


def test_a_disk_needs_room_to_rewrite_the_database():
    statuses = [machine.room(free * 10**6, 10**9).status for free in (3000, 2000, 5)]
    assert statuses == ["ok", "warning", "problem"]


@sqlite_only
def test_a_file_that_others_can_read_is_named_unless_its_folder_keeps_them_out(family):
    home = family.home
    home.database.file.chmod(0o644)
    assert found(machine.look_at_permissions, home).startswith("ok")
    home.settings.home.chmod(0o755)
    assert f"can read {home.database.file}. Close it: chmod" in found(machine.look_at_permissions, home)


def test_a_file_of_another_users_is_named_before_the_home_is_opened(tmp_path, monkeypatch):
    (tmp_path / "ledger.txt").touch()
    monkeypatch.setenv("HEARTHKEEP_HOME", str(tmp_path))
    # Tests may run as root, whom no mode keeps out.
    monkeypatch.setattr("os.access", lambda *_: False)
    (finding,) = examine([])
    assert (finding.status, "ledger.txt cannot be written to" in finding.detail) == ("problem", True)


@sqlite_only
def test_a_clock_that_is_behind_what_is_stored_is_noticed(family, clock):
    family.ines.remember("The heron statue is green")
    assert found(machine.look_at_the_clock, family.home).startswith("ok")
    clock.advance(days=-2)
    assert found(machine.look_at_the_clock, family.home).startswith("warning")


def test_a_missing_table_and_a_newer_database_are_problems_but_a_table_of_the_operators_is_not(open_home, monkeypatch):
    home = open_home(blank=True)

    def run(statement):
        with home.database.write(None) as tx:
            tx.execute(text(statement))

    run("CREATE TABLE notes_of_mine (note TEXT)")
    run("DROP TABLE nicknames")
    assert found(database.look_at_the_tables, home).startswith("problem: The database lacks nicknames")
    assert found(database.look_for_damage, home).startswith("ok")
    run("UPDATE alembic_version SET version_num = 'tomorrow'")
    monkeypatch.setenv("HEARTHKEEP_HOME", str(home.settings.home))
    monkeypatch.setenv("HEARTHKEEP_DATABASE_URL", url.get_secret_value() if (url := home.settings.database_url) else "")
    assert [(each.check, each.status) for each in examine([])][-1] == ("schema", "problem")


@sqlite_only
def test_a_damaged_page_is_found(family):
    family.ines.remember("The heron statue is green")
    home = family.home
    home.database.scrub()
    home.database.engine.dispose()
    with closing(sqlite3.connect(home.database.file)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'record_words'").fetchone()
        (size,) = connection.execute("PRAGMA page_size").fetchone()
    with home.database.file.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    assert found(database.look_for_damage, home).startswith("problem: The database is damaged")


@sqlite_only
def test_jobs_that_wait_or_keep_failing_are_told_of(open_home, clock):
    family = Family.move_in(home := open_home(extra=[Feature("bells", jobs={"ring": lambda *_: 1 / 0})]))
    with home.database.write(family.household.id) as tx:
        schedule(family.household.id, "ring", tx)
    assert found(database.look_at_the_jobs, home).startswith("ok")
    clock.advance(hours=1)
    assert "waiting, the oldest for 60 minutes" in found(database.look_at_the_jobs, home)
    for _ in range(2):
        clock.advance(minutes=1)
        home.run_due_jobs()
    assert "1 job has been tried more than once" in found(database.look_at_the_jobs, home)


@pytest.mark.parametrize("new_database", ["postgres"], indirect=True)
def test_postgresqls_own_settings_are_read_and_each_risk_is_named(open_home):
    home = open_home()
    assert "seconds from PostgreSQL's" in found(machine.look_at_the_clock, home)
    with home.database.read() as tx:
        assert found(postgres.look_for_pgvector, home).startswith("ok" if pgvector_schema(tx) else "off")
    url = make_url(home.settings.database_url.get_secret_value())

    def said_with(*settings):
        options = " ".join([url.query["options"], *(f"-c{each}" for each in settings)])
        address = url.update_query_dict({"options": options}).render_as_string(hide_password=False)
        with closing(Database(home.settings.home, address, system_clock)) as other:
            return " ".join(each.detail for each in postgres.look_at_postgres(SimpleNamespace(database=other)))

    safe = said_with("synchronous_commit=on", "log_error_verbosity=terse")
    risky = said_with(
        "synchronous_commit=off",
        "log_error_verbosity=default",
        "log_parameter_max_length_on_error=9",
        "role=pg_monitor",
    )
    for advice in ("synchronous_commit", "log_error_verbosity", "log_parameter_max_length", "may not clear the WAL"):
        assert (advice in safe, advice in risky) == (False, True)


@sqlite_only
def test_the_public_address_and_its_proxy_are_tried(open_home, monkeypatch):
    home = open_home(settings={"public_url": SITE})
    app = ProxyHeadersMiddleware(create_app(home), "10.0.0.2")

    def through(proxy, **headers):
        http = TestClient(app, base_url=SITE, headers=headers, client=(proxy, 50000))
        with monkeypatch.context() as patched:
            patched.setattr(httpx2, "Client", lambda **_: closing(http))
            return " ".join(f"{each.status}: {each.detail}" for each in address.try_the_public_address(home))

    forwarded = {"X-Forwarded-For": "203.0.113.9"}
    assert "ok: The proxy passes on each caller's address" in through("10.0.0.2", **forwarded)
    assert "is not believed" in through("10.0.0.3", **forwarded)
    assert "sends no X-Forwarded-For" in through("10.0.0.2")
    assert through("10.0.0.2", Host="10.0.0.9:8470").startswith("problem: What answers at")
