"""What lasts only a while, or is erased for its age, when the clock jumps. The runs have timers and backups."""

from datetime import timedelta

import pytest
from sqlalchemy import select

from hearthkeep.core.events.tables import occurrences
from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.pins import TRIES
from hearthkeep.core.household.sessions import signed_in, start_session
from hearthkeep.core.household.tables import members
from hearthkeep.errors import TooOften
from hearthkeep.features.accounts.membership import remove
from hearthkeep.features.care.days.check_ins import check_ins_between
from hearthkeep.features.journal.tables import journal_entries
from hearthkeep.store.throttle import Limit
from hearthkeep.store.timekeeper import DOUBT
from hearthkeep.surface.recovery import keep_time
from tests.family import PIN, sqlite_only
from tests.faults.steps import YEARS, jump
from tests.features.care.days.steps import caring, deliver, settle_in, until, window
from tests.features.habits.steps import sense
from tests.features.journal.steps import log


@sqlite_only
def test_a_pin_a_yes_and_a_session_given_by_a_clock_that_ran_ahead_do_not_last_for_years(family, clock):
    family.ines.remember("My locker code is 4417")
    clock.now += YEARS
    ines, asked = family.kitchen.saying("Ines", PIN), family.ines.call("forget", everything=True)
    with family.home.database.write(family.household.id) as tx:
        session = start_session(family.household.id, family.household.member("Ines"), tx)
    clock.now -= YEARS

    assert ines.recall("locker code").status == "not_allowed"
    assert family.ines.call("forget", everything=True, confirmation=asked.confirmation).status == "confirm"
    with family.home.database.read() as tx:
        assert signed_in(session, tx) is None


@sqlite_only
def test_nobody_stays_locked_out_for_years(family, clock):
    limit = Limit("tries", 1, timedelta(minutes=1))
    clock.now += YEARS
    limit.spend("Ines", family.home.database)
    for _ in range(TRIES):
        family.kitchen.call("identify_speaker", name="Ines", pin="0000")
    clock.now -= YEARS

    assert family.kitchen.call("identify_speaker", name="Ines", pin=PIN).status == "identified"
    limit.spend("Ines", family.home.database)
    with pytest.raises(TooOften):
        limit.spend("Ines", family.home.database)


@sqlite_only
def test_forget_that_does_not_reach_what_was_said_before_the_clock_went_back(family, clock):
    family.ines.remember("The spare key is under the pot")
    clock.now -= timedelta(hours=5)

    assert family.ines.call("forget", last=True).status == "no_record"
    family.ines.remember("The rake is in the shed")
    assert family.ines.call("forget", last=True).status == "forgotten"
    assert family.ines.recall("spare key").status == "found"


@sqlite_only
def test_what_is_said_later_replaces_whatever_the_clock_says_and_expiry_destroys_nothing(family, clock):
    family.ines.remember("The gate code is 1234", expires="next Friday")
    clock.now += YEARS
    family.ines.remember("Milo is allowed in the pool")
    family.home.run_due_jobs()
    assert family.ines.recall("gate code").status != "found"
    clock.now -= YEARS

    assert family.ines.recall("gate code").status == "found"
    assert family.ines.remember("Milo is not allowed in the pool").status == "replaced"


@sqlite_only
def test_a_call_for_help_is_not_silenced_by_one_from_before_the_clock_went_back(open_home, clock, post):
    family = settle_in(open_home())
    for _ in range(2):
        family.gran.recall("I've fallen and I can't get up")
        deliver(family)
        clock.now -= timedelta(hours=5)

    assert len(post.to("Ines")) == 2


@sqlite_only
@pytest.mark.parametrize("holds", [False, True])
def test_an_old_backup_goes_only_once_a_leap_has_held_even_across_a_restart(family, open_home, clock, holds):
    home = family.home
    home.back_up(backup := home.shelf.place_for("scheduled", clock.now), None)
    keep_time(home)
    clock.now += YEARS
    open_home()
    assert backup.exists()

    clock.now += DOUBT if holds else -YEARS
    open_home()
    assert backup.exists() != holds


@sqlite_only
@pytest.mark.parametrize("behind", [timedelta(days=1, hours=2), timedelta(days=20_000, hours=2)])
def test_waking_in_the_past_neither_alarms_a_carer_nor_undoes_a_check_in(open_home, clock, post, behind):
    family = settle_in(open_home())
    window(family)
    for day in (0, 1):
        until(family, "10:40", days=day)
        family.gran.call("check_in")
    until(family, "12:00")
    keep_time(family.home)
    for by in (-behind, behind):
        clock.now += by
        keep_time(family.home)
        deliver(family)
    until(family, "18:00")

    assert post.arrived == []
    with caring(family) as care:
        days = check_ins_between(care, clock.now - timedelta(days=1, hours=12), clock.now)
    assert [each.state(clock.now) for each in days if each.window_id] == ["met", "met"]


@sqlite_only
def test_a_leap_that_is_doubted_still_ends_all_that_lasts_only_a_while(family, clock):
    family.ines.remember("The gate code is 1234", expires="next Friday")
    ines, asked = family.kitchen.saying("Ines", PIN), family.ines.call("forget", everything=True)
    with family.home.database.write(family.household.id) as tx:
        session = start_session(family.household.id, family.household.member("Ines"), tx)
    jump(family, clock, YEARS)

    assert family.home.timekeeper.settled(clock.now) < clock.now
    assert family.ines.recall("gate code").status != "found"
    assert ines.recall("gate code").status == "not_allowed"
    assert family.ines.call("forget", everything=True, confirmation=asked.confirmation).status == "confirm"
    with family.home.database.read() as tx:
        assert signed_in(session, tx) is None


@sqlite_only
@pytest.mark.parametrize("holds", [False, True])
def test_journals_sensors_and_a_removed_member_lose_nothing_until_a_leap_has_held(family, clock, holds):
    def what_is_kept():
        with family.home.database.read() as tx:
            return [bool(tx.execute(each).first()) for each in (select(journal_entries), select(occurrences), removed)]

    removed = select(members).filter_by(standing=Standing.REMOVED)
    log(family.milo, "I fed the quokka")
    clock.advance(days=340)
    family.home.run_due_jobs()
    sense(family.kitchen, [clock()], "Kettle", "on", "Kitchen")
    ines = family.ines.caller
    with family.home.database.write(family.household.id) as tx:
        remove(ines, family.household.member("Raj"), tx)
    jump(family, clock, YEARS)
    assert what_is_kept() == [True] * 3

    jump(family, clock, DOUBT if holds else -YEARS)
    assert what_is_kept() == [not holds] * 3
