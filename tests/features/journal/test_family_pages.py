from hearthkeep.surface.sample import create_sample
from tests.console import signed_in
from tests.family import Family, sqlite_only
from tests.features.journal.generations import ANSWER, STORY, allow, reply, tell, there_and_back
from tests.features.journal.steps import entries_seen_by
from tests.features.journal.test_memoir import read

PAGES = ("/family", "/family/threads", "/family/radio", "/family/memoirs")


def memoir_of(family, name):
    return f"/family/memoirs/{family.household.member(name).id}"


def test_an_answer_is_on_other_adults_pages_only_while_a_guardian_allows_it(family):
    tell(family.gran)
    gran, ines = signed_in(family, "Gran"), signed_in(family, "Ines")
    before = [gran.get(path).html for path in PAGES]
    reply(family.kitchen.saying("Milo"))
    assert [gran.get(path).html for path in PAGES] == before
    assert ines.get("/family").link("spoken at home").endswith("/settings")

    allow(family)

    assert [ANSWER in gran.get(path) for path in PAGES] == [True, True, True, False]
    assert not any(STORY in page or ANSWER in page for page in map(signed_in(family, "Dana").get, PAGES))


@sqlite_only
def test_a_story_can_be_written_passed_over_and_answered_on_the_pages(family):
    gran, address = signed_in(family, "Gran"), memoir_of(family, "Gran")
    first = gran.get(address).field("question")
    second = gran.post(address, do="another").field("question")
    stale = gran.post(address, do="tell", question=first, text=STORY)
    assert (second != first, stale.status, STORY in stale, entries_seen_by(family.gran)) == (True, 422, True, [])
    assert gran.post(address, do="tell", question=second, text=" ").status == 422

    assert "Around the Table" in gran.post(address, do="tell", question=second, text=STORY, share="yes")

    milo = signed_in(family, "Milo")
    assert "Gran has a story for you" in milo.get("/family")
    assert milo.post(address, do="tell", question=second, text="I was here").status == 422
    after = milo.post("/family/threads", story=milo.get("/family/threads").field("story"), text=ANSWER)
    assert "Waiting for you" not in after
    allow(family)
    assert "Milo answered" in family.gran.call("session_brief").speech


@sqlite_only
def test_the_book_holds_only_what_its_reader_may_see_and_private_stories_only_on_request(family, clock):
    there_and_back(family)
    clock.advance(days=1)
    tell(family.gran, "I never did like the trifle.", audience="me")
    gran, raj, address = signed_in(family, "Gran"), signed_in(family, "Raj"), memoir_of(family, "Gran")

    books = [
        visitor.post(address, do="book", everything=everything).response
        for visitor, everything in ((gran, "yes"), (gran, ""), (raj, "yes"))
    ]

    assert books[0].headers["content-disposition"].endswith("Gran%2C%20a%20life%20in%20stories.pdf")
    assert [("hopscotch" in text, "trifle" in text) for text in (read(book.content) for book in books)] == [
        (True, True),
        (True, False),
        (True, False),
    ]
    assert signed_in(family, "Dana").post(address, do="book").status == 404
    assert raj.post(memoir_of(family, "Raj"), do="book").status == 422


@sqlite_only
def test_the_demo_has_a_story_that_went_there_and_back_and_one_that_is_waiting(open_home):
    home = open_home()
    family = Family(home, create_sample(home, "America/Chicago").name)
    page = signed_in(family, "Rosa").get("/family/threads")
    assert "hopscotch" in page.text.partition("Answered")[2].partition("shark tag")[0]
    assert "Rosa has a story for you" in signed_in(family, "Milo").get("/family")
    assert "About 3 minutes" in signed_in(family, "Raj").get("/family/radio")
