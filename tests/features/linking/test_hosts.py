"""Scripted clients that behave as Alexa+ and Home Assistant are documented to. Neither is the real thing."""

import pytest

from hearthkeep.errors import Invalid
from hearthkeep.settings import Settings
from tests.console import PASSWORD, Visitor, give_passwords, signed_in
from tests.family import PIN, sqlite_only
from tests.oauth import PUBLIC_SITE, Assistant, answer, details_on, gets_in, linked, mcp, running, sent_back, use


def initialize(server, token, revision):
    hello = {"protocolVersion": revision, "capabilities": {}, "clientInfo": {"name": "scripted", "version": "1"}}
    return mcp(server, token, "initialize", **hello)


def sign_in_and_share(family, assistant, **asked):
    """Ines is sent to the public address, signs in there, and says that it is a shared speaker."""
    give_passwords(family, "Ines")
    ines = Visitor(family.home, PUBLIC_SITE)
    sign_in = ines.get(assistant.request(**asked)).response.url
    consent = ines.post(sign_in, name="Ines", password=PASSWORD)
    assert "It can't tell who is speaking" in consent
    allowed = answer(ines, consent, whose="shared")
    assert allowed.response.headers["location"].startswith(f"{assistant.redirect_uri}?code=")
    return sent_back(allowed).code


@sqlite_only
def test_alexa_plus_discovers_links_calls_refreshes_and_unlinks(family, machine, clock):
    family.ines.remember("My locker code is 4417")
    machine.env["HEARTHKEEP_PUBLIC_URL"] = PUBLIC_SITE
    manifest = machine.json("client", "alexa-plus", "--redirect-uri", "https://alexa.example/link")
    with running(family.home, public_url=PUBLIC_SITE, alexa_plus=True) as server:
        alexa = Assistant(server, manifest.client_id, manifest.client_secret, True, manifest.redirect_uris[0])
        stranger = initialize(server, None, "2025-03-26")
        assert (stranger.status_code, stranger.headers.get("www-authenticate")) == (401, None)
        assert server.get(manifest.resource_metadata_url).json()["resource"] == manifest.mcp_url
        issuer = server.get(manifest.server_metadata_url).json()
        assert "client_credentials" in issuer["grant_types_supported"]
        assert issuer["scopes_supported"] == ["mcp:service", "mcp:tools", "mcp:resources"]
        assert issuer["authorization_endpoint"] == manifest.authorization_url

        asked = {"grant_type": "client_credentials", "scope": manifest.discovery_scope, "resource": manifest.mcp_url}
        service = alexa.post(manifest.token_url, **asked).json()["access_token"]
        assert initialize(server, service, "2025-03-26").json()["result"]["protocolVersion"] == "2025-03-26"
        assert mcp(server, service, "tools/list").json()["result"]["tools"]
        unlinked = mcp(server, service, "tools/call", name="recall", arguments={"query": "locker code"})
        assert (unlinked.status_code, unlinked.headers.get("www-authenticate")) == (401, None)

        code = sign_in_and_share(family, alexa, scope=manifest.scope, resource=manifest.mcp_url)
        tokens = alexa.exchange(code, resource=manifest.mcp_url).json()
        assert (tokens["expires_in"], tokens["scope"]) == (3600, manifest.scope)
        assert use(server, tokens["access_token"], "recall", query="locker code").status == "no_record"

        clock.advance(hours=1)
        tokens = alexa.refresh(tokens).json()
        speaker = use(server, tokens["access_token"], "identify_speaker", name="Ines", pin=PIN).speaker_token
        assert "4417" in use(server, tokens["access_token"], "recall", query="locker", speaker_token=speaker).speech

        alexa.post(issuer["revocation_endpoint"], token=tokens["refresh_token"])
        assert not gets_in(server, tokens["access_token"])


@sqlite_only
def test_home_assistant_is_set_up_on_a_page_and_links_calls_refreshes_and_unlinks(family, clock):
    with running(family.home, public_url=PUBLIC_SITE) as server:
        given = details_on(signed_in(family, "Ines").post("/apps/new/home-assistant", name="Home Assistant"))
        hub = Assistant(server, given["Client ID"], given["Client secret"])
        hub.redirect_uri = "https://my.home-assistant.io/redirect/oauth"
        challenge = initialize(server, None, "2025-11-25").headers["www-authenticate"]
        resource = server.get(challenge.partition('resource_metadata="')[2].partition('"')[0]).json()
        issuer = server.get(f"{resource['authorization_servers'][0]}/.well-known/oauth-authorization-server").json()
        assert resource["resource"] == given["Server address"]
        assert "client_secret_post" in issuer["token_endpoint_auth_methods_supported"]

        tokens = hub.exchange(sign_in_and_share(family, hub, scope=" ".join(resource["scopes_supported"]))).json()
        assert initialize(server, tokens["access_token"], "2025-11-25").status_code == 200
        assert use(server, tokens["access_token"], "remember", text="The bins go out on Monday").status == "saved"
        assert linked(family)["Home Assistant"].shared

        clock.advance(hours=1)
        tokens = hub.refresh(tokens).json()
        assert "Monday" in use(server, tokens["access_token"], "recall", query="When do the bins go out?").speech

        hub.post(issuer["revocation_endpoint"], token=tokens["refresh_token"])
        assert not gets_in(server, tokens["access_token"])


def test_the_alexa_plus_setting_is_true_or_false(monkeypatch):
    monkeypatch.setenv("HEARTHKEEP_ALEXA_PLUS", "perhaps")
    with pytest.raises(Invalid, match="must be true or false"):
        Settings()
