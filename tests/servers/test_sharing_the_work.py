"""Two homes on one database, in one process: what must not be done twice, or kept by one alone."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy
from datetime import timedelta

import pytest
from starlette.testclient import TestClient

from hearthkeep.echo.signatures import Signatures
from hearthkeep.errors import Invalid, TooOften
from hearthkeep.language.words import word_after
from hearthkeep.server.app import create_app
from hearthkeep.settings import FEWEST_CONNECTIONS, Settings
from hearthkeep.store.throttle import Limit
from tests.echo.amazon import Amazon, trusted_roots
from tests.family import Family, postgres_only, sqlite_only
from tests.oauth import PUBLIC_SITE
from tests.servers.steps import opened

FACTS = [
    "The spare key is under the blue pot",
    "The spare tyre is in the shed",
    "My sister Lou lives in Zürich",
    "Milo is allergic to peanuts",
    "Milo's piano lesson is on Thursday at four",
    "The plumber comes next Friday",
    "我们的车在车库里",
    *(f"Box {n} is in the attic" for n in range(8)),
]
QUESTIONS = [
    "Where is the spare key?",
    "spare",
    "Where does my sister live?",
    "What can't Milo eat?",
    "What is on this week?",
    "What is in the attic?",
    "车库",
    "Who is our dentist?",
]


@contextmanager
def beside(home, folder, **settings):
    with opened(folder, home.settings.database_url, home.database.clock, **settings) as other:
        yield other


@postgres_only
def test_recall_gives_the_same_results_as_on_sqlite(open_home, sqlite, embedder, tmp_path, clock):
    there = open_home(embedder=embedder)
    sqlite.ready(tmp_path / "sqlite")
    with opened(tmp_path / "sqlite", None, clock) as here:
        here.meanings = here.indexes.meanings = there.meanings
        answers = []
        for home in (here, there):
            family = Family.move_in(home)
            family.ines.share(*FACTS)
            family.raj.import_talk("Raj: Is the key still under the pot?", "Ines: I moved the spare", conversation="c")
            family.ines.forget(topic="tyre")
            home.run_due_jobs()
            found = [voice.recall(each) for each in QUESTIONS for voice in (family.ines, family.raj, family.kitchen)]
            answers.append([(each.status, each.speech, each.texts) for each in found])
    assert answers[0] == answers[1]
    assert {status for status, *_ in answers[0]} >= {"found", "no_record"}


@postgres_only
def test_one_backup_is_made_however_many_servers_there_are(family, tmp_path, clock):
    with (
        beside(family.home, tmp_path / "a", backup_every_hours=24) as first,
        beside(family.home, tmp_path / "b", backup_every_hours=24) as second,
    ):
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda home: home.keep_backups(), (first, second)))
        for _ in range(2):
            clock.advance(hours=12)
            first.keep_backups()
            second.keep_backups()
        assert len(first.shelf.copies() + second.shelf.copies()) == 2


@postgres_only
def test_a_request_from_alexa_is_good_once_at_any_server(family):
    amazon = Amazon(family).link()
    elsewhere = copy(amazon)
    app = create_app(family.home, alexa=Signatures(amazon.bucket, trusted_roots))
    elsewhere.server = TestClient(app, base_url=PUBLIC_SITE)
    envelope = amazon.echo().envelope({"type": "LaunchRequest"})

    assert amazon.post(envelope).status_code == 200
    assert "answered already" in elsewhere.post(envelope).text


@postgres_only
def test_tries_are_counted_exactly_by_threads_that_outnumber_the_connections_and_each_hold_one(family, tmp_path):
    limit = Limit("knocks", 5, timedelta(minutes=1))

    def knock(_):
        with home.database.read():
            try:
                limit.spend("a stranger", home.database)
            except TooOften:
                return False
            return True

    with (
        beside(family.home, tmp_path / "a", database_connections=FEWEST_CONNECTIONS) as home,
        ThreadPoolExecutor(12) as pool,
    ):
        assert sum(pool.map(knock, range(12))) == 5
    with pytest.raises(Invalid, match="at least 3"):
        Settings(database_connections="2")


@postgres_only
def test_counting_one_callers_tries_holds_up_no_other(family):
    database, limit = family.home.database, Limit("knocks", 5, timedelta(minutes=1))
    with database.write(None, only="another's"):
        (knock := threading.Thread(target=limit.spend, args=("a stranger", database))).start()
        knock.join(60)
        assert not knock.is_alive()


@sqlite_only
def test_a_server_with_no_index_of_a_household_still_lets_go_of_its_erased_words(family, open_home):
    other = open_home()
    other.follow_erasures()
    family.ines.forget(memory_id=family.ines.remember("The code is zyxquorl").id)
    word_after(" ", "zyxquorl")

    other.follow_erasures()

    assert word_after.cache_info().currsize == 0
