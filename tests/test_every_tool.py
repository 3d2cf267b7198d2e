"""What keeps every tool quick in a large home. The timing itself is `scripts/bench tools`."""

import re
import sqlite3
from contextlib import closing

from sqlalchemy import event

from benchmarks.large import material
from benchmarks.tools.errands import Errands, connect_everyone
from benchmarks.tools.household import live_in
from hearthkeep.core.household.connections import authenticate
from hearthkeep.surface.dispatch import call_tool
from tests.family import sqlite_only

THROUGH_THEM_ALL = re.compile(r"SCAN (records|audit|changes)\b|SEARCH (records|audit|changes) .*\(household_id=\?\)")


@sqlite_only
def test_every_tool_has_work_to_do_and_none_goes_through_all_of_a_households_records(open_home):
    home, made_of, asked_by = open_home(), material(1500), {}
    tokens = connect_everyone(live_in(home, made_of, 250, "graph"))
    with home.database.read() as tx:
        connections = {who: authenticate(token, tx) for who, token in tokens.items()}
    # The index is built from all of them, once.
    call_tool(home, connections["Ines"], "recall", {"query": "anything"})

    def ask(who, tool, arguments):
        def note(_connection, _cursor, statement, parameters, _context, many):
            asked_by[statement] = tool, parameters[0] if many else parameters

        event.listen(home.database.engine, "before_cursor_execute", note)
        reply = call_tool(home, connections[who], tool, arguments)
        event.remove(home.database.engine, "before_cursor_execute", note)
        assert not reply.is_error, (tool, reply.speech)
        return reply.as_dict()

    errands = Errands(ask, made_of)
    errands.run(0)

    assert errands.worked == home.tools.keys()
    with closing(sqlite3.connect(home.database.file)) as database:
        steps = [
            (tool, step)
            for statement, (tool, parameters) in asked_by.items()
            for *_, step in database.execute(f"EXPLAIN QUERY PLAN {statement}", parameters)
        ]
    assert any("records" in step for _, step in steps)
    assert [(tool, step) for tool, step in steps if THROUGH_THEM_ALL.match(step)] == []
