"""The ledger: what an older copy of the database must not bring back, or do again. Ids and digests, no words.

An entry is written in the transaction that it tells of, so every server has the same ledger. Each data folder keeps
a copy (ledger_file.py). A database that lacks an entry is older than that entry, which is then applied to it.
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from sqlalchemy import func, insert, select

from hearthkeep.store.permissions import Decided
from hearthkeep.store.schema import ledger, new_id
from hearthkeep.store.transaction import Transaction, batches

Kind = Literal["erased", "revoked", "left", "ended", "retracted", "undone", "removed"]

_AT_A_TIME = 5000


@dataclass(frozen=True)
class Gone:
    """The event that announces erased records, revoked connections, members gone for good, care that has ended,
    the fingerprints that retracted accounts leave, the records of an import that is undone, or a whole household."""

    kind: Kind
    household_id: str
    ids: Collection[str]


@dataclass(frozen=True)
class Shared:
    """The event that announces the audience that each of these records has from now on, as it is stored."""

    household_id: str
    audiences: Mapping[str, str]


@dataclass(frozen=True)
class Acting:
    """The event that announces an approval, or that a payment, a timer or a message is about to go out.

    A database that lacks its entry would do it again. An `urgent` one goes ahead even if the copy has no room for that.
    """

    household_id: str
    subject_id: str
    urgent: bool = False


@dataclass(frozen=True)
class BackedUp:
    """The event that announces a backup. A ledger that has it reaches back that far."""

    backup_id: str


Entered = Gone | Shared | Decided | Acting | BackedUp


@dataclass(frozen=True)
class Entry:
    """Its id is the same in every copy of the ledger. Its number, which is its place in one, may not be."""

    kind: Kind | Literal["audience", "withdrawn", "given", "acted", "backup"]
    ids: Sequence[str]
    household: str | None = None
    audience: str | None = None
    id: str = field(default_factory=new_id)

    def line(self, number: int) -> str:
        fields = {"number": number, **{name: value for name, value in vars(self).items() if value is not None}}
        return json.dumps(fields, separators=(",", ":"))


def read_line(line: str | bytes) -> tuple[int, Entry] | None:
    """None for one that a crash cut short."""
    try:
        said = json.loads(line)
        entry = Entry(said["kind"], said["ids"], said.get("household"), said.get("audience"), said["id"])
        return int(said["number"]), entry
    except (ValueError, LookupError, TypeError):
        return None


def entries_for(event: Entered) -> list[Entry]:
    match event:
        case Gone():
            return [Entry(event.kind, ids, event.household_id) for ids in batches(event.ids)]
        case Shared():
            return [Entry("audience", [key], event.household_id, each) for key, each in event.audiences.items()]
        case Decided():
            withdrawn = [Entry("withdrawn", digests) for digests in batches(event.withdrawn)]
            return withdrawn + [Entry("given", digests) for digests in batches(event.given)]
        case Acting():
            return [Entry("acted", [event.subject_id], event.household_id)]
        case BackedUp():
            return [Entry("backup", [event.backup_id])]


def add_entries(entries: Iterable[Entry], tx: Transaction) -> None:
    """One transaction at a time, so that numbers follow commit order. So this should be the last that it does."""
    tx.take_turns_at("ledger")
    for batch in batches(enumerate(entries, last_number(tx) + 1)):
        tx.execute(insert(ledger), [{"number": n, "id": entry.id, "line": entry.line(n)} for n, entry in batch])


def last_number(tx: Transaction) -> int:
    return tx.execute(select(func.max(ledger.c.number))).scalar() or 0


def lines_after(number: int, tx: Transaction) -> Iterator[str]:
    later = select(ledger.c.number, ledger.c.line).order_by(ledger.c.number).limit(_AT_A_TIME)
    while rows := tx.execute(later.where(ledger.c.number > number)).all():
        yield from (row.line for row in rows)
        number = rows[-1].number


def entries_in(lines: Iterable[str | bytes]) -> Iterator[Entry]:
    return (read[1] for read in map(read_line, lines) if read)


def lacking(entries: Iterable[Entry], tx: Transaction) -> list[Entry]:
    """Those that this database does not have, in order and once each."""
    found: dict[str, Entry] = {}
    for batch in batches(entries):
        known = set(tx.execute(select(ledger.c.id).where(ledger.c.id.in_([each.id for each in batch]))).scalars())
        found |= {each.id: each for each in batch if each.id not in known}
    return list(found.values())
