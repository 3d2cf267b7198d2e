"""The token endpoint and the revocation endpoint."""

from collections.abc import Callable

from mcp.shared.auth import OAuthToken

from hearthkeep.features.linking.access import ACCESS_LASTS
from hearthkeep.features.linking.clients import Client, find_client
from hearthkeep.features.linking.exchanging import Tokens, discovery_token, exchange_code, give_up, refresh
from hearthkeep.features.linking.protocol import DISCOVERY_SCOPE, MEMBER_SCOPES, Denied
from hearthkeep.server.oauth.enquiry import Enquiry

_EXPIRES_IN = int(ACCESS_LASTS.total_seconds())


def issue_tokens(enquiry: Enquiry) -> OAuthToken:
    client = _proved_client(enquiry)
    issue = GRANT_TYPES.get(enquiry.required("grant_type"))
    if issue is None:
        raise Denied("unsupported_grant_type", f"The grant_type must be one of {', '.join(GRANT_TYPES)}.")
    enquiry.issuer.check_resources(enquiry.form.all("resource"))
    return issue(client, enquiry)


def revoke_token(enquiry: Enquiry) -> None:
    give_up(_proved_client(enquiry), enquiry.required("token"), enquiry.home.database)


def _proved_client(enquiry: Enquiry) -> Client:
    """Tries are not limited. No secret here can be guessed, and a limit would let a stranger lock a client out."""
    client_id, secret = enquiry.credentials()
    with enquiry.home.database.read() as tx:
        client = find_client(client_id, tx)
    if client is None or not client.is_proved_by(secret):
        raise Denied("invalid_client", "The client is unknown or has expired, or its secret is wrong.")
    return client


def _for_a_code(client: Client, enquiry: Enquiry) -> OAuthToken:
    code, verifier = enquiry.required("code"), enquiry.required("code_verifier")
    redirect_uri = enquiry.optional("redirect_uri")
    return _for_a_member(exchange_code(client, code, verifier, redirect_uri, enquiry.issuer, enquiry.home.database))


def _for_a_refresh_token(client: Client, enquiry: Enquiry) -> OAuthToken:
    return _for_a_member(refresh(client, enquiry.required("refresh_token"), enquiry.issuer, enquiry.home.database))


def _for_discovery(client: Client, enquiry: Enquiry) -> OAuthToken:
    token = discovery_token(client, enquiry.issuer, enquiry.home.database)
    return OAuthToken(access_token=token, expires_in=_EXPIRES_IN, scope=DISCOVERY_SCOPE)


def _for_a_member(tokens: Tokens) -> OAuthToken:
    scope = " ".join(MEMBER_SCOPES)
    return OAuthToken(access_token=tokens.access, refresh_token=tokens.refresh, expires_in=_EXPIRES_IN, scope=scope)


GRANT_TYPES: dict[str, Callable[[Client, Enquiry], OAuthToken]] = {
    "authorization_code": _for_a_code,
    "refresh_token": _for_a_refresh_token,
    "client_credentials": _for_discovery,
}
