"""What keeps every tool quick in a large home. The timing itself is `scripts/bench tools`."""

import re
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from benchmarks.large import material
from benchmarks.tools.errands import Errands, connect_everyone
from benchmarks.tools.household import PAYEES, account_of, bill_from, live_in
from hearthkeep.core.household.connections import authenticate
from hearthkeep.core.records import lineage, reading
from hearthkeep.core.records.erasure import plan_erasure
from hearthkeep.core.search import selecting
from hearthkeep.features.journal.family import hearing
from hearthkeep.features.payments import mentions
from hearthkeep.language.caches import forget_cached_words
from hearthkeep.language.times import reading as times
from hearthkeep.language.times.grammar import parse, parse_prose
from hearthkeep.language.times.tokens import may_name_a_time, tokenise
from hearthkeep.surface.dispatch import call_tool
from tests.family import sqlite_only

THROUGH_THEM_ALL = re.compile(r"SCAN (records|audit|changes)\b|SEARCH (records|audit|changes) .*\(household_id=\?\)")
OF_MAIL_ALONE = "ix_records_household_id_number_audience"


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
    assert [(tool, step) for tool, step in steps if THROUGH_THEM_ALL.match(step) and OF_MAIL_ALONE not in step] == []


@pytest.fixture
def calls_of(monkeypatch):
    def counted(module, name):
        calls, real = [], getattr(module, name)
        monkeypatch.setattr(module, name, lambda *arguments: calls.append(arguments) or real(*arguments))
        return calls

    return counted


def test_bills_that_repeat_the_familys_own_account_are_not_looked_up_one_by_one(family, calls_of):
    payee, made = PAYEES[0], calls_of(mentions, "Mention")
    family.ines.remember(f"We pay {payee} at account {account_of(payee)}")

    def looked_up_after(numbers):
        for number in numbers:
            family.ines.call("share_message", **bill_from(payee, number))
        made.clear()
        assert len(family.ines.call("audit_beliefs").texts) == numbers.stop
        assert family.ines.call("explain_trail", payee=payee).status == "found"
        return len(made)

    assert looked_up_after(range(1)) == looked_up_after(range(1, 4))


@sqlite_only
def test_the_times_in_a_letter_are_not_read_again_after_something_else_is_erased(family, calls_of):
    letter = family.ines.call("share_message", text="The meter will be read on Friday, and every March.")["memory"]
    family.ines.call("share_message", text="Thank you for your custom.")
    family.ines.recall("meter")
    forget_cached_words()
    read = calls_of(times, "parse_prose")

    _, shown = family.ines.call("audit_beliefs")["memories"]

    assert [when["repeats"] for when in shown["when"]] == [None, "yearly"]
    assert shown["when"] == letter["when"]
    assert read == []


def test_passing_over_the_words_far_from_a_time_loses_no_time():
    texts = [tokenise(text) for text in material(600).notes if may_name_a_time(text)]
    whole, sifted = ([[m[:3] for m in way(tokens).longest("TIME")] for tokens in texts] for way in (parse, parse_prose))

    assert sum(map(len, whole)) > 50
    assert sifted == whole


def test_of_a_flood_of_entries_only_each_persons_latest_are_read_and_private_ones_crowd_out_none(family, monkeypatch):
    monkeypatch.setattr(hearing, "_RECENT", 2)
    family.raj.call("save_journal_entry", text="I painted the fence", audience="household")
    for audience in ("household", "me"):
        for n in range(3):
            family.ines.call("save_journal_entry", text=f"I planted row {n} for {audience}", audience=audience)

    people = {each["name"]: each for each in family.ines.call("show_family")["people"]}

    assert (people["Ines"]["entries"], people["Raj"]["entries"]) == (2, 1)
    assert people["Ines"]["latest"]["text"] == "I planted row 2 for household"


@sqlite_only
def test_a_note_about_someone_is_found_without_reading_every_greeting(family, monkeypatch, calls_of):
    monkeypatch.setattr(selecting, "_MOST_READ", 10)
    family.ines.remember("Marta keeps bees")
    family.ines.import_talk(*(f"Ines: I planted row {n}, thanks Marta" for n in range(120)))
    family.ines.recall("bees")
    read = calls_of(reading, "_record")

    assert family.ines.call("know_about", person="Marta").texts == ["Marta keeps bees"]
    assert len(read) < 60


def test_a_plan_to_erase_a_great_many_is_the_same_and_reads_none_of_them_again(family, monkeypatch, calls_of):
    old = family.ines.remember("The code of the shed is 4417").id
    family.ines.call("correct", memory_id=old, text="The code of the shed is 4471")
    family.ines.remember("I keep bees")
    family.raj.remember("I like figs", audience="household")
    caller = family.ines.caller
    with family.home.database.read() as tx:
        chosen = [record for record in reading.visible_records(caller, tx) if record.id != old]
        plan = plan_erasure(caller, chosen, tx)
        monkeypatch.setattr(lineage, "_A_GREAT_MANY", 1)
        read = calls_of(reading, "_record")

        assert plan_erasure(caller, chosen, tx) == plan
    assert (len(plan.going), len(plan.staying)) == (3, 1)
    assert {row.id for (row,) in read} == {old}
