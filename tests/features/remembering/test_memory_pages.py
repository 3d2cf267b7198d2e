import re

import pytest

from hearthkeep.core.records.record import Origin
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.reply import Reply
from tests.console import signed_in
from tests.family import PIN, Family, bytes_in


@pytest.fixture
def ines(family):
    return signed_in(family, "Ines")


def listed(page):
    return re.findall(r'class="whole words"[^>]*>(.*?)</a>', page.html)


def say_yes(visitor, path):
    return visitor.post(path, previewed=visitor.get(path).field("previewed"))


def test_the_timeline_goes_by_the_households_days_and_says_who_when_and_through_what(family, ines):
    assert "Nothing is remembered yet" in ines.get("/")
    family.raj.remember("Saw the vet", audience="Ines", said_at="2026-03-03T21:30")
    family.kitchen.remember("Bins go out Tuesday")
    assert ines.get("/").text.endswith(
        "Today Bins go out Tuesday Someone, 10:00 am, through Kitchen Everyone at home Unidentified voice "
        "3 March Saw the vet Raj, 9:30 pm, through Raj Only you and Raj"
    )


def test_the_pages_of_the_timeline_reach_every_memory_and_so_does_forgetting_everything(family, ines):
    family.ines.import_talk(*(f"Ines: Crate {n} is in the barn" for n in range(250)))
    page, seen = ines.get("/memories"), []
    while seen.extend(listed(page)) or "Older" in page:
        page = ines.get(page.link("Older"))
    assert len(set(seen)) == len(seen) == 250
    assert "And 200 more" in ines.get("/forget/everything")
    assert "250 memories were erased" in say_yes(ines, "/forget/everything")


def test_search_and_filters_narrow_the_timeline_together(family, ines):
    family.ines.remember("My bike is blue", said_at="2026-03-01T23:30")
    family.raj.remember("The bike pump is in the shed", audience="Ines")
    family.kitchen.remember("The shed is locked")
    old = family.ines.remember("A bike is half price", source="Shop", audience="household")
    family.ines.call("correct", memory_id=old.id, text="A bike is full price")

    def found(words="", **filters):
        return set(listed(ines.post("/memories", words=words, **filters)))

    raj = family.household.member("Raj").id
    assert found("shed") == {"The bike pump is in the shed", "The shed is locked"}
    assert found("shed", said_by=raj) == found(seen_by="some") == {"The bike pump is in the shed"}
    assert found(said_by="unidentified") == {"The shed is locked"}
    assert found(seen_by="me") == found(since="2026-03-01", until="2026-03-01") == {"My bike is blue"}
    assert found(said_by="outside", history="yes") - found(said_by="outside") == {"A bike is half price"}
    assert "No record of that" in ines.post("/memories", words="giraffe")
    assert len(found(since="0001-01-01", until="9999-12-31")) == 4
    assert ines.get("/memories?since=soon").status == 422


def test_a_memory_is_added_for_the_chosen_people_and_a_refusal_loses_nothing(family, ines):
    dana, raj = (family.household.member(name).id for name in ("Dana", "Raj"))
    refused = ines.post("/memories/new", text="Gran naps at two", who="some", tags="naps")
    assert (refused.status, "Gran naps at two</textarea>" in refused.html, refused.field("tags")) == (422, True, "naps")
    assert "through the console Only you and Raj" in ines.post(
        "/memories/new", text="Tea at four", who="some", also=raj
    )
    assert "through the console Only you Tea at four" in ines.post(
        "/memories/new", text="The loft is dusty", who="me", also=raj
    )
    ines.post("/memories/new", text="Gran naps at two", who="household", also=[dana, raj])
    assert family.dana.recall("naps").memories[0]["via"] == "the console"


def test_words_typed_in_the_console_meet_the_same_hooks_as_spoken_ones(open_home):
    comfort = Feature("extra", intercept=lambda *_: Reply("comforted", "Thank you for telling me."))
    milo = signed_in(Family.move_in(open_home(extra=[comfort])), "Milo")
    assert "Thank you for telling me." in milo.post("/memories/new", text="I am scared", who="household")
    assert listed(milo.get("/memories")) == []


def test_a_memorys_page_says_who_can_see_it_and_why(family, ines):
    note = family.hall.on(voice="Milo", device="landing").remember("I lost a tooth", audience="Gran")
    page = ines.get(f"/memories/{note.id}")
    assert "The speaker recognised the voice. Through Hall, landing About Milo" in page
    assert all(why in page for why in ("You (as guardian of Milo)", "Milo (said it)", "Gran (it was shared by name)"))
    assert "Raj (" not in page
    assert signed_in(family, "Raj").get(f"/memories/{note.id}").status == 404


def test_a_correction_shows_what_it_replaced_and_forgetting_shows_what_else_goes(family, ines):
    first = family.ines.add("I work at Zyxquorl Dental")
    family.ines.add("Ines is a dentist", derived_from=[first], origin=Origin.ASSISTANT)
    assert "Made from it Ines is a dentist" in ines.get(f"/memories/{first.id}")
    assert "same words" in ines.post(f"/memories/{first.id}", do="correct", text=first.text)
    corrected = ines.post(f"/memories/{first.id}", do="correct", text="I work at Pike Vets")
    assert "It replaced I work at Zyxquorl Dental" in corrected

    preview = ines.get(corrected.link("Forget it"))
    assert listed(preview) == ["I work at Pike Vets", "Ines is a dentist", "I work at Zyxquorl Dental"]
    receipt = say_yes(ines, preview.path)

    assert "3 memories were erased" in receipt
    assert ("Nobody can get the words" if family.home.database.file else "traces are still on") in receipt
    assert "Exports and backups made before now" in receipt
    assert b"zyxquorl" not in bytes_in(family.home.settings.home)


def test_a_yes_covers_only_what_was_previewed(family, ines):
    family.ines.remember("Tea at four")
    previewed = ines.get("/forget/everything").field("previewed")
    family.ines.remember("The will is in the safe")
    assert "nothing was erased" in ines.post("/forget/everything", previewed=previewed)
    assert len(listed(ines.get("/memories"))) == 2


def test_anothers_memory_can_be_read_and_not_changed(family, ines):
    page = f"/memories/{family.raj.share('The bins go out on Monday').id}"
    assert "someone else's to change" in ines.get(page)
    tries = [
        ines.post(page, do="correct", text="On Friday"),
        ines.post(page, do="share", who="me"),
        ines.post(page, do="about", about="Milo"),
        say_yes(ines, f"{page}/forget"),
    ]
    assert {each.status for each in tries} == {403}


def test_changing_whom_a_memory_is_about_changes_the_answers_and_nothing_else(family, ines):
    before = family.kitchen.remember("Allergic to wasps", about="Zyxquorl").memory
    assert family.raj.recall("What is Zyxquorl allergic to?").status == "found"

    ines.post(f"/memories/{before['id']}", do="about", about="milo")

    assert family.raj.recall("What is Milo allergic to?").memories == [before | {"about": ["Milo"]}]
    assert family.raj.call("know_about", person="Zyxquorl").status == "no_record"
    family.ines.forget(memory_id=before["id"])
    assert b"zyxquorl" not in bytes_in(family.home.settings.home)


@pytest.mark.parametrize(("erase", "left"), [(True, []), (False, ["My locker code is 4417"])])
def test_a_wide_forget_asked_of_a_speaker_is_finished_or_turned_down_on_the_members_page(family, ines, erase, left):
    family.ines.remember("My locker code is 4417")
    assert family.kitchen.saying("Ines", PIN).call("forget", everything=True).status == "awaiting_approval"
    page = ines.get("/memories").link("Look and decide")
    say_yes(ines, page) if erase else ines.post(page, do="keep")
    assert "Look and decide" not in ines.get("/memories")
    assert listed(ines.get("/memories")) == left


def test_the_grid_has_my_own_memories_and_who_sees_each(family, ines):
    family.raj.share("Raj's own")
    family.ines.remember("For Dana", audience="Dana")
    family.ines.share("For all")
    grid = re.sub("[✓·] ", "", ines.get("/sharing").text)
    assert "Memory Dana Gran Milo Raj A guest For all No Yes Yes Yes Yes For Dana Yes No No No No Forget" in grid


def test_the_guests_answer_is_the_very_one_that_a_speaker_gives_and_is_not_for_carers(family, ines):
    family.ines.remember("The safe's key is in my boot")
    family.raj.share("The spare key is under the heron")
    for question in ("Where is the spare key?", "Where is the safe's key?"):
        assert family.kitchen.recall(question).speech in ines.post("/sharing/guest", question=question)
    assert "boot" not in ines.post("/sharing/guest", question="key boot").text.replace("key boot", "")
    assert "heron" not in signed_in(family, "Dana").post("/sharing/guest", question="Where is the spare key?")


def test_activity_says_who_read_and_changed_my_memories_and_what_was_done_in_my_name(family, ines, clock):
    key, other = family.ines.share("The key is under the heron"), family.raj.share("The bins go out on Monday")
    for act in (
        lambda: family.kitchen.recall("key"),
        lambda: family.kitchen.saying("Ines", PIN).recall("bins"),
        lambda: family.gran.recall("bins"),
        lambda: signed_in(family, "Raj").get(f"/memories/{key.id}"),
        lambda: ines.get(f"/memories/{other.id}"),
        lambda: family.ines.forget(memory_id=key.id),
    ):
        clock.advance(minutes=1)
        act()
    family.home.database.flush()

    assert ines.get("/activity").text.endswith(
        "Today You erased 1 memory 10:06 am, through Ines "
        "Raj read 1 memory 10:04 am, through the console No longer here "
        "You read 1 memory The bins go out on Monday 10:02 am, through Kitchen, with a PIN "
        "An unidentified voice read 1 memory 10:01 am, through Kitchen No longer here "
        "You saved 1 memory 10:00 am, through Ines No longer here"
    )
    assert "You " not in ines.get("/activity?show=others")
    assert "read 1" not in ines.get("/activity?show=changes")


def test_activity_does_not_count_hidden_memories_that_went_with_mine(family, ines):
    shared = family.ines.add("The key is under the heron", "household")
    family.raj.add("Note to self: heron", derived_from=[shared])
    family.ines.forget(memory_id=shared.id)
    assert re.findall(r"(?:erased|with it) \d", ines.get("/activity").text) == ["erased 1"]
    assert "Ines forgot something that took with it 1 memory" in signed_in(family, "Raj").get("/activity")
