"""Grants: what ties a connection to the client that a member agreed to. Neither outlives the other."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from sqlalchemy import ColumnElement, delete, insert, select

from hearthkeep.core.household.connections import Connection, live_connections, revoke
from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.household.tokens import new_token
from hearthkeep.features.linking.asking import Asking
from hearthkeep.features.linking.clients import Kind, keep_client, store_client
from hearthkeep.features.linking.tables import oauth_grants
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.timekeeper import DOUBT
from hearthkeep.store.transaction import Transaction

if TYPE_CHECKING:
    from hearthkeep.surface.home import Home

CODE_LASTS = timedelta(minutes=2)
LAPSE_JOB = "lapse_grant"


@dataclass(frozen=True)
class Grant:
    id: str
    household_id: str
    client_id: str
    resource: str
    redirect_uri: str
    code_hash: str
    code_challenge: str
    expires_at: datetime
    stem_hash: str | None = None
    refresh_hash: str | None = None


def grant_connection(connection: Connection, asking: Asking, tx: Transaction) -> str:
    """The code that the client exchanges for tokens. If it never does, the connection ends by itself."""
    code, code_hash = new_token("hkc")
    grant = Grant(
        id=connection.id,
        household_id=connection.household_id,
        client_id=asking.client.id,
        resource=asking.issuer.resource,
        redirect_uri=asking.redirect_uri,
        code_hash=code_hash,
        code_challenge=asking.code_challenge,
        expires_at=tx.now + CODE_LASTS,
    )
    if asking.client.kind is Kind.PUBLISHED:
        store_client(asking.client, tx)
    keep_client(grant.client_id, tx)
    tx.execute(insert(oauth_grants).values(vars(grant)))
    schedule(grant.household_id, LAPSE_JOB, tx, subject_id=grant.id, at=grant.expires_at)
    return code


def live_grant(condition: ColumnElement[bool], tx: Transaction) -> Grant | None:
    row = tx.execute(select(oauth_grants).where(condition, oauth_grants.c.expires_at > tx.now)).first()
    return Grant(**row._mapping) if row and _connection(row.household_id, row.id, tx) else None


def end_grant(household_id: str, grant_id: str, tx: Transaction) -> None:
    if _connection(household_id, grant_id, tx):
        revoke(household_id, [grant_id], tx)
    tx.execute(delete(oauth_grants).filter_by(id=grant_id))


def end_copied_grant(grant: Grant, tx: Transaction) -> None:
    """Something that works once came twice. There is no telling which was the thief, so both are shut out."""
    if connection := _connection(grant.household_id, grant.id, tx):
        sentence = (
            f"{connection.label} was disconnected, because one of its old keys was used again and may have been "
            "copied. To go on using it, connect it anew."
        )
        for member in load_household(grant.household_id, tx).members:
            if member.id in (connection.member_id, connection.created_by):
                notify(grant.household_id, member, sentence, tx)
    end_grant(grant.household_id, grant.id, tx)


def lapse(home: "Home", job: Job) -> None:
    """End the connection of a grant that has run out, or look again when it next might."""
    with home.database.write(job.household_id) as tx:
        if grant := live_grant(oauth_grants.c.id == job.subject_id, tx):
            schedule(job.household_id, LAPSE_JOB, tx, subject_id=grant.id, at=grant.expires_at)
        elif home.timekeeper.settled(tx.now) < tx.now:
            # Its tokens are refused meanwhile, and work again if the clock comes back.
            schedule(job.household_id, LAPSE_JOB, tx, subject_id=job.subject_id, at=tx.now + DOUBT)
        else:
            end_grant(job.household_id, job.subject_id, tx)


def _connection(household_id: str, grant_id: str, tx: Transaction) -> Connection | None:
    return next((each for each in live_connections(household_id, tx) if each.id == grant_id), None)
