"""Access tokens, as /mcp meets them: a member's, and those that may only look at the list of tools."""

from datetime import timedelta

from sqlalchemy import bindparam, delete, insert, select, update

from hearthkeep.core.household.connections import Connection, use_connection
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.features.linking.clients import Client
from hearthkeep.features.linking.protocol import Denied, Issuer
from hearthkeep.features.linking.tables import oauth_discovery_tokens as discovery_tokens
from hearthkeep.features.linking.tables import oauth_grants as grants
from hearthkeep.features.linking.tables import oauth_token_pairs as pairs
from hearthkeep.store.database import Database
from hearthkeep.store.transaction import Transaction

ACCESS, DISCOVERY = "hka", "hkd"
ACCESS_LASTS = timedelta(hours=1)

# Built once, since it runs for every call.
_BY_ACCESS_TOKEN = (
    select(pairs.c.household_id, pairs.c.grant_id, pairs.c.issued_at, pairs.c.used)
    .join(grants)
    .where(pairs.c.access_hash == bindparam("hash"), grants.c.resource == bindparam("resource"))
)


def granted_connection(token: str, issuer: Issuer, tx: Transaction) -> Connection | None:
    token_hash = hash_token(token)
    pair = tx.execute(_BY_ACCESS_TOKEN, {"hash": token_hash, "resource": issuer.resource}).first()
    if pair is None or pair.issued_at + ACCESS_LASTS <= tx.now:
        return None
    if not pair.used:
        used = update(pairs).filter_by(access_hash=token_hash).values(used=True)
        tx.defer(pair.household_id, lambda later: later.execute(used))
    return use_connection(pair.grant_id, tx)


def issue_discovery_token(client: Client, issuer: Issuer, database: Database) -> str:
    """No member has agreed to it, so it has no connection."""
    if client.household_id is None:
        raise Denied("unauthorized_client", "Only a client that a household has set up may use client_credentials.")
    token, token_hash = new_token(DISCOVERY)
    ours = {"household_id": client.household_id, "client_id": client.id}
    with database.write(client.household_id) as tx:
        tx.execute(delete(discovery_tokens).filter_by(**ours).where(discovery_tokens.c.expires_at <= tx.now))
        issued = {"token_hash": token_hash, "resource": issuer.resource, "expires_at": tx.now + ACCESS_LASTS}
        tx.execute(insert(discovery_tokens).values(ours | issued))
    return token


def may_discover(token: str, issuer: Issuer, tx: Transaction) -> bool:
    issued = select(discovery_tokens).filter_by(token_hash=hash_token(token), resource=issuer.resource)
    return tx.execute(issued.where(discovery_tokens.c.expires_at > tx.now)).first() is not None


def give_up_discovery(client: Client, token: str, database: Database) -> None:
    with database.write(client.household_id) as tx:
        tx.execute(delete(discovery_tokens).filter_by(token_hash=hash_token(token), client_id=client.id))
