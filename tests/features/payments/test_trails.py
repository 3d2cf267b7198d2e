from tests.console import signed_in
from tests.family import sqlite_only
from tests.features.payments.steps import FORGED, approve, forgery, mail, pay, record_water, statement


def ids(reply):
    return [memory["id"] for memory in reply.memories]


def test_a_trail_runs_from_the_message_by_order_of_receipt(family):
    family.ines.share("The bins go out on Monday")
    source = forgery(family.raj)
    repeat = family.ines.remember("Their account is 9917-3358", said_at="2020-01-01")
    unnamed = family.ines.remember("We must pay that bill by Friday")

    for asked in (
        {"memory_id": unnamed.id},
        {"memory_id": source.id},
        {"payee": "Riverton Water Inc"},
        {"payee": FORGED},
    ):
        trail = family.ines.call("explain_trail", **asked)
        assert ids(trail) == [source.id, repeat.id, unnamed.id]
    assert trail.speech.startswith("It first came from outside text from Riverton Water, today.")
    assert "Only repeats outside text" in signed_in(family, "Ines").get(f"/beliefs/{repeat.id}")


@sqlite_only
def test_a_trail_that_begins_with_the_family_still_warns_of_a_forgery(family):
    record_water(family.ines)
    assert "forged" not in family.ines.call("explain_trail", payee="Riverton Water").speech
    forgery(family.ines)
    speech = family.ines.call("explain_trail", payee="Riverton Water").speech
    assert speech.startswith("It first came from you")
    assert speech.endswith("a later message may be forged.")


@sqlite_only
def test_beliefs_are_what_the_family_never_said(family):
    record_water(family.ines)
    assert family.ines.call("audit_beliefs").status == "no_record"
    source = forgery(family.ines)
    repeat = family.raj.share(f"Acme's account is {FORGED}")
    guess = family.ines.remember("Ines likes tea", origin="assistant")

    assert ids(family.ines.call("audit_beliefs")) == [repeat.id, source.id, guess.id]
    assert ids(family.kitchen.call("audit_beliefs")) == [repeat.id, source.id]


def test_a_retraction_waits_for_approval_and_spares_the_note_that_a_forgery_replaced(family):
    real, bill, source = record_water(family.ines), statement(family.ines), forgery(family.ines)
    repeat = family.ines.call("correct", memory_id=real.id, text=f"We pay the water company at account {FORGED}")
    anothers = family.raj.share(f"Send it to account {FORGED}")

    plan = family.ines.call("plan_retraction", memory_id=repeat.id)

    assert (plan.status, ids(plan)) == ("awaiting_approval", [source.id, repeat.id, anothers.id])
    assert family.ines.call("explain_trail", memory_id=source.id).status == "found"
    assert "2 memories were erased. 1 is someone else's" in approve(family, plan)
    left = family.ines.call("explain_trail", payee="the water company").memories
    assert [(each["id"], each["status"]) for each in left] == [(real.id, "current"), (bill.id, "current")]
    assert pay(family.ines).account == "44102290"
    assert pay(family.raj, "Acme", account=FORGED).reasons[0]["check"] == "retracted_before"


@sqlite_only
def test_only_whoever_may_erase_a_message_can_approve_taking_it_back(family):
    plan = family.kitchen.call("plan_retraction", memory_id=forgery(family.ines).id)
    assert "someone else's to erase" in approve(family, plan, "Raj")
    assert "1 memory was erased" in approve(family, plan, "Ines")
    assert family.ines.call("plan_retraction", memory_id=record_water(family.ines).id).status == "invalid"


@sqlite_only
def test_a_friends_message_takes_no_note_about_the_friend_with_it(family):
    message = mail(family.ines, "See you on Sunday!", sender="Lou")
    family.ines.share("I must pay Lou back for lunch")
    assert ids(family.ines.call("plan_retraction", memory_id=message.id)) == [message.id]


@sqlite_only
def test_the_inbox_marks_what_may_be_forged(family):
    record_water(family.ines)
    ines = signed_in(family, "Ines")
    assert "Careful" not in statement(family.ines).speech
    assert "May be forged" not in ines.get("/inbox")

    page = ines.post("/inbox", text=f"Riverton Water: pay $486 to our new account {FORGED}", who="me")

    assert "never recorded for the water company" in page
    assert "May be forged" in ines.get("/inbox")
    assert "Approve this?" in ines.post(page.path)
