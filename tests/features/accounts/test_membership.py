import shutil

import pytest

from hearthkeep.core.household.connections import live_connections
from hearthkeep.features.accounts.membership import GRACE
from tests.console import PASSWORD, Visitor, give_passwords, signed_in
from tests.family import PIN, Family, bytes_in, sqlite_only

NEW = "walnut harbour sky"


@pytest.fixture
def ines(family):
    return signed_in(family, "Ines")


def page_of(family, name):
    return f"/household/{family.household.member(name).id}"


def labels(family):
    with family.home.database.read() as tx:
        return {connection.label for connection in live_connections(family.household.id, tx)}


def test_a_new_member_joins_by_a_link_that_works_once_and_chooses_their_own_password(family, ines):
    invited = ines.post("/household/new", name="Lee", role="adult")
    assert 'src="data:image/svg+xml' in invited.html
    lee = Visitor(family.home)
    assert "Welcome, Lee" in lee.get(invited.copyable())
    lee.post(invited.copyable(), password=NEW)

    assert "You are Lee" in lee.get("/account")
    assert "has been used" in ines.post(invited.copyable(), password=PASSWORD)


def test_a_link_runs_out_after_a_week_or_when_a_newer_one_is_made(family, ines, clock):
    first, second = (ines.post(page_of(family, "Gran"), do="link").copyable() for _ in range(2))
    assert (ines.get(first).status, ines.get(second).status) == (403, 200)
    clock.advance(days=7)
    assert ines.get(second).status == 403


def test_an_administrator_cannot_take_over_an_account_unnoticed(family, ines, clock):
    family.raj.remember("Gift idea: a pottery class")
    link = ines.post(page_of(family, "Raj"), do="link").copyable()
    assert Visitor(family.home).post(link, password=NEW).status == 403
    assert "Ines made a link that sets your Hearthkeep password" in family.raj.call("session_brief").speech
    assert "link" not in family.kitchen.saying("Raj").call("session_brief").speech

    clock.advance(days=1)
    raj = Visitor(family.home)
    raj.post(link, password=NEW)
    assert "it was used to set your Hearthkeep password" in raj.get("/account")


@pytest.mark.parametrize("how", ["by the button", "by signing in"])
def test_a_member_cancels_a_link_that_they_did_not_ask_for(family, ines, clock, how):
    give_passwords(family, "Raj")
    link = ines.post(page_of(family, "Raj"), do="link").copyable()
    if how == "by signing in":
        Visitor(family.home).sign_in("Raj")
    else:
        signed_in(family, "Raj").post("/account", do="cancel_link")
    clock.advance(days=1)
    assert ines.get(link).status == 403


def test_a_guardians_link_for_their_child_works_at_once(family, ines):
    give_passwords(family, "Milo")
    link = ines.post(page_of(family, "Milo"), do="link").copyable()
    assert "recovery code" in Visitor(family.home).post(link, password=NEW)


def test_a_notice_stays_on_top_until_it_is_dismissed(family, ines):
    ines.post(page_of(family, "Raj"), do="administrator", is_admin="yes")
    raj = signed_in(family, "Raj")
    notice = raj.get("/household").field("notice")
    ines.post("/account", do="dismiss", notice=notice)
    assert "Ines made you an administrator" in raj.get("/assistants")
    assert "made you" not in raj.post("/account", do="dismiss", notice=notice, next="/household")


def test_a_child_is_added_only_with_a_guardians_consent(family, ines):
    assert "guardian's consent" in ines.post("/household/new", name="Isla", role="child")
    raj = family.household.member("Raj").id
    assert "Raj can see all of Isla's" in ines.post("/household/new", name="Isla", role="child", guardians=raj)
    assert "with you as a guardian" in signed_in(family, "Raj").get("/account")


def test_being_an_administrator_opens_no_way_to_anothers_memories(family, ines):
    ines.post(page_of(family, "Raj"), do="administrator", is_admin="yes")
    raj, household = signed_in(family, "Raj"), family.household
    attempts = [
        raj.post(page_of(family, "Gran"), do="pin", pin="1234"),
        raj.post(page_of(family, "Milo"), do="pin", pin="1234"),
        raj.post(page_of(family, "Milo"), do="guardian", guardian=household.member("Raj").id),
        raj.post(page_of(family, "Milo") + "/come-of-age"),
        raj.post("/assistants/new", label="Spy", whose=household.member("Gran").id, toolsets="memory"),
    ]
    assert [each.status for each in attempts] == [403, 403, 403, 403, 422]


@pytest.mark.parametrize("name", ["Raj", "Milo", "Dana"])
def test_only_an_administrator_manages_members(family, name):
    other, gran = signed_in(family, name), page_of(family, "Gran")
    attempts = [
        other.post("/household/new", name="Lee", role="adult"),
        other.post(gran, do="link"),
        other.post(gran, do="nickname", nickname="Nan"),
        other.post(page_of(family, name), do="administrator", is_admin="yes"),
        other.post(f"{gran}/remove"),
    ]
    assert {each.status for each in attempts} == {403}


def test_a_pin_and_a_nickname_set_in_the_console_work_on_the_speaker(family):
    gran, page = signed_in(family, "Gran"), page_of(family, "Gran")
    gran.post(page, do="pin", pin="9911")
    gran.post(page, do="nickname", nickname="Nan")
    assert family.kitchen.call("identify_speaker", name="Nan", pin="9911").status == "identified"
    gran.post(page, do="remove_nickname", old_nickname="Nan")
    assert family.kitchen.call("identify_speaker", name="Nan").status == "no_record"


def test_a_removed_member_is_shut_out_at_once_and_can_be_brought_back_whole(family, ines, clock):
    give_passwords(family, "Raj")
    family.raj.remember("My locker code is 9052")
    family.raj.share("The bins go out on Monday")
    raj, by_pin = signed_in(family, "Raj"), family.kitchen.saying("Raj", PIN)

    ines.post(page_of(family, "Raj") + "/remove")

    assert (raj.get("/account").path, raj.sign_in("Raj").status) == ("/sign-in", 403)
    assert "Raj" not in labels(family)
    assert family.raj.recall("locker code").status == by_pin.recall("locker code").status == "not_allowed"
    assert family.hall.on(voice="Raj").recall("locker code").status == "no_record"
    assert family.ines.recall("bins").memories[0]["said_by"] == "Raj"
    assert "can be brought back" in ines.post("/household/new", name="raj", role="adult")

    clock.advance(days=29)
    ines.post("/household", member=family.household.member("Raj").id)
    clock.advance(days=2)
    family.home.run_due_jobs()
    assert family.kitchen.saying("Raj", PIN).recall("What's my locker code?").status == "found"
    assert raj.sign_in("Raj").status == 200


def test_after_the_grace_what_only_they_could_see_is_erased_and_the_rest_is_the_familys(family, ines, clock):
    family.raj.remember("My locker code is zyxquorl")
    shared = family.raj.remember("The bins go out on Monday", audience="Ines")
    ines.post(page_of(family, "Raj") + "/remove")
    assert family.ines.forget(memory_id=shared.id).status == "not_allowed"

    clock.now += GRACE
    family.home.run_due_jobs()

    assert b"zyxquorl" not in bytes_in(family.home.settings.home)
    assert family.ines.forget(memory_id=shared.id).status == "forgotten"
    again = signed_in(family, "Ines")
    assert again.post("/household", member=family.household.member("Raj").id).status == 403
    assert "A link for Raj" in again.post("/household/new", name="Raj", role="adult")


def test_a_second_removal_has_a_full_grace_of_its_own(family, ines, clock):
    family.raj.remember("My locker code is 9052")
    raj = family.household.member("Raj").id
    ines.post(f"/household/{raj}/remove")
    clock.advance(days=20)
    ines.post("/household", member=raj)
    ines.post(f"/household/{raj}/remove")
    for days, can_return in ((11, True), (19, False)):
        clock.advance(days=days)
        family.home.run_due_jobs()
        assert ("Bring Raj back" in signed_in(family, "Ines").get("/household")) is can_return


@pytest.mark.parametrize(("shared", "left"), [("keep", ["The bins go out on Monday"]), ("erase", [])])
def test_a_member_leaves_and_chooses_what_becomes_of_what_they_shared(family, shared, left):
    give_passwords(family, "Raj")
    family.raj.remember("My locker code is zyxquorl")
    family.raj.share("The bins go out on Monday")
    raj = signed_in(family, "Raj")
    assert raj.post("/account/leave", shared=shared, current="wrong").status == 403

    assert "You have left" in raj.post("/account/leave", shared=shared, current=PASSWORD)

    assert b"zyxquorl" not in bytes_in(family.home.settings.home)
    assert family.ines.recall("bins").texts == left
    assert raj.sign_in("Raj").status == 403


@sqlite_only
def test_an_older_copy_of_the_database_does_not_bring_back_a_member_who_left(open_home, tmp_path):
    family = Family.move_in(open_home())
    give_passwords(family, "Raj")
    family.home.database.scrub()
    shutil.copy(family.home.database.file, tmp_path / "old.db")
    signed_in(family, "Raj").post("/account/leave", current=PASSWORD)
    family.home.close()
    shutil.copy(tmp_path / "old.db", family.home.database.file)
    assert Visitor(open_home()).sign_in("Raj").status == 403


def test_a_household_is_never_left_without_an_administrator_nor_a_child_without_a_guardian(family, ines):
    assert "only administrator" in ines.post("/account/leave")
    assert "only administrator" in ines.post(page_of(family, "Ines"), do="administrator")
    ines.post(page_of(family, "Raj"), do="administrator", is_admin="yes")
    assert "Milo's only guardian" in ines.post("/account/leave")
    assert "Milo's only guardian" in signed_in(family, "Raj").post(page_of(family, "Ines") + "/remove")
    assert signed_in(family, "Milo").post("/account/leave").status == 403
    ines.post(page_of(family, "Milo"), do="guardian", guardian=family.household.member("Raj").id)
    assert "You have left" in ines.post("/account/leave")


def test_coming_of_age_ends_the_guardians_sight_and_the_ways_in_that_they_set_up(family, ines):
    family.milo.remember("My diary is under the bed")
    milo = signed_in(family, "Milo")
    milo.post("/assistants/new", label="Own phone", whose=family.household.member("Milo").id, toolsets="memory")
    ines.post(page_of(family, "Milo"), do="pin", pin="1234")
    assert family.ines.recall("diary").texts
    assert milo.post(page_of(family, "Milo") + "/come-of-age").status == 403

    ines.post(page_of(family, "Milo") + "/come-of-age")

    assert family.ines.recall("diary").status == "no_record"
    assert labels(family) & {"Milo", "Own phone"} == {"Own phone"}
    assert family.kitchen.call("identify_speaker", name="Milo", pin="1234").status == "not_allowed"
    assert "You are now an adult here" in milo.get("/account")


def test_at_eighteen_a_child_comes_of_age_by_themselves(family, ines, clock):
    me = family.household.member("Ines").id
    page = ines.post("/household/new", name="Isla", role="child", guardians=me, born="2008-03-11").path
    isla = signed_in(family, "Isla")
    assert isla.post(f"{page}/come-of-age").status == 403
    clock.advance(days=1)
    assert "Isla is now an adult" in isla.post(f"{page}/come-of-age")
