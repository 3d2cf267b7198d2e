"""Erasure on PostgreSQL, shown by searching every byte of the cluster's files and its log."""

import json
import random
from contextlib import ExitStack

import psycopg
import pytest

from hearthkeep.cli.checkup.postgres import look_at_the_scrub
from hearthkeep.store.scrubbing import scrub_files
from tests.family import Family, bytes_in, sqlite_only
from tests.features.actions.steps import insist
from tests.processes import Machine
from tests.servers.steps import opened


@pytest.fixture
def secret(request):
    return f"zq{random.Random(request.node.name).getrandbits(48):012x}"


def places_of(word, cluster):
    found = (path for path in cluster.folder.rglob("*") if path.is_file() and word.encode() in path.read_bytes())
    return {path.parent.name if path.parent.name == "pg_wal" else path.name for path in found}


def files_of(own, name, *relations):
    with psycopg.connect(own.url(name)) as connection:
        return {str(connection.execute(f"SELECT pg_relation_filenode({each})").fetchone()[0]) for each in relations}


def test_words_leave_queries_at_once_and_every_file_after_a_scrub(own, tmp_path, secret):
    name, chance = own.create(own.migrated), random.Random(1)
    # The database's owner, as on a managed service, with the rights that the manual names.
    own.run(
        "CREATE ROLE keeper LOGIN IN ROLE pg_checkpoint, pg_monitor",
        "GRANT EXECUTE ON FUNCTION pg_switch_wal TO keeper",
        """DO $$ DECLARE t text; BEGIN FOR t IN SELECT tablename FROM pg_tables WHERE schemaname = 'public'
           LOOP EXECUTE format('ALTER TABLE %I OWNER TO keeper', t); END LOOP; END $$""",
        name=name,
    )
    machine = Machine(tmp_path, own.url(name).replace("postgres@", "keeper@"))
    with machine.opened() as home:
        family = Family.move_in(home)
        ines = family.ines.on(device=secret)
        for n in range(3):
            ines.remember(f"Box {n} opens with {secret}", tags=[secret])
        # Too long to stay in its row, and too random to be compressed.
        ines.add(f"{secret} {chance.randbytes(3000).hex()}")
        insist(ines, f"order a {secret} kettle", amount="5")
        family.raj.share(f"The bins go out on Monday, says {secret[::-1]}")
        home.database.flush()
        own.run("ANALYZE", "CHECKPOINT", name=name)

        receipt = ines.forget(everything=True)

        assert (receipt.scrub_pending, "until whoever runs it clears them" in receipt.speech) == (True, True)
        assert ines.recall(secret).status == "no_record"
        own.run("CHECKPOINT")
        toast = "(SELECT reltoastrelid FROM pg_class WHERE relname = 'record_words')"
        assert places_of(secret, own.cluster) >= {"pg_wal", *files_of(own, name, "'record_words'", toast)}
        assert [each.status for each in look_at_the_scrub(home)] == ["warning"]

        assert machine.json("scrub") == {"ok": True, "problems": [], "remains": []}

        assert [each.status for each in look_at_the_scrub(home)] == ["ok"]
        assert places_of(secret, own.cluster) == set()
        assert places_of(secret[::-1], own.cluster)
        assert family.raj.recall("When do the bins go out?").status == "found"
        family.raj.forget(topic="bins")
        assert "The last scrub was on" in next(look_at_the_scrub(home)).detail


def test_it_names_what_holds_it_up_and_fails(own, tmp_path):
    name = own.create(own.migrated)
    machine = Machine(tmp_path, own.url(name, pooled=True))
    with ExitStack() as stack:
        reader = stack.enter_context(psycopg.connect(own.url(name)))
        reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; SELECT FROM records")
        pid = reader.info.backend_pid
        own.run("SELECT pg_create_physical_replication_slot('standby', true)")
        stack.callback(own.run, "SELECT pg_drop_replication_slot('standby')")

        done = machine.run("scrub", "--json", "--timeout", "1", check=False)

    said = json.loads(done.stdout)
    snapshot, wal = said["problems"]
    assert (done.returncode, said["ok"], snapshot["check"], wal["check"]) == (1, False, "snapshot", "wal")
    assert f"process {pid}" in snapshot["detail"]
    assert "slot standby" in wal["detail"]
    assert [each["check"] for each in said["remains"]] == ["replicas"]


def test_it_gives_way_to_a_lock_and_owns_up_to_missing_rights_samples_and_a_talkative_log(own, tmp_path):
    name = own.create(own.migrated)
    with opened(tmp_path, own.url(name)) as home, psycopg.connect(own.url(name)) as holder:
        Family.move_in(home)
        own.run("ALTER TABLE members ALTER name SET STATISTICS 10", "ANALYZE members", name=name)
        holder.execute("LOCK TABLE record_words IN ACCESS SHARE MODE")
        locked, sampled = scrub_files(home.database, 1)
    assert locked.detail == "Not rewritten: record_words, since another transaction would not let go."
    assert "samples of members.name" in sampled.detail

    own.run("CREATE ROLE guest LOGIN IN ROLE pg_read_all_data", "ALTER ROLE guest SET log_statement = 'mod'")
    with opened(tmp_path, own.url(name).replace("postgres@", "guest@")) as home:
        left = {each.check: each for each in scrub_files(home.database, 1)}
    assert "does not own" in left["tables"].detail
    assert [check for check, each in left.items() if each.beyond_reach] == ["wal", "server_log"]


@sqlite_only
def test_on_sqlite_it_rewrites_the_file_without_waiting_for_the_job(machine, secret):
    with machine.opened() as home:
        ines = Family.move_in(home).ines
        ines.forget(memory_id=ines.remember(f"{secret} " * 1000).id)
    size = (machine.home / "hearthkeep.db").stat().st_size

    assert machine.run("scrub").stdout == "What was erased before now is no longer in the database's files.\n"

    assert (machine.home / "hearthkeep.db").stat().st_size < size
    assert secret.encode() not in bytes_in(machine.home)
    assert "from 1 to" in machine.run("scrub", "--timeout", "0", check=False).stderr
