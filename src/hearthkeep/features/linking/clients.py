"""Clients: the programs that may ask a member for a connection. Being one opens nothing."""

import hmac
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import ColumnElement, delete, insert, select, update

from hearthkeep.core.household.particulars import MAX_NAME
from hearthkeep.core.household.tokens import hash_token, new_token
from hearthkeep.features.linking.redirects import checked_redirects
from hearthkeep.features.linking.tables import oauth_clients, oauth_grants
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction

UNUSED_CLIENT_LASTS = timedelta(days=1)
USED_CLIENT_LASTS = timedelta(days=365)


class Kind(StrEnum):
    HOME_ASSISTANT = "home-assistant"
    ALEXA_PLUS = "alexa-plus"
    ALEXA_SKILL = "alexa-skill"
    OTHER = "other"
    REGISTERED = "registered"  # by itself, at the registration endpoint
    PUBLISHED = "published"  # in a document, whose address is its id


@dataclass(frozen=True)
class Client:
    """With a household, it is static: that household set it up, and nobody else can use it."""

    id: str
    kind: Kind
    name: str
    redirect_uris: tuple[str, ...]
    household_id: str | None = None
    secret_hash: str | None = field(default=None, repr=False)
    expires_at: datetime | None = None

    @property
    def keeps_its_refresh_token(self) -> bool:
        """Amazon retries a refresh, which rotation would take for theft. The token is no use without the secret."""
        return self.kind is Kind.ALEXA_SKILL

    def is_proved_by(self, secret: str) -> bool:
        """A public client has no secret, and PKCE stands in for one."""
        return self.secret_hash is None or hmac.compare_digest(self.secret_hash, hash_token(secret))


def find_client(client_id: str, tx: Transaction) -> Client | None:
    return next(iter(clients_where(oauth_clients.c.id == client_id, tx)), None)


def clients_where(condition: ColumnElement[bool], tx: Transaction) -> list[Client]:
    live = oauth_clients.c.expires_at.is_(None) | (oauth_clients.c.expires_at > tx.now)
    return [
        Client(
            row.id,
            Kind(row.kind),
            row.name,
            tuple(row.redirect_uris),
            row.household_id,
            row.secret_hash,
            row.expires_at,
        )
        for row in tx.execute(select(oauth_clients).where(condition, live).order_by("name"))
    ]


def register(name: str, redirects: Iterable[str], tx: Transaction, *, public: bool) -> tuple[Client, str | None]:
    """A client that anyone may ask for, and its secret, which cannot be read again."""
    secret, secret_hash = (None, None) if public else new_token("hks")
    expires_at = tx.now + UNUSED_CLIENT_LASTS
    client = Client(
        new_id(), Kind.REGISTERED, own_name(name), checked_redirects(redirects), None, secret_hash, expires_at
    )
    # A client outlasts its grants unless the clock has leapt, and must not take them with it then.
    in_use = select(oauth_grants.c.id).where(oauth_grants.c.client_id == oauth_clients.c.id).exists()
    tx.execute(delete(oauth_clients).where(oauth_clients.c.expires_at <= tx.now, ~in_use))
    store_client(client, tx)
    return client, secret


def store_client(client: Client, tx: Transaction) -> None:
    if not tx.execute(update(oauth_clients).filter_by(id=client.id).values(asdict(client))).rowcount:
        tx.execute(insert(oauth_clients).values(asdict(client)))


def keep_client(client_id: str, tx: Transaction) -> None:
    """It is in use. It outlasts its grants, since an assistant that links again tends to come with its old id."""
    expiring = update(oauth_clients).filter_by(id=client_id, household_id=None)
    tx.execute(expiring.values(expires_at=tx.now + USED_CLIENT_LASTS))


def own_name(name: str) -> str:
    """What a client calls itself, cut to fit, and without characters that could reorder the words around it."""
    shown = "".join(filter(str.isprintable, " ".join(name.split())))[:MAX_NAME].strip()
    return shown if any(map(str.isalnum, shown)) else "An assistant"
