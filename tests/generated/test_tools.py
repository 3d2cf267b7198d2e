"""Every registered tool, with arguments that are made from its schema and then spoilt, through /mcp."""

import json
from itertools import islice

from starlette.testclient import TestClient

from hearthkeep.core.household.connections import GRAPH, create_connection
from hearthkeep.server.app import create_app
from hearthkeep.surface.dispatch import call_tool
from tests.console import SITE
from tests.generated.arguments import Arguments
from tests.generated.awkward import sentences, spoilt
from tests.generated.effort import cases
from tests.promises.crawling import crawl
from tests.promises.lived_in import lived_in

_HEADERS = {"Accept": "application/json", "Content-Type": "application/json"}


def test_no_arguments_make_a_tool_fail_or_leave_what_breaks_a_job_or_a_page(open_home, clock, chance, faults):
    family, ines = lived_in(home := open_home())
    arguments, statuses = Arguments(family, chance), set()
    with home.database.write(family.household.id) as tx:
        given = {"toolsets": ["all", GRAPH]}
        members = [family.household.member(name) for name in ("Ines", "Ines", "Ines", "Gran", "Milo", "Dana")]
        ways_in = [create_connection(family.household, f"Way {n}", m, tx, **given) for n, m in enumerate(members)]
        ways_in += [create_connection(family.household, "Shared", None, tx, voice_id=True, toolsets=["all"])] * 2

    def over_mcp(token, name, given, meta):
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call"}
        body = json.dumps(message | {"params": {"name": name, "arguments": given, "_meta": meta}})
        answer = server.post("/mcp", content=body, headers=_HEADERS | {"Authorization": f"Bearer {token}"})
        if answer.status_code >= 500 or answer.json().get("error", {}).get("code") in (0, -32603):
            faults.note(answer.text)
        return answer.json().get("result", {}).get("structuredContent", {})

    def from_python(connection, name, given):
        """The SDK turns lone surrogates away. The command line, /api and Python do not, and their replies are sent."""
        reply = call_tool(home, connection, name, given).as_dict()
        if any("\ud800" <= each <= "\udfff" for each in json.dumps(reply, ensure_ascii=False, allow_nan=False)):
            faults.note(f"The reply of {name} cannot be encoded")
        return reply

    def call(way_in, name, given, meta):
        faults.trying = way_in[0].label, name, given, meta
        if meta or not isinstance(given, dict):
            return over_mcp(way_in[1], name, given, meta)
        return from_python(way_in[0], name, given)

    # A tool that takes nothing comes last, and so meets what the others left. One that erases comes after the pages.
    tools = sorted(home.tools.values(), key=lambda tool: len(tool.schema["properties"]), reverse=True)
    with TestClient(create_app(home, jobs=False), base_url=SITE) as server:
        for erasing in (False, True):
            for tool in (each for each in tools if each.destructive == erasing):
                for _ in range(cases(1 + len(tool.schema["properties"]) // 2 + bool(tool.words))):
                    way_in, given = chance.choice(ways_in), arguments.spoilt(tool.schema)
                    meta = _meta(chance) if chance.random() < 0.25 else {}
                    reply = call(way_in, tool.name, given, meta)
                    if reply.get("status") == "confirm":
                        reply = call(way_in, tool.name, given | {"confirmation": reply["confirmation"]}, meta)
                    statuses.add(reply.get("status"))
            faults.trying = "the pages and the jobs, afterwards"
            for page in () if erasing else islice(crawl(ines), cases(25)):
                assert page.status < 500 or faults.found
            clock.advance(days=2)
            home.run_due_jobs()

    faults.check()
    assert statuses >= {"saved", "ok", "invalid", "no_record", "not_allowed"}


def _meta(chance):
    known = {"speaker": chance.choice(["Ines", "Gran"]), "device": "kitchen", "heard": chance.choice(sentences())}
    return spoilt({f"hearthkeep/{name}": value for name, value in known.items()}, chance)
