import sqlite3

import pytest

from hearthkeep.core.devices.webhooks import Topic
from hearthkeep.core.household.connections import live_connections, revoke
from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.consent import agreeing, set_consent
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.features.accounts import membership
from hearthkeep.features.accounts.passwords import password_matches, set_password
from hearthkeep.features.care.days.plans import change_plan, plan_of
from hearthkeep.features.messages.channels import channels_of, remove_channel
from tests import loopback
from tests.console import PASSWORD, give_passwords, signed_in
from tests.family import PIN, Family, bytes_in, sqlite_only
from tests.features.actions.steps import after, insist, messages_to, pending
from tests.features.backup.steps import back_up, content, restore_from
from tests.features.care.days import steps as care
from tests.features.devices.steps import give_webhook
from tests.features.messages.steps import deliveries, give_channel_to_nowhere, notices, tell
from tests.features.payments.steps import FORGED, forgery, pay, prepare, record_water
from tests.oauth import Assistant, running


def test_what_was_forgotten_narrowed_or_revoked_since_stays_so_and_a_running_server_sees_it(family, open_home):
    ines, home, ours = family.ines, family.home, family.household.id
    secret = ines.add("The safe opens with zyxquorl", "household")
    ines.add("A recap of zyxquorl", "household", derived_from=[secret])
    shared = ines.add("I am seeing a therapist", "household")
    recap = ines.add("Ines sees a therapist", "household", derived_from=[shared])
    ines.share("The bins go out on Monday")
    path = back_up(home)

    ines.forget(memory_id=secret.id)
    ines.import_talk("Raj: I sold the canoe")
    ines.forget(topic="canoe")
    ines.call("set_audience", memory_id=shared.id, audience="me")
    with home.database.write(ours) as tx:
        revoke(ours, [family.hall.connection.id], tx)
    ines.share("The ladder is in the shed")
    assert family.raj.recall("Where is the ladder?").status == "found"

    restored = restore_from(path, open_home())

    assert (restored.ledger_complete, restored.erased, restored.narrowed, restored.revoked) == (True, 2, 2, 1)
    assert b"zyxquorl" not in bytes_in(home.settings.home)
    assert "zyxquorl" not in str(content(home))
    assert family.raj.recall("Where is the ladder?").status == family.raj.recall("therapist").status == "no_record"
    assert family.raj.recall("When do the bins go out?").status == "found"
    assert ines.import_talk("Raj: I sold the canoe") == 0
    assert ines.caller.household.history != family.household.history
    with home.database.read() as tx:
        assert len(visible_by_id(ines.caller, [shared.id, recap.id], tx)) == 2
        assert "Hall" not in [each.label for each in live_connections(ours, tx)]

    restore_from(restored.replaced, home)
    assert family.raj.recall("Where is the ladder?").status == "found"


@sqlite_only
def test_permissions_that_ended_since_stay_ended_where_only_the_ledger_survives(family, open_home):
    home, household, ines = family.home, family.household, family.ines.caller
    raj, gran, milo, dana = map(household.member, ("Raj", "Gran", "Milo", "Dana"))
    give_passwords(family, "Ines", "Raj")
    channel = give_channel_to_nowhere(family, "Ines", "Old phone")
    timer = insist(family.ines, "remind me tomorrow to water the ferns")
    record_water(family.ines)
    with home.database.write(household.id) as tx:
        membership.set_administrator(ines, raj, True, tx)
        set_consent(ines, ines.member, "a model", True, tx)
    path = back_up(home)

    family.ines.call("cancel_action", action_id=timer.action_id)
    family.ines.forget(memory_id=forgery(family.ines).id)
    with home.database.write(household.id) as tx:
        membership.set_administrator(ines, raj, False, tx)
        set_consent(ines, ines.member, "a model", False, tx)
        set_password(household.id, raj, "another hash", tx)
        remove_channel(channel, tx)
        membership.come_of_age(ines, milo, tx)
        for member in (gran, dana):
            membership.remove(ines, member, tx)
    with home.database.write(household.id) as tx:
        membership.bring_back(ines, load_household(household.id, tx).by_id[gran.id], tx)
    rebuilt = open_home("rebuilt")
    rebuilt.ledger.path.write_bytes(home.ledger.path.read_bytes())

    assert restore_from(path, rebuilt).ledger_complete

    family = Family(rebuilt)
    now = family.household
    assert not now.by_id[raj.id].is_admin
    assert (now.by_id[milo.id].role, now.by_id[milo.id].guardian_ids) == ("adult", frozenset())
    assert [now.by_id[each.id].standing for each in (gran, dana)] == [Standing.HERE, Standing.REMOVED]
    with rebuilt.database.read() as tx:
        assert not agreeing(now, "a model", tx)
        assert not channels_of(ines.member.id, tx)
        assert [password_matches(each, PASSWORD, tx) for each in (ines.member, raj)] == [True, False]
    assert pending(family.ines) == []
    assert family.kitchen.call("identify_speaker", name="Ines", pin=PIN).status == "identified"
    family.ines.share(f"We pay Acme Roofing at account {FORGED}")
    assert prepare(family.ines, "Acme Roofing", amount="20").status == "blocked"


@sqlite_only
def test_a_heartbeat_or_a_speaker_that_was_given_up_since_is_not_sent_to_again(open_home):
    family = care.settle_in(open_home(), channels=())
    dana = family.household.member("Dana")
    with care.caring(family) as gran:
        change_plan(
            gran, heartbeat_url="https://watch.example/old", speaker_entity_id="media_player.hall", confidant_id=dana.id
        )
    path = back_up(family.home)
    with care.caring(family) as gran:
        change_plan(gran, heartbeat_url="https://watch.example/new", speaker_entity_id=None)

    restore_from(path, family.home)

    with care.caring(family) as gran:
        plan = plan_of(gran)
    assert (plan.heartbeat_url, plan.speaker_entity_id, plan.confidant_id) == (None, None, dana.id)


@sqlite_only
def test_without_the_ledgers_file_a_restore_goes_by_the_database_and_without_either_it_says_so(family, open_home):
    home, raj = family.home, family.household.member("Raj")
    saved, by_pin = family.ines.remember("The safe opens with 1234"), family.kitchen.saying("Ines", PIN)
    path = back_up(home)
    family.ines.forget(memory_id=saved.id)
    with home.database.write(family.household.id) as tx:
        set_password(family.household.id, raj, "the newest hash", tx)
    home.ledger.path.unlink()

    restored = restore_from(path, home)

    assert (restored.ledger_complete, restored.erased) == (True, 1)
    assert [row["hash"] for row in content(home)["passwords"]] == ["the newest hash"]
    assert by_pin.recall("safe").status == "not_allowed"

    elsewhere = open_home("elsewhere")
    assert [restore_from(path, elsewhere).ledger_complete for _ in range(2)] == [False, False]
    assert "Anything forgotten since may be back." in notices(Family(elsewhere), "Raj")[0]


@sqlite_only
def test_approvals_are_void_and_what_fell_due_since_is_not_done_again(open_home, clock):
    family = care.settle_in(open_home(), channels=["Gran"])
    home = family.home
    care.medicine(family, "Aspirin", "10:05")
    insist(family.ines, "remind me in five minutes to stir the soup")
    insist(family.ines, "remind me tomorrow to water the ferns")
    assert insist(family.milo, "buy a big red kite", amount="5").status == "awaiting_approval"
    tell(family, "Gran", "The plumber is coming.")
    path = back_up(home)
    after(family, clock, minutes=6)
    care.deliver(family)
    assert any("soup" in each for each in messages_to(family, "Ines"))

    assert restore_from(path, home).approvals_voided == 1
    home.run_due_jobs()

    assert not any("soup" in each for each in messages_to(family, "Ines"))
    assert [(each.state, each.tries) for each in deliveries(family, "Gran") if each.tries or each.under_way] == []
    assert pending(family.ines) == [("remind me tomorrow to water the ferns", "scheduled")]
    assert "This may not have been done" in family.ines.call("session_brief").speech
    assert any("no record of Gran's check-ins or doses since" in each for each in notices(family, "Dana"))


@sqlite_only
def test_a_payment_is_not_sent_twice_a_daily_timer_goes_on_and_an_app_keeps_its_newest_key(open_home, clock):
    with loopback.running(loopback.Receiver()) as bank:
        family = Family.move_in(home := open_home(settings={"allowed_destinations": bank.address}))
        give_webhook(family, bank, [Topic.PAYMENT])
        record_water(family.ines)
        insist(family.ines, "remind me every day at 10:01 am to feed the hens")
        console, app = signed_in(family, "Ines"), Assistant.registered(running(home))
        old_keys = app.link(console)
        approval = f"/approvals/{pay(family.ines, amount='20').proposal_id}"
        console.post(approval, do="approve", approval=console.get(approval).field("approval"))
        path = back_up(home)
        clock.advance(minutes=2)
        home.run_due_jobs()
        new_keys = app.refresh(old_keys).json()

        restore_from(path, home)
        home.run_due_jobs()

        assert len(bank.requests) == 1
    assert "may have been sent already" in str(content(home)["payments"])
    for reminders in (0, 1):
        assert sum("hens" in each for each in messages_to(family, "Ines")) == reminders
        after(family, clock, days=1)
    assert [app.refresh(keys).status_code for keys in (new_keys, old_keys)] == [200, 400]


def test_a_failure_halfway_through_the_swap_loses_nothing(family, monkeypatch):
    path = back_up(family.home)
    family.ines.remember("The ladder is in the shed")
    before = content(family.home)

    def disk_full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr("hearthkeep.store.backups.replacing.put_rows", disk_full)
    with pytest.raises(sqlite3.OperationalError):
        restore_from(path, family.home)

    assert content(family.home) == before
    assert not list(family.home.settings.home.glob("restoring-*"))


@sqlite_only
def test_a_server_carries_on_when_a_restore_takes_its_household_away(family, open_home):
    path = back_up(Family.move_in(open_home("other"), "Okafor").home)
    family.ines.remember("The ladder is in the shed")
    family.ines.recall("ladder")

    restore_from(path, open_home())

    family.home.database.flush()
    with family.home.database.read() as tx:
        family.home.indexes.refresh(tx)
    assert Family(family.home, "Okafor").ines.recall("ladder").status == "no_record"
