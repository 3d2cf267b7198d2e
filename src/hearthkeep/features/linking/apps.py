"""Static clients, which the console calls apps: those that a household sets up, since they cannot register."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sqlalchemy import delete, select

from hearthkeep.core.household.particulars import checked_name
from hearthkeep.core.household.tokens import new_token
from hearthkeep.errors import Invalid
from hearthkeep.features.linking import protocol
from hearthkeep.features.linking.clients import Client, Kind, clients_where, store_client
from hearthkeep.features.linking.grants import end_grant
from hearthkeep.features.linking.protocol import Issuer
from hearthkeep.features.linking.redirects import checked_redirects, is_loopback
from hearthkeep.features.linking.tables import oauth_clients, oauth_grants
from hearthkeep.language.words import fold
from hearthkeep.store.schema import new_id
from hearthkeep.store.transaction import Transaction

USUAL_NAMES = {Kind.HOME_ASSISTANT: "Home Assistant", Kind.ALEXA_PLUS: "Alexa+", Kind.OTHER: ""}


@dataclass(frozen=True)
class Detail:
    """Something to copy into the app's own settings."""

    key: str
    label: str
    value: str


def apps_of(household_id: str, tx: Transaction) -> list[Client]:
    return clients_where(oauth_clients.c.household_id == household_id, tx)


def add_app(
    household_id: str, kind: Kind, name: str, redirects: Iterable[str], issuer: Issuer, tx: Transaction
) -> tuple[Client, list[Detail]]:
    """The details hold its secret, which cannot be read again."""
    name = checked_name(name, "An app's name")
    if fold(name) in (fold(app.name) for app in apps_of(household_id, tx)):
        raise Invalid(f"There is already an app called {name}. Remove that one, or choose another name.")
    if kind is Kind.ALEXA_PLUS and not issuer.url.startswith("https://"):
        raise Invalid("Alexa+ needs a public HTTPS address, in HEARTHKEEP_PUBLIC_URL. See 'A public address'.")
    issuer.check_is_safe()
    secret, secret_hash = new_token("hks")
    app = Client(new_id(), kind, name, _redirects_for(kind, redirects), household_id, secret_hash)
    store_client(app, tx)
    return app, details(app, issuer, secret)


def change_redirects(app: Client, redirects: Iterable[str], tx: Transaction) -> Client:
    changed = replace(app, redirect_uris=_redirects_for(app.kind, redirects))
    store_client(changed, tx)
    return changed


def remove_app(app: Client, tx: Transaction) -> None:
    """Every connection that was made through it ends too."""
    for grant in tx.execute(select(oauth_grants).filter_by(client_id=app.id)).all():
        end_grant(grant.household_id, grant.id, tx)
    tx.execute(delete(oauth_clients).filter_by(id=app.id))


def home_assistant_redirects(address: str) -> list[str]:
    """It comes back through My Home Assistant, or by its own address where that is turned off."""
    if address and not (address.lower().startswith("https://") or is_loopback(address)):
        raise Invalid("Home Assistant's own address must begin with https://. To use My Home Assistant, leave it out.")
    own = [f"{address.rstrip('/')}/auth/external/callback"] if address else []
    return ["https://my.home-assistant.io/redirect/oauth", *own]


def details(app: Client, issuer: Issuer, secret: str | None = None) -> list[Detail]:
    found = [Detail("mcp_url", "Server address", issuer.resource), Detail("client_id", "Client ID", app.id)]
    if secret:
        found.append(Detail("client_secret", "Client secret", secret))
    if app.kind is not Kind.HOME_ASSISTANT:
        found += [
            Detail("authorization_url", "Authorization address", issuer.url + protocol.AUTHORIZE),
            Detail("token_url", "Token address", issuer.url + protocol.TOKEN),
            Detail("scope", "Scopes for linking", " ".join(protocol.MEMBER_SCOPES)),
        ]
    if app.kind is Kind.ALEXA_PLUS:
        found += [
            Detail("discovery_scope", "Scope for discovery", protocol.DISCOVERY_SCOPE),
            Detail("client_authentication", "Client authentication", "HTTP_BASIC"),
            Detail("resource_metadata_url", "Resource metadata", issuer.url + protocol.RESOURCE_METADATA),
            Detail("server_metadata_url", "Authorization server metadata", issuer.url + protocol.SERVER_METADATA),
        ]
    return found


def _redirects_for(kind: Kind, redirects: Iterable[str]) -> tuple[str, ...]:
    checked = checked_redirects(redirects)
    # Amazon may show an add-on's addresses only once it has been given the client.
    if not checked and kind is not Kind.ALEXA_PLUS:
        raise Invalid("Give at least one redirect address. The app's own instructions name it.")
    return checked
