"""Access tokens: those of a member's grant, and those that may only look at the list of tools."""

from datetime import timedelta

from sqlalchemy import bindparam, delete, insert, select

from hearthkeep.core.household.connections import Connection, use_connection
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.features.linking.protocol import Issuer
from hearthkeep.features.linking.tables import oauth_access_tokens as access_tokens
from hearthkeep.store.transaction import Transaction

ACCESS_LASTS = timedelta(hours=1)

# It belongs to no household, so even a tool call that got past the server's check would find nothing.
DISCOVERER = Connection("discovery", household_id="", label="discovery", member_id=None)

_PREFIX = "hka"
# Built once, since it runs for every call.
_LIVE = select(access_tokens.c.grant_id).where(
    access_tokens.c.token_hash == bindparam("hash"),
    access_tokens.c.resource == bindparam("resource"),
    access_tokens.c.expires_at > bindparam("now"),
    # Any later, and it was issued before the clock went back.
    access_tokens.c.expires_at <= bindparam("latest"),
)


def issue_access_token(household_id: str, client_id: str, grant_id: str | None, issuer: Issuer, tx: Transaction) -> str:
    """Earlier ones last out their hour, so that a refresh does not fail the calls that are under way."""
    token, token_hash = new_token(_PREFIX)
    ours = {"household_id": household_id, "client_id": client_id, "grant_id": grant_id}
    tx.execute(delete(access_tokens).filter_by(**ours).where(access_tokens.c.expires_at <= tx.now))
    issued = {"token_hash": token_hash, "resource": issuer.resource, "expires_at": tx.now + ACCESS_LASTS}
    tx.execute(insert(access_tokens).values(ours | issued))
    return token


def is_an_access_token(token: str) -> bool:
    return token.startswith(f"{_PREFIX}_")


def connection_opened_by(token: str, issuer: Issuer, tx: Transaction) -> Connection | None:
    times = {"now": tx.now, "latest": tx.now + 2 * ACCESS_LASTS}
    row = tx.execute(_LIVE, {"hash": hash_token(token), "resource": issuer.resource, **times}).first()
    if row is None:
        return None
    return use_connection(row.grant_id, tx) if row.grant_id else DISCOVERER
