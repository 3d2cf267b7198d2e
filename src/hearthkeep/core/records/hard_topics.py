"""The hard topics that a person's carers have described. A description is a record, which those carers can see.

Reading them here takes no caller, since they act on the very person who may not see them. Only a topic's response
may be given to that person.
"""

from dataclasses import dataclass

from sqlalchemy import bindparam, select

from hearthkeep.core.household.household import Household, Member
from hearthkeep.core.records.tables import hard_topics, record_words
from hearthkeep.language.hard_topics import Outline, outline
from hearthkeep.store.transaction import Transaction

_OURS = (
    select(hard_topics, record_words.c.text)
    .join(record_words, record_words.c.record_id == hard_topics.c.record_id)
    .where(hard_topics.c.household_id == bindparam("household"))
    .order_by(record_words.c.position)
)


@dataclass(frozen=True, repr=False)
class Wording:
    description: str
    examples: tuple[str, ...]
    response: str

    def outline(self, person: Member, household: Household) -> Outline:
        return outline(
            self.description, self.examples, person=person.names, members=household.names, response=self.response
        )


@dataclass(frozen=True)
class HardTopic:
    id: str
    person_id: str
    wording: Wording
    screened_to: int = 0


def all_topics(household_id: str, tx: Transaction) -> list[HardTopic]:
    """The oldest first."""
    return [
        HardTopic(row.record_id, row.person_id, Wording(row.text, tuple(row.examples), row.response), row.screened_to)
        for row in tx.execute(_OURS, {"household": household_id})
    ]


def topics_of(household: Household, person: Member, tx: Transaction) -> list[HardTopic]:
    return [topic for topic in all_topics(household.id, tx) if topic.person_id == person.id]
