"""Many households on one server: the cap on their indexes, and work that must not grow with their number."""

import gc
import json
import tracemalloc
import weakref
from datetime import timedelta
from types import SimpleNamespace

import pytest
import wordfreq
from mcp import Client
from sqlalchemy import Text, event, literal, select, update

from benchmarks.homes import CASES
from hearthkeep.core.household.tables import connections
from hearthkeep.core.search.indexes import IDLE, WORDS_LINGER, Indexes
from hearthkeep.core.search.view import Reach
from hearthkeep.language.caches import forget_cached_words
from hearthkeep.language.children.forms import frequency
from hearthkeep.language.words import term
from hearthkeep.server.mcp import mcp_server
from hearthkeep.store.changes import latest_change
from hearthkeep.store.schema import jobs
from tests.family import Family, sqlite_only
from tests.features.care.steps import add_topic, link_carers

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


@pytest.mark.parametrize(("records", "facts_in_each"), [(400, 1), (15, 60)])
def test_the_estimate_is_near_what_an_index_and_its_views_really_take(family, records, facts_in_each):
    facts = [fact["text"] for path in sorted(CASES.glob("*.json")) for fact in json.loads(path.read_bytes())["facts"]]
    texts = (" ".join(facts[n : n + facts_in_each]) for n in range(records))
    family.ines.import_talk(*(f"Ines: {text}" for text in texts), audience="household")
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


def loading(family, monkeypatch):
    """Two records a step."""
    monkeypatch.setattr("hearthkeep.core.search.loaded.RECORDS_A_STEP", 2)
    family.home.indexes.drop_all()
    return family.home.indexes.loading(family.household.id, family.home.database)


def shown_to(voice):
    with voice.home.database.read() as tx:
        view = voice.home.indexes.view(voice.caller, tx)
        return view.ids(range(view.size))


@pytest.mark.parametrize("finished_by_a_call", [False, True])
def test_a_load_holds_up_no_erasure_or_scrub_and_misses_nothing_that_happens_meanwhile(
    family, open_home, monkeypatch, finished_by_a_call
):
    elsewhere = Family(open_home(), family.household.name).ines
    notes = [family.ines.add(f"Crate {n} holds the {thing}") for n, thing in enumerate(["zither", *"abcde", "oboe"])]
    steps = loading(family, monkeypatch)
    next(steps)
    for gone in (notes.pop(0), notes.pop()):
        elsewhere.forget(memory_id=gone.id)
    assert family.home.database.scrub(patience=0)
    notes.append(elsewhere.add("Crate 9 is new"))
    if finished_by_a_call:
        shown_to(family.ines)
    list(steps)

    index = family.home.indexes._active[family.household.id].index
    assert not index.knows(term("zither")) and not index.knows(term("oboe"))
    assert shown_to(family.ines) == [note.id for note in notes]


def test_erased_words_that_a_call_under_way_put_back_or_a_compiled_statement_kept_leave_soon_after(family, clock):
    class Words(str):
        pass

    home, words = family.home, Words("oboe")
    still_held = weakref.ref(words)
    with home.database.read() as tx:
        tx.execute(select(literal(words, Text)))
    family.ines.forget(memory_id=family.ines.add("The oboe is in the cellar").id)
    refresh(home)
    term(words)
    del words

    clock.now += WORDS_LINGER
    refresh(home)
    gc.collect()
    assert still_held() is None


def test_a_read_that_began_before_a_hard_topic_leaves_no_view_behind_that_shows_what_touches_it(family):
    link_carers(family)
    note, gran = family.ines.add("Walter's funeral was at St Anne's", "household"), family.gran.caller
    with family.home.database.read() as earlier:
        latest_change(family.household.id, earlier)
        add_topic(family)
        assert note.id in shown_to(family.ines)
        family.home.indexes.view(gran, earlier)
    assert note.id not in shown_to(family.gran)


def test_asking_how_common_a_word_is_leaves_it_in_no_cache_of_the_library(monkeypatch, new_database):
    monkeypatch.setattr(wordfreq, "_wf_cache", {})
    found = [frequency(word) for word in ("enormous", "zqxheron")]
    assert not wordfreq._wf_cache
    assert found == [wordfreq.zipf_frequency("enormous", "en"), 0]


def test_a_start_loads_the_households_that_called_last_for_as_long_as_there_is_room(street, clock):
    silva, okafor, lind = street
    home = silva.home
    for family in (okafor, silva, lind):
        clock.now += timedelta(hours=1)
        with home.database.write(family.household.id) as tx:
            tx.execute(update(connections).filter_by(household_id=family.household.id).values(last_used_at=tx.now))
    home.indexes.drop_all()
    # One that is loaded ahead of time has no view yet, and so takes less.
    list(home.indexes.loading(silva.household.id, home.database))
    home.indexes.most_bytes = int(2.5 * home.indexes.bytes_held)
    home.indexes.drop_all()

    home.cold_starts.warm_the_last_used()
    for _ in street:
        home.cold_starts._loader.submit(int).result()
    assert [home.indexes.is_ready(family.household.id) for family in street] == [True, False, True]


def test_an_index_that_is_slow_to_build_outlasts_a_quiet_night(street, clock, monkeypatch):
    silva, okafor, _ = street
    monkeypatch.setattr("hearthkeep.core.search.indexes._WORTH_KEEPING", 2)
    silva.ines.add("The bins go out on Monday")
    for family in (silva, okafor):
        family.ines.recall("Where is the spare key?")
    clock.now += 2 * IDLE
    refresh(silva.home)
    assert list(silva.home.indexes._active) == [silva.household.id]
