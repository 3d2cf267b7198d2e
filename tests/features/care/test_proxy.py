import pytest

from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.actions.steps import approve, ask, insist, messages_to
from tests.features.care.steps import give_proxy, give_room, link_carers
from tests.features.payments import steps as payments
from tests.features.rules.steps import set_rule

OLD, NEW = "My spare key is under the mat", "My spare key is now in the shed"


@pytest.fixture
def dana(family):
    """Gran's proxy, who lives elsewhere, signed in."""
    link_carers(family)
    give_proxy(family, "Dana")
    return signed_in(family, "Dana")


def review(visitor, keep):
    page = visitor.get(visitor.get("/care").link("Choose what is true"))
    return visitor.post("/disagreements", newer=page.field("newer"), older=page.field("older"), keep=keep)


@pytest.mark.parametrize(
    ("keep", "stands", "new_database"),
    [("newer", NEW, "postgres"), ("older", OLD, "sqlite")],
    indirect=["new_database"],
)
def test_what_they_say_replaces_nothing_until_the_proxy_has_reviewed_it(family, dana, keep, stands):
    family.gran.remember("I like toast")
    family.gran.remember(OLD)
    assert family.dana.recall("spare key").memories == []

    said = family.gran.remember(NEW)
    assert (said.status, said.replaced, said.conflicts) == ("saved", [], [])
    assert family.gran.remember(NEW).id == said.id
    assert family.gran.call("settle", memory_id=said.id, keep="newer").status == "not_allowed"
    assert set(family.gran.recall("Where is my spare key?").texts) == {OLD, NEW}
    assert family.ines.recall("spare key").memories == family.dana.recall("toast").memories == []
    assert ["Review it" in each and "key" not in each for each in messages_to(family, "Dana")] == [True]

    review(dana, keep)
    assert family.gran.recall("Where is my spare key?").texts == [stands]
    assert "My spare key" not in dana.get("/memories")


@sqlite_only
def test_a_correction_and_what_is_said_in_their_room_are_reviewed_too(family, dana):
    first = family.gran.remember("I like toast")
    family.gran.call("correct", memory_id=first.id, text="I like crumpets")
    assert "I like toast" in family.gran.recall("What do I like?").texts
    review(dana, "newer")
    assert "I like toast" not in family.gran.recall("What do I like?").texts

    room = give_room(family)
    room.remember(OLD)
    assert room.remember(NEW).status == "saved"
    review(dana, "newer")
    assert room.recall("Where is the spare key?").texts == [NEW]


def test_the_proxy_approves_their_purchases_and_they_do_not(family, dana):
    ask(family.gran, "remind me tomorrow at 9 to ring the vicar")
    asked = insist(family.gran, "order a kite", amount="9")
    assert "Dana's approval" in asked.speech
    assert 'name="approval"' not in signed_in(family, "Gran").get(f"/approvals/{asked.proposal_id}").html
    assert signed_in(family, "Ines").get(f"/approvals/{asked.proposal_id}").status == 404
    assert "Approved" in approve(family, asked, "Dana")
    assert "vicar" not in dana.get("/actions")

    from_her_room = insist(give_room(family), "order a teapot", amount="9")
    assert "Approved" in approve(family, from_her_room, "Dana")


@sqlite_only
def test_a_proxy_from_outside_sets_rules_for_that_person_alone(family, dana):
    rule_id = set_rule(family.dana, "No takeaway for Gran")
    assert ask(family.gran, "order a pizza").status == "blocked"
    assert family.gran.call("remove_rule", rule_id=rule_id).speech == "Dana looks after the rules for you."
    for text in ("No music", "No music for Raj", "No music for Gran and Milo"):
        assert family.dana.call("set_rule", text=text).status == "not_allowed"
    assert family.dana.call("remove_rule", rule_id=set_rule(family.ines, "No games")).status == "not_allowed"
    assert family.dana.call("remove_rule", rule_id=rule_id).status == "ok"


@sqlite_only
def test_the_proxy_approves_their_payments(family, dana):
    payments.record_water(family.ines)
    asked = payments.pay(family.gran, amount="80")
    assert (asked.status, "Dana's approval" in asked.speech) == ("awaiting_approval", True)
    assert 'name="approval"' not in signed_in(family, "Gran").get(f"/approvals/{asked.proposal_id}").html
    assert "Approved" in payments.approve(family, asked, "Dana")
