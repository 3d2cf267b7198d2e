"""Codes and tokens: each works once, for one client, at one address, and for a while."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from hearthkeep.store.timekeeper import DOUBT
from tests.console import signed_in
from tests.family import Family, bytes_in, sqlite_only
from tests.faults.steps import YEARS, jump
from tests.oauth import PUBLIC_SITE, Assistant, gets_in, linked, mcp, refusal, running, use
from tests.processes import eventually

INVALID_GRANT = (400, "invalid_grant")
WARNING = "Claude was disconnected, because one of its old keys was used again"


def test_a_code_works_once_and_a_second_use_ends_the_connection(server, claude, ines):
    code = claude.code_from(ines)
    first = claude.exchange(code)
    assert first.headers["cache-control"] == "no-store"
    assert gets_in(server, first.json()["access_token"])

    assert refusal(claude.exchange(code)) == INVALID_GRANT
    assert not gets_in(server, first.json()["access_token"])
    assert WARNING in ines.get("/assistants")


@sqlite_only
def test_a_code_needs_its_own_client_verifier_address_and_resource_and_a_wrong_try_costs_nothing(server, claude, ines):
    code = claude.code_from(ines)

    assert refusal(Assistant.registered(server).exchange(code)) == INVALID_GRANT
    assert refusal(claude.exchange(code, code_verifier="w" * 43)) == INVALID_GRANT
    assert refusal(claude.exchange(code, code_verifier="")) == (400, "invalid_request")
    assert refusal(claude.exchange(code, redirect_uri="https://assistant.example/other")) == INVALID_GRANT
    assert refusal(claude.exchange(code, resource="https://other.example/mcp")) == (400, "invalid_target")

    tokens = claude.exchange(code, resource="http://127.0.0.1:8470/mcp/").json()
    assert refusal(claude.exchange(code, code_verifier="w" * 43)) == INVALID_GRANT
    assert gets_in(server, tokens["access_token"])


def test_a_code_that_is_never_exchanged_expires_and_takes_its_connection_with_it(family, claude, ines, clock):
    code = claude.code_from(ines)
    assert "Claude" in linked(family)
    clock.advance(minutes=2)

    assert refusal(claude.exchange(code)) == INVALID_GRANT
    family.home.run_due_jobs()
    assert eventually(lambda: not linked(family))


def test_an_access_token_lasts_an_hour_and_each_refresh_gives_a_new_pair(server, claude, ines, clock):
    first = claude.link(ines)
    clock.advance(minutes=59)
    second = claude.refresh(first).json()

    assert (second["expires_in"], second["token_type"]) == (3600, "Bearer")
    assert second["refresh_token"] != first.refresh_token
    assert gets_in(server, first.access_token)
    clock.advance(minutes=1)
    assert not gets_in(server, first.access_token)
    assert gets_in(server, second["access_token"])
    assert not gets_in(server, second["refresh_token"])


@pytest.mark.parametrize("refreshes", [1, 3])
def test_reusing_a_refresh_token_of_any_age_ends_the_connection_and_tells_the_member(family, server, claude, refreshes):
    raj = signed_in(family, "Raj")
    latest = copied = claude.link(raj)
    for _ in range(refreshes):
        latest = claude.refresh(latest).json()

    assert refusal(claude.refresh(copied)) == INVALID_GRANT

    assert not gets_in(server, latest["access_token"])
    assert refusal(claude.refresh(latest)) == INVALID_GRANT
    assert linked(family) == {}
    assert WARNING in raj.get("/assistants")
    assert WARNING not in signed_in(family, "Ines").get("/assistants")


def test_of_refreshes_that_race_only_one_is_answered(claude, ines):
    tokens = claude.link(ines)
    with ThreadPoolExecutor(4) as pool:
        statuses = sorted(response.status_code for response in pool.map(claude.refresh, [tokens] * 4))
    assert statuses == [200, 400, 400, 400]


@sqlite_only
def test_a_refresh_by_another_client_or_for_another_resource_is_refused_and_spends_nothing(server, claude, ines):
    tokens = claude.link(ines)

    assert refusal(Assistant.registered(server).refresh(tokens)) == INVALID_GRANT
    assert refusal(claude.refresh(tokens, resource="https://other.example/mcp")) == (400, "invalid_target")
    assert claude.refresh(tokens).status_code == 200


@sqlite_only
def test_tokens_are_good_only_at_the_address_that_they_were_issued_for(family, claude, ines):
    tokens = claude.link(ines)
    with running(family.home, public_url=PUBLIC_SITE) as claude.server:
        assert not gets_in(claude.server, tokens.access_token)
        assert refusal(claude.refresh(tokens)) == INVALID_GRANT


def test_a_connection_lasts_while_it_is_refreshed_and_ends_after_180_idle_days(family, claude, ines, clock):
    tokens = claude.link(ines)
    for _ in range(3):
        clock.advance(days=179)
        family.home.run_due_jobs()
        tokens = claude.refresh(tokens).raise_for_status().json()
    jump(family, clock, timedelta(days=180))

    assert refusal(claude.refresh(tokens)) == INVALID_GRANT
    # The server takes that for a leap of the clock, and ends nothing until it has held.
    for _ in range(2):
        jump(family, clock, DOUBT)
    assert eventually(lambda: not linked(family))


@sqlite_only
def test_a_clock_that_leaps_ends_no_link_and_gives_no_token_that_lasts_for_years(family, server, claude, ines, clock):
    tokens = claude.link(ines)
    jump(family, clock, YEARS)
    assert (gets_in(server, tokens.access_token), claude.refresh(tokens).is_success) == (False, False)
    Assistant.registered(server)
    jump(family, clock, -YEARS)
    tokens = claude.refresh(tokens).raise_for_status().json()
    assert gets_in(server, tokens["access_token"])

    jump(family, clock, -YEARS)
    assert not gets_in(server, tokens["access_token"])
    assert gets_in(server, claude.refresh(tokens).json()["access_token"])


@pytest.mark.parametrize("which", ["access_token", "refresh_token"])
def test_revoking_either_token_ends_the_connection_but_only_for_its_own_client(family, server, claude, ines, which):
    tokens = claude.link(ines)
    assert Assistant.set_up_by(ines, server).post("/revoke", token=tokens[which]).status_code == 200
    assert claude.post("/revoke", token="unknown").status_code == 200
    assert gets_in(server, tokens.access_token)

    assert claude.post("/revoke", token=tokens[which]).status_code == 200

    assert not gets_in(server, tokens.access_token)
    assert refusal(claude.refresh(tokens)) == INVALID_GRANT
    assert linked(family) == {}


def test_a_linked_assistant_is_seen_and_disconnected_on_the_assistants_page(server, claude, ines):
    tokens = claude.link(ines)

    assert "Claude is disconnected" in ines.post(ines.get("/assistants").link("Claude"), do="disconnect")

    assert not gets_in(server, tokens.access_token)
    assert refusal(claude.refresh(tokens)) == INVALID_GRANT


def test_one_client_serves_two_households_and_keeps_them_apart(family, server, claude, ines):
    family.ines.remember("My locker code is 4417")
    ours, theirs = claude.link(ines), claude.link(signed_in(Family.move_in(family.home, "Next door"), "Ines"))

    assert "4417" in use(server, ours.access_token, "recall", query="locker code").speech
    assert use(server, theirs.access_token, "recall", query="locker code").status == "no_record"


def test_client_credentials_lists_the_tools_and_does_nothing_else(server, claude, ines, clock):
    app = Assistant.set_up_by(ines, server)
    expiring, revoked = (app.post("/token", grant_type="client_credentials", scope="mcp:tools").json() for _ in "12")
    token = expiring["access_token"]
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "session_brief"}}

    assert (expiring["scope"], expiring.get("refresh_token")) == ("mcp:service", None)
    assert "recall" in [tool["name"] for tool in mcp(server, token, "tools/list").json()["result"]["tools"]]
    for body in (call, [call], call | {"method": "resources/read"}, call | {"method": ["ping"]}):
        assert server.post("/mcp", json=body, headers={"Authorization": f"Bearer {token}"}).status_code == 401
    assert refusal(claude.post("/token", grant_type="client_credentials")) == (400, "unauthorized_client")

    app.post("/revoke", token=revoked["access_token"])
    assert (gets_in(server, token), gets_in(server, revoked["access_token"])) == (True, False)
    clock.advance(hours=1)
    assert not gets_in(server, token)


@sqlite_only
def test_a_malformed_token_request_is_told_what_is_wrong(claude):
    assert refusal(claude.post("/token")) == refusal(claude.post("/revoke")) == (400, "invalid_request")
    assert refusal(claude.post("/token", grant_type="password")) == (400, "unsupported_grant_type")
    assert refusal(claude.exchange(["one", "two"])) == (400, "invalid_request")
    assert refusal(claude.refresh({"refresh_token": "é\0."})) == INVALID_GRANT
    assert claude.exchange("x" * 2**15).status_code == 413


@sqlite_only
def test_no_secret_code_or_token_is_stored(family, server, claude, ines):
    code = claude.code_from(ines)
    tokens = claude.exchange(code).json()
    secrets = [claude.secret, Assistant.set_up_by(ines, server).secret, code, tokens["access_token"]]

    stored = bytes_in(family.home.settings.home)

    assert claude.id.encode() in stored
    assert [each for each in (*secrets, *tokens["refresh_token"].split(".")) if each.lower().encode() in stored] == []
