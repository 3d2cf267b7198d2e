"""Each fault of `scripts/bench faults`, small, and what shows that its checker and recorder can fail."""

import os
import random
import shutil
import socket
import sys
from dataclasses import replace

import pytest
from sqlalchemy import delete, update

from benchmarks.faults import clocks, disk, kills, models, restarts, tour
from benchmarks.faults.book import ABSENT, Outcome
from benchmarks.faults.box import new_box, until
from benchmarks.faults.checker import check_bytes, check_logs, check_tables
from benchmarks.faults.workload import assistant, move_in
from benchmarks.postgres import newest_binaries
from hearthkeep.core.records.tables import record_words, records
from hearthkeep.features.journal.tables import journal_entries
from hearthkeep.settings import DEFAULT_MODEL
from tests.loopback import noting_connections

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the faults are brought about in Linux's ways")


def assert_nothing_is_lost_or_leaked(book, _):
    assert book.faults == []
    assert book.count(Outcome.DONE)


def test_kill_9_at_random_and_at_the_worst_moments():
    assert_nothing_is_lost_or_leaked(*kills.run("none", rounds=5, most_writes=12))


def test_a_full_disk():
    assert_nothing_is_lost_or_leaked(*disk.run("none", fillings=1, writes=10))


@pytest.mark.skipif(not newest_binaries(), reason="PostgreSQL is not installed")
def test_postgres_crashing_under_load_and_coming_back_without_its_last_commits():
    assert_nothing_is_lost_or_leaked(*restarts.run("none", restarts=1, writes=8))


@pytest.mark.usefixtures("embedder")
def test_a_flipped_bit_in_the_models_cache():
    assert_nothing_is_lost_or_leaked(*models.run(DEFAULT_MODEL, [("a flipped bit", models.TOKENIZER)], writes=3))


def test_a_clock_that_jumps_five_years_and_back():
    assert_nothing_is_lost_or_leaked(*clocks.run("none", [5 * clocks.YEAR], writes=3))


def test_the_checker_notices_what_is_lost_half_there_widened_leaked_or_left_on_the_disk():
    with new_box("none") as box:
        book = move_in(box)
        with box.serving() as (server, url), assistant(book, "Ines", url, random.Random(0)) as ines:
            lost, widened, kept = (ines.add("note", "The {} is here", "remember", shared=False) for _ in range(3))
            entry = ines.add("entry", "Today I saw {}", "save_journal_entry", shared=False)
            assert book.faults == []
            with box.database() as database, database.write(None) as tx:
                tx.execute(delete(records).filter_by(id=lost.id))
                tx.execute(update(record_words).filter_by(record_id=lost.id).values(text=None))
                tx.execute(delete(journal_entries).filter_by(record_id=entry.id))
            ines.call("set_audience", memory_id=widened.id, audience="household")
            replace(ines, name="Raj").call("recall", query=widened.texts[0])
        check_tables(box, book)
        kept.possible = {ABSENT}
        check_bytes(book, box.home)
        server.log.write_text(kept.texts[0])
        check_logs(box, book)

    assert book.faults[0] == "Raj saw Ines's private words"
    assert [fault.partition(", and should be")[0] for fault in book.faults[-5:]] == [
        f"one note is {ABSENT}",
        f"one note is State(texts=({widened.texts[0]!r},), shared=True)",
        "one entry is half there",
        "forgotten words are in hearthkeep.db",
        "a log has words in it",
    ]


@pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")
def test_the_recorders_notice_a_connection_and_strace_even_one_that_goes_round_python(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port, log, noted = listener.getsockname()[1], tmp_path / "log", []
        command = ["bash", "-c", f"exec 3<>/dev/tcp/127.0.0.1/{port}; echo connected"]
        with tour.recorded(command, {"PATH": os.environ["PATH"]}, log) as addresses:
            until(log.read_text, "the connection")
        with noting_connections(noted, but="http://127.0.0.1:1"):
            socket.create_connection(("127.0.0.1", port)).close()

    assert f'{{sa_family=AF_INET, sin_port=htons({port}), sin_addr=inet_addr("127.0.0.1")}}' in addresses
    assert noted == [(event, ("127.0.0.1", port)) for event in ("socket.getaddrinfo", "socket.connect")]
