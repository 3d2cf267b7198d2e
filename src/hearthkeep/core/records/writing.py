"""The one way in which a record comes to be."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, update

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.following import first_to_end, have_descendants_follow
from hearthkeep.core.records.reading import ever_stored, stored_by_id, visible_by_id
from hearthkeep.core.records.record import FACT, NOTE, Link, Origin, Record, Source, least_trusted
from hearthkeep.core.records.tables import links, record_words, records
from hearthkeep.core.records.withholding import withhold_if_touching
from hearthkeep.errors import Invalid, NoRecord
from hearthkeep.language.words import as_heard, tidy
from hearthkeep.store.changes import log_changes
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction

MAX_TEXT = 20_000

_SOUNDING_LIKE = select(records.c.number, records.c.id).filter_by(
    household_id=bindparam("household"), fingerprint=bindparam("words")
)


@dataclass(frozen=True, repr=False)
class Draft:
    """What is to be recorded. `origin` can only lower the trust that the caller would get.

    `speaker` is given when the words are not the caller's own.
    """

    text: str
    audience: Audience
    kind: str = NOTE
    origin: Origin = Origin.FAMILY
    speaker: str | None = None
    said_at: datetime | None = None
    expires_at: datetime | None = None
    closed_at: datetime | None = None
    about: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    conversation: str | None = None
    ref: str | None = None
    derived_from: Sequence[Record] = ()
    replaces: Record | None = None
    cites: Sequence[Record] = ()
    id: str = field(default_factory=new_id)


class Embedding(NamedTuple):
    model: str
    packed: bytes


@dataclass(frozen=True, repr=False)
class Added:
    """Announced for records that were written together, before each is by itself. `embedded` is by their words."""

    household_id: str
    records: Sequence[Record]
    embedded: Mapping[str, Embedding] = field(default_factory=dict)


def checked_text(text: str) -> str:
    text = tidy(text)
    if not text:
        raise Invalid("There are no words to remember.")
    if len(text) > MAX_TEXT:
        raise Invalid(f"That is {len(text):,} characters long, and a memory holds {MAX_TEXT:,}. Split it up.")
    return text


def in_parts(text: str) -> Iterator[str]:
    """A text that is too long for one record becomes several, parted between paragraphs or else words."""
    while len(text) > MAX_TEXT:
        cut = next((at for gap in "\n " if (at := text.rfind(gap, MAX_TEXT // 2, MAX_TEXT)) > 0), MAX_TEXT)
        yield text[:cut]
        text = text[cut:].lstrip()
    if text:
        yield text


def fingerprint(household: Household, text: str) -> str:
    """Equal for texts that sound the same when read aloud."""
    return household.fingerprint("words", as_heard(text))


def visible_sounding_like(caller: Caller, text: str, tx: Transaction) -> list[Record]:
    """In the order in which they were received."""
    alike = tx.execute(_SOUNDING_LIKE, {"household": caller.household.id, "words": fingerprint(caller.household, text)})
    return visible_by_id(caller, (row.id for row in sorted(alike)), tx)


def add_record(caller: Caller, draft: Draft, tx: Transaction) -> Record:
    return add_records(caller, [draft], {}, tx)[0]


def add_records(
    caller: Caller, drafts: Sequence[Draft], embedded: Mapping[str, Embedding], tx: Transaction
) -> list[Record]:
    """In a few statements, however many they are. Those whose words are `embedded` already need no job."""
    if not drafts:
        return []
    household, ids = caller.household, [draft.id for draft in drafts]
    texts = [checked_text(draft.text) for draft in drafts]
    targets = _targets(household, drafts, tx)
    if ever_stored(ids, tx) or len(set(ids)) < len(ids):
        raise Invalid("That was already recorded once.")

    first = log_changes(household.id, ids, tx) - len(ids) + 1
    new = [
        _record(caller, draft, text, number, its[Link.DERIVED_FROM], tx.now)
        for number, (draft, text, its) in enumerate(zip(drafts, texts, targets, strict=True), first)
    ]
    insert_records(household, new, tx)
    _link(household, zip(ids, targets, strict=True), tx)
    new = [_linked(record, its, tx) for record, its in zip(new, targets, strict=True)]
    built_on = ([each.id for each in (*its[Link.DERIVED_FROM], *its[Link.REPLACES])] for its in targets)
    withhold_if_touching(household.id, list(zip(new, built_on, strict=True)), tx)
    note_in_audit(caller, Action.WROTE, ids, tx)
    tx.announce(Added(household.id, new, embedded))
    for record in new:
        tx.announce(record)
    return new


def insert_records(household: Household, new: Sequence[Record], tx: Transaction) -> None:
    """Only the rows. A new record comes by `add_records`, and a device copies one that already is."""
    rows = [
        _values(record, "id household_id number kind author_id origin received_at quarantined_at expires_at closed_at")
        | _values(record.source, "speaker_id assurance said_at connection_id via")
        | {"audience": record.audience.stored, "fingerprint": fingerprint(household, record.text)}
        for record in new
    ]
    tx.execute(insert(records), rows)
    append_words(new, tx)


def append_words(new: Iterable[Record], tx: Transaction) -> None:
    rows = [
        _values(record, "household_id text about tags conversation ref")
        | _values(record.source, "speaker_name device")
        | {"record_id": record.id}
        for record in new
    ]
    tx.execute(insert(record_words), rows)


def _targets(household: Household, drafts: Sequence[Draft], tx: Transaction) -> list[dict[Link, list[Record]]]:
    """Read afresh: a late job must not build on what was erased or narrowed while it ran."""
    named = [
        {Link.DERIVED_FROM: d.derived_from, Link.REPLACES: [d.replaces] if d.replaces else [], Link.CITES: d.cites}
        for d in drafts
    ]
    wanted = {(kind, each.id) for its in named for kind in its for each in its[kind]}
    fresh = {record.id: record for record in stored_by_id(household.id, {each for _, each in wanted}, tx)}
    if any(kind is not Link.CITES and each not in fresh for kind, each in wanted):
        raise NoRecord
    return [{kind: [fresh[each.id] for each in its[kind] if each.id in fresh] for kind in its} for its in named]


def _record(caller: Caller, draft: Draft, text: str, number: int, parents: list[Record], now: datetime) -> Record:
    source = _source(caller, draft, now)
    own_trust = Origin.FAMILY if source.assurance.identifies else Origin.UNIDENTIFIED
    audience = draft.audience
    for parent in parents:
        audience = audience.within(parent.audience, caller.household)
    return Record(
        id=draft.id,
        household_id=caller.household.id,
        number=number,
        kind=draft.kind,
        text=text,
        # A model's fact is in the hands of whoever saved the words that it was drawn from.
        author_id=parents[0].author_id if draft.kind == FACT else caller.member.id if caller.member else None,
        source=source,
        origin=least_trusted(own_trust, draft.origin, *(parent.origin for parent in parents)),
        audience=audience,
        received_at=now,
        about=draft.about,
        tags=draft.tags,
        conversation=draft.conversation,
        ref=draft.ref,
        quarantined_at=max((p.quarantined_at for p in parents if p.quarantined_at), default=None),
        expires_at=draft.expires_at,
        closed_at=draft.closed_at,
    )


def _link(household: Household, targets: Iterable[tuple[str, Mapping[Link, list[Record]]]], tx: Transaction) -> None:
    ends = {(record_id, kind, each.id) for record_id, its in targets for kind in its for each in its[kind]}
    rows = [{"household_id": household.id, "record_id": new, "kind": kind, "target_id": old} for new, kind, old in ends]
    if rows:
        tx.execute(insert(links), rows)


def _linked(record: Record, targets: Mapping[Link, list[Record]], tx: Transaction) -> Record:
    """It ends when the first of its sources does, and ends what it replaces."""
    if ends := first_to_end(targets[Link.DERIVED_FROM], tx.now):
        tx.execute(update(records).filter_by(id=record.id).values(sources_end_at=ends))
        record = replace(record, expires_at=min(ends, record.expires_at or ends))
    for replaced in targets[Link.REPLACES]:
        tx.execute(update(records).filter_by(id=replaced.id).values(replaced_by=record.id))
        log_changes(record.household_id, [replaced.id], tx)
        have_descendants_follow(replaced, tx)
    return record


def _source(caller: Caller, draft: Draft, now: datetime) -> Source:
    member, name, assurance = caller.member, None, caller.assurance
    if not draft.origin.is_a_voice_at_home:
        member, name = None, draft.speaker
    elif draft.speaker is None and assurance is Assurance.UNKNOWN:
        member = None
    elif draft.speaker is not None and not (member and caller.household.find(draft.speaker) == member):
        member, assurance = caller.household.find(draft.speaker), Assurance.CLAIMED
        name = None if member else draft.speaker
    connection = caller.connection
    member_id = member.id if member else None
    return Source(member_id, name, assurance, draft.said_at or now, connection.id, connection.label, caller.device)


def _values(value: object, names: str) -> dict[str, object]:
    return {name: getattr(value, name) or None for name in names.split()}
