"""A series is a record that names something, and the times at which that happened.

The name, state and place are the record's words, so its audience and its erasure cover every one of the times.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time
from itertools import count

from sqlalchemy import Text, cast, func, insert, select, update

from hearthkeep.core.events.tables import occurrences, series
from hearthkeep.core.household.audience import HOUSEHOLD, Audience, circles_of
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.audit import Action, erased_at, note_in_audit
from hearthkeep.core.records.imports import undone_among
from hearthkeep.core.records.reading import ever_stored, stored_by_id, visible_by_id
from hearthkeep.core.records.record import Origin, Record
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.errors import Invalid
from hearthkeep.language.words import as_heard
from hearthkeep.store.transaction import Transaction, batches


@dataclass(frozen=True)
class Sort:
    """A sort of series: its kind of record, how far its words are trusted, and how many one keeper may have."""

    kind: str
    origin: Origin
    most: int
    too_many: str


@dataclass(frozen=True, repr=False)
class Subject:
    """`ref` is what its source calls it, such as an entity id or a product code."""

    name: str
    state: str = ""
    place: str = ""
    ref: str = ""

    @classmethod
    def of(cls, record: Record) -> "Subject":
        return cls(record.text, "".join(record.tags), record.source.device or "", record.ref or "")

    @property
    def identity(self) -> tuple[str, str, str]:
        return as_heard(self.name), as_heard(self.state), as_heard(self.place)


Entry = tuple[Subject, datetime]


@dataclass(frozen=True, repr=False)
class News:
    """The times of one subject that are not here yet. With no `record` so far, it will have the id `next_id`."""

    subject: Subject
    times: list[datetime]
    record: Record | None
    next_id: str


def news_in(caller: Caller, sort: Sort, entries: Iterable[Entry], audience: Audience, tx: Transaction) -> list[News]:
    """Leaves out what this audience has already, and what happened before its subject was last forgotten."""
    subjects: dict[object, Subject] = {}
    times: defaultdict[object, set[datetime]] = defaultdict(set)
    for subject, at in entries:
        identity = subject.identity
        subjects.setdefault(identity, subject)
        times[identity].add(at.astimezone(UTC).replace(microsecond=0))
    found = (_news(caller, sort, subjects[each], times[each], audience, tx) for each in subjects)
    return [news for news in found if news.times]


def add_entries(
    caller: Caller,
    sort: Sort,
    entries: Iterable[Entry],
    audience: Audience,
    tx: Transaction,
    import_id: str | None = None,
) -> list[tuple[Record, datetime]]:
    """Gives those that were new, in order of time."""
    zone, added = caller.household.zone, []
    midnight = datetime.combine(tx.now.astimezone(zone), time(), zone)
    for news in news_in(caller, sort, entries, audience, tx):
        record = news.record or _begin(caller, sort, news, audience, tx)
        row = {
            "household_id": record.household_id,
            "record_id": record.id,
            "received_at": tx.now,
            "import_id": import_id,
        }
        tx.execute(insert(occurrences), [{**row, "at": at} for at in news.times])
        if news.times[0] < midnight:
            revise([record.id], tx)
        added += [(record, at) for at in news.times]
    return sorted(added, key=lambda each: each[1])


def revise(record_ids: Iterable[str], tx: Transaction) -> None:
    for batch in batches(record_ids):
        tx.execute(update(series).where(series.c.record_id.in_(batch)).values(revision=series.c.revision + 1))


def visible_series(caller: Caller, sort: Sort, tx: Transaction) -> dict[Record, int]:
    """Each with its revision, oldest first."""
    ours = select(series.c.record_id, series.c.revision).filter_by(household_id=caller.household.id, kind=sort.kind)
    revisions = {row.record_id: row.revision for row in tx.execute(ours)}
    found = sorted(visible_by_id(caller, revisions, tx), key=lambda record: record.number)
    return {record: revisions[record.id] for record in found}


def times_of(
    record_ids: Iterable[str], tx: Transaction, *, since: datetime | None = None, before: datetime | None = None
) -> Iterator[tuple[str, datetime]]:
    """Each with its record's id, in no order."""
    query = select(occurrences.c.record_id, occurrences.c.at)
    query = query.where(occurrences.c.at >= since) if since else query
    query = query.where(occurrences.c.at < before) if before else query
    for batch in batches(record_ids):
        for row in tx.execute(query.where(occurrences.c.record_id.in_(batch))).all():
            record_id, at = tuple(row)
            yield record_id, at


def times_by_series(household_id: str, sort: Sort, tx: Transaction) -> dict[str, list[datetime]]:
    """By record id, each in order. The database joins them into one text, since a row costs more than its time."""
    joined = select(func.aggregate_strings(cast(occurrences.c.at, Text), ","))
    theirs = joined.where(occurrences.c.record_id == series.c.record_id).scalar_subquery()
    rows = tx.execute(select(series.c.record_id, theirs).filter_by(household_id=household_id, kind=sort.kind)).all()
    return {
        record_id: sorted([datetime.fromisoformat(f"{at}Z") for at in times.split(",")])
        for record_id, times in map(tuple, rows)
        if times
    }


def latest_times(records: Iterable[Record], tx: Transaction, *, before: datetime | None = None) -> dict[str, datetime]:
    """By record id, for those that have any."""
    latest = select(func.max(occurrences.c.at)).where(occurrences.c.record_id == series.c.record_id)
    latest = latest.where(occurrences.c.at < before) if before else latest
    query = select(series.c.record_id, latest.scalar_subquery().label("at"))
    return {
        row.record_id: row.at
        for batch in batches(record.id for record in records)
        for row in tx.execute(query.where(series.c.record_id.in_(batch)))
        if row.at
    }


def _news(
    caller: Caller, sort: Sort, subject: Subject, times: set[datetime], audience: Audience, tx: Transaction
) -> News:
    household, keeper = caller.household, _keeper(caller, audience)
    keepers = {keeper, _own_key(caller), *circles_of(caller) & {HOUSEHOLD}}
    used, next_ids = [], {}
    for each in keepers:
        *earlier, next_ids[each] = _ids(caller, sort, subject, each, tx)
        used += earlier
    kept = stored_by_id(household.id, used, tx)
    erased = set(used) - {record.id for record in kept}
    if forgotten := _last_forgotten(caller, sorted(erased - undone_among(erased, tx)), tx):
        times = {at for at in times if at > forgotten}
    if times:
        as_widely_seen = [record.id for record in kept if audience.within(record.audience, household) == audience]
        times = times - {at for _, at in times_of(as_widely_seen, tx, since=min(times))}
    record = next((record for record in kept if record.audience == audience), None)
    return News(subject, sorted(times), record, next_ids[keeper])


def _ids(caller: Caller, sort: Sort, subject: Subject, keeper: str, tx: Transaction) -> Iterator[str]:
    """The ids that this keeper's series of a subject have had, and then the first that is free.

    They are keyed digests, so the id alone, which is all that an erasure leaves, shows that it was forgotten.
    """
    for number in count():
        yield (record_id := caller.household.fingerprint(sort.kind, keeper, subject.identity, number))
        if not ever_stored([record_id], tx):
            return


def _last_forgotten(caller: Caller, erased: Sequence[str], tx: Transaction) -> datetime | None:
    if not erased:
        return None
    known = erased_at(erased, tx)
    # The ledger keeps no times, so an erasure that it applied to a restored database dates from when it is noticed.
    undated = [record_id for record_id in erased if record_id not in known]
    if tx.writes:
        note_in_audit(caller, Action.ERASED_IN_TURN, undated, tx)
    return tx.now if undated else max(known.values())


def _begin(caller: Caller, sort: Sort, news: News, audience: Audience, tx: Transaction) -> Record:
    ours = {"household_id": caller.household.id, "kind": sort.kind, "keeper": _keeper(caller, audience)}
    if tx.execute(select(func.count()).select_from(series).filter_by(**ours)).scalar_one() >= sort.most:
        raise Invalid(sort.too_many)
    subject = news.subject
    draft = Draft(
        subject.name,
        audience,
        id=news.next_id,
        kind=sort.kind,
        origin=sort.origin,
        tags=(subject.state,) if subject.state else (),
        ref=subject.ref or None,
    )
    record = add_record(replace(caller, device=subject.place or None), draft, tx)
    tx.execute(insert(series).values(record_id=record.id, revision=0, **ours))
    return record


def _keeper(caller: Caller, audience: Audience) -> str:
    """What others keep to themselves must make no difference to a caller, so it is kept apart."""
    return HOUSEHOLD if audience.is_household and HOUSEHOLD in circles_of(caller) else _own_key(caller)


def _own_key(caller: Caller) -> str:
    return caller.identified.id if caller.identified else caller.connection.id
