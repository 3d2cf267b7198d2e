import pytest
from playwright.async_api import expect

from hearthkeep.features.messages.channels import MOST_CHANNELS
from hearthkeep.features.messages.deliveries import TEST_WORDS
from hearthkeep.features.messages.pages import TRIES
from tests.chromium import accessibility_faults
from tests.console import serving, session_for, signed_in
from tests.family import Family, sqlite_only
from tests.features.messages.steps import deliveries, give_channel, tell


def test_nobody_else_sees_or_touches_a_members_channels(family, receivers):
    channel = give_channel(family, "Milo", receivers.web(), "Zyxquorl")
    tell(family, "Milo", "Hello.")
    [delivery] = deliveries(family, "Milo")
    neighbours = Family.move_in(family.home, "Okafor")

    # The first is an administrator, and his guardian.
    for other in (signed_in(family, "Ines"), signed_in(neighbours, "Milo")):
        assert "Nothing is sent to you yet" in other.get("/messages")
        attempts = [
            other.get(f"/messages/{channel.id}/remove"),
            other.post(f"/messages/{channel.id}/remove"),
            other.post("/messages", do="test", channel=channel.id),
            other.post("/messages", do="again", delivery=delivery.id),
        ]
        assert [each.status for each in attempts] == [404] * 4

    assert deliveries(family, "Milo") == [delivery]
    assert "Zyxquorl" in signed_in(family, "Milo").get("/messages")


@sqlite_only
def test_an_address_on_the_servers_network_is_not_saved_unless_the_operator_allows_it(open_home, receivers):
    web, ines = receivers.web(), signed_in(Family.move_in(open_home()), "Ines")
    refused = ines.post("/messages/new/ntfy", topic="otter", server=f"http://{web.address}", token="tk_heron")

    assert (refused.status, web.connections) == (422, 0)
    assert "leads into the server's own network" in refused
    assert (refused.field("topic"), refused.field("server")) == ("otter", f"http://{web.address}")
    assert "heron" not in refused.html
    assert "Nothing is sent to you yet" in ines.get("/messages")


@sqlite_only
@pytest.mark.parametrize(
    ("url", "sentence"),
    [("heron://heron", "do not say where to send"), ("json://heron.example.org", "No server of that name")],
)
def test_a_url_that_leads_nowhere_is_refused_without_being_repeated(family, url, sentence):
    refused = signed_in(family, "Ines").post("/messages/new/other", name="Mine", url=url)
    assert sentence in refused
    assert "heron" not in refused.html


@sqlite_only
def test_a_form_sent_twice_adds_one_channel(family, receivers):
    web = receivers.web()
    give_channel(family, "Ines", web)
    again = signed_in(family, "Ines").post("/messages/new/other", name="Phone", url=f"json://{web.address}/hook")
    assert "You already have that channel" in again


@sqlite_only
def test_channels_and_tests_are_limited(family, receivers, clock):
    web, ines = receivers.web(), signed_in(family, "Ines")
    first, *_ = [give_channel(family, "Ines", web, path=number) for number in range(MOST_CHANNELS)]
    assert "Remove one to make room" in ines.post("/messages/new/other", name="More", url=f"json://{web.address}")

    statuses = [ines.post("/messages", do="test", channel=first.id).status for _ in range(TRIES.times + 1)]
    assert statuses == [200] * TRIES.times + [429]
    clock.now += TRIES.within
    assert ines.post("/messages", do="test", channel=first.id).status == 200


@sqlite_only
@pytest.mark.anyio
async def test_a_parent_adds_a_channel_watches_it_fail_tries_again_and_removes_it(family, receivers, chromium):
    ntfy, page, faults = receivers.web("ntfy.sh"), await chromium.new_page(), []
    ntfy.answer = 503
    with serving(family.home) as site:
        await page.context.add_cookies([{"name": "hearthkeep", "value": session_for(family, "Ines"), "url": site}])
        await page.goto(f"{site}/messages")
        faults += await accessibility_faults(page)

        await page.get_by_role("link", name="Add a channel").click()
        await page.get_by_role("link", name="ntfy").click()
        topic = await page.get_by_label("Topic").input_value()
        await page.get_by_role("button", name="Add, and send a test").click()
        await expect(page.get_by_text("The service is busy")).to_be_visible(timeout=60_000)
        faults += await accessibility_faults(page)

        ntfy.answer = 200
        await page.get_by_role("button", name="Try again").click()
        await expect(page.get_by_text("Working")).to_be_visible(timeout=60_000)
        assert ntfy.requests[-1].json == {"topic": topic, "title": "Hearthkeep", "message": TEST_WORDS}

        await page.get_by_role("link", name="Remove").click()
        await page.get_by_role("button", name="Remove it").click()
        await expect(page.get_by_text("Nothing is sent to you yet")).to_be_visible()
    assert faults == []
