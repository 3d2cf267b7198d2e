"""Reading what an assistant asks for, when it sends a member here."""

import re
from dataclasses import dataclass

from hearthkeep.errors import Invalid
from hearthkeep.features.linking.clients import Client, Kind, find_client
from hearthkeep.features.linking.documents import is_a_document, published_client
from hearthkeep.features.linking.protocol import AUTHORIZE, Denied, Issuer
from hearthkeep.features.linking.redirects import is_registered, with_query
from hearthkeep.surface.pages.fields import Fields
from hearthkeep.surface.pages.page import Visit

MAX_STATE_LENGTH = 4096

_ONLY_ONCE = ("client_id", "redirect_uri", "response_type", "state", "code_challenge", "code_challenge_method")
_SHA_256 = re.compile(r"[\w-]{43}", re.ASCII)
_UNKNOWN = "Hearthkeep doesn't know the assistant that sent you here. Remove Hearthkeep from it, and add it again."


@dataclass(frozen=True)
class Asking:
    """An authorization request from a known client, to be answered at an address that is its own."""

    issuer: Issuer
    client: Client
    redirect_uri: str
    state: str
    code_challenge: str

    def answered(self, **parameters: str) -> str:
        """Where to send the member. With `iss`, a client can tell this server's answers from another's (RFC 9207)."""
        return with_query(self.redirect_uri, **parameters, state=self.state, iss=self.issuer.url)

    @property
    def path(self) -> str:
        """The request again, and nothing else. The assistant wrote the query, and could tick boxes through it."""
        return with_query(
            AUTHORIZE,
            response_type="code",
            client_id=self.client.id,
            redirect_uri=self.redirect_uri,
            state=self.state,
            code_challenge=self.code_challenge,
            code_challenge_method="S256",
        )


def who_asks(visit: Visit) -> Asking:
    """Refuses where there is no address that could safely be told of the refusal."""
    fields, issuer = visit.fields, Issuer(visit.site)
    issuer.check_is_safe()
    client = _client(visit)
    only = client.redirect_uris[0] if len(client.redirect_uris) == 1 else ""
    redirect_uri = fields.exactly("redirect_uri") or only
    if not is_registered(redirect_uri, client.redirect_uris):
        raise Invalid("This assistant wants you sent back to an address that is not its own, so nothing was connected.")
    return Asking(issuer, client, redirect_uri, fields.exactly("state"), fields["code_challenge"])


def check_request(asking: Asking, fields: Fields) -> None:
    if any(len(fields.all(name)) > 1 for name in _ONLY_ONCE):
        raise Denied("invalid_request", "A parameter was sent twice.")
    if fields["response_type"] != "code":
        raise Denied("unsupported_response_type", "The response_type must be code.")
    if fields["code_challenge_method"] != "S256" or not _SHA_256.fullmatch(asking.code_challenge):
        raise Denied("invalid_request", "PKCE is required, with the method S256.")
    if len(asking.state) > MAX_STATE_LENGTH:
        raise Denied("invalid_request", f"The state can have at most {MAX_STATE_LENGTH} characters.")
    asking.issuer.check_resources(fields.all("resource"))


def _client(visit: Visit) -> Client:
    client_id = visit.fields["client_id"]
    if is_a_document(client_id, visit.home.settings):
        return published_client(client_id)
    return stored_client(client_id, visit)


def stored_client(client_id: str, visit: Visit) -> Client:
    """Another household's client, or a published one whose host is no longer listed, is as unknown as any."""
    client = find_client(client_id, visit.tx)
    if client is None or client.kind is Kind.PUBLISHED or client.household_id not in (None, visit.household.id):
        raise Invalid(_UNKNOWN)
    return client
