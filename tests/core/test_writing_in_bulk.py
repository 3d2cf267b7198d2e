from collections import Counter
from contextlib import contextmanager

import numpy as np
from sqlalchemy import event, select

from benchmarks.import_rate import short_turns
from hearthkeep.core.records.reading import stored_records
from hearthkeep.core.search.embeddings import EMBED_JOB, stored_vectors, unembedded
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.settings import DEFAULT_MODEL
from hearthkeep.store.jobs import run_next
from hearthkeep.store.schema import jobs
from hearthkeep.surface.importer import BATCH
from tests.family import Family, sqlite_only


@contextmanager
def counting(family):
    counts, engine = Counter(), family.home.database.engine
    listeners = {name: lambda *_, name=name: counts.update([name]) for name in ("before_cursor_execute", "commit")}
    for each in listeners.items():
        event.listen(engine, *each)
    yield counts
    for each in listeners.items():
        event.remove(engine, *each)


def waits_for_the_job(family):
    with family.home.database.read() as tx:
        return tx.execute(select(jobs).filter_by(kind=EMBED_JOB)).first() is not None


def test_an_imported_turn_has_the_very_vectors_that_it_would_have_alone(family_with_model, embedder):
    family, texts = family_with_model, short_turns(40)
    family.ines.import_talk(*(f"Raj: {text}" for text in [*texts, " ".join(texts[:9]), texts[0]]))

    alone = Meanings(DEFAULT_MODEL, lambda *_: embedder)
    alone.load(download=False)
    with family.home.database.read() as tx:
        records = stored_records(family.household.id, tx)
        vectors = stored_vectors(records, alone.model, tx)
    assert len(records) == 42
    assert all(np.array_equal(vectors[record.id], alone.of_record(record.text)) for record in records)
    assert not waits_for_the_job(family)


@sqlite_only
def test_a_batch_of_turns_takes_no_more_statements_than_a_single_one(family):
    family.ines.import_talk("Raj: Hello")
    with counting(family) as one:
        family.ines.import_talk("Raj: Hello again")
    with counting(family) as many:
        assert family.ines.import_talk(*(f"Raj: {text}" for text in short_turns(BATCH))) == BATCH
    assert many == one


@sqlite_only
def test_a_note_is_stored_with_its_vectors_in_one_commit_and_only_a_long_one_is_left_to_the_job(family_with_model):
    family = family_with_model
    with counting(family) as counts:
        family.ines.remember("The spare key is under the blue pot")
    assert (counts["commit"], waits_for_the_job(family)) == (1, False)

    family.ines.remember(" ".join(short_turns(20)))
    assert waits_for_the_job(family)


@sqlite_only
def test_the_job_takes_long_texts_a_few_at_a_time_and_comes_back_for_the_rest(open_home, embedder):
    Family.move_in(open_home()).ines.import_talk(*(f"Raj: {n}. {'La la. ' * 2000}" for n in range(5)))
    home = open_home(embedder=embedder)
    family = Family(home)

    def waiting():
        with home.database.read() as tx:
            return len(unembedded(family.household.id, home.meanings.model, tx))

    run_next(home.database, {EMBED_JOB: home.jobs[EMBED_JOB]})
    assert waiting() == 3
    home.run_due_jobs()
    assert waiting() == 0
