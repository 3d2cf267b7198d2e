"""Connections: each assistant's way in, for one member or for a shared speaker."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Row, bindparam, insert, select, update

from hearthkeep.core.household.household import Household, Member
from hearthkeep.core.household.particulars import checked_name
from hearthkeep.core.household.tables import connections
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.errors import Invalid
from hearthkeep.language.words import fold
from hearthkeep.store.database import Database
from hearthkeep.store.ledger import Gone
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction

ALL_TOOLSETS = frozenset({"all"})
# It is a second way to do what `memory` does, so "all" leaves it out: a model would not know which to choose.
GRAPH = "graph"
LOCAL = "local:"
MODEL = "model:"

_LIVE = select(connections).where(connections.c.revoked_at.is_(None))
_BY_TOKEN = _LIVE.where(connections.c.token_hash == bindparam("hash"))
_BY_ID = _LIVE.where(connections.c.id == bindparam("id"))


@dataclass(frozen=True)
class Connection:
    id: str
    household_id: str
    label: str
    member_id: str | None
    voice_id: bool = False
    toolsets: frozenset[str] = ALL_TOOLSETS
    last_used_at: datetime | None = None
    voices: frozenset[str] | None = None
    created_by: str | None = None

    @property
    def shared(self) -> bool:
        return self.member_id is None

    def was_given(self, toolset: str) -> bool:
        return toolset in self.toolsets or ("all" in self.toolsets and toolset != GRAPH)

    def may_recognise(self, member: Member) -> bool:
        return self.voice_id and (self.voices is None or member.id in self.voices)


def local_connection(
    household: Household, member: Member, label: str, toolsets: frozenset[str] = ALL_TOOLSETS
) -> Connection:
    """A way in that needs no token, because whoever uses it can already read the database."""
    return Connection(LOCAL + label, household.id, label, member.id, toolsets=toolsets)


def create_connection(
    household: Household,
    label: str,
    member: Member | None,
    tx: Transaction,
    *,
    voice_id: bool = False,
    toolsets: Collection[str] = ("memory",),
    by: Member | None = None,
) -> tuple[Connection, str]:
    """A new connection and its token, which cannot be read again. With no member, it is shared.

    Whoever holds the token of a connection that names voices can speak as any of them. So one that is made `by`
    a member, and not by whoever controls the machine, may name only those who agree to it.
    """
    label = checked_name(label, "A connection's label")
    if voice_id and member:
        raise Invalid("Only a shared connection identifies voices. A personal one is always its member.")
    token, token_hash = new_token("hk")
    created = insert(connections).values(
        id=new_id(),
        household_id=household.id,
        label=label,
        token_hash=token_hash,
        member_id=member and member.id,
        voice_id=voice_id,
        voices=by and [by.id],
        created_by=by and by.id,
        toolsets=",".join(sorted(toolsets)),
        created_at=tx.now,
    )
    return _connection(tx.execute(created.returning(connections)).one()), token


def authenticate(token: str, tx: Transaction) -> Connection | None:
    row = tx.execute(_BY_TOKEN, {"hash": hash_token(token)}).first()
    return _connection(row) if row else None


def was_revoked(token: str, tx: Transaction) -> bool:
    revoked = select(connections.c.revoked_at).filter_by(token_hash=hash_token(token))
    return tx.execute(revoked).scalar() is not None


def use_connection(connection_id: str, tx: Transaction) -> Connection | None:
    """For a caller who has proved in some other way that it holds this connection. None once it is revoked."""
    row = tx.execute(_BY_ID, {"id": connection_id}).first()
    return _connection(row) if row else None


def note_use(connection: Connection, database: Database) -> None:
    """Once a call has been answered, and not when its token is checked: some calls must leave no trace."""
    now, last = database.clock(), connection.last_used_at
    if not connection.id.startswith(LOCAL) and (last is None or abs(now - last) > timedelta(minutes=1)):
        used = update(connections).filter_by(id=connection.id).values(last_used_at=now)
        database.defer(connection.household_id, lambda later: later.execute(used))


def live_connections(household_id: str, tx: Transaction) -> list[Connection]:
    rows = tx.execute(_LIVE.filter_by(household_id=household_id).order_by("created_at", "label"))
    return [_connection(row) for row in rows]


def find_connection(household_id: str, label_or_id: str, tx: Transaction) -> Connection:
    found = [c for c in live_connections(household_id, tx) if fold(label_or_id) in (c.id, fold(c.label))]
    if not found:
        raise Invalid(f"No connection is called {label_or_id}. See them with: hearthkeep connections")
    if len(found) > 1:
        raise Invalid("Several connections have that label. Give its id, from: hearthkeep connections")
    return found[0]


def connection_labels(household_id: str, tx: Transaction) -> dict[str, str]:
    """By id, revoked ones included."""
    rows = tx.execute(select(connections.c.id, connections.c.label).filter_by(household_id=household_id))
    return {row.id: row.label for row in rows}


def alter_connection(connection: Connection, tx: Transaction) -> None:
    """Store its toolsets and voices."""
    voices = None if connection.voices is None else sorted(connection.voices)
    altered = {"toolsets": ",".join(sorted(connection.toolsets)), "voices": voices}
    tx.execute(update(connections).filter_by(id=connection.id).values(altered))


def revoke(household_id: str, connection_ids: Collection[str], tx: Transaction) -> None:
    live = connections.c.id.in_(connection_ids) & connections.c.revoked_at.is_(None)
    tx.execute(update(connections).filter_by(household_id=household_id).where(live).values(revoked_at=tx.now))
    tx.announce(Gone("revoked", household_id, connection_ids))


def revoked_ids(household_id: str, tx: Transaction) -> set[str]:
    ours = select(connections.c.id).filter_by(household_id=household_id)
    return set(tx.execute(ours.where(connections.c.revoked_at.is_not(None))).scalars())


def _connection(row: Row[*tuple[Any, ...]]) -> Connection:
    return Connection(
        row.id,
        row.household_id,
        row.label,
        row.member_id,
        row.voice_id,
        frozenset(row.toolsets.split(",")),
        row.last_used_at,
        None if row.voices is None else frozenset(row.voices),
        row.created_by,
    )
