from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import update

from hearthkeep.core.approvals.tables import proposals
from hearthkeep.core.household.connections import revoke
from tests.console import signed_in
from tests.family import Family
from tests.features.actions.steps import after, approve, ask, insist, messages_to, pending, set_rule
from tests.features.devices.steps import give_webhook


class Waiting:
    """An unknown voice's order, with its page open on Ines's phone."""

    def __init__(self, family, receiver, clock):
        give_webhook(family, receiver)
        self.family, self.receiver, self.clock = family, receiver, clock
        self.reply = insist(family.kitchen.on(heard="get us a pizza"), "order a pizza", venue="Luigi's", amount="42.50")
        self.path, self.ines = f"/approvals/{self.reply.proposal_id}", signed_in(family, "Ines")
        self.page = self.ines.get(self.path)
        self.token = self.page.field("approval")

    def tap(self, token=None, visitor=None):
        return (visitor or self.ines).post(self.path, do="approve", approval=token or self.token)

    @property
    def orders(self):
        after(self.family, self.clock)
        return [event["data"] for event in self.receiver.events]


@pytest.fixture
def waiting(family, receiver, clock):
    return Waiting(family, receiver, clock)


def test_the_adults_get_a_message_without_words_and_a_page_with_the_line_and_the_details(family, waiting):
    told = {name: messages_to(family, name) for name in ("Ines", "Raj", "Milo", "Dana")}
    sentence = "Something is waiting for your approval. Open Approvals in Hearthkeep."
    assert told == {"Ines": [sentence], "Raj": [sentence], "Milo": [], "Dana": []}
    shown = (waiting.reply.speech, "get us a pizza", "$42.50", "Luigi's", "this could have been anyone")
    assert [words for words in shown if words not in waiting.page] == []
    assert {"kind": "approval", "count": 1} in family.raj.call("session_brief").waiting
    assert waiting.orders == []


def test_an_approval_acts_once_and_cannot_be_replayed(waiting):
    assert "Approved by you" in waiting.tap()
    [order] = waiting.orders
    assert (order["amount"], order["currency"], order["venue"]) == ("42.50", "USD", "Luigi's")
    assert waiting.tap().status == 422
    assert len(waiting.orders) == 1


def test_two_approvals_at_once_act_once(family, waiting):
    visitors = [signed_in(family, name) for name in ("Ines", "Raj", "Gran")]
    taps = [(visitor.get(waiting.path).field("approval"), visitor) for visitor in visitors]
    with ThreadPoolExecutor(3) as pool:
        statuses = sorted(page.status for page in pool.map(lambda tap: waiting.tap(*tap), taps))
    assert (statuses, len(waiting.orders)) == ([200, 422, 422], 1)


def test_a_token_lasts_ten_minutes_and_a_proposal_an_hour(waiting, clock):
    clock.advance(minutes=10)
    again = waiting.tap()
    assert "more than ten minutes" in again
    clock.advance(minutes=45)
    fresh = waiting.ines.get(waiting.path).field("approval")
    clock.advance(minutes=5)
    assert "Nobody approved it in time" in waiting.tap(fresh)
    assert waiting.orders == pending(waiting.family.kitchen) == []


def test_an_altered_token_or_another_proposals_or_another_adults_fails(family, waiting):
    expires, _, signature = waiting.token.partition(".")
    other = waiting.ines.get(f"/approvals/{ask(family.kitchen, 'buy a kite').proposal_id}").field("approval")
    forged = [f"{int(expires) + 600}.{signature}", f"{expires}.{signature[::-1]}", "x", "é.é", other]
    assert {waiting.tap(token).status for token in forged} == {422}
    assert waiting.tap(visitor=signed_in(family, "Raj")).status == 422
    assert waiting.orders == []


@pytest.mark.parametrize("change", [{"line": "Something else"}, {"details": [["Amount", "$1"]]}, {"nonce": "0"}])
def test_a_token_is_bound_to_what_was_shown(family, waiting, change):
    with family.home.database.write(family.household.id) as tx:
        tx.execute(update(proposals).values(change))
    assert (waiting.tap().status, waiting.orders) == (422, [])


def test_another_household_a_child_and_a_carer_cannot_approve(family, waiting):
    neighbour = signed_in(Family.move_in(family.home, "Next door"), "Ines")
    visitors = (neighbour, signed_in(family, "Milo"), signed_in(family, "Dana"))
    assert [waiting.tap(visitor=visitor).status for visitor in visitors] == [404, 422, 404]
    assert visitors[1].post(waiting.path, do="decline").status == 403
    assert waiting.orders == []


def test_the_checks_run_again_and_a_blocked_proposal_can_never_run(family, waiting):
    rule = set_rule(family, "Never spend more than $20")
    assert "A house rule now forbids it." in waiting.tap()
    family.ines.call("remove_rule", rule_id=rule["id"])
    assert (waiting.tap().status, waiting.orders) == (422, [])


def test_what_was_declined_cancelled_or_asked_through_a_revoked_connection_is_not_approved(family, waiting):
    waiting.ines.post(waiting.path, do="decline")
    kite, bell = ask(family.kitchen, "buy a kite"), ask(family.kitchen, "buy a bell")
    token = waiting.ines.get(f"/approvals/{kite.proposal_id}").field("approval")
    family.kitchen.call("cancel_action", action_id=kite.action_id)
    with family.home.database.write(family.household.id) as tx:
        revoke(family.household.id, [family.kitchen.connection.id], tx)

    assert waiting.tap().status == 422
    assert waiting.ines.post(f"/approvals/{kite.proposal_id}", do="approve", approval=token).status == 422
    assert "Nothing was done." in approve(family, bell)
    assert waiting.orders == []


def test_an_adults_own_order_is_theirs_alone_to_see_and_approve(family):
    gift = ask(family.raj, "buy a pottery class for Ines")
    assert signed_in(family, "Ines").get(f"/approvals/{gift.proposal_id}").status == 404
    assert (messages_to(family, "Ines"), pending(family.ines)) == ([], [])


def test_with_no_executor_the_assistant_learns_of_the_approval_and_nothing_claims_it_was_bought(family):
    assert "tell the assistant to go ahead" in approve(family, ask(family.ines, "buy a kite"))
    assert pending(family.ines) == [("buy a kite", "approved")]
    assert "This was approved: “buy a kite.”" in family.ines.call("session_brief").speech


def test_the_brief_tells_of_no_approval_that_was_cancelled_or_has_run_out(family, clock):
    approve(family, kite := ask(family.ines, "buy a kite"))
    family.ines.call("cancel_action", action_id=kite.action_id)
    assert family.ines.call("session_brief").actions == []
    approve(family, ask(family.ines, "buy a drum"))
    clock.advance(hours=1)
    assert family.ines.call("session_brief").actions == []
