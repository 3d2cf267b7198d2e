"""Reading records. Every function that takes a caller gives only what that caller may see.

That is what its audience admits them to, less whatever touches one of their hard topics (withholding.py).
"""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, func, select

from hearthkeep.core.household.audience import Audience, admitting
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.records.record import ENTRY, TURN, Origin, Record, Source
from hearthkeep.core.records.tables import WORD_COLUMNS, record_words, records, withheld
from hearthkeep.errors import NoRecord
from hearthkeep.store.matching import holds
from hearthkeep.store.transaction import Transaction, batches

# Talk, journals, mail and an assistant's own notes are not what the household told on purpose.
TOLD_AT_HOME = records.c.kind.not_in([TURN, ENTRY]) & records.c.origin.in_(
    [origin.value for origin in Origin if origin.is_a_voice_at_home]
)

_RECORDS = select(records, *WORD_COLUMNS).join(record_words, record_words.c.record_id == records.c.id)
_NAMES = _RECORDS.selected_columns.keys()
# Calling an enum takes many times as long as this.
_ASSURANCES, _ORIGINS = {each.value: each for each in Assurance}, {each.value: each for each in Origin}
_BY_ID = _RECORDS.where(records.c.id.in_(bindparam("ids", expanding=True)))
_AFTER = (
    select(records.c.id)
    .where(records.c.household_id == bindparam("household"), records.c.number > bindparam("number"))
    .order_by(records.c.number)
    .limit(bindparam("most"))
)
_EVER_STORED = select(record_words.c.record_id).where(record_words.c.record_id.in_(bindparam("ids", expanding=True)))
_WITHHELD = select(withheld.c.record_id).where(withheld.c.person_id == bindparam("person"))
_WITHHELD_AMONG = _WITHHELD.where(withheld.c.record_id.in_(bindparam("ids", expanding=True)))


def visible_records(caller: Caller, tx: Transaction, *conditions: ColumnElement[bool]) -> list[Record]:
    """In the order in which they were received."""
    return stored_records(caller.household.id, tx, visible_to(caller), *conditions)


def visible_words(caller: Caller, tx: Transaction, *conditions: ColumnElement[bool]) -> list[Row[Any]]:
    """Only the `id`, `number`, `text` and `ref` of each, in no order, where thousands are sifted to find a few."""
    few = _RECORDS.with_only_columns(records.c.id, records.c.number, record_words.c.text, record_words.c.ref)
    return list(tx.execute(few.where(visible_to(caller), *conditions)).all())


def newest_visible(
    caller: Caller, tx: Transaction, *conditions: ColumnElement[bool], limit: int, offset: int = 0
) -> list[Record]:
    """By when they were said."""
    query = _RECORDS.where(visible_to(caller), *conditions).order_by(records.c.said_at.desc(), records.c.number.desc())
    return [_record(row) for row in tx.execute(query.limit(limit).offset(offset)).all()]


def oldest_visible(caller: Caller, tx: Transaction, *conditions: ColumnElement[bool], limit: int) -> list[Record]:
    query = _RECORDS.where(visible_to(caller), *conditions).order_by(records.c.said_at, records.c.number)
    return [_record(row) for row in tx.execute(query.limit(limit))]


def visible_to(caller: Caller) -> ColumnElement[bool]:
    admitted = (records.c.household_id == caller.household.id) & admitting(caller, records.c.audience)
    if person := caller.cared_for:
        return admitted & touching_no_topic_of(person.id)
    return admitted


def touching_no_topic_of(person_id: str) -> ColumnElement[bool]:
    return records.c.id.not_in(select(withheld.c.record_id).filter_by(person_id=person_id))


def withheld_from(caller: Caller, tx: Transaction, among: Iterable[str] | None = None) -> set[str]:
    """It costs nothing for someone who is not cared for."""
    if (person := caller.cared_for) is None:
        return set()
    if among is None:
        return set(tx.execute(_WITHHELD, {"person": person.id}).scalars())
    found = (tx.execute(_WITHHELD_AMONG, {"person": person.id, "ids": batch}) for batch in batches(among))
    return {record_id for rows in found for record_id in rows.scalars()}


def longer_than(characters: int) -> ColumnElement[bool]:
    return func.length(record_words.c.text) > characters


def containing(word: str) -> ColumnElement[bool]:
    return holds(record_words.c.text, word)


def anywhere_containing(household_id: str, word: str) -> ColumnElement[bool]:
    """For a search of every kind of record. One pass over the words is several times as fast as looking each up."""
    found = select(record_words.c.record_id).filter_by(household_id=household_id).where(containing(word))
    return records.c.id.in_(found.correlate(None))


def ref_containing(part: str) -> ColumnElement[bool]:
    return record_words.c.ref.contains(part, autoescape=True)


def having_tags() -> ColumnElement[bool]:
    return record_words.c.tags.is_not(None)


def in_conversation(name: str) -> ColumnElement[bool]:
    return record_words.c.conversation == name


def visible_by_id(caller: Caller, record_ids: Iterable[str], tx: Transaction) -> list[Record]:
    """In the order asked for. An id that is hidden is left out just as one that does not exist."""
    return visible_among(caller, stored_by_id(caller.household.id, record_ids, tx), tx)


def visible_among(caller: Caller, stored: Sequence[Record], tx: Transaction) -> list[Record]:
    audiences = {audience for audience in {record.audience for record in stored} if audience.admits(caller)}
    admitted = [record for record in stored if record.audience in audiences]
    spared = withheld_from(caller, tx, (record.id for record in admitted))
    return [record for record in admitted if record.id not in spared]


def visible_record(caller: Caller, record_id: str, tx: Transaction) -> Record:
    for record in visible_by_id(caller, [record_id], tx):
        return record
    raise NoRecord


def stored_records(household_id: str, tx: Transaction, *conditions: ColumnElement[bool]) -> list[Record]:
    """Records whatever their audience, for the core's own bookkeeping. A test keeps this out of features."""
    query = _RECORDS.where(records.c.household_id == household_id, *conditions)
    return sorted(map(_record, tx.execute(query).all()), key=lambda record: record.number)


def stored_by_id(household_id: str, record_ids: Iterable[str], tx: Transaction) -> list[Record]:
    wanted = list(record_ids)
    stored = (_record(row) for batch in batches(wanted) for row in tx.execute(_BY_ID, {"ids": batch}).all())
    found = {record.id: record for record in stored if record.household_id == household_id}
    return [found[record_id] for record_id in wanted if record_id in found]


def stored_after(household_id: str, number: int, most: int, tx: Transaction) -> list[Record]:
    """The next so many that were received."""
    following = tx.execute(_AFTER, {"household": household_id, "number": number, "most": most})
    return stored_by_id(household_id, following.scalars().all(), tx)


def count_stored(tx: Transaction) -> int:
    """In every household, for whoever controls the machine."""
    count: int = tx.execute(select(func.count()).select_from(records)).scalar_one()
    return count


def ever_stored(record_ids: Iterable[str], tx: Transaction) -> set[str]:
    """Those of these ids that a record has, or had until it was erased."""
    return {each for batch in batches(record_ids) for each in tx.execute(_EVER_STORED, {"ids": batch}).scalars()}


def _record(row: Row[*tuple[Any, ...]]) -> Record:
    # Looking a column up on the row itself takes several times as long.
    it = dict(zip(_NAMES, row, strict=True))
    expires, ends = it["expires_at"], it["sources_end_at"]
    source = Source(
        it["speaker_id"],
        it["speaker_name"],
        _ASSURANCES[it["assurance"]],
        it["said_at"],
        it["connection_id"],
        it["via"],
        it["device"],
    )
    return Record(
        id=it["id"],
        household_id=it["household_id"],
        number=it["number"],
        kind=it["kind"],
        text=it["text"],
        author_id=it["author_id"],
        source=source,
        origin=_ORIGINS[it["origin"]],
        audience=Audience.from_stored(it["audience"]),
        received_at=it["received_at"],
        about=tuple(it["about"] or ()),
        tags=tuple(it["tags"] or ()),
        conversation=it["conversation"],
        ref=it["ref"],
        replaced_by=it["replaced_by"],
        quarantined_at=it["quarantined_at"],
        expires_at=min(expires, ends) if expires and ends else expires or ends,
        closed_at=it["closed_at"],
    )
