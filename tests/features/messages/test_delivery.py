import logging

import pytest
from sqlalchemy import select

from hearthkeep.core.household.notices import notify
from hearthkeep.core.household.reach import State
from hearthkeep.features.accounts.membership import FAREWELL_JOB, GRACE, remove
from hearthkeep.features.messages import jobs
from hearthkeep.features.messages.channels import remove_channel
from hearthkeep.features.messages.deliveries import DELIVERY_JOB
from hearthkeep.outside.messages.errand import Outcome
from hearthkeep.store.jobs import LEASE, schedule
from hearthkeep.store.schema import metadata
from tests.console import signed_in
from tests.family import Family, sqlite_only
from tests.faults.steps import YEARS, jump
from tests.features.messages.steps import deliver, deliveries, give_channel, notices, tell
from tests.receivers import HANG_UP


class Killed(BaseException):
    pass


def rows(family, *tables):
    with family.home.database.read() as tx:
        return [row for name in tables for row in tx.execute(select(metadata.tables[name]))]


def test_a_notice_outlives_a_restart_and_goes_once_to_its_own_member(family, receivers, open_home):
    hers, his = receivers.web(), receivers.web()
    give_channel(family, "Ines", hers)
    give_channel(family, "Raj", his)
    tell(family, "Ines", "Zoë’s <b>zyxquorl</b> is ready.")
    assert "zyxquorl" not in str(rows(family, "jobs", "deliveries", "channels"))
    family.home.close()

    restarted = Family(open_home())
    deliver(restarted)
    deliver(restarted)

    assert (hers.messages, his.messages) == (["Zoë’s <b>zyxquorl</b> is ready."], [])
    assert "Zoë’s <b>zyxquorl</b> is ready. Sent" in signed_in(restarted, "Ines").get("/messages")


def test_a_notice_that_is_rolled_back_is_not_sent(family, receivers):
    give_channel(family, "Ines", receivers.web())
    with pytest.raises(Killed), family.home.database.write(family.household.id) as tx:
        notify(family.household.id, family.household.member("Ines"), "Never mind.", tx)
        raise Killed
    assert rows(family, "jobs", "deliveries") == []


@sqlite_only
def test_a_certain_failure_is_tried_again_after_a_pause_and_no_sooner(family, receivers, clock):
    web = receivers.web()
    web.answer = 503
    give_channel(family, "Ines", web)
    tell(family, "Ines", "Hello.")
    deliver(family)
    assert "Trying again at 10:01 am" in signed_in(family, "Ines").get("/messages")

    web.answer = 200
    with family.home.database.write(family.household.id) as tx:
        schedule(family.household.id, DELIVERY_JOB, tx, subject_id=deliveries(family, "Ines")[0].id)
    deliver(family)
    assert len(web.requests) == 1

    clock.advance(minutes=1)
    deliver(family)
    assert [each.state for each in deliveries(family, "Ines")] == [State.SENT]
    assert notices(family, "Ines") == ["Hello."]


@sqlite_only
def test_after_the_last_try_the_failure_is_shown_and_can_be_tried_again(family, receivers, clock, caplog):
    caplog.set_level(logging.DEBUG)
    web, ines = receivers.web(), signed_in(family, "Ines")
    web.answer = 401
    give_channel(family, "Ines", web, path="heron")
    tell(family, "Ines", "Hello.")
    for minutes in (0, 1, 5, 30, 600):
        clock.advance(minutes=minutes)
        deliver(family)

    assert web.messages == ["Hello."] * 4
    assert "did not reach one of your channels" in ines.get("/account")
    page = ines.get("/messages")
    assert "Hello. Not sent" in page
    assert "did not accept your password or token" in page
    assert "heron" not in caplog.text + page.html

    web.answer = 200
    ines.post("/messages", do="again", delivery=page.field("delivery"))
    assert ines.post("/messages", do="again", delivery=page.field("delivery")).status == 422
    deliver(family)
    assert len(web.requests) == 5
    assert "Hello. Sent" in ines.get("/messages")


@sqlite_only
def test_a_message_that_got_no_answer_is_reported_and_not_sent_twice(family, receivers, clock):
    web = receivers.web()
    web.answer = HANG_UP
    give_channel(family, "Ines", web)
    tell(family, "Ines", "Hello.")
    deliver(family)
    clock.advance(days=1)
    deliver(family)

    assert web.messages == ["Hello."]
    page = signed_in(family, "Ines").get("/messages")
    assert "Hello. May not have arrived" in page
    assert "may not have reached one of your channels" in page


def test_a_crash_in_the_middle_of_sending_is_reported_and_not_sent_twice(family, receivers, open_home, clock):
    def send_and_die(*errand, send=jobs.send):
        send(*errand)
        raise Killed

    web = receivers.web()
    give_channel(family, "Ines", web)
    tell(family, "Ines", "Hello.")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
        patch.setattr(jobs, "send", send_and_die)
        deliver(family)

    restarted = Family(open_home())
    clock.now += LEASE
    deliver(restarted)

    assert web.messages == ["Hello."]
    assert [each.state for each in deliveries(restarted, "Ines")] == [State.UNKNOWN]


def test_a_member_is_warned_once_for_a_channel_and_a_warning_causes_no_other(family, receivers, monkeypatch):
    def send(url, words, _):
        tried.append((url.rsplit("/")[-1], words[:9]))
        return outcomes[tried[-1][0]] if words == "Hello." else Outcome.UNKNOWN

    monkeypatch.setattr(jobs, "send", send)
    tried, outcomes, web = [], {"phone": Outcome.UNKNOWN, "tablet": Outcome.SENT}, receivers.web()
    for name in outcomes:
        give_channel(family, "Ines", web, name, name)

    def warnings_after(outcome):
        outcomes["phone"] = outcome
        tell(family, "Ines", "Hello.")
        deliver(family)
        return sum(sentence != "Hello." for sentence in notices(family, "Ines"))

    assert warnings_after(Outcome.UNKNOWN) == 1
    assert sorted(tried) == [("phone", "Hello."), ("tablet", "A message"), ("tablet", "Hello.")]
    assert warnings_after(Outcome.UNKNOWN) == warnings_after(Outcome.SENT) == 1
    assert warnings_after(Outcome.UNKNOWN) == 2


@sqlite_only
def test_the_address_is_checked_again_when_sending(family, receivers, open_home, monkeypatch):
    web = receivers.web()
    give_channel(family, "Ines", web)
    tell(family, "Ines", "Hello.")
    monkeypatch.delenv("HEARTHKEEP_ALLOWED_DESTINATIONS")

    deliver(Family(open_home()))

    assert web.connections == 0
    assert [(each.state, each.outcome) for each in deliveries(family, "Ines")] == [(State.FAILED, Outcome.FORBIDDEN)]


def test_a_channel_can_be_removed_while_a_message_is_being_sent_to_it(family, receivers):
    def remove_it():
        with family.home.database.write(family.household.id) as tx:
            remove_channel(channel, tx)

    web = receivers.web()
    channel, web.on_request = give_channel(family, "Ines", web), remove_it
    tell(family, "Ines", "Hello.")
    tell(family, "Ines", "Hello.")
    deliver(family)

    assert web.messages == ["Hello."]
    assert rows(family, "jobs", "deliveries", "channels") == []


def test_a_removed_member_is_told_and_their_channels_go_when_they_do(family, receivers, clock):
    web, ines = receivers.web(), family.ines.caller
    give_channel(family, "Raj", web)
    with family.home.database.write(family.household.id) as tx:
        remove(ines, family.household.member("Raj"), tx)
    deliver(family)
    assert web.messages[0].startswith("Ines removed you from Silva.")

    clock.now += GRACE
    family.home.run_due_jobs(FAREWELL_JOB)
    assert rows(family, "channels", "deliveries") == []


@sqlite_only
def test_old_deliveries_are_cleared_away(family, receivers, clock, monkeypatch):
    monkeypatch.setattr(jobs, "send", lambda *_: Outcome.SENT)
    give_channel(family, "Ines", receivers.web())
    tell(family, "Ines", "Old.")
    deliver(family)
    clock.advance(days=31)
    tell(family, "Ines", "New.")
    assert [each.queued_at for each in deliveries(family, "Ines")] == [clock.now]


@sqlite_only
def test_a_message_that_waits_for_another_try_is_sent_once_though_the_clock_goes_back(family, receivers, clock):
    web = receivers.web()
    web.answer = 401
    give_channel(family, "Ines", web)
    tell(family, "Ines", "Hello.")
    family.home.run_due_jobs()
    web.answer = 200
    for by in (-YEARS, YEARS):
        jump(family, clock, by)
        assert [each.state for each in deliveries(family, "Ines")] == [State.SENT]

    assert len(web.requests) == 2
