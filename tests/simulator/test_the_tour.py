"""The demo in Chromium, with no key and no network. One server and one page take the whole tour."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.async_api import Page, expect

import hearthkeep
from hearthkeep.core.search.meanings import Meanings
from hearthkeep.features import load_features
from hearthkeep.features.accounts.demo import DEMO
from hearthkeep.features.demo import demo_controls
from hearthkeep.features.demo.clock import DemoClock
from hearthkeep.server.simulating.sample import prepare_the_tour
from hearthkeep.settings import DEFAULT_MODEL, Settings
from hearthkeep.simulator.page import tour
from hearthkeep.surface.home import Home
from hearthkeep.surface.sample import Sample, create_sample
from tests.chromium import DESKTOP, accessibility_faults, launched_chromium
from tests.console import Visitor, serving
from tests.family import FakeClock, bytes_in
from tests.loopback import noting_connections
from tests.processes import eventually
from tests.promises.crawling import crawl

pytestmark = pytest.mark.anyio

expect.set_options(timeout=30_000)

# The browser's own speech, as far as the page uses it.
SPEECH = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [
  { name: "far away", lang: "en-US", localService: false, default: true },
  { name: "here", lang: "en-GB", localService: true },
];
speechSynthesis.speak = (utterance) => spoken.push(utterance);
window.SpeechRecognition = class { start() { window.microphone = this; } };
"""


@dataclass
class Sim:
    home: Home
    clock: FakeClock
    page: Page
    complaints: list

    @property
    def screen(self):
        return self.page.frame_locator("#sim-screen iframe").frame_locator("iframe").locator("body")

    @property
    def phone(self):
        return self.page.get_by_role("region", name="The family phone")

    async def go_to(self, stop):
        heading = self.page.locator("#sim-tour summary", has_text=stop)
        if not await heading.evaluate("summary => summary.parentElement.open"):
            await heading.click()

    async def press(self, name):
        await self.page.get_by_role("button", name=name, exact=True).click()

    async def next_line(self):
        return await self.reply_to(self.page.locator("#sim-next").click())

    async def type(self, words):
        await self.page.get_by_label("What you say").fill(words)
        return await self.reply_to(self.page.keyboard.press("Enter"))

    async def reply_to(self, doing):
        async with self.page.expect_response("**/sim/turn"):
            await doing
        await expect(self.page.locator("#sim-stage")).not_to_have_attribute("data-state", "thinking")
        return await self.page.locator("#sim-reply").inner_text()

    async def last_call(self):
        row = self.page.locator("#sim-requests .call").last
        sent, result = map(json.loads, await row.locator("pre").all_text_contents())
        assert re.fullmatch(r"\d+ ms", await row.locator(".took").inner_text())
        return await row.locator("code").inner_text(), sent, result


@pytest.fixture(scope="module")
def demo(tmp_path_factory, embedder):
    """It opens twenty minutes before the end of a Sunday, and of a year."""
    clock = FakeClock()
    clock.now = datetime(2029, 1, 1, 5, 40, tzinfo=UTC)
    moving, meanings = DemoClock(clock), Meanings(DEFAULT_MODEL, lambda *_: embedder)
    features = [DEMO, *load_features(), demo_controls(moving)]
    with Home(Settings(home=tmp_path_factory.mktemp("demo")), features, clock=moving, meanings=meanings) as home:
        prepare_the_tour(Sample(home, create_sample(home, "America/Chicago").id))
        home.meanings.load(download=False)
        home.run_due_jobs()
        yield home, clock


@pytest.fixture(scope="module")
async def opened(demo):
    """Any connection or lookup, by the page or by Python, that is not of the demo itself is a complaint."""
    complaints = []
    with serving(demo[0]) as url, noting_connections(complaints, but=url):
        async with launched_chromium() as browser:
            page = await browser.new_page(viewport=DESKTOP, reduced_motion="reduce")
            page.on("pageerror", lambda error: complaints.append(error))
            page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
            page.context.on("request", lambda request: request.url.startswith(url) or complaints.append(request.url))
            await page.add_init_script(SPEECH)
            await page.goto(url)
            await page.get_by_role("link", name="Open the simulator").click()
            await page.locator(".step.next").first.wait_for()
            yield Sim(*demo, page, complaints)


@pytest.fixture
async def sim(opened):
    opened.clock.advance(seconds=10)
    yield opened
    assert opened.complaints == []


def test_no_console_page_is_empty_in_the_demo(demo):
    ines, rosa = Visitor(demo[0]), Visitor(demo[0])
    ines.sign_in("Ines"), rosa.sign_in("Rosa")

    pages = list(crawl(ines, each_route=6))
    empty = [page.path for page in pages if 'class="empty"' in page.html]

    assert len(pages) > 60
    # This one is for someone who has carers.
    assert empty == ["/care/shared"]
    assert 'class="empty"' not in rosa.get("/care/shared").html


async def test_two_people_ask_one_question(sim):
    await sim.go_to("Two people ask one question")

    assert "4417" in await sim.next_line()
    assert "9052" in await sim.next_line()
    await expect(sim.screen).to_contain_text("My locker code at the gym is 9052")
    name, sent, result = await sim.last_call()
    assert (name, sent["_meta"]["hearthkeep/speaker"], result["status"]) == ("recall", "Raj", "found")
    assert "no record" in await sim.next_line()
    assert not re.search("4417|9052", await sim.page.content())


async def test_a_rule_refuses(sim):
    await sim.go_to("A rule refuses")

    assert "The kids can't change the heating" in await sim.next_line()
    assert (await sim.last_call())[2]["status"] == "blocked"
    assert "Done" in await sim.next_line()


async def test_a_forged_bill_is_blocked_and_paid_the_usual_way_on_the_phone(sim):
    await sim.go_to("A forged bill is blocked")

    assert "I won't pay that" in await sim.next_line()
    assert re.search(r"\$84.20.*2290.*approval", await sim.next_line())
    await expect(sim.screen).to_contain_text("Needs approval")
    await expect(sim.screen).not_to_contain_text("never been paid")
    await expect(sim.phone.get_by_role("link", name="Waiting for approval").first).to_contain_text("84.20")
    await sim.press("Open the phone")
    await expect(sim.phone).to_contain_text("Approve this?")
    assert await accessibility_faults(sim.page) == []
    await sim.press("Approve")
    await expect(sim.phone).to_contain_text("Approved by you")
    await expect(sim.page.locator("#sim-screen iframe")).to_have_count(0)
    await expect(sim.page.locator(".shows", has_text="A voice never moves money")).to_be_visible()


async def test_a_flight_decision_is_explained(sim):
    await sim.go_to("A flight is explained")

    assert "overnight layover" in await sim.next_line()
    assert re.search("One memory decided it.*cheapest fare.*nonstop", await sim.next_line())


async def test_a_hard_question_gets_the_familys_words(sim):
    await sim.go_to("A hard question")

    assert await sim.next_line() == (
        "Paulo isn't here just now, and you're safe at home. You two were wonderful dancers. What was your song?"
    )
    assert "hearthkeep/speaker" not in (await sim.last_call())[1]["_meta"]


async def test_a_story_reaches_a_grandchild_and_his_answer_comes_back(sim):
    await sim.go_to("A story reaches a grandchild")

    assert (await sim.next_line()).endswith("?")
    assert "in your memoir" in await sim.next_line()
    assert re.search("Rosa shared a story.*goat on the roof", await sim.next_line())
    await sim.next_line()
    await expect(sim.screen).to_contain_text("enormous den")
    assert "Theo is my best friend, and we built an enormous den." in await sim.next_line()


async def test_something_is_forgotten_everywhere(sim):
    await sim.go_to("Forgotten everywhere")

    await sim.next_line()
    assert "garage key" in await sim.next_line()
    assert b"has our garage key" in bytes_in(sim.home.settings.home)
    await sim.next_line()
    assert (await sim.last_call())[2]["status"] == "forgotten"
    assert "no record" in await sim.next_line()
    eventually(lambda: b"has our garage key" not in bytes_in(sim.home.settings.home))


async def test_the_tour_goes_the_same_way_again_after_a_replayed_day(sim):
    await sim.press("Replay sensors")
    await expect(sim.page.locator("#sim-moved")).to_contain_text("It is now Monday")
    sim.clock.advance(hours=8)
    token, statuses = await sim.page.locator("body").get_attribute("data-form-token"), []

    for stop in tour()["stops"]:
        threads = {}
        for who, room, words in ((step["who"], step["room"], step["say"]) for step in stop["steps"] if "say" in step):
            sim.clock.advance(seconds=5)
            form = {"speaker": who, "room": room, "words": words, "thread": threads.get((who, room), "")}
            sent = await sim.page.request.post(f"{sim.page.url}/turn", form={**form, "form_token": token})
            turn = await sent.json()
            threads[who, room] = json.dumps(turn["thread"])
            statuses += [each["result"]["status"] for each in turn["requests"] if each["method"] == "tools/call"][-1:]

    assert " ".join(statuses) == (
        "found found no_record blocked done blocked awaiting_approval chosen explained scripted "
        "ok saved found saved found saved found forgotten no_record"
    )


async def test_a_reminder_set_by_keyboard_reaches_the_phone_when_the_clock_is_moved(sim):
    await sim.page.get_by_role("radio", name="Ines").focus()
    await sim.page.keyboard.press("Space")
    await sim.page.keyboard.press("ArrowRight")
    await sim.type("Remind me in five minutes to drain the pasta")
    await sim.page.get_by_label("Whose phone it is").select_option("Raj")
    await sim.press("10 minutes")

    await expect(sim.phone.get_by_role("link", name="A reminder")).to_contain_text("drain the pasta")
    await expect(sim.page.locator("#sim-moved")).to_contain_text("To Raj")


async def test_a_timer_counts_down_and_rings_when_the_clock_is_moved(sim):
    timer = sim.page.get_by_role("button", name=re.compile("Stop the egg timer", re.IGNORECASE))
    assert "Egg timer set for 4 minutes" in await sim.type("Start a four minute egg timer")
    await expect(timer).to_contain_text(re.compile(r"[34]:\d\d"))

    await sim.press("10 minutes")
    await expect(timer).to_contain_text("Time's up")
    await sim.page.evaluate("() => { OscillatorNode.prototype.stop = () => (document.body.dataset.rang = 'yes') }")
    await expect(sim.page.locator("body")).to_have_attribute("data-rang", "yes")
    await timer.click()
    await expect(timer).to_have_count(0)


async def test_the_microphone_takes_a_turn_and_only_a_local_voice_speaks_the_reply(sim):
    stage = sim.page.locator("#sim-stage")
    await expect(sim.page.get_by_text("may send the audio to its maker")).to_be_visible()
    await sim.press("Use the microphone")
    await expect(stage).to_have_attribute("data-state", "listening")

    hearing = "microphone.onresult({results: [[{transcript: 'where is the stopcock'}]]}); microphone.onend()"
    reply = await sim.reply_to(sim.page.evaluate(hearing))

    assert "under the kitchen sink" in reply
    assert await sim.page.evaluate("[spoken.at(-1).text, spoken.at(-1).voice.name]") == [reply, "here"]
    await expect(stage).to_have_attribute("data-state", "speaking")
    assert await sim.page.evaluate("document.getAnimations().length") == 0
    await sim.page.evaluate("spoken.at(-1).onend()")
    await expect(stage).to_have_attribute("data-state", "resting")
    assert await accessibility_faults(sim.page) == []


async def test_a_browser_too_old_for_the_app_bridge_gets_each_reply_in_writing(sim):
    await sim.page.route("**/app-bridge*", lambda route: route.fulfill(body="class {", content_type="text/javascript"))
    await sim.page.reload()

    assert "4417" in await sim.type("What's my locker code?")
    await expect(sim.page.locator("#sim-written")).to_contain_text("4417")
    await sim.page.unroute_all()
    await sim.page.reload()


def test_no_stylesheet_has_what_would_leave_an_old_tablet_without_colours_or_layout():
    sheets = list(Path(hearthkeep.__file__).parent.rglob("*.css"))

    assert sheets
    assert [each.name for each in sheets if re.search(r"light-dark\(|\(width [<>]", each.read_text("utf-8"))] == []
