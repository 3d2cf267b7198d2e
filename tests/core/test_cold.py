"""Households whose index is not in memory, on a PostgreSQL that has pgvector."""

from contextlib import closing

import pytest
from sqlalchemy import text

from benchmarks.cold import agreement
from benchmarks.homes import household_case
from benchmarks.load.running import Plan, run
from benchmarks.pgvector import always_cold, binaries
from benchmarks.postgres import cluster
from hearthkeep.core.search.cold import FEWEST_SKIMMED
from hearthkeep.core.search.pgvector import pgvector_schema, visible_cosines
from hearthkeep.settings import Settings
from hearthkeep.store.backups import rows
from hearthkeep.store.scrubbing import scrub_files
from hearthkeep.surface.home import Home
from tests.databases import Postgres
from tests.family import Family
from tests.features.backup.steps import restore_from

CHATTER = [f"Raj: Crate {n} in the cellar is far too heavy for anyone to lift alone" for n in range(FEWEST_SKIMMED)]


@pytest.fixture(scope="module")
def server():
    if not binaries().exists():
        pytest.skip("scripts/install-pgvector has not been run")
    with cluster(binaries(), fsync="off") as started:
        yield started


@pytest.fixture(scope="module")
def schemas(server, tmp_path_factory):
    with closing(Postgres(tmp_path_factory.mktemp("pgvector"), server.url)) as databases:
        yield databases


@pytest.fixture
def new_database(schemas):
    yield schemas
    schemas.tidy()


def run_sql(home, statement):
    with home.database.write(None) as tx:
        tx.execute(text(statement))


def uses_pgvector(home):
    with home.database.read() as tx:
        return pgvector_schema(tx) is not None


def let_the_loader_finish(home):
    home.cold_starts._loader.submit(int).result()


def test_a_cold_household_is_answered_before_its_index_is_there_and_from_the_index_afterwards(family_with_model):
    family, home = family_with_model, family_with_model.home
    family.ines.share("My sister Lou is vegan", "Milo plays the violin")
    family.ines.import_talk(*CHATTER, audience="household")
    home.indexes.drop_all()

    cold = family.ines.recall("What instrument does Milo play?")
    let_the_loader_finish(home)

    assert (cold.status, cold.texts[0]) == ("found", "Milo plays the violin")
    assert home.indexes.is_ready(family.household.id)
    assert family.ines.recall("What instrument does Milo play?") == cold
    assert home.cold_starts.skimmed == 1


def test_whether_a_household_is_small_enough_to_wait_for_goes_by_what_the_caller_may_see(family):
    family.ines.share("Milo plays the violin")
    family.ines.import_talk(*CHATTER)
    family.home.indexes.drop_all()
    assert family.raj.recall("violin").texts == ["Milo plays the violin"]
    assert family.home.cold_starts.skimmed == 0


def test_cold_answers_are_those_of_the_index(open_home, embedder):
    home = open_home(embedder=embedder)
    found = agreement(home, [(asked.caller, asked.text) for asked in household_case(home, "perth")[::4]])
    assert found.same_status_and_first == found.skimmed > 0.9 * found.asked


def test_nicknames_days_lists_and_turns_are_understood_cold(family_with_model):
    ines = family_with_model.ines
    ines.share("We call Margaret Peggy", "Peggy is allergic to walnuts", "My sister Lou is vegan", "I go by Nes")
    ines.share("The plumber comes tomorrow", "I need to call the dentist", "Nes wears size 6 shoes")
    ines.share("I live in Leeds", "I live in York")
    ines.import_talk(*CHATTER[:9], "Ines: What did the vet say?", "Raj: Just a tick, all fine", *CHATTER[9:20])
    questions = ["What is Margaret allergic to?", "Does my sister eat meat?", "What's on tomorrow?", "Who is Lou?"]
    questions += ["What do I need to do?", "What size shoes do I wear?", "What did the vet say?", "What did Raj say?"]
    questions += ["Where did I use to live?", "What is the capital of Peru?"]

    found = agreement(ines.home, [(ines.caller, question) for question in questions])
    assert found.same_reply == len(questions)


def test_hidden_and_erased_records_and_other_households_change_no_cold_answer(family_with_model):
    family, home = family_with_model, family_with_model.home
    family.ines.share("Lou is allergic to walnuts", "The spare key is under the blue pot", "hunter likes toffee")
    questions = ["What is Lulu allergic to?", "Where is the spare key?", "Does my sister like toffee?", "walnuts"]

    def answers():
        with always_cold(home) as cold:
            replies = [voice.recall(question) for voice in (family.raj, family.kitchen) for question in questions]
        assert cold.skimmed == len(replies)
        return replies

    before = answers()
    for secret in ("We call Lou Lulu", "The spare key is in the shed", "Raj's sister Hunter hates walnuts"):
        family.ines.add(secret)
        family.ines.forget(memory_id=family.ines.add(secret, "household").id)
    Family.move_in(home, "Okafor").raj.share("The spare key is with Lulu")
    assert answers() == before


def test_pgvector_gives_the_cosines_of_the_index_also_for_a_text_in_several_chunks(family_with_model):
    ines, home = family_with_model.ines, family_with_model.home
    ines.share("Milo plays the violin", f"{'The cellar floods whenever it rains hard. ' * 9} Raj plays the cello.")
    asked = home.meanings.of("a string instrument")
    with home.database.read() as tx:
        view = home.indexes.view(ines.caller, tx)
        found = visible_cosines(ines.caller, home.meanings.model, asked, pgvector_schema(tx), tx)
    assert [found[each] for each in view.ids(range(2))] == pytest.approx(view.similarities(asked).tolist(), abs=1e-9)


def test_the_extension_may_go_and_come_back_while_a_server_runs(open_home, embedder):
    home = open_home(embedder=embedder)
    ines = Family.move_in(home).ines
    run_sql(home, "DROP EXTENSION vector CASCADE")
    ines.share("Milo plays the violin")
    ines.import_talk(*CHATTER)
    home.indexes.drop_all()
    without = ines.recall("What instrument does Milo play?")
    assert not uses_pgvector(open_home())

    run_sql(home, "CREATE EXTENSION vector SCHEMA public")
    assert uses_pgvector(open_home())
    home.indexes.drop_all()
    assert ines.recall("What instrument does Milo play?") == without
    assert home.cold_starts.skimmed == 1


def test_a_backup_holds_nothing_of_pgvector_even_before_an_upgrade(open_home, monkeypatch):
    with open_home().database.read() as tx:
        assert pgvector_schema(tx)
        monkeypatch.setattr(rows, "known_revisions", lambda: ["a later one"])
        [embeddings] = [table for table in rows.tables_in(tx.connection) if table.name == "embeddings"]
    assert embeddings.c.keys() == ["record_id", "household_id", "model", "vectors"]


def test_a_backup_moves_to_sqlite_and_back_and_is_searched_cold_again(family_with_model, embedder, tmp_path):
    ines, home = family_with_model.ines, family_with_model.home
    ines.share("Milo plays the violin", "The bins go out on Monday")
    before = ines.recall("What instrument does Milo play?")
    home.back_up(tmp_path / "there", None)
    with Home(Settings(home=tmp_path / "sqlite"), home.features, clock=home.database.clock) as on_sqlite:
        restore_from(tmp_path / "there", on_sqlite)
        on_sqlite.back_up(tmp_path / "back", None)
    restore_from(tmp_path / "back", home)

    with always_cold(home) as cold:
        assert ines.recall("What instrument does Milo play?") == before
    assert cold.skimmed == 1


def test_pgvectors_form_of_an_erased_vector_leaves_the_files_with_a_scrub(family_with_model, server):
    ines, home = family_with_model.ines, family_with_model.home
    secret = ines.share("The bins go out on Monday", "The safe is behind the tapestry of a heron")
    halves = home.meanings.of_record(secret.memory["text"])[0].astype("<f2").tobytes()

    def is_in_the_files():
        files = (path for path in (server.folder / "data").rglob("*") if path.is_file())
        return any(halves[:64] in path.read_bytes() for path in files)

    run_sql(home, "ANALYZE embeddings")
    assert is_in_the_files()
    ines.forget(memory_id=secret.id)
    scrub_files(home.database, 30)
    assert not is_in_the_files()


def test_a_small_load_run_forces_evictions_and_mixes_up_no_households(schemas, server, embedder):
    outcome = run(
        server, schemas.blank(), Plan(households=20, large=40, small=40, assumed=40, megabytes=1, clients=4, calls=80)
    )
    assert outcome.at_end["index_evictions_total"] and outcome.memories_checked
    assert (outcome.failures, outcome.strays) == ([], 0)
