"""Following links: a record's versions, and all that was made from it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from sqlalchemy import Column, select

from hearthkeep.core.records.reading import stored_by_id
from hearthkeep.core.records.record import Link, Record
from hearthkeep.core.records.tables import links
from hearthkeep.store.transaction import Transaction, batches

# A step goes along one kind of link, from one of its ends to the other.
Step = tuple[Link, Column[str], Column[str]]
OLDER: Step = (Link.REPLACES, links.c.record_id, links.c.target_id)
NEWER: Step = (Link.REPLACES, links.c.target_id, links.c.record_id)
MADE_FROM_IT: Step = (Link.DERIVED_FROM, links.c.target_id, links.c.record_id)
CITED: Step = (Link.CITES, links.c.record_id, links.c.target_id)
ITS_SOURCES: Step = (Link.DERIVED_FROM, links.c.record_id, links.c.target_id)
_A_GREAT_MANY = 5000


def reached_from(record_ids: Iterable[str], tx: Transaction, *steps: Step) -> set[str]:
    """These records, and every one that any number of such steps leads to."""
    reached = set(record_ids)
    frontier = set(reached)
    while frontier:
        frontier = {
            found
            for batch in batches(frontier)
            for kind, here, there in steps
            for found in tx.execute(select(there).where(links.c.kind == kind, here.in_(batch))).scalars()
        } - reached
        reached |= frontier
    return reached


def maybe_linked(records: Sequence[Record], tx: Transaction) -> Sequence[Record]:
    """Most have no link. Among thousands, reading all of the household's links is quicker than asking after each."""
    if len(records) < _A_GREAT_MANY:
        return records
    ours = select(links.c.record_id, links.c.target_id).filter_by(household_id=records[0].household_id)
    ends = {end for link in tx.execute(ours.where(links.c.kind != Link.CITES)).all() for end in link}
    return [record for record in records if record.id in ends]


def versions_of(records: Sequence[Record], tx: Transaction) -> dict[str, list[Record]]:
    """For each record, all its versions, oldest first. Some may be hidden: they are for deciding rights."""
    known = {record.id: record for record in records}
    if others := reached_from(known, tx, OLDER, NEWER) - known.keys():
        known |= {record.id: record for record in stored_by_id(records[0].household_id, others, tx)}
    newest: dict[str, str] = {}
    chains: defaultdict[str, list[Record]] = defaultdict(list)
    for record in sorted(known.values(), key=lambda record: -record.number):
        newest[record.id] = newest.get(record.replaced_by or "", record.id)
        chains[newest[record.id]].insert(0, record)
    return {record.id: chains[newest[record.id]] for record in records}


def all_versions(record: Record, tx: Transaction) -> list[Record]:
    return versions_of([record], tx)[record.id]
