from sqlalchemy import select

from hearthkeep.store.schema import metadata
from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.decisions.steps import CHEAP, DIRECT, blamed, choose_a_flight, explained, tell_preferences


def test_the_flight_is_explained_and_setting_its_cause_aside_helps(family):
    cheap, airport, economy = tell_preferences(family.ines)
    decision_id = choose_a_flight(family.ines).decision_id
    assert family.ines.call("get_decision").status == "chosen"
    assert family.ines.call("report_decision", note="I did not want that layover").status == "pending"
    assert family.ines.call("get_decision").progress["calls"] == 0

    family.home.run_due_jobs()
    result = family.ines.call("get_decision", decision_id=decision_id)
    assert (result.status, blamed(result), result.exact) == ("explained", [{cheap}], True)
    assert result.influence == {cheap: "high", airport: "none", economy: "none"}
    assert (result.causes[0]["instead"], result.causes[0]["agreement"]) == (DIRECT, 1)
    assert family.ines.call("report_decision").status == "explained"

    assert family.ines.call("quarantine_memory", memory_id=cheap).memory["status"] == "quarantined"
    after = family.ines.call("get_decision")
    assert (after.choice, after.recheck["choice"]) == (CHEAP, DIRECT)
    assert "cheap fare" not in str(after)
    assert choose_a_flight(family.ines).choice == DIRECT

    assert family.ines.call("release_memory", memory_id=cheap).memory["status"] == "current"
    assert family.ines.call("get_decision", decision_id=decision_id).recheck is None
    assert choose_a_flight(family.ines).choice == CHEAP


@sqlite_only
def test_two_memories_that_each_suffice_are_found_together(family):
    either = {family.ines.remember(text).id for text in ("I'm allergic to shellfish", "I can't stand noodles")}
    family.ines.call("choose", request="Pick my dinner", options=["Prawn noodles", "Bean chilli"])

    result = explained(family.ines)

    assert (blamed(result), result.causes[0]["influence"]) == ([either], "medium")


@sqlite_only
def test_a_decision_with_no_memories_blames_none(family):
    choose_a_flight(family.kitchen)

    result = explained(family.kitchen)

    assert (result.status, result.causes) == ("explained", [])
    assert family.hall.call("get_decision").status == family.ines.call("get_decision").status == "no_record"


def test_a_decision_is_hidden_with_any_of_its_memories(family):
    shared = family.raj.share("We always take the cheapest flight").id
    hers, anyones = (choose_a_flight(voice).decision_id for voice in (family.ines, family.kitchen))

    def seen(name, decision_id):
        status = getattr(family, name.lower()).call("get_decision", decision_id=decision_id).status
        visitor = signed_in(family, name)
        assert visitor.get(f"/decisions/{decision_id}").status == (404 if status == "no_record" else 200)
        assert (decision_id in visitor.get("/decisions").html) == (status != "no_record")
        return status != "no_record"

    assert [seen("Ines", hers), seen("Raj", hers), seen("Gran", anyones), seen("Dana", anyones)] == [
        True,
        False,
        True,
        False,
    ]

    family.raj.call("set_audience", memory_id=shared, audience="me")
    assert [seen("Ines", hers), seen("Gran", anyones), seen("Raj", anyones)] == [False, False, True]
    assert family.kitchen.call("report_decision").status == "no_record"


def test_an_erased_memory_leaves_the_snapshot_and_the_replay(family):
    cheap, airport, economy = tell_preferences(family.ines)
    choose_a_flight(family.ines)
    explained(family.ines)

    family.ines.forget(memory_id=cheap)

    result = family.ines.call("get_decision")
    assert (result.exact, result.memory_ids, result.causes) == (False, [airport, economy], [])
    assert "no longer exact" in result.speech
    assert "no longer exact" in signed_in(family, "Ines").get(f"/decisions/{result.decision_id}")
    with family.home.database.read() as tx:
        ours = [table for name, table in metadata.tables.items() if name.startswith(("decision", "replay"))]
        assert cheap not in str([tx.execute(select(table)).all() for table in ours])
    again = explained(family.ines)
    assert again.status == "unstable" and "memories that are left" in again.speech


@sqlite_only
def test_an_erasure_while_a_replay_waits_starts_it_afresh(family):
    cheap, airport, economy = tell_preferences(family.ines)
    choose_a_flight(family.ines)
    family.ines.call("report_decision")
    family.ines.forget(memory_id=airport)

    family.home.run_due_jobs()

    result = family.ines.call("get_decision")
    assert (blamed(result), result.influence, result.exact) == ([{cheap}], {cheap: "high", economy: "none"}, False)


@sqlite_only
def test_forgetting_finds_a_decision_by_its_options_and_takes_the_report_with_it(family):
    choose_a_flight(family.ines)
    explained(family.ines, note="Never again")

    assert family.ines.forget(topic="Denver").count == 2
    assert family.ines.call("get_decision").status == "no_record"


@sqlite_only
def test_the_page_corrects_a_memory_or_lets_it_expire_and_shows_whether_that_helped(family, clock):
    cheap, airport, _ = tell_preferences(family.ines)
    page, ines = f"/decisions/{choose_a_flight(family.ines).decision_id}", signed_in(family, "Ines")
    assert "Replaying it" in ines.post(page, do="report", note="Too tiring")
    family.home.run_due_jobs()
    assert f"Without it: {DIRECT}" in ines.get(page)

    assert "does not change the choice" in ines.post(page, do="aside", memory=airport)
    ines.post(page, do="release", memory=airport)
    for last_day in ("soon", "2020-01-01", "9999-12-31"):
        assert ines.post(page, do="expire", memory=cheap, last_day=last_day).status == 422
    assert f"Once it has expired, it is: {DIRECT}" in ines.post(page, do="expire", memory=cheap, last_day="2026-03-12")
    assert choose_a_flight(family.ines).choice == CHEAP
    clock.advance(days=3)
    assert choose_a_flight(family.ines).choice == DIRECT

    corrected = ines.post(page, do="correct", memory=cheap, text="I love a nonstop flight")
    assert f"as they are now, it is: {DIRECT}" in corrected
    assert "It now says: I love a nonstop flight" in corrected


@sqlite_only
def test_nobody_changes_anothers_memory_from_a_decision(family):
    his = family.raj.share("We always take the cheapest flight").id
    page, ines = f"/decisions/{choose_a_flight(family.ines).decision_id}", signed_in(family, "Ines")
    explained(family.ines)

    assert "someone else's to change" in ines.get(page)
    for do in ("aside", "release", "correct", "expire"):
        assert ines.post(page, do=do, memory=his, text="Other words", last_day="2026-04-01").status in (403, 422)
    assert family.ines.call("quarantine_memory", memory_id=his).status == "not_allowed"
    assert family.ines.call("get_decision").recheck is None
