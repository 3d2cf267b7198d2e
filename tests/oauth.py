"""A scripted OAuth client, and the member who answers it. Redirects are read and never followed."""

import hashlib
import html
import re
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode, urlsplit

from starlette.testclient import TestClient

from hearthkeep.core.household.connections import live_connections
from hearthkeep.server.app import create_app
from tests.console import SITE
from tests.family import Result

CALLBACK = "https://assistant.example/callback"
PUBLIC_SITE = "https://memory.example"
VERIFIER = "v" * 43
CHALLENGE = urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode().rstrip("=")


def change_settings(home, **settings):
    home.settings = home.settings.model_copy(update=settings)


def running(home, **settings):
    """The server in this process, to be entered with `with`. Nothing that is sent to it touches the network."""
    change_settings(home, **settings)
    return TestClient(create_app(home), base_url=home.settings.public_url or SITE)


def register(server, **metadata):
    return server.post("/register", json={"client_name": "Claude", "redirect_uris": [CALLBACK]} | metadata)


def mcp(server, token, method, **params):
    headers = {"Accept": "application/json, text/event-stream"} | (
        {"Authorization": f"Bearer {token}"} if token else {}
    )
    return server.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, headers=headers)


def use(server, token, tool, **arguments):
    return Result(
        mcp(server, token, "tools/call", name=tool, arguments=arguments).json()["result"]["structuredContent"]
    )


def gets_in(server, token):
    return {200: True, 401: False}[mcp(server, token, "tools/list").status_code]


def refusal(response):
    assert response.json()["error_description"].endswith(".")
    return response.status_code, response.json()["error"]


def answer(member, page, **choices):
    """Sends the consent form, which allows "Claude" for just that member unless told otherwise."""
    action = html.unescape(re.search(r'<form [^>]*action="([^"]*)"', page.html)[1])
    form = {"do": "allow", "label": page.field("label"), "whose": page.field("whose"), "toolsets": "memory"}
    return member.post(action, None, False, **form | choices)


def sent_back(seen):
    return Result(parse_qsl(urlsplit(seen.response.headers["location"]).query))


def details_on(page):
    """What an app's page offers to be copied, by its label."""
    return dict(re.findall(r"<h2>([^<]*)</h2>\s*<div class=\"copyable\">\s*<pre>([^<]*)", page.html))


def linked(family):
    """The connections that members have made, by label."""
    with family.home.database.read() as tx:
        return {each.label: each for each in live_connections(family.household.id, tx) if each.created_by}


@dataclass
class Assistant:
    server: TestClient
    id: str
    secret: str | None = None
    basic: bool = False
    redirect_uri: str = CALLBACK

    @classmethod
    def registered(cls, server, **metadata):
        client = register(server, **metadata).json()
        return cls(server, client["client_id"], client.get("client_secret"), redirect_uri=client["redirect_uris"][0])

    @classmethod
    def set_up_by(cls, administrator, server, kind="other"):
        details = details_on(administrator.post(f"/apps/new/{kind}", name="Our app", redirects=CALLBACK))
        return cls(server, details["Client ID"], details["Client secret"])

    def request(self, **changes):
        """Where it sends the member. A parameter that is changed to None is left out."""
        usual = {"response_type": "code", "client_id": self.id, "redirect_uri": self.redirect_uri, "state": "a b&c"}
        asked = usual | {"code_challenge": CHALLENGE, "code_challenge_method": "S256"} | changes
        return "/authorize?" + urlencode({name: value for name, value in asked.items() if value}, doseq=True)

    def code_from(self, member, **choices):
        return sent_back(answer(member, member.get(self.request()), **choices)).code

    def exchange(self, code, **changes):
        form = {"code": code, "code_verifier": VERIFIER, "redirect_uri": self.redirect_uri} | changes
        return self.post("/token", grant_type="authorization_code", **form)

    def link(self, member, **choices):
        return Result(self.exchange(self.code_from(member, **choices)).raise_for_status().json())

    def refresh(self, tokens, **more):
        return self.post("/token", grant_type="refresh_token", refresh_token=tokens["refresh_token"], **more)

    def post(self, path, **form):
        if self.basic:
            return self.server.post(path, data=form, auth=(self.id, self.secret))
        return self.server.post(path, data={"client_id": self.id, "client_secret": self.secret} | form)
