"""The page on which a member lets an assistant in."""

import pytest

from tests.console import SITE, signed_in
from tests.family import Family, sqlite_only
from tests.oauth import CALLBACK, CHALLENGE, Assistant, answer, linked, sent_back, use

pytestmark = sqlite_only


def test_just_me_sees_my_memories_and_a_shared_speaker_only_the_households(family, server, claude, ines):
    family.ines.remember("My locker code is 4417")
    family.raj.share("The bins go out on Monday")

    mine = claude.link(ines).access_token
    shared = claude.link(ines, whose="shared", label="Kitchen Echo").access_token

    assert "4417" in use(server, mine, "recall", query="locker code").speech
    assert use(server, shared, "recall", query="locker code").status == "no_record"
    assert "Monday" in use(server, shared, "recall", query="When do the bins go out?").speech
    assert {each.toolsets for each in linked(family).values()} == {frozenset({"memory"})}


def test_the_page_says_who_asks_whether_anyone_vouches_for_it_and_where_it_leads(server, claude, ines):
    stranger, ours = ines.get(claude.request()), ines.get(Assistant.set_up_by(ines, server).request())

    assert "nobody has checked it" in stranger
    assert "Your household set this app up" in ours
    assert "go back to assistant.example" in stranger


def test_either_answer_goes_back_with_the_state_and_the_issuer(family, server, ines):
    claude = Assistant.registered(server, redirect_uris=[f"{CALLBACK}?team=1"])
    page, always = ines.get(claude.request()), {"team": "1", "state": "a b&c", "iss": SITE}

    assert sent_back(answer(ines, page, do="decline")) == always | {"error": "access_denied"}
    assert linked(family) == {}
    allowed = sent_back(answer(ines, page))
    assert allowed == always | {"code": allowed.code}


def test_nothing_is_connected_unless_the_member_may_and_does_choose_it(family, claude, ines):
    raj = signed_in(family, "Raj")
    page = raj.get(claude.request(toolsets="all", whose="shared", do="allow"))

    assert "Choose whose assistant this is" in answer(raj, page, whose="shared")
    assert "Choose whose assistant this is" in answer(raj, page, whose=family.household.member("Ines").id)
    assert "Tick at least one thing" in answer(raj, page, toolsets=[])
    assert answer(raj, page, form_token="").status == 403
    assert linked(family) == {}


def test_a_faulty_request_cannot_be_allowed_and_offers_a_way_back_with_the_error(family, claude, ines):
    allow = {"do": "allow", "label": "Claude", "whose": "shared", "toolsets": "memory"}
    for fault, error in (
        ({"code_challenge": None}, "invalid_request"),
        ({"code_challenge": "short"}, "invalid_request"),
        ({"code_challenge": [CHALLENGE, CHALLENGE]}, "invalid_request"),
        ({"code_challenge_method": "plain"}, "invalid_request"),
        ({"code_challenge_method": None}, "invalid_request"),
        ({"state": "s" * 5000}, "invalid_request"),
        ({"response_type": "token"}, "unsupported_response_type"),
        ({"resource": "https://other.example/mcp"}, "invalid_target"),
        ({"resource": "http://["}, "invalid_target"),
    ):
        assert ines.get(claude.request(**fault)).link("Go back").startswith(f"{CALLBACK}?error={error}&"), fault
        assert ines.post(claude.request(**fault), None, False, **allow).status == 422, fault
    assert linked(family) == {}


@pytest.mark.parametrize(
    ("change", "sentence"),
    [
        ({"client_id": "unknown"}, "doesn't know the assistant"),
        ({"redirect_uri": f"{CALLBACK}/more"}, "an address that is not its own"),
    ],
)
def test_nobody_is_sent_to_an_address_that_was_not_registered(claude, ines, change, sentence):
    for page in (ines.get(claude.request(**change)), ines.post(claude.request(**change), None, False, do="decline")):
        assert (page.status, sentence in page, "assistant.example" in page.html) == (422, True, False)


def test_one_households_app_is_unknown_to_another(family, server, ines):
    app = Assistant.set_up_by(ines, server)
    neighbour = signed_in(Family.move_in(family.home, "Next door"), "Ines")

    assert neighbour.get(app.request()).text == neighbour.get(app.request(client_id="unknown")).text


def test_the_name_that_a_client_gives_itself_stays_plain_text(server, ines):
    page = ines.get(Assistant.registered(server, client_name='<img src=x>"\u202e\n' + "long" * 99).request())

    assert page.field("label") == ('<img src=x>" ' + "long" * 99)[:60]
    assert "<img src=x" not in page.html
    assert "frame-ancestors 'none'" in page.response.headers["content-security-policy"]
