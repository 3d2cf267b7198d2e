"""Keeping every record's stored vectors in step with the model in use."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, chain
from typing import Any

import numpy as np
from sqlalchemy import bindparam, func, insert, select, update

from hearthkeep.core.household.household import Household
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.reading import stored_by_id
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import record_words, records
from hearthkeep.core.records.writing import Added, Embedding, fingerprint
from hearthkeep.core.search.meanings import Meanings, Pending, Vectors
from hearthkeep.core.search.tables import embeddings
from hearthkeep.store.changes import log_changes
from hearthkeep.store.database import Database
from hearthkeep.store.jobs import schedule
from hearthkeep.store.schema import households
from hearthkeep.store.transaction import Transaction, batches

EMBED_JOB = "embed"
# Reading a batch's words competes with calls for Python's lock.
_BATCH, _BATCH_CHARACTERS = 64, 20_000

_STORE = (
    update(embeddings)
    .where(embeddings.c.record_id == bindparam("id"))
    .values(model=bindparam("made_with"), vectors=bindparam("packed"))
)


_BY_ID = select(embeddings.c.record_id, embeddings.c.model, embeddings.c.vectors).where(
    embeddings.c.record_id.in_(bindparam("ids", expanding=True))
)
_TWINS = (
    select(record_words.c.text, embeddings.c.model, embeddings.c.vectors)
    .select_from(records)
    .join(record_words, record_words.c.record_id == records.c.id)
    .join(embeddings, embeddings.c.record_id == records.c.id)
    .where(records.c.household_id == bindparam("household"))
    .where(records.c.fingerprint.in_(bindparam("fingerprints", expanding=True)))
)


def embed_or_await(added: Added, tx: Transaction) -> None:
    """Give each new record the vectors that came with it. The job makes any others."""
    rows = [
        {"record_id": record.id, "household_id": added.household_id, "model": "", "vectors": None}
        | ({"model": made.model, "vectors": made.packed} if (made := added.embedded.get(record.text)) else {})
        for record in added.records
    ]
    tx.execute(insert(embeddings), rows)
    if not all(row["model"] for row in rows):
        schedule(added.household_id, EMBED_JOB, tx)


def vectors_for(household: Household, texts: Iterable[str], meanings: Meanings, tx: Transaction) -> dict[str, Vectors]:
    """Each text's vectors: those of a record with the very same words, or else new ones.

    A model on a server is never asked here, so with one, some may be missing.
    """
    return begin_vectors(household, texts, meanings, tx)()


def begin_vectors(household: Household, texts: Iterable[str], meanings: Meanings, tx: Transaction) -> Pending:
    """The same, with the model at work while the caller does something else. That may outlast the transaction."""
    wanted, model = set(texts), meanings.model
    if model is None or not wanted:
        return dict
    alike = {"household": household.id, "fingerprints": [fingerprint(household, text) for text in wanted]}
    twins = (row for row in tx.execute(_TWINS, alike) if row.model == model and row.text in wanted and row.vectors)
    found = {row.text: _unpacked(row.vectors) for row in twins}
    if meanings.remote:
        return lambda: found
    new = meanings.begin_records(wanted - found.keys())
    return lambda: found | new()


def as_stored(vectors: Mapping[str, Vectors], meanings: Meanings) -> dict[str, Embedding]:
    """For `add_records`. With a model on a server it is left to the job, which knows whose words may be sent."""
    model = None if meanings.remote else meanings.model
    return {text: Embedding(model, _packed(each)) for text, each in vectors.items()} if model else {}


def store_vectors(household_id: str, model: str, vectors: Mapping[str, Vectors], tx: Transaction) -> None:
    """A record that was erased in the meantime has no row left to take its vectors."""
    if rows := [{"id": key, "made_with": model, "packed": _packed(each)} for key, each in vectors.items()]:
        tx.execute(_STORE, rows)
        log_changes(household_id, vectors, tx)


def stored_vectors(stored: Iterable[Record], model: str, tx: Transaction) -> dict[str, Vectors]:
    found = (tx.execute(_BY_ID, {"ids": ids}).all() for ids in batches(record.id for record in stored))
    rows: Iterable[Sequence[Any]] = chain.from_iterable(found)
    return {record_id: _unpacked(packed) for record_id, made_with, packed in rows if made_with == model and packed}


def households_behind(meanings: Meanings, tx: Transaction) -> set[str]:
    """Those with a record that this model has not seen, or that was passed over for a model on a server."""
    if (model := meanings.model) is None:
        return set()
    theirs = select(embeddings.c.record_id).where(embeddings.c.household_id == households.c.id)
    unseen = [embeddings.c.model < model, embeddings.c.model > model]
    unseen += [embeddings.c.vectors.is_(None)] if meanings.remote else []
    # A first row of each, and not EXISTS, for which PostgreSQL may choose to read the whole table.
    firsts = [theirs.where(each).order_by(embeddings.c.model).limit(1).scalar_subquery() for each in unseen]
    return set(tx.execute(select(households.c.id).where(func.coalesce(*firsts).is_not(None))).scalars())


def unembedded(household_id: str, model: str, tx: Transaction) -> list[Record]:
    """One batch of what this model has not seen."""
    stale: list[str] = []
    # Two ranges and not "!=", so that the index answers.
    for other in (embeddings.c.model < model, embeddings.c.model > model):
        query = select(embeddings.c.record_id).filter_by(household_id=household_id).where(other)
        stale += tx.execute(query.limit(_BATCH - len(stale))).scalars()
    return stored_by_id(household_id, stale, tx)


def embed_some(household_id: str, meanings: Meanings, database: Database) -> None:
    """The job: embed one batch of what this model has not seen, and leave the rest to the next job."""
    model = meanings.model
    if model is None:
        return
    with database.read() as tx:
        waiting = unembedded(household_id, model, tx)
        before = accumulate((len(record.text) for record in waiting), initial=0)
        batch = [record for record, characters in zip(waiting, before, strict=False) if characters < _BATCH_CHARACTERS]
        begun = begin_vectors(load_household(household_id, tx), (r.text for r in batch), meanings, tx)
    # Outside the read, which would hold up the scrub that follows an erasure.
    if vectors := begun():
        with database.write(household_id) as tx:
            store_vectors(household_id, model, {record.id: vectors[record.text] for record in batch}, tx)
            if len(waiting) == _BATCH or len(batch) < len(waiting):
                schedule(household_id, EMBED_JOB, tx)


def _packed(vectors: Vectors) -> bytes:
    return len(vectors[0]).to_bytes(2, "little") + vectors.tobytes()


def _unpacked(packed: bytes) -> Vectors:
    return np.frombuffer(packed, np.int8, offset=2).reshape(-1, int.from_bytes(packed[:2], "little"))
