"""The terms that a client and this server share: endpoints, scopes, the resource, and errors."""

from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from hearthkeep.errors import Invalid
from hearthkeep.features.linking.redirects import is_loopback

# A client that finds no metadata guesses these four.
AUTHORIZE, TOKEN, REGISTER, REVOKE = "/authorize", "/token", "/register", "/revoke"
SERVER_METADATA = "/.well-known/oauth-authorization-server"
RESOURCE_METADATA = "/.well-known/oauth-protected-resource"

# The names are Alexa+'s. Asking for others changes nothing: the member's choice of toolsets is what counts.
DISCOVERY_SCOPE = "mcp:service"
MEMBER_SCOPES = ("mcp:tools", "mcp:resources")


class Denied(Invalid):
    """A refusal with the code that OAuth has for it."""

    def __init__(self, error: str, sentence: str) -> None:
        super().__init__(sentence)
        self.error = error


@dataclass(frozen=True)
class Issuer:
    """This server, under the address by which it is reached."""

    url: str

    @property
    def resource(self) -> str:
        return f"{self.url}/mcp"

    @property
    def is_safe(self) -> bool:
        """Whether codes and tokens can travel here without being read on the way."""
        return self.url.startswith("https://") or is_loopback(self.url)

    def check_is_safe(self) -> None:
        if not self.is_safe:
            sentence = "An assistant can sign in only at an HTTPS address. See 'A public address' in the manual."
            raise Denied("invalid_request", sentence)

    def check_resources(self, asked: Iterable[str]) -> None:
        """Naming none is allowed, since there is only one, and Alexa+ leaves it out when it refreshes."""
        if any(_canonical(each) != self.resource for each in asked):
            raise Denied("invalid_target", f"The only resource here is {self.resource}.")


def _canonical(resource: str) -> str | None:
    try:
        url = urlsplit(resource)
    except ValueError:
        return None
    host = url.netloc.lower().removesuffix(":443" if url.scheme == "https" else ":80")
    return url._replace(netloc=host, path=url.path.removesuffix("/")).geturl()
