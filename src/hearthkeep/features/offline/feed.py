"""Each connection's own log of what a device of its should hold, and should let go.

The household's change log will not do: its numbers count hidden records, and it cannot tell who once saw an erased one.
"""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, delete, insert, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import touching_no_topic_of, visible_records, visible_to
from hearthkeep.core.records.record import FACT, LOGGED, SUMMARY, Record
from hearthkeep.core.records.tables import records
from hearthkeep.features.offline.tables import feed_entries, feeds
from hearthkeep.store.changes import changed_since, latest_change
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction, batches

BEGINNING = "beginning"


@dataclass(frozen=True)
class Standing:
    seen_change: int
    scope: str


@dataclass(frozen=True)
class Arrears:
    """What a feed lacks, in order to get from one standing to another: record ids, and whether each is to be held."""

    start: Standing | None
    end: Standing
    entries: list[tuple[str, bool]]


@dataclass(frozen=True)
class Stretch:
    held: list[Record]
    gone: list[str]
    cursor: str
    more: bool


def arrears_of(caller: Caller, tx: Transaction) -> Arrears | None:
    """It looks at every record's id, so it is worked out in a read."""
    start, end = _standings(caller, tx)
    if start == end:
        return None
    logged = select(feed_entries.c.record_id, feed_entries.c.present).where(_its(caller)).order_by("position")
    latest = {row.record_id: row.present for row in tx.execute(logged)}
    sent = {record_id for record_id, present in latest.items() if present}
    due = tx.execute(select(records.c.id).where(visible_to(caller), *_fit(caller)).order_by("number")).scalars().all()
    changed = changed_since(caller.household.id, start.seen_change, tx) if start else set()
    gone = [(record_id, False) for record_id in sorted(sent.difference(due))]
    return Arrears(start, end, gone + [(each, True) for each in due if each in changed or each not in sent])


def catch_up(caller: Caller, arrears: Arrears, tx: Transaction) -> None:
    fresh = arrears if (arrears.start, arrears.end) == _standings(caller, tx) else arrears_of(caller, tx)
    if fresh is None:
        return
    its = {"household_id": caller.household.id, "connection_id": caller.connection.id}
    for batch in batches(fresh.entries):
        tx.execute(insert(feed_entries), [its | {"id": new_id(), "record_id": r, "present": p} for r, p in batch])
    tx.execute(delete(feeds).filter_by(**its))
    tx.execute(insert(feeds).values(**its, **vars(fresh.end)))


def stretch_after(caller: Caller, cursor: str, most: int, tx: Transaction) -> Stretch | None:
    """Of a feed that has caught up, with each record as it is now. None if the feed never gave out this cursor."""
    entries = select(feed_entries).where(_its(caller)).order_by("position")
    if cursor != BEGINNING:
        if (last := tx.execute(entries.filter_by(id=cursor)).first()) is None:
            return None
        entries = entries.where(feed_entries.c.position > last.position)
    rows = tx.execute(entries.limit(most + 1)).all()
    present = {row.record_id: row.present for row in rows[:most]}
    held = visible_records(caller, tx, records.c.id.in_([each for each in present if present[each]]), *_fit(caller))
    gone = sorted(present.keys() - {record.id for record in held})
    return Stretch(held, gone, rows[:most][-1].id if rows else cursor, len(rows) > most)


def _fit(caller: Caller) -> list[ColumnElement[bool]]:
    """Of what the caller may see, what `recall` would tell anyone who might be standing at the device."""
    recalled = [records.c.kind.not_in([*LOGGED, FACT, SUMMARY]), records.c.quarantined_at.is_(None)]
    return recalled + [touching_no_topic_of(person_id) for person_id in _within_earshot(caller)]


def _within_earshot(caller: Caller) -> list[str]:
    """Those in care whom the server could know at this connection. A device on its own could not."""
    household, connection = caller.household, caller.connection
    in_rooms = {room.person_id for room in household.rooms if room.connection_id == connection.id}
    cared_for = (member for member in household.members if member.carer_ids)
    return [person.id for person in cared_for if person.id in in_rooms or connection.may_recognise(person)]


def _standings(caller: Caller, tx: Transaction) -> tuple[Standing | None, Standing]:
    """Where the feed is, and where it should be."""
    row = tx.execute(select(feeds).filter_by(connection_id=caller.connection.id)).first()
    scope = " ".join([caller.household.roster_version, *_within_earshot(caller)])
    return row and Standing(row.seen_change, row.scope), Standing(latest_change(caller.household.id, tx), scope)


def _its(caller: Caller) -> ColumnElement[bool]:
    return feed_entries.c.connection_id == caller.connection.id
