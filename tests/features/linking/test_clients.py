"""How a client finds the endpoints, registers, and proves who it is."""

from dataclasses import replace

import pytest
from starlette.testclient import TestClient

from tests.console import SITE
from tests.family import sqlite_only
from tests.oauth import Assistant, gets_in, mcp, refusal, register, running

INVALID_CLIENT = (401, "invalid_client")


@sqlite_only
def test_a_401_leads_to_the_metadata_which_is_the_same_at_both_paths(server):
    at_the_root = f"{SITE}/.well-known/oauth-protected-resource"
    assert f'resource_metadata="{at_the_root}/mcp"' in mcp(server, None, "ping").headers["www-authenticate"]

    resource = server.get(at_the_root).json()
    issuer = server.get("/.well-known/oauth-authorization-server").json()

    assert resource == server.get(f"{at_the_root}/mcp").json()
    assert (resource["resource"], resource["authorization_servers"]) == (f"{SITE}/mcp", [issuer["issuer"]])
    assert issuer["code_challenge_methods_supported"] == ["S256"]
    assert "client_id_metadata_document_supported" not in issuer


@sqlite_only
def test_over_plain_http_beyond_this_machine_there_is_no_oauth(family):
    with running(family.home, allowed_hosts="nas.example") as server:
        server.base_url = "http://nas.example"

        assert "only at an HTTPS address" in register(server).json()["error_description"]
        assert server.get("/.well-known/oauth-authorization-server").status_code == 400
        assert "resource_metadata" not in mcp(server, None, "ping").headers["www-authenticate"]


def test_a_secret_is_accepted_by_basic_or_in_the_form_and_must_be_right(server, claude, ines):
    tokens = claude.link(ines)
    for basic in (True, False):
        for wrong in ({"secret": "wrong"}, {"secret": ""}, {"id": "unknown"}):
            assert refusal(replace(claude, basic=basic, **wrong).refresh(tokens)) == INVALID_CLIENT
        tokens = replace(claude, basic=basic).refresh(tokens).json()
        assert gets_in(server, tokens["access_token"])

    assert refusal(replace(claude, basic=True).refresh(tokens, client_id="another")) == INVALID_CLIENT
    assert refusal(server.post("/token", headers={"Authorization": "Basic not-base64"})) == INVALID_CLIENT


@sqlite_only
def test_a_public_client_gets_no_secret_and_needs_none(server, ines):
    client = Assistant.registered(server, token_endpoint_auth_method="none")

    assert client.secret is None
    assert gets_in(server, client.link(ines).access_token)


@sqlite_only
def test_a_faulty_registration_is_told_what_is_wrong(server):
    for uris in (None, [], ["nonsense"], ["http://assistant.example/"], [f"https://a.example/{n}" for n in range(11)]):
        assert refusal(register(server, redirect_uris=uris)) == (400, "invalid_redirect_uri")
    for response in (
        register(server, grant_types=["client_credentials"]),
        register(server, token_endpoint_auth_method="private_key_jwt"),
        register(server, client_name=7),
        server.post("/register", content=b"\xff not JSON"),
        server.post("/register", json=[]),
    ):
        assert refusal(response) == (400, "invalid_client_metadata")


def test_one_address_may_register_twenty_times_an_hour(server, clock):
    assert {register(server).status_code for _ in range(20)} == {201}

    refused = register(server)

    assert (refusal(refused), refused.headers["retry-after"]) == ((429, "temporarily_unavailable"), "3600")
    assert register(TestClient(server.app, base_url=SITE, client=("192.0.2.7", 50000))).status_code == 201
    clock.advance(hours=1)
    assert register(server).status_code == 201


@pytest.mark.parametrize(("links", "expected"), [(True, (400, "invalid_grant")), (False, INVALID_CLIENT)])
def test_a_registration_is_dropped_after_a_day_unless_someone_links_it(claude, ines, clock, links, expected):
    if links:
        claude.link(ines)
    clock.advance(days=1)
    assert refusal(claude.exchange("unknown")) == expected
