"""A database that is put back to an earlier time, by a restore or by other means, does nothing a second time."""

from contextlib import closing
from sqlite3 import connect

import pytest

from hearthkeep.core.devices.webhooks import Topic
from hearthkeep.features.messages.channels import PRETEND, add_channel
from hearthkeep.features.messages.deliveries import DELIVERY_JOB
from hearthkeep.features.messages.services import Destination
from hearthkeep.store.jobs import Job
from tests import loopback
from tests.console import signed_in
from tests.family import Family, sqlite_only
from tests.features.actions.steps import insist
from tests.features.backup.steps import back_up, content, restore_from
from tests.features.devices.steps import give_webhook
from tests.features.messages.steps import deliveries, notices, tell
from tests.features.payments.steps import pay, record_water

pytestmark = sqlite_only


@pytest.fixture
def outside():
    with loopback.running(loopback.Receiver()) as receiver:
        yield receiver


@pytest.fixture
def family(open_home, outside):
    family = Family.move_in(open_home(settings={"allowed_destinations": outside.address}))
    give_webhook(family, outside, list(Topic))
    record_water(family.ines)
    return family


def snapshot_of(home):
    """Gives what puts it back, under the running process."""
    kept = connect(":memory:")
    with closing(connect(home.database.file)) as live:
        live.backup(kept)

    def put_back():
        with closing(kept), closing(connect(home.database.file)) as live:
            kept.backup(live)

    return put_back


def backup_of(home):
    path = back_up(home)
    return lambda: restore_from(path, home)


def approve(family, asked):
    console, page = signed_in(family, "Ines"), f"/approvals/{asked.proposal_id}"
    console.post(page, do="approve", approval=console.get(page).field("approval"))


def with_a_phone(family):
    with family.home.database.write(family.household.id) as tx:
        add_channel(family.household.id, family.household.member("Ines").id, PRETEND, Destination("Phone", ""), tx)


def states(home, table):
    return [row["state"] for row in content(home)[table]]


def test_a_payment_and_a_timer_are_not_sent_again_even_before_the_snapshot_is_noticed(family, outside, clock):
    home = family.home
    approve(family, pay(family.ines, amount="20"))
    insist(family.ines, "water the lawn in two minutes")
    put_back = snapshot_of(home)
    clock.advance(minutes=2)
    home.run_due_jobs()
    assert len(outside.requests) == 2

    put_back()
    home.run_due_jobs()
    home.keep_the_ledger()
    clock.advance(minutes=1)
    home.run_due_jobs()

    assert len(outside.requests) == 2
    assert states(home, "payments") == states(home, "actions") == ["unknown"]
    assert any("check whether it went through" in each for each in notices(family, "Raj"))


@pytest.mark.parametrize("copy_of", [snapshot_of, backup_of])
def test_what_was_approved_since_is_shown_as_perhaps_done_and_not_as_waiting_or_expired(family, outside, copy_of):
    home = family.home
    asked = [pay(family.ines, amount="20"), insist(family.milo, "buy a big red kite", amount="5")]
    pay(family.ines, amount="21")
    put_back = copy_of(home)
    for each in asked:
        approve(family, each)
    home.run_due_jobs()

    put_back()
    home.keep_the_ledger()
    home.run_due_jobs()

    assert len(outside.requests) == 2
    assert (sorted(states(home, "payments")), states(home, "actions")) == (["proposed", "unknown"], ["unknown"])
    assert all(row["expires_at"] == row["asked_at"] for row in content(home)["proposals"])
    assert "May or may not have been sent" in signed_in(family, "Ines").get("/payments").text


def test_a_message_is_not_sent_again_while_that_of_a_household_that_sent_none_still_goes(family):
    home, others = family.home, Family.move_in(family.home, "Okafor")
    for each in (family, others):
        with_a_phone(each)
        tell(each, "Ines", "The plumber is coming.")
    put_back = snapshot_of(home)
    [ours] = deliveries(family, "Ines")
    home.jobs[DELIVERY_JOB](Job("", family.household.id, DELIVERY_JOB, ours.id, 1))

    put_back()
    home.keep_the_ledger()
    home.run_due_jobs()

    assert [deliveries(each, "Ines")[0].state for each in (family, others)] == ["unknown", "sent"]


def test_where_the_ledger_is_lost_too_all_that_is_sent_again_has_the_same_key(family, outside, clock):
    home = family.home
    approve(family, pay(family.ines, amount="20"))
    insist(family.ines, "water the lawn in two minutes")
    insist(family.ines, "feed the hens every day at 10:01 am")
    put_back = snapshot_of(home)
    clock.advance(minutes=2)
    home.run_due_jobs()

    put_back()
    home.ledger.path.unlink()
    clock.advance(minutes=1)
    home.run_due_jobs()

    keys = [request.headers["webhook-id"] for request in outside.requests]
    assert (len(keys), len(set(keys))) == (6, 3)


def test_a_message_that_comes_between_a_snapshot_and_its_being_noticed_is_sent(family, clock):
    home = family.home
    with_a_phone(family)
    put_back = snapshot_of(home)
    tell(family, "Ines", "The plumber is coming.")
    home.run_due_jobs()

    put_back()
    tell(family, "Ines", "Rosa asked for help.")
    [alert] = deliveries(family, "Ines")
    home.run_due_jobs()
    home.keep_the_ledger()
    clock.advance(minutes=1)
    home.run_due_jobs()

    assert {each.id: each.state for each in deliveries(family, "Ines")}[alert.id] == "sent"


def test_a_message_goes_and_a_payment_waits_while_the_ledgers_copy_cannot_be_read(family, outside, clock):
    home, copy = family.home, family.home.ledger.path
    with_a_phone(family)
    approve(family, pay(family.ines, amount="20"))
    aside = copy.rename(copy.with_name("aside"))
    copy.mkdir()
    tell(family, "Ines", "Rosa asked for help.")
    home.run_due_jobs()
    assert ({each.state for each in deliveries(family, "Ines")}, outside.requests) == ({"sent"}, [])

    copy.rmdir()
    aside.rename(copy)
    clock.advance(minutes=10)
    home.run_due_jobs()
    assert len(outside.requests) == 1
