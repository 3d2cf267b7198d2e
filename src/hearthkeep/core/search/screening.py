"""Withholding by meaning, for a record that touches a hard topic in other words: "her passport", of a cancelled flight.

The model cannot run in a write. So this runs as soon as the write has committed, before its reply, and again as a job
in case it could not, or did not finish.
"""

from sqlalchemy import bindparam, select, update

from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.hard_topics import HardTopic, all_topics
from hearthkeep.core.records.reading import stored_after
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import hard_topics
from hearthkeep.core.records.withholding import may_be_withheld, withhold
from hearthkeep.core.search.embeddings import stored_vectors, vectors_for
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.core.search.profiles import is_vital
from hearthkeep.language.hard_topics import comes_near, everyday_vectors
from hearthkeep.store.database import Database
from hearthkeep.store.jobs import schedule
from hearthkeep.store.transaction import Transaction

SCREEN_JOB = "screen"
_BATCH = 500
_WORTH_A_COMMIT = 8

_SCREENED = update(hard_topics).filter_by(record_id=bindparam("topic")).values(screened_to=bindparam("number"))


def screen_and_get_ready(household_id: str, meanings: Meanings, database: Database) -> None:
    """The job. It also embeds what questions are compared with, so that the first one need not wait for that."""
    screen_some(household_id, meanings, database)
    with database.read() as tx:
        has_topics = bool(all_topics(household_id, tx))
    if has_topics and meanings.fitted:
        everyday_vectors(meanings.fitted)


def screen_some(household_id: str, meanings: Meanings, database: Database, *, someone_waits: bool = False) -> None:
    """One batch of the records that some topic has not been compared with. Only the default model is used."""
    if (meaning := meanings.fitted) is None:
        return
    with database.read() as tx:
        topics, household = all_topics(household_id, tx), load_household(household_id, tx)
        if not (batch := _unscreened(household_id, topics, tx)):
            return
        stored = stored_vectors(batch, meanings.model or "", tx)
        made = vectors_for(household, (record.text for record in batch if record.id not in stored), meanings, tx)
    vectors = {record.id: stored[record.id] if record.id in stored else made[record.text] for record in batch}

    def near(topic: HardTopic) -> list[str]:
        person = household.by_id[topic.person_id]
        is_near = comes_near(topic.wording.outline(person, household), meaning)
        unseen = (r for r in batch if r.number > topic.screened_to and may_be_withheld(r, person))
        # A mere likeness is no reason to keep an allergy from someone.
        return [r.id for r in unseen if is_near(vectors[r.id]) and not is_vital(r)]

    found = {topic: near(topic) for topic in topics if topic.screened_to < batch[-1].number}
    if someone_waits and len(batch) < _WORTH_A_COMMIT and not any(found.values()):
        # The job will note that these have been seen.
        return
    with database.write(household_id) as tx:
        # One that was reworded or removed meanwhile is no longer among them.
        for topic in found.keys() & all_topics(household_id, tx):
            if found[topic]:
                withhold(household, topic, found[topic], tx)
            tx.execute(_SCREENED, {"topic": topic.id, "number": batch[-1].number})
        if len(batch) == _BATCH:
            schedule(household_id, SCREEN_JOB, tx)


def households_with_topics(tx: Transaction) -> set[str]:
    return set(tx.execute(select(hard_topics.c.household_id)).scalars())


def _unscreened(household_id: str, topics: list[HardTopic], tx: Transaction) -> list[Record]:
    if not topics:
        return []
    return stored_after(household_id, min(topic.screened_to for topic in topics), _BATCH, tx)
