"""Whom the family pays: each time that someone said so, and the companies that the sound ones add up to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from sqlalchemy import delete, insert

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import records
from hearthkeep.features.payments.mentions import Voice
from hearthkeep.features.payments.stored import account_from_json, account_to_json, with_records
from hearthkeep.features.payments.tables import payees
from hearthkeep.language.payees.account import Account
from hearthkeep.language.payees.names import likeness
from hearthkeep.language.payees.statements import Statement
from hearthkeep.store.transaction import Transaction


@dataclass(frozen=True, repr=False)
class Entry:
    """That a payee is paid at an account. `senders` are addresses from which its mail is said to come."""

    record_id: str
    number: int
    names: tuple[str, ...]
    account: Account
    voice: Voice
    senders: tuple[str, ...] = ()
    quarantined: bool = False
    seen: bool = True

    def likeness(self, name: str) -> int:
        return max(likeness(name, own) for own in self.names)


@dataclass(frozen=True, repr=False)
class Company:
    """A payee that the family itself recorded. Its `entries` are oldest first. `aliases` are from its own bills."""

    entries: tuple[Entry, ...]
    aliases: tuple[str, ...] = ()
    # A company's post asks after the same few accounts hundreds of times.
    _entries_for: dict[Account, Entry | None] = field(default_factory=dict, init=False, compare=False)

    @cached_property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*(name for entry in self.entries for name in entry.names), *self.aliases]))

    @property
    def usual(self) -> Entry | None:
        """The latest that the caller may see."""
        return next((entry for entry in reversed(self.entries) if entry.seen), None)

    def likeness(self, name: str) -> int:
        return max(likeness(name, own) for own in self.names)

    def entry_for(self, account: Account) -> Entry | None:
        if account not in self._entries_for:
            same = [entry for entry in self.entries if account.is_as_recorded(entry.account)]
            self._entries_for[account] = max(same, key=lambda entry: (entry.seen, entry.number), default=None)
        return self._entries_for[account]


def companies_of(sound: Iterable[Entry]) -> list[Company]:
    """Entries are of one company if they share a name or an account."""
    groups: list[list[Entry]] = []
    for entry in sound:
        joined = [group for group in groups if any(_are_of_one_payee(entry, other) for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append(sorted([*(each for group in joined for each in group), entry], key=lambda each: each.number))
    return [Company(tuple(group)) for group in groups]


def keep_payees(
    record: Record, stated: Sequence[Statement], senders: Sequence[str], voice: Voice, tx: Transaction
) -> None:
    if not stated:
        return
    tx.execute(delete(payees).filter_by(record_id=record.id))
    same = {"household_id": record.household_id, "record_id": record.id, "senders": senders, "voice": voice}
    rows = [
        same | {"position": n, "names": each.names, "account": account_to_json(each.account)}
        for n, each in enumerate(stated)
    ]
    tx.execute(insert(payees), rows)


def load_entries(caller: Caller, tx: Transaction) -> list[Entry]:
    """Oldest first. One that was replaced or has expired is among them, or a forgery could push the real one out."""
    return [
        Entry(
            record_id=row.record_id,
            number=row.number,
            names=tuple(row.names),
            account=account_from_json(row.account),
            voice=Voice(row.voice),
            senders=tuple(row.senders),
            quarantined=row.quarantined_at is not None,
            seen=bool(row.seen),
        )
        for row in tx.execute(with_records(caller, payees.c.record_id).order_by(records.c.number, -payees.c.position))
    ]


def _are_of_one_payee(one: Entry, other: Entry) -> bool:
    return one.account.is_as_recorded(other.account) or other.likeness(one.names[0]) == 2
