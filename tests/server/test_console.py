"""What holds for every page: the checks on a form, the headers, the cookies, and keeping up to date."""

import pytest
from sqlalchemy import select

from hearthkeep.core.records.tables import audit
from hearthkeep.errors import Invalid
from hearthkeep.features.accounts.demo import DEMO
from hearthkeep.settings import Settings
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.pages.memories import PAGE_SIZE
from hearthkeep.surface.pages.page import MemberPage
from tests.console import SITE, Visitor, give_passwords, signed_in
from tests.family import Family

NOTE = {"text": "Tea at four", "who": "me"}


@pytest.fixture
def new_database(sqlite):
    """None of this depends on the database."""
    return sqlite


@pytest.mark.parametrize(
    "headers", [{"Origin": "https://evil.example"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}]
)
def test_a_form_from_another_site_does_nothing_even_with_the_right_token(family, headers):
    ines = signed_in(family, "Ines")
    refused = ines.post("/memories/new", headers, **NOTE)
    assert (refused.status, "Tea at four" in refused.html) == (403, False)
    assert "Saved" in ines.post("/memories/new", {"Origin": SITE, "Sec-Fetch-Site": "same-origin"}, **NOTE)


def test_a_forms_token_works_only_in_the_browser_that_it_was_given_to(family):
    rajs = signed_in(family, "Raj").get("/memories/new").field("form_token")
    assert signed_in(family, "Ines").post("/memories/new", **NOTE, form_token=rajs).status == 403


def test_only_known_hosts_are_served_except_for_the_health_checks(family):
    stranger = Visitor(family.home, "http://evil.example")
    statuses = [stranger.get(path).status for path in ("/sign-in", "/static/console.css", "/healthz")]
    assert statuses == [421, 421, 200]


def test_the_cookie_is_hidden_from_scripts_and_behind_a_public_address_is_kept_to_https(family):
    local = Visitor(family.home).get("/sign-in").response.headers["set-cookie"].lower()
    assert ("httponly" in local, "samesite=lax" in local, "secure" in local) == (True, True, False)

    home = family.home
    del home.app_under_test
    home.settings = Settings(home=home.settings.home, public_url="https://Memory.example/")
    # A proxy that has taken the TLS off, and does not say so.
    headers = Visitor(home, "http://memory.example").get("/sign-in").response.headers
    assert headers["set-cookie"].startswith("__Host-hearthkeep=")
    assert "Secure" in headers["set-cookie"]
    assert "max-age" in headers["strict-transport-security"]


@pytest.mark.parametrize("url", ["memory.example", "http://memory.example", "https://memory.example/home"])
def test_a_public_address_is_an_https_origin(url):
    with pytest.raises(Invalid, match="HEARTHKEEP_PUBLIC_URL"):
        Settings(public_url=url)


def test_signing_in_leads_back_to_the_page_that_was_asked_for(family):
    give_passwords(family, "Ines")
    visitor = Visitor(family.home)
    form = visitor.get("/activity?show=others")
    after = visitor.post(str(form.response.url), name="Ines", password="otter lantern plum")
    assert str(after.response.url) == f"{SITE}/activity?show=others"


def test_a_page_refreshes_only_when_something_visible_has_changed_and_a_refresh_is_no_read(family):
    family.raj.share("The bins go out on Monday")
    ines = signed_in(family, "Ines")
    seen = ines.get("/memories").field("seen")

    def refresh():
        return ines.post("/memories", {"HX-Request": "true"}, seen=seen)

    family.raj.remember("My locker code is 9052")
    assert refresh().status == refresh().status == 204
    family.home.database.flush()
    with family.home.database.read() as tx:
        assert len(tx.execute(select(audit).filter_by(action="read")).all()) == 1
    family.raj.share("The boiler is off")
    assert "The boiler is off" in refresh()


def test_a_message_for_the_next_page_is_shown_once_and_cannot_be_planted(family):
    ines = signed_in(family, "Ines")
    assert "Saved." in ines.post("/memories/new", **NOTE)
    assert "Saved." not in ines.get("/memories")
    ines.http.cookies.set("hearthkeep-done", "Q2FsbCB1cw.00", domain="127.0.0.1")
    assert "Call us" not in ines.get("/memories")


def test_an_oversized_form_an_unknown_button_and_an_unknown_address_are_refused(family):
    ines = signed_in(family, "Ines")
    assert "the limit is 20,000 characters" in ines.post("/memories/new", text="奶" * 20_001, who="me")
    assert ines.post("/memories/new", text="x" * 2**20, who="me").status == 413
    assert ines.post("/account", do="explode").status == 422
    assert "Nothing here" in ines.get("/no/such/page")


def test_a_page_that_fails_tells_neither_the_visitor_nor_the_log_what_was_said(open_home, caplog):
    def fail(visit):
        raise ValueError(visit.fields["words"])

    family = Family.move_in(open_home(extra=[Feature("extra", pages=[MemberPage("/broken", fail, fail)])]))
    page = signed_in(family, "Ines").post("/broken", words="the heron statue")
    assert (page.status, "ValueError" in caplog.text, "heron" in caplog.text + page.html) == (500, True, False)


def test_signing_in_with_one_click_exists_only_in_the_demo(family):
    assert DEMO not in family.home.features
    assert Visitor(family.home).post("/sign-in", name="Ines").status == 403


def test_older_and_newer_pages_keep_the_filters(family):
    family.raj.share("The boiler is off")
    family.ines.share(*(f"Parcel {number} has come" for number in range(PAGE_SIZE + 1)))
    ines = signed_in(family, "Ines")
    first = ines.get(f"/memories?said_by={family.household.member('Ines').id}")
    older = ines.get(first.link("Older"))
    assert (older.text.count("Parcel"), "boiler" in older, "Older" in older) == (1, False, False)
    assert ines.get(older.link("Newer")).text == first.text
