"""Many households on one server: the cap on their indexes, and work that must not grow with their number."""

import gc
import json
import tracemalloc
from datetime import timedelta
from types import SimpleNamespace

import pytest
from mcp import Client
from sqlalchemy import event, select

from benchmarks.homes import CASES
from hearthkeep.core.search.indexes import WORDS_LINGER, Indexes
from hearthkeep.core.search.view import Reach
from hearthkeep.language.caches import forget_cached_words
from hearthkeep.language.words import term
from hearthkeep.server.mcp import mcp_server
from hearthkeep.store.schema import jobs
from tests.family import Family, sqlite_only

pytestmark = sqlite_only


@pytest.fixture
def street(open_home):
    """Three households, and room for the indexes of two."""
    home = open_home()
    families = [Family.move_in(home, name) for name in ("Silva", "Okafor", "Lind")]
    for family in families:
        family.ines.add(f"The spare key is with {family.household.name}")
    families[0].ines.recall("Where is the spare key?")
    home.indexes.most_bytes = int(2.5 * home.indexes.bytes_held)
    return families


def refresh(home):
    with home.database.read() as tx:
        home.indexes.refresh(tx)


def test_the_household_that_was_used_longest_ago_makes_room_and_answers_when_it_is_back(street):
    silva, okafor, lind = street
    indexes = silva.home.indexes
    for family in (silva, okafor, silva, lind):
        family.ines.recall("Where is the spare key?")

    assert list(indexes._active) == [silva.household.id, lind.household.id]
    assert (indexes.households_held, indexes.evictions) == (2, 1)
    assert 0 < indexes.bytes_held <= indexes.most_bytes
    assert okafor.ines.recall("Where is the spare key?").texts == ["The spare key is with Okafor"]


def test_a_household_that_is_larger_than_the_cap_stays_until_another_calls(street):
    indexes = street[0].home.indexes
    indexes.most_bytes = 1
    for family in street:
        assert family.ines.recall("spare key").texts == [f"The spare key is with {family.household.name}"]
        assert list(indexes._active) == [family.household.id]


def test_the_words_of_a_household_that_made_room_leave_the_caches_soon_and_not_at_once(street, clock):
    for family in street:
        family.ines.recall("Where is the spare key?")
    refresh(street[0].home)
    assert term.cache_info().currsize

    clock.now += WORDS_LINGER
    refresh(street[0].home)
    assert not term.cache_info().currsize


def test_keeping_up_with_quiet_households_takes_one_query_for_all_of_them(street):
    home, queries = street[0].home, []
    street[1].ines.recall("Where is the spare key?")
    with home.database.read() as tx:
        event.listen(tx.connection, "before_cursor_execute", lambda *call: queries.append(call))
        home.indexes.refresh(tx)
    assert len(queries) == 1


def test_the_estimate_is_near_what_an_index_and_its_views_really_take(family):
    facts = [fact["text"] for path in sorted(CASES.glob("*.json")) for fact in json.loads(path.read_bytes())["facts"]]
    family.ines.import_talk(*(f"Ines: {fact}" for fact in facts[:400]), audience="household")
    callers = [voice.caller for voice in (family.ines, family.raj, family.kitchen)]

    def load():
        indexes = Indexes(family.home.meanings, 10**9)
        with family.home.database.read() as tx:
            for view in [indexes.view(caller, tx, reach) for caller in callers for reach in Reach]:
                assert view.plain.size == view.opens.size == view.substance.size
        forget_cached_words()
        gc.collect()
        return indexes

    load()
    tracemalloc.start()
    indexes = load()
    taken = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert 0.8 * taken < indexes.bytes_held < 1.6 * taken


def test_a_start_gives_work_only_to_the_households_whose_vectors_are_behind(open_home, embedder):
    without_a_model = open_home()
    silva, *_ = (Family.move_in(without_a_model, name) for name in ("Silva", "Okafor", "Lind"))
    home = open_home(embedder=embedder)
    Family(home, "Okafor").ines.add("The bins go out on Monday")
    home.run_due_jobs()
    silva.ines.add("The gate code is 4410")
    without_a_model.run_due_jobs()

    home.embed_everything()
    with home.database.read() as tx:
        assert set(tx.execute(select(jobs.c.household_id)).scalars()) == {silva.household.id}


@pytest.mark.anyio
async def test_a_handshake_starts_loading_the_index(family):
    async with Client(mcp_server(family.home, lambda _: family.ines.connection)):
        family.home.cold_starts._loader.submit(int).result()
    assert family.home.indexes.is_ready(family.household.id)


def test_a_models_work_is_looked_for_in_a_few_households_at_a_time_until_all_have_had_their_turn(street, monkeypatch):
    home, woken = street[0].home, []
    home.model_jobs = {"musing": SimpleNamespace(after=timedelta(0))}
    monkeypatch.setattr("hearthkeep.surface.home._WOKEN_AT_ONCE", 2)
    for _ in range(2):
        home.wake_model_jobs()
        with home.database.read() as tx:
            woken.append(len(tx.execute(select(jobs).filter_by(kind="musing")).all()))
    assert woken == [2, 3]
