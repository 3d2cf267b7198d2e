"""One request by a client, and who it says that it is."""

from base64 import b64decode
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import parse_qsl, unquote_plus

from hearthkeep.features.linking.protocol import Denied, Issuer
from hearthkeep.language.words import tidy
from hearthkeep.surface.home import Home
from hearthkeep.surface.pages.fields import Fields


@dataclass(frozen=True)
class Enquiry:
    home: Home
    issuer: Issuer
    address: str
    authorization: str = field(repr=False)
    body: bytes = field(repr=False)

    @cached_property
    def form(self) -> Fields:
        return Fields(parse_qsl(self.body.decode(errors="replace")))

    def optional(self, name: str) -> str:
        if len(self.form.all(name)) > 1:
            raise Denied("invalid_request", f"The {name} was sent twice.")
        return self.form[name]

    def required(self, name: str) -> str:
        if not (value := self.optional(name)):
            raise Denied("invalid_request", f"The form needs a {name}.")
        return value

    def credentials(self) -> tuple[str, str]:
        """The client's id and secret, from Basic authentication or else the form. The id is empty if they disagree."""
        scheme, _, encoded = self.authorization.partition(" ")
        if scheme.lower() != "basic":
            return self.form["client_id"], self.form["client_secret"]
        try:
            client_id, secret = (tidy(unquote_plus(part)) for part in b64decode(encoded).decode().split(":", 1))
        except ValueError:
            return "", ""
        return client_id if self.form["client_id"] in ("", client_id) else "", secret
