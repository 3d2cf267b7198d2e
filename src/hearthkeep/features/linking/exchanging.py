"""What a client can do with a grant: exchange its code, refresh its tokens, and give it up.

These open their own transactions. The household is not known until the grant is found, and a replay must
end the connection although the request is refused.
"""

import hashlib
import hmac
import re
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, insert, select, update

from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.features.linking.access import ACCESS
from hearthkeep.features.linking.clients import Client, keep_client
from hearthkeep.features.linking.grants import Grant, end_copied_grant, end_grant, live_grant
from hearthkeep.features.linking.protocol import Denied, Issuer
from hearthkeep.features.linking.rotation import Pair, rotate
from hearthkeep.features.linking.tables import oauth_grants as grants
from hearthkeep.features.linking.tables import oauth_token_pairs as pairs
from hearthkeep.store.database import Database
from hearthkeep.store.transaction import Transaction

IDLE_GRANT_LASTS = timedelta(days=180)

_VERIFIER = re.compile(r"[\w.~-]{43,128}", re.ASCII)


@dataclass(frozen=True)
class Tokens:
    """A grant's refresh tokens share a stem, so that one of any age is known for what it is without being kept."""

    access: str = field(repr=False)
    refresh: str = field(repr=False)


def exchange_code(
    client: Client, code: str, verifier: str, redirect_uri: str, issuer: Issuer, database: Database
) -> Tokens:
    with _held(client, (grants.c.code_hash == hash_token(code)) & _is_for(issuer), database) as (grant, tx):
        # Checked first, so that finding a spent code in a browser's history is not enough to end a connection.
        if not _verifies(verifier, grant.code_challenge):
            raise Denied("invalid_grant", "The code_verifier does not match the code_challenge.")
        if redirect_uri not in ("", grant.redirect_uri):
            raise Denied("invalid_grant", "The redirect_uri is not the one that the code was sent to.")
        if grant.stem_hash is None:
            return _issue(grant, new_token("hkr")[0], 1, tx)
        end_copied_grant(grant, tx)
    raise Denied("invalid_grant", "This code was used before, so its connection has ended. Link again.")


def refresh(client: Client, token: str, issuer: Issuer, database: Database) -> Tokens:
    with _held(client, _has_stem_of(token) & _is_for(issuer), database) as (grant, tx):
        rows = tx.execute(select(pairs).filter_by(grant_id=grant.id))
        earlier = [Pair(row.refresh_hash, row.generation, row.issued_at, row.used) for row in rows]
        if rotation := rotate(hash_token(token), earlier, tx.now):
            kept = [pair.refresh_hash for pair in rotation.kept]
            tx.execute(delete(pairs).filter_by(grant_id=grant.id).where(pairs.c.refresh_hash.not_in(kept)))
            return _issue(grant, _stem(token), rotation.generation, tx)
        end_copied_grant(grant, tx)
    raise Denied("invalid_grant", "This refresh token was used before, so its connection has ended. Link again.")


def give_up(client: Client, token: str, database: Database) -> None:
    """Either token ends the whole connection. One that is unknown, or another client's, changes nothing."""
    by_access = grants.c.id.in_(select(pairs.c.grant_id).filter_by(access_hash=hash_token(token)))
    with suppress(Denied), _held(client, by_access | _has_stem_of(token), database) as (grant, tx):
        end_grant(grant.household_id, grant.id, tx)


@contextmanager
def _held(client: Client, condition: ColumnElement[bool], database: Database) -> Iterator[tuple[Grant, Transaction]]:
    """The client's grant, read afresh under its household's lock, so that requests for it take turns."""
    theirs = condition & (grants.c.client_id == client.id)
    with database.read() as tx:
        found = live_grant(theirs, tx)
    if found:
        with database.write(found.household_id) as tx:
            if grant := live_grant(theirs, tx):
                yield grant, tx
                return
    raise Denied("invalid_grant", "This code or token is unknown, expired or revoked. Link again.")


def _issue(grant: Grant, stem: str, generation: int, tx: Transaction) -> Tokens:
    tokens = Tokens(new_token(ACCESS)[0], new_token(f"{stem}.{generation}")[0])
    pair = Pair(hash_token(tokens.refresh), generation, tx.now, used=False)
    ours = {"household_id": grant.household_id, "grant_id": grant.id}
    tx.execute(insert(pairs).values(access_hash=hash_token(tokens.access), **ours, **vars(pair)))
    renewed = {"stem_hash": hash_token(stem), "expires_at": tx.now + IDLE_GRANT_LASTS}
    tx.execute(update(grants).filter_by(id=grant.id).values(renewed))
    keep_client(grant.client_id, tx)
    return tokens


def _verifies(verifier: str, challenge: str) -> bool:
    digest = urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).decode().rstrip("=")
    return _VERIFIER.fullmatch(verifier) is not None and hmac.compare_digest(digest, challenge)


def _stem(refresh_token: str) -> str:
    return refresh_token.partition(".")[0]


def _has_stem_of(refresh_token: str) -> ColumnElement[bool]:
    return grants.c.stem_hash == hash_token(_stem(refresh_token))


def _is_for(issuer: Issuer) -> ColumnElement[bool]:
    return grants.c.resource == issuer.resource
