from datetime import timedelta
from decimal import Decimal

import pytest

from hearthkeep.core.devices.webhooks import Topic
from hearthkeep.core.household.audience import audience_from
from hearthkeep.features.payments.inbox import opened, receive
from hearthkeep.features.payments.log import State, load_payments, move_on
from hearthkeep.features.payments.sending import SEND_JOB
from hearthkeep.outside.mail.letter import Letter, StatedBill
from hearthkeep.store.jobs import schedule
from tests.console import signed_in
from tests.family import Family, sqlite_only
from tests.faults.steps import YEARS, jump
from tests.features.actions.steps import checks
from tests.features.care.steps import give_proxy, link_carers
from tests.features.devices.steps import give_webhook
from tests.features.payments.steps import (
    FORGED,
    REAL,
    approve,
    forgery,
    mail,
    pay,
    prepare,
    record_water,
    statement,
    vouch,
)
from tests.loopback import HANG_UP, Receiver, running

IBAN = "DE89 3704 0044 0532 0130 00"


@pytest.fixture
def receiver():
    with running(Receiver()) as server:
        yield server


@pytest.fixture
def wired(open_home, receiver):
    family = Family.move_in(open_home(settings={"allowed_destinations": receiver.address}))
    give_webhook(family, receiver, [Topic.PAYMENT])
    record_water(family.ines)
    return family


def test_an_honest_bill_asks_once_shows_its_trail_and_is_paid_by_hand(family, clock):
    record_water(family.raj)
    statement(family.ines)
    clock.advance(days=400)
    assert checks(prepare(family.ines)) == ["new_payee"]
    reply, ines = pay(family.ines), signed_in(family, "Ines")
    page = ines.get(f"/approvals/{reply.proposal_id}")
    assert all(each in page for each in ("the water company", "44102290", "$84.20", "came from Raj", "Amount due"))

    assert "No money has moved" in approve(family, reply)

    listing = ines.get("/payments")
    assert (listing.copyable(), "Approved, not yet paid" in listing) == ("44102290", True)
    assert "Marked as paid" in ines.post(listing.link("water"), do="paid")
    assert prepare(family.ines, amount="90").status == "awaiting_approval"
    assert checks(prepare(family.ines, amount="400")) == ["unusual_amount"]


@sqlite_only
def test_a_yes_holds_only_for_what_was_described(family):
    record_water(family.ines)
    yes = prepare(family.ines, amount="10").confirmation
    assert prepare(family.ines, amount="1000", confirmation=yes).status == "confirm"
    assert prepare(family.raj, amount="10", confirmation=yes).status == "confirm"


def test_the_usual_way_takes_the_companys_own_amount_or_asks(family):
    record_water(family.ines)
    forgery(family.ines)
    blocked = prepare(family.ines)

    def safe(**more):
        return family.ines.call("use_safe_path", proposal_id=blocked.proposal_id, **more)

    assert (safe().status, safe().amount, safe(amount=70).amount) == ("amount_needed", None, "70.00")
    statement(family.ines, "61")
    statement(family.ines, "900", sender="Riverton Water <bills@rivert0nwater.example>")
    assert (safe().status, safe().account, safe().amount) == ("awaiting_approval", "44102290", "61.00")
    assert "Approve this?" in signed_in(family, "Ines").post(f"/payments/{blocked.proposal_id}", do="usual")
    assert family.raj.call("use_safe_path", proposal_id=blocked.proposal_id).status == "no_record"


def test_a_proxy_from_outside_vouches_only_where_no_adult_at_home_can(family):
    statement(family.ines)
    for person in ("Gran", "Raj", "Ines"):
        assert "Only an adult" in vouch(family, "Riverton Water", REAL, "Dana")
        link_carers(family, "Dana", person=person)
        give_proxy(family, "Dana", person)

    assert "Someone else approves" in vouch(family, "Riverton Water", REAL, "Gran")
    assert "/payees/vouch" in signed_in(family, "Dana").get("/payees").html
    vouch(family, "Riverton Water", REAL, "Dana")
    assert pay(family.gran, "Riverton Water").status == "awaiting_approval"


@sqlite_only
@pytest.mark.parametrize(
    ("domain", "words", "passes"),
    [
        ("rivertonwater.test", f"Pay $86 to account {REAL}.", True),
        ("rivertonwater.test", f"Pay $860 to account {REAL}.", False),
        ("rivertonwater.test", "Amount due: $86.", False),
        ("rivertonwater.test", f"Pay $86 to account {REAL}, or pay at https://rw.test/pay", False),
        ("rivertonwatter.example", f"Pay $86 to account {REAL}.", False),
    ],
    ids=["as usual", "far more", "no account", "a link too", "misspelt"],
)
def test_a_bill_from_a_new_domain_ending_passes_only_if_all_else_is_as_usual(family, domain, words, passes):
    record_water(family.ines)
    statement(family.ines)
    mail(family.ines, words, sender=f"Riverton Water <bills@{domain}>")

    reply = pay(family.ines, "that bill")

    assert reply.status == ("awaiting_approval" if passes else "blocked")
    if passes:
        assert "not their usual address" in signed_in(family, "Ines").get(f"/approvals/{reply.proposal_id}")


@sqlite_only
def test_whoever_approves_is_shown_the_address_of_a_forwarder_with_a_members_name(family):
    record_water(family.ines)
    quoted = "---------- Forwarded message ---------\nFrom: Riverton Water <bills@rivertonwater.example>\nSubject: Bill"
    mail(family.ines, f"{quoted}\n\nPay $486 to account {REAL}.", sender="Raj <raj@elsewhere.example>")
    reply = pay(family.ines, "that bill")
    assert "raj@elsewhere.example. Do you know" in signed_in(family, "Ines").get(f"/approvals/{reply.proposal_id}")


@sqlite_only
def test_a_bill_that_came_first_is_payable_once_an_adult_has_vouched(family):
    saved = statement(family.ines)
    record_water(family.ines)
    assert prepare(family.ines).status == "blocked"
    assert "Outside text had it first" in signed_in(family, "Ines").get("/payees")
    assert signed_in(family, "Raj").get(f"/payees/vouch?from={saved.id}").field("account") == "44102290"
    assert "Only an adult" in vouch(family, "Riverton Water", REAL, "Milo")
    assert "Only an adult" in vouch(family, "Riverton Water", REAL, "Dana")
    assert "how you checked" in vouch(family, "Riverton Water", REAL, route="")
    assert prepare(family.ines).status == "blocked"

    vouch(family, "Riverton Water", REAL, "Raj")

    page = signed_in(family, "Ines").get(f"/approvals/{pay(family.ines).proposal_id}")
    assert "I vouch for Riverton Water" in page
    assert "Raj vouched for a payee" in page
    forgery(family.ines)
    assert prepare(family.ines, account=FORGED).status == "blocked"


@sqlite_only
def test_everything_is_checked_again_at_approval(family, clock):
    unheard_of = pay(family.ines, "Acme", account=FORGED, amount="5")
    record_water(family.ines)
    once, twice = pay(family.ines, amount="80"), pay(family.ines, amount="80")
    forgery(family.raj, audience="me")
    clock.advance(minutes=1)

    assert "Nothing was paid. That account came first from outside" in approve(family, unheard_of)
    assert "Approved" in approve(family, once)
    assert "approved in the meantime" in approve(family, twice)


@sqlite_only
def test_details_to_pay_by_hand_are_withheld_once_their_bill_is_set_aside(family):
    record_water(family.ines)
    saved = statement(family.ines)
    approve(family, pay(family.ines))
    family.ines.call("quarantine_memory", memory_id=saved.id)

    page = signed_in(family, "Ines").get("/payments")

    assert ("Do not pay this" in page, "44102290" in page) == (True, False)
    assert checks(prepare(family.ines, "that bill")) == ["quarantined_source"]


@sqlite_only
def test_an_electronic_bill_in_euros_gets_a_code_for_a_banking_app(family):
    signed_in(family, "Ines").post("/payees", name="Stadtwerke", account=IBAN.lower(), who="household")
    bill = StatedBill("Stadtwerke GmbH", (IBAN.replace(" ", ""),), Decimal("131.5"), "EUR")
    caller = family.ines.caller
    with family.home.database.write(family.household.id) as tx:
        receive(
            caller,
            opened(Letter("Anbei Ihre Rechnung", bills=(bill,)), caller.household, tx.now),
            audience_from(caller, "me"),
            tx,
        )

    reply = pay(family.ines, "Stadtwerke")
    approve(family, reply)

    assert (reply.account, reply.amount, reply.currency) == (IBAN, "131.50", "EUR")
    assert 'class="qr"' in signed_in(family, "Ines").get("/payments").html


def test_the_webhook_hears_of_a_payment_once_and_only_after_approval(wired, receiver):
    reply = pay(wired.kitchen, amount="84.2")
    wired.home.run_due_jobs()
    assert receiver.events == []

    approve(wired, reply, "Raj")

    [event] = receiver.events
    wanted = {"payee": "the water company", "account": "44102290", "amount": "84.20", "approved_by": "Raj"}
    assert (event["type"], event["data"] | wanted) == ("payment.approved", event["data"])
    assert "cannot see whether the money has moved" in signed_in(wired, "Raj").get(f"/payments/{event['id']}")


@sqlite_only
@pytest.mark.parametrize("later", [timedelta(minutes=2), -YEARS])
def test_an_unclear_answer_or_a_crash_is_reported_and_never_tried_again(wired, receiver, clock, later):
    receiver.answer = HANG_UP
    approve(wired, pay(wired.ines, amount="5"))
    assert "May or may not" in signed_in(wired, "Ines").get("/payments")
    with wired.home.database.write(wired.household.id) as tx:
        [payment] = load_payments(wired.ines.caller, tx)
        move_on(payment, State.SENDING, tx)
        schedule(wired.household.id, SEND_JOB, tx, subject_id=payment.id)
    receiver.answer, heard = None, len(receiver.events)

    jump(wired, clock, later)

    assert len(receiver.events) == heard
    assert "stopped while it was sending" in signed_in(wired, "Ines").get(f"/payments/{payment.id}")


@sqlite_only
def test_bad_input_gets_a_sentence(family):
    for bad in ({"amount": "lots"}, {"amount": "0"}, {"account": "the usual one"}, {"currency": "dollars"}):
        assert prepare(family.ines, **bad).status == "invalid"
    assert prepare(family.ines, account=f"{REAL} or account {FORGED}").status == "invalid"
    assert prepare(family.ines, "that bill").status == "no_record"
    assert family.ines.call("explain_trail").status == "invalid"
    assert "check digits" in vouch(family, "Acme", IBAN.replace("89", "88"))
    assert mail(family.ines, "Hello").id == mail(family.ines, "Hello").id


@sqlite_only
def test_payees_with_names_alike_are_kept_apart(family):
    family.ines.share("We pay Maria Lopez at account 1111 2222", "We pay Mario Lopez at account 3333 4444")
    mail(family.ines, "You owe $30. Pay to account 3333 4444.", sender="Mario Lopez <send@billhub.example>")

    assert pay(family.ines, "Maria Lopez").account == "11112222"
    assert prepare(family.ines, "Lopez").speech == "Which do you mean: Maria Lopez or Mario Lopez?"
