"""Marking the records that touch a person's hard topic. reading.py and the search's views then pass over them.

A record whose words touch it is marked in the transaction that writes the record, or the topic, so there is no moment
at which it could be spoken. core/search/screening.py adds those whose meaning does. The marks go with the topic.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from sqlalchemy import delete, insert, select

from hearthkeep.core.household.household import Household, Member
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.hard_topics import HardTopic, all_topics
from hearthkeep.core.records.lineage import MADE_FROM_IT, NEWER, OLDER, reached_from
from hearthkeep.core.records.reading import stored_by_id, stored_records
from hearthkeep.core.records.record import LOGGED, Record
from hearthkeep.core.records.tables import withheld
from hearthkeep.language.hard_topics import Outline, touches
from hearthkeep.store.changes import changed_since, latest_change, log_changes
from hearthkeep.store.transaction import Transaction, batches


@dataclass(frozen=True, repr=False)
class Survey:
    """What touched a topic, up to one change. It takes a reading of every record, so it is made outside the write."""

    person: Member
    outline: Outline
    touching: frozenset[str]
    up_to: int


@dataclass(frozen=True)
class Unscreened:
    """Announced when a record or a topic has been judged by its words alone."""

    household_id: str


def survey_records(household: Household, person: Member, outline: Outline, tx: Transaction) -> Survey:
    up_to = latest_change(household.id, tx)
    return Survey(person, outline, _touching(outline, person, stored_records(household.id, tx)), up_to)


def withhold_surveyed(household: Household, topic: HardTopic, survey: Survey, tx: Transaction) -> None:
    """For a topic that is new, or whose wording has changed."""
    since = stored_by_id(household.id, changed_since(household.id, survey.up_to, tx), tx)
    tx.execute(delete(withheld).filter_by(topic_id=topic.id))
    withhold(household, topic, survey.touching | _touching(survey.outline, survey.person, since), tx)
    # Views are kept until something changes, and may hold the marks that have just gone.
    log_changes(household.id, [topic.id], tx)
    tx.announce(Unscreened(household.id))


def withhold_if_touching(household_id: str, new: Sequence[tuple[Record, Collection[str]]], tx: Transaction) -> None:
    """For records that are new, or have a new subject. Each follows the ids beside it: what it is built on."""
    if not (topics := all_topics(household_id, tx)):
        return
    household = load_household(household_id, tx)
    for topic in topics:
        person = household.by_id[topic.person_id]
        touching = _touching(topic.wording.outline(person, household), person, (record for record, _ in new))
        marked = _marked(topic, {each for _, built_on in new for each in built_on}, tx)
        if found := touching | {record.id for record, built_on in new if not marked.isdisjoint(built_on)}:
            withhold(household, topic, found, tx)
    tx.announce(Unscreened(household.id))


def outline_topics(household: Household, tx: Transaction) -> None:
    """Ahead of a write. The first outline in a process reads long lists of words, and would hold up other writes."""
    for topic in all_topics(household.id, tx):
        topic.wording.outline(household.by_id[topic.person_id], household)


def withheld_over(topic: HardTopic, tx: Transaction) -> list[str]:
    return list(tx.execute(select(withheld.c.record_id).filter_by(topic_id=topic.id)).scalars())


def _touching(outline: Outline, person: Member, candidates: Iterable[Record]) -> frozenset[str]:
    return frozenset(
        record.id for record in candidates if may_be_withheld(record, person) and touches(outline, _all_of(record))
    )


def may_be_withheld(record: Record, person: Member) -> bool:
    """Their own requests must still be carried out, and their doses and check-ins must never seem not to exist."""
    own_request = record.kind in LOGGED and record.author_id == person.id
    return not (own_request or record.audience.is_for_the_care_of(person))


def _all_of(record: Record) -> str:
    return "\n".join([record.text, *record.about, *record.tags, record.source.speaker_name or ""])


def _marked(topic: HardTopic, record_ids: Collection[str], tx: Transaction) -> set[str]:
    marked = select(withheld.c.record_id).filter_by(topic_id=topic.id)
    return {
        record_id
        for batch in batches(record_ids)
        for record_id in tx.execute(marked.where(withheld.c.record_id.in_(batch))).scalars()
    }


def withhold(household: Household, topic: HardTopic, record_ids: Iterable[str], tx: Transaction) -> None:
    """With their other versions, and all that was made from them."""
    reached = reached_from(record_ids, tx, OLDER, NEWER, MADE_FROM_IT)
    fresh = stored_by_id(household.id, reached - _marked(topic, reached, tx), tx)
    mark = {"household_id": household.id, "topic_id": topic.id, "person_id": topic.person_id}
    for batch in batches(fresh):
        tx.execute(insert(withheld), [mark | {"record_id": record.id} for record in batch])
    if fresh:
        log_changes(household.id, [topic.id], tx)
