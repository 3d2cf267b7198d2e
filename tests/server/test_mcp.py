"""The SDK's own client, against the server in a process of its own."""

import json
import re

import pytest
from mcp import MCPError

from benchmarks.homes import locomo_samples, locomo_turns
from tests.family import PIN, sqlite_only
from tests.processes import call, eventually

pytestmark = pytest.mark.anyio

TOOLS = {"session_brief", "identify_speaker", "remember", "recall", "know_about", "correct", "set_audience", "forget"}
TOOLS |= {"summarize_period", "reflect", "close_follow_up", "settle"}
QUESTION = "What's my locker code?"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_two_members_and_a_stranger_ask_the_same_question(machine, mode):
    tokens = machine.move_in()
    with machine.serving() as server:
        async with (
            server.client(tokens["Ines"], mode) as ines,
            server.client(tokens["Raj"], mode) as raj,
            server.client(tokens["Kitchen"], mode) as kitchen,
            server.client(tokens["Hall"], mode) as hall,
        ):
            assert {tool.name for tool in (await ines.list_tools()).tools} == TOOLS
            await call(ines, "remember", text="My locker code is 4417")
            await call(raj, "remember", text="My locker code is 9052")
            await call(raj, "remember", text="The bins go out on Monday", audience="household")
            as_raj = {"hearthkeep/speaker": "Raj"}

            assert "4417" in (await call(ines, "recall", query=QUESTION)).speech
            assert "9052" in (await call(raj, "recall", query=QUESTION)).speech
            assert "9052" in (await call(hall, "recall", as_raj, query=QUESTION)).speech
            assert (await call(kitchen, "recall", as_raj, query=QUESTION)).status == "no_record"
            assert (await call(kitchen, "recall", query="When do the bins go out?")).status == "found"
            token = (await call(kitchen, "identify_speaker", name="Ines", pin=PIN)).speaker_token
            assert "4417" in (await call(kitchen, "recall", query=QUESTION, speaker_token=token)).speech

            refused = await call(ines, "remember", text="a secret", audiense="me")
            assert (refused.status, refused.is_error) == ("invalid", True)
            with pytest.raises(MCPError, match="no such tool"):
                await ines.call_tool("approve_payment")


async def test_a_running_server_sees_a_real_conversation_as_soon_as_it_is_imported(machine, embedder):
    samples = locomo_samples() or pytest.skip("HEARTHKEEP_TEST_DATA names no folder with LoCoMo in it")
    (machine.folder / "talk.jsonl").write_text("\n".join(map(json.dumps, locomo_turns(samples[1]))))
    asked = [q for q in samples[1]["qa"] if q["category"] == 4][:20]
    machine.use_the_model()
    tokens = machine.move_in()
    with machine.serving() as server:
        async with server.client(tokens["Ines"]) as ines, server.client(tokens["Raj"]) as raj:
            assert (await call(ines, "recall", query=asked[0]["question"])).status == "no_record"
            assert machine.json("import", "talk.jsonl", "--as", "Ines").added == 369

            results = [await call(ines, "recall", query=q["question"]) for q in asked]

            hits = [q["evidence"][0] in [m["ref"] for m in r.memories] for q, r in zip(asked, results, strict=True)]
            # How good the search is has a test of its own, over every question.
            assert sum(hits) > len(hits) / 2
            assert (await call(raj, "recall", query=asked[0]["question"])).status == "no_record"


@sqlite_only
async def test_only_a_live_token_from_a_known_host_and_of_a_fair_size_gets_in(machine):
    token = machine.move_in()["Ines"]
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    machine.env["HEARTHKEEP_ALLOWED_HOSTS"] = "memory.example"
    with machine.serving() as server:

        def status(body=ping, **headers):
            headers = {"Accept": "application/json", "Authorization": f"Bearer {token}"} | headers
            return server.request("POST", "/mcp", json=body, headers=headers).status_code

        assert status() == status(Host="memory.example") == 200
        assert status(Authorization="") == status(Authorization="Bearer hk_wrong") == 401
        assert (status(Host="other.example"), status(Origin="https://other.example")) == (421, 403)
        assert status(ping | {"params": {"x": "x" * 2**22}}) == 413
        assert status(ping | {"method": "tools/call", "params": {"name": "session_brief"}}) == 200
        assert eventually(lambda: any(each["last_used_at"] for each in machine.json("connections").connections))
        machine.run("revoke", "Ines 2")
        assert status() == 401


@sqlite_only
async def test_without_its_model_the_server_starts_says_so_and_answers(machine):
    machine.env |= {"HEARTHKEEP_EMBEDDING_MODEL": "nobody/no-such-model", "HF_HUB_OFFLINE": "1"}
    token = machine.move_in()["Ines"]
    with machine.serving() as server:
        assert server.request("GET", "/healthz").json() == {"status": "ok"}
        assert server.request("GET", "/readyz").json() == {"status": "ok", "search": "keyword"}
        assert "Searching by keyword" in server.log.read_text()
        async with server.client(token) as ines:
            await call(ines, "remember", text="My locker code is 4417")
            assert (await call(ines, "recall", query=QUESTION)).status == "found"


async def test_stdio_in_an_empty_home_makes_a_household_of_one_that_lasts(machine):
    async with machine.stdio("--as", "Sam") as sam:
        assert {tool.name for tool in (await sam.list_tools()).tools} == TOOLS
        assert (await sam.read_resource("ui://hearthkeep/memory")).contents[0].text.startswith("<!doctype html>")
        await call(sam, "remember", text="My locker code is 4417")
    async with machine.stdio() as sam:
        assert (await call(sam, "session_brief")).speaker == "Sam"
        assert "io.modelcontextprotocol/skills" in sam.server_capabilities.extensions
        assert "# Hosting Hearthkeep" in (await sam.read_resource("skill://hearthkeep/SKILL.md")).contents[0].text
        assert "4417" in (await call(sam, "recall", query=QUESTION)).speech


@sqlite_only
async def test_the_demo_serves_its_family_and_leaves_nothing_behind(machine):
    scratch = machine.folder / "scratch"
    scratch.mkdir()
    machine.env["TMPDIR"] = str(scratch)
    with machine.serving("demo") as server:
        ines, raj, kitchen = re.findall(r"hk_\S+", server.log.read_text())
        for token, expected in ((ines, "4417"), (raj, "9052"), (kitchen, "Only shared notes")):
            async with server.client(token) as client:
                assert expected in (await call(client, "recall", query=QUESTION)).speech
                assert "The boiler engineer comes tomorrow" in str((await call(client, "session_brief")).texts)
    assert not machine.home.exists()
    assert not list(scratch.glob("hearthkeep*"))
