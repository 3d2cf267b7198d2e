"""Embedding with a model on a server, which may be slow, away, or not one that a member has agreed to."""

import logging
import random

from sqlalchemy import update

from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.consent import may_send
from hearthkeep.core.records.record import SUMMARY
from hearthkeep.core.search.embeddings import EMBED_JOB, store_vectors, unembedded, vectors_for
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.core.search.tables import embeddings
from hearthkeep.outside.models.failures import ModelFailure, Trouble
from hearthkeep.store.database import Database
from hearthkeep.store.jobs import schedule
from hearthkeep.store.transaction import Transaction

log = logging.getLogger(__name__)


def embed_one_remotely(household_id: str, meanings: Meanings, database: Database) -> None:
    """The job. It sends one record, with no transaction open, so that a forget or a change of mind is soon heeded."""
    model, remote = meanings.model, meanings.remote
    if model is None or remote is None:
        return
    with database.write(household_id) as tx:
        household = load_household(household_id, tx)
        if waiting := unembedded(household_id, model, tx):
            schedule(household_id, EMBED_JOB, tx, at=remote.line.resting_until)
        if remote.line.resting_until:
            return
        # In no fixed order, so that a record which the server always fails on holds up no other.
        for record in random.sample(waiting, len(waiting)):
            if record.kind != SUMMARY and may_send(household, [record], remote.endpoint.recipient, tx):
                break
            _pass_over(record.id, model, tx)
        else:
            return
        known = vectors_for(household, [record.text], meanings, tx)
    try:
        vectors = known[record.text] if known else meanings.of_record_remotely(record.text)
    except ModelFailure as failure:
        log.warning("The embedding model %s", failure)
        if failure.trouble is Trouble.REJECTED:
            with database.write(household_id) as tx:
                _pass_over(record.id, model, tx)
    else:
        with database.write(household_id) as tx:
            store_vectors(household_id, model, {record.id: vectors}, tx)


def reconsider_what_was_passed_over(household_id: str, tx: Transaction) -> None:
    passed_over = embeddings.c.vectors.is_(None) & (embeddings.c.model != "")
    tx.execute(update(embeddings).filter_by(household_id=household_id).where(passed_over).values(model=""))
    schedule(household_id, EMBED_JOB, tx)


def _pass_over(record_id: str, model: str, tx: Transaction) -> None:
    tx.execute(update(embeddings).filter_by(record_id=record_id).values(model=model, vectors=None))
