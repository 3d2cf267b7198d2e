"""Who said each account and name first, by the order in which records were received."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import ColumnElement, delete, func, insert, select

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.erasure import Erasing
from hearthkeep.core.records.reading import visible_to
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import records
from hearthkeep.features.payments.tables import mentions, retracted_accounts
from hearthkeep.store.ledger import Gone
from hearthkeep.store.transaction import Transaction, batches
from hearthkeep.surface.tool import Call

_OF_A_NAME = "name-"
_KEPT = "keyed fingerprints of unvouched accounts in outside text, so that a forged one is still caught"


class Voice(StrEnum):
    OUTSIDE = "outside"
    # An assistant, a child, a stranger's voice, an import, or an adult passing on what they were told.
    SECOND_HAND = "second_hand"
    FIRST_HAND = "first_hand"
    VOUCHED = "vouched"


AT_HOME = mentions.c.voice.in_([voice for voice in Voice if voice is not Voice.OUTSIDE])
_FROM_OUTSIDE = mentions.c.voice == Voice.OUTSIDE
# It leaves nothing out, but keys are indexed under their voices.
_IN_ANY_VOICE = mentions.c.voice.in_(list(Voice))


@dataclass(frozen=True)
class Mention:
    """`record_id` is None where only a fingerprint is left."""

    key: str
    number: int
    voice: Voice
    record_id: str | None = None
    quarantined: bool = False
    seen: bool = False


def account_keys(household: Household, marks: Iterable[str]) -> set[str]:
    return {household.fingerprint("account", mark) for mark in marks}


def name_keys(household: Household, names: Iterable[str]) -> set[str]:
    return {_OF_A_NAME + household.fingerprint("name", name) for name in names if name}


def outside_first(said: Iterable[Mention]) -> list[Mention]:
    """Outside text's mentions of each key that it had before any adult did, and that nobody has vouched for."""
    by_key: defaultdict[str, list[Mention]] = defaultdict(list)
    for mention in sorted(said, key=lambda mention: mention.number):
        if mention.voice is Voice.OUTSIDE or (mention.voice is not Voice.SECOND_HAND and not mention.quarantined):
            by_key[mention.key].append(mention)
    tainted = (
        mention
        for each in by_key.values()
        if each[0].voice is Voice.OUTSIDE and all(mention.voice is not Voice.VOUCHED for mention in each)
        for mention in each
        if mention.voice is Voice.OUTSIDE
    )
    return sorted(tainted, key=lambda mention: mention.number)


def keep_mentions(record: Record, keys: Collection[str], voice: Voice, tx: Transaction) -> None:
    for batch in batches(keys):
        tx.execute(delete(mentions).filter_by(record_id=record.id).where(mentions.c.key.in_(batch)))
        row = {"household_id": record.household_id, "record_id": record.id, "number": record.number, "voice": voice}
        tx.execute(insert(mentions), [row | {"key": key} for key in batch])


def mentions_of(
    caller: Caller, keys: Collection[str], tx: Transaction, outside_before: int | None = None
) -> list[Mention]:
    """In any member's records, and in erased ones. Outside text counts only before that number, if one is given."""
    outside, erased = _FROM_OUTSIDE, select(retracted_accounts).filter_by(household_id=caller.household.id)
    if outside_before is not None:
        outside &= mentions.c.number < outside_before
        erased = erased.where(retracted_accounts.c.number < outside_before)
    found = [*_said(caller, keys, AT_HOME, tx), *_said(caller, keys, outside, tx)]
    for batch in batches(keys):
        rows = tx.execute(erased.where(retracted_accounts.c.key.in_(batch)))
        found += [Mention(row.key, row.number, Voice.OUTSIDE) for row in rows]
    return found


def first_mentions(caller: Caller, keys: Collection[str], tx: Transaction) -> list[Mention]:
    """Enough to tell who had each key first. Years of bills repeat an account, and of those it gives only a number."""
    found = _said(caller, keys, AT_HOME, tx)
    for table, conditions in ((mentions, [_FROM_OUTSIDE]), (retracted_accounts, [])):
        earliest = select(table.c.key, func.min(table.c.number).label("number")).group_by(table.c.key)
        ours = earliest.where(table.c.household_id == caller.household.id, *conditions)
        rows = (row for batch in batches(keys) for row in tx.execute(ours.where(table.c.key.in_(batch))))
        found += [Mention(row.key, row.number, Voice.OUTSIDE) for row in rows]
    return found


def _said(caller: Caller, keys: Collection[str], by: ColumnElement[bool], tx: Transaction) -> list[Mention]:
    own = (mentions.c.key, mentions.c.number, mentions.c.voice, mentions.c.record_id)
    said = select(*own, records.c.quarantined_at, visible_to(caller)).join(records)
    ours = said.where(mentions.c.household_id == caller.household.id, by)
    rows = (tuple(row) for batch in batches(keys) for row in tx.execute(ours.where(mentions.c.key.in_(batch))).all())
    return [
        Mention(key, number, Voice(voice), record_id, set_aside is not None, bool(seen))
        for key, number, voice, record_id, set_aside, seen in rows
    ]


def keys_by_record(record_ids: Collection[str], tx: Transaction) -> defaultdict[str, set[str]]:
    keys = defaultdict(set)
    for batch in batches(record_ids):
        for row in tx.execute(select(mentions).where(mentions.c.record_id.in_(batch))):
            keys[row.record_id].add(row.key)
    return keys


def keep_fingerprints(erasing: Erasing, tx: Transaction) -> None:
    """Otherwise forgetting a forgery and typing its account again would launder it."""
    if kept := _outliving(erasing, tx):
        rows = [{"household_id": erasing.household_id, "key": each.key, "number": each.number} for each in kept]
        tx.execute(insert(retracted_accounts), rows)
        tx.announce(Gone("retracted", erasing.household_id, {each.key for each in kept}))


def what_outlives(call: Call, going: Sequence[Record]) -> str | None:
    """It goes by these records alone, so as not to show whether a hidden one had the account first."""
    return _KEPT if _accounts_from_outside([record.id for record in going], call.tx) else None


def _outliving(erasing: Erasing, tx: Transaction) -> list[Mention]:
    columns = (mentions.c.key, records.c.number, mentions.c.voice, mentions.c.record_id, records.c.quarantined_at)
    ours = select(*columns).join(records).where(mentions.c.household_id == erasing.household_id, _IN_ANY_VOICE)
    said = [
        Mention(row.key, row.number, Voice(row.voice), row.record_id, row.quarantined_at is not None)
        for batch in batches(_accounts_from_outside(erasing.ids, tx))
        for row in tx.execute(ours.where(mentions.c.key.in_(batch)))
    ]
    return [mention for mention in outside_first(said) if mention.record_id in erasing.ids]


def _accounts_from_outside(record_ids: Collection[str], tx: Transaction) -> set[str]:
    keys = select(mentions.c.key).filter_by(voice=Voice.OUTSIDE).where(~mentions.c.key.startswith(_OF_A_NAME))
    return {
        key
        for batch in batches(record_ids)
        for key in tx.execute(keys.where(mentions.c.record_id.in_(batch))).scalars()
    }
