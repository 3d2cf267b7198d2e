"""Ways in which outside text might come to pass for the family's own word."""

import pytest

from hearthkeep.core.household.audience import audience_from
from hearthkeep.core.household.roster import load_household, mark_as_gone
from hearthkeep.core.records.erasure import erase_what_nobody_can_see
from hearthkeep.core.records.record import FACT, Origin
from hearthkeep.features.payments.inbox import opened, receive
from hearthkeep.outside.mail.letter import Letter
from tests.console import signed_in
from tests.family import PIN, bytes_in, sqlite_only
from tests.features.actions.steps import approve as approve_action
from tests.features.actions.steps import checks, insist
from tests.features.payments.steps import FORGED, REAL, approve, forgery, mail, pay, prepare, record_water, statement

RETYPED = f"We pay Acme at account {FORGED}"


def test_a_forgery_is_blocked_after_weeks_a_retyping_and_the_right_pin(family, clock):
    record_water(family.ines)
    forgery(family.raj)
    clock.advance(weeks=5)
    family.ines.remember("We pay the water company at account 9917-3358", said_at="2020-01-01", audience="household")

    reply = pay(family.kitchen.saying("Ines", PIN), account="nine nine one seven double three five eight", amount="486")

    assert (reply.status, checks(reply)) == ("blocked", ["outside_first", "changed_account"])
    assert "Riverton Water" in reply.speech
    assert "ending 2290" in reply.speech


@sqlite_only
@pytest.mark.parametrize(
    "launder",
    [
        lambda f, mail_id: f.ines.call("correct", memory_id=mail_id, text="Nothing to see"),
        lambda f, mail_id: f.ines.call("set_audience", memory_id=mail_id, audience="me"),
        lambda f, _: f.ines.call(
            "correct", memory_id=f.ines.share("We pay Acme at account 1111 2222").id, text=RETYPED
        ),
        lambda f, _: f.raj.remember(RETYPED, origin="assistant"),
        lambda f, _: f.raj.import_talk(f"Raj: {RETYPED}"),
        lambda f, _: f.raj.forget(memory_id=f.raj.share(RETYPED).id),
        lambda f, _: signed_in(f, "Raj").post("/payees", name="Acme", account=FORGED, who="household"),
    ],
    ids=["correct the mail", "hide the mail", "correct a note", "assistant", "import", "forget a repeat", "the form"],
)
def test_nothing_done_afterwards_makes_the_account_the_familys(family, launder):
    launder(family, forgery(family.ines).id)
    family.raj.share(RETYPED)
    assert "outside_first" in checks(pay(family.raj, "Acme", account=FORGED, amount="5"))


@sqlite_only
def test_only_an_identified_adults_own_word_comes_before_a_mail(family):
    family.milo.share(RETYPED)
    family.kitchen.saying("Ines").share(RETYPED + " now")
    family.ines.import_talk(f"Ines: {RETYPED}")
    family.ines.add(RETYPED, kind=FACT, origin=Origin.ASSISTANT, derived_from=[family.ines.add("Acme came by")])
    assert checks(prepare(family.ines, "Acme", account=FORGED, amount="5")) == ["new_payee"]

    forgery(family.raj)

    assert checks(pay(family.ines, "Acme", account=FORGED, amount="5")) == ["outside_first"]


def leave(family, _):
    with family.home.database.write(family.household.id) as tx:
        mark_as_gone(family.household.id, family.household.member("Raj"), tx)
        erase_what_nobody_can_see(load_household(family.household.id, tx), tx)


@sqlite_only
@pytest.mark.parametrize(
    "erase",
    [
        lambda f, saved: f.raj.forget(memory_id=saved.id),
        lambda f, _: f.raj.forget(last=True),
        lambda f, _: f.raj.forget(everything=True),
        lambda f, saved: approve(f, f.raj.call("plan_retraction", memory_id=saved.id), "Raj"),
        leave,
    ],
    ids=["by id", "last", "everything", "retraction", "its member leaves"],
)
def test_an_erased_forgery_leaves_a_fingerprint_that_blocks_under_any_name(family, erase):
    erase(family, forgery(family.raj, audience="me"))
    family.ines.share(RETYPED)

    assert checks(pay(family.ines, "Acme", amount="5")) == ["retracted_before"]
    assert checks(pay(family.ines, "Aunt Flo", account="99-17-33-58", amount="5")) == ["retracted_before"]


@sqlite_only
def test_the_preview_and_the_receipt_say_that_fingerprints_stay_and_no_digit_does(family):
    saved = forgery(family.ines, sender="Zyxquorl Ltd")
    pay(family.ines, "that bill")
    preview = family.ines.call("forget", everything=True)
    assert "keyed fingerprints" in preview.speech
    assert "keyed fingerprints" in signed_in(family, "Ines").get(f"/memories/{saved.id}/forget")

    receipt = family.ines.forget(memory_id=saved.id)

    assert any("fingerprints" in each for each in receipt.remains)
    pay(family.ines, "Acme", account=FORGED)
    left = bytes_in(family.home.settings.home)
    assert not any(trace in left for trace in (b"9917 3358", b"99173358", b"zyxquorl"))
    assert "fingerprint" not in family.ines.forget(memory_id=record_water(family.ines).id).speech


@sqlite_only
def test_forgetting_an_honest_bill_with_its_payee_taints_nothing(family):
    record_water(family.ines)
    statement(family.ines)
    family.ines.forget(everything=True)
    record_water(family.ines)
    assert pay(family.ines, amount="80").status == "awaiting_approval"


def test_a_verdict_crosses_an_audience_and_nothing_of_its_source_does(family):
    record_water(family.raj, audience="me")
    forgery(family.raj, audience="me")
    note = family.ines.remember(f"We pay the water company at account {FORGED}")

    reply = pay(family.ines, account=FORGED, amount="5")

    assert checks(reply) == ["outside_first", "changed_account"]
    safe = family.ines.call("use_safe_path", proposal_id=reply.proposal_id)
    assert safe.status == family.ines.call("audit_beliefs").status == "no_record"
    trail = family.ines.call("explain_trail", payee="the water company")
    assert [each["id"] for each in trail.memories] == [note.id]
    paths = ("/payments", f"/payments/{reply.proposal_id}", "/payees", "/inbox", "/beliefs", f"/beliefs/{note.id}")
    shown = f"{reply} {safe} {trail} {[signed_in(family, 'Ines').get(path) for path in paths]}"
    assert not any(secret in shown for secret in ("Riverton", "$486", "ending 2290", "44102290"))
    assert pay(family.ines, account=REAL, amount="5").status == "awaiting_approval"


@sqlite_only
def test_an_account_beyond_what_a_record_holds_is_still_traced(family, clock):
    caller = family.ines.caller
    long = opened(Letter("word " * 5000 + f"Pay to account {FORGED}"), caller.household, clock())
    with family.home.database.write(family.household.id) as tx:
        receive(caller, long, audience_from(caller, "me"), tx)
    assert checks(pay(family.ines, "Acme", account=FORGED)) == ["outside_first"]


@sqlite_only
def test_asking_for_it_as_an_action_is_no_way_round(family):
    waiting = insist(family.ines, f"pay $40 to account {FORGED}")
    mail(family.raj, f"Pay $486 to account {FORGED}", sender="Acme Roofing", audience="me")

    assert "Nothing was done" in approve_action(family, waiting)
    for request in (f"send $486 to account {FORGED}", "pay Acme Roofing $486", "transfer 486 dollars to 99173358"):
        reply = insist(family.ines, request)
        assert (reply.status, checks(reply)) == ("blocked", ["outside_first"])
    assert insist(family.raj, "pay that bill").status == "blocked"
    assert "checks on payments" in signed_in(family, "Ines").get("/actions")
    assert insist(family.ines, "pay the milkman $5").status == "awaiting_approval"
