"""Search with an embedding model on a server. The mock's knows that a fiddle is a violin."""

from time import monotonic

import pytest

from hearthkeep.core.search.embeddings import EMBED_JOB
from tests.family import Family, sqlite_only
from tests.features.enriching.steps import agree, rows
from tests.promises.test_forgetting_erases import held_in_memory
from tests.providers import HANG, NOMIC, TITAN

AMAZON = "Amazon Bedrock"


@pytest.fixture
def embedding_with(open_home, provider, monkeypatch):
    # A first call imports the provider's library, which on a busy machine takes longer than a question waits.
    monkeypatch.setattr("hearthkeep.core.search.meanings._QUESTION_SECONDS", 60)
    return lambda model=NOMIC: Family.move_in(open_home(settings=provider.as_embedder(model)))


def sent(provider):
    return [request.content for request in provider.requests]


@pytest.mark.parametrize("model", [NOMIC, TITAN])
def test_records_are_embedded_by_a_job_once_and_then_found_by_meaning(embedding_with, provider, model):
    family = embedding_with(model)
    agree(family, "Ines", "Ines", recipient=AMAZON)
    family.ines.remember("the violin")
    family.ines.import_talk("Ines: the violin", "Ines: the kettle")
    assert provider.requests == []
    family.home.run_due_jobs()
    assert sorted(sent(provider)) == ["the kettle", "the violin"]

    found = family.ines.recall("fiddle")
    assert (found.search, found.texts[0]) == ("hybrid", "the violin")


@sqlite_only
def test_a_hosted_model_gets_neither_records_nor_questions_without_a_yes(embedding_with, provider):
    family = embedding_with(TITAN)
    agree(family, "Raj", "Raj", recipient=AMAZON)
    violin = family.ines.add("the violin", "household")
    family.raj.add("the violin case", derived_from=[violin])
    family.home.run_due_jobs()
    for voice in (family.ines, family.kitchen, family.kitchen.saying("Raj")):
        found = voice.recall("violin")
        assert (found.status, found.search) == ("found", "keyword")
    assert provider.requests == []

    assert family.raj.recall("kettle").search == "hybrid"
    agree(family, "Ines", "Ines", recipient=AMAZON)
    family.home.run_due_jobs()
    assert sorted(sent(provider)) == ["kettle", "the violin", "the violin case"]


@sqlite_only
@pytest.mark.parametrize("answer", [HANG, 429])
def test_recall_goes_by_keyword_while_the_server_is_in_trouble(embedding_with, provider, clock, monkeypatch, answer):
    family = embedding_with()
    family.ines.remember("the violin")
    family.home.run_due_jobs()
    provider.answer, started = answer, monotonic()
    with monkeypatch.context() as hurried:
        hurried.setattr("hearthkeep.core.search.meanings._QUESTION_SECONDS", 0.5)
        replies = [family.ines.recall(query) for query in ("violin", "the violin", "a violin")]

    assert {(reply.status, reply.search) for reply in replies} == {("found", "keyword")}
    assert len(provider.requests) <= 2
    assert monotonic() - started < 10
    provider.answer = None
    clock.advance(seconds=10)
    assert family.ines.recall("fiddle").texts == ["the violin"]


@sqlite_only
def test_embedding_has_a_lane_of_its_own_and_takes_up_again_after_a_failure(embedding_with, provider, clock):
    family = embedding_with()
    assert [list(lane) for lane in family.home.lanes() if EMBED_JOB in lane] == [[EMBED_JOB]]
    provider.answer = 500
    family.ines.import_talk("Ines: the violin", "Ines: the kettle")
    family.home.run_due_jobs()
    assert len(provider.requests) == 1

    provider.answer = lambda request: 400 if "kettle" in request.content else None
    for _ in range(3):
        clock.advance(minutes=1)
        family.home.run_due_jobs()
    assert (len(provider.requests), rows(family, "jobs")) == (3, [])
    assert family.ines.recall("fiddle").texts == ["the violin"]


@sqlite_only
def test_forgetting_a_record_while_it_is_embedded_leaves_neither_vector_nor_words(embedding_with, provider):
    family = embedding_with()
    note = family.ines.remember("the violin")
    provider.answer = lambda _: family.ines.forget(memory_id=note.id) and None
    family.home.run_due_jobs()

    assert (len(provider.requests), rows(family, "embeddings")) == (1, [])
    assert not [each for each in held_in_memory(family.home.indexes) if "violin" in each]
