"""Dynamic client registration (RFC 7591). Anyone may register, so it is limited, and gives access to nothing."""

import json
from datetime import timedelta

from mcp.shared.auth import OAuthClientInformationFull, OAuthClientMetadata
from pydantic import ValidationError

from hearthkeep.errors import Invalid
from hearthkeep.features.linking.clients import register
from hearthkeep.features.linking.protocol import Denied
from hearthkeep.server.oauth.enquiry import Enquiry
from hearthkeep.server.oauth.metadata import AUTHENTICATION_METHODS
from hearthkeep.store.throttle import Limit

FROM_ONE_ADDRESS = Limit("registration from", 20, timedelta(hours=1))
FROM_ANYWHERE = Limit("registration", 1000, timedelta(days=1))


class Registration(OAuthClientInformationFull):
    """The addresses go back as they were written, since that is how they will be matched."""

    redirect_uris: list[str]  # type: ignore[assignment]


def register_client(enquiry: Enquiry) -> Registration:
    database = enquiry.home.database
    FROM_ONE_ADDRESS.spend(enquiry.address, database)
    asked = _metadata(enquiry.body)
    method = asked.token_endpoint_auth_method or "client_secret_basic"
    if method not in AUTHENTICATION_METHODS:
        raise Denied("invalid_client_metadata", "A client here has a secret, or no authentication at all.")
    if "authorization_code" not in asked.grant_types or "code" not in asked.response_types:
        raise Denied("invalid_client_metadata", "A client that registers itself must use the authorization code.")
    FROM_ANYWHERE.spend(None, database)
    redirects = json.loads(enquiry.body)["redirect_uris"]
    try:
        with database.write(None) as tx:
            client, secret = register(asked.client_name or "", redirects, tx, public=method == "none")
    except Invalid as invalid:
        raise Denied("invalid_redirect_uri", str(invalid)) from None
    return Registration(
        client_id=client.id,
        client_id_issued_at=int(tx.now.timestamp()),
        client_secret=secret,
        client_secret_expires_at=0 if secret else None,
        client_name=client.name,
        redirect_uris=list(client.redirect_uris),
        token_endpoint_auth_method=method,
    )


def _metadata(body: bytes) -> OAuthClientMetadata:
    try:
        asked = OAuthClientMetadata.model_validate_json(body)
    except ValidationError as error:
        faulty = next(iter(error.errors()[0]["loc"]), None)
    else:
        if asked.redirect_uris:
            return asked
        faulty = "redirect_uris"
    code = "invalid_redirect_uri" if faulty == "redirect_uris" else "invalid_client_metadata"
    raise Denied(code, f"Missing or malformed: {faulty}." if faulty else "Send a JSON object.")
