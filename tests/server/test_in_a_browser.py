"""The console in Chromium, on a phone's screen."""

import re

import pytest
from playwright.async_api import expect

from tests.chromium import PHONE, accessibility_faults, sign_in
from tests.console import PASSWORD, give_passwords, serving, session_for
from tests.family import bytes_in, sqlite_only
from tests.processes import call
from tests.promises.crawling import crawl
from tests.promises.lived_in import lived_in

pytestmark = [pytest.mark.anyio, sqlite_only]

expect.set_options(timeout=30_000)


class Phone:
    """Does what a person would: reads labels and presses what they see. It notes what the browser complains of."""

    def __init__(self, page):
        self.page, self.complaints = page, []
        page.on("pageerror", lambda error: self.complaints.append(error))
        page.on("dialog", lambda dialog: self.complaints.append(dialog.message))
        page.on("console", lambda message: "Content Security" in message.text and self.complaints.append(message.text))

    @classmethod
    async def at(cls, chromium, url, **options):
        phone = cls(await chromium.new_page(viewport=PHONE, **options))
        await phone.page.goto(url)
        return phone

    async def press(self, *names):
        for name in names:
            controls = self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name))
            await controls.or_(self.page.locator("summary", has_text=name)).first.click()
            await self.page.wait_for_load_state()

    async def fill(self, **boxes):
        for label, words in boxes.items():
            await self.page.get_by_label(label.replace("_", " ")).first.fill(words)

    async def sees(self, words):
        await expect(self.page.locator("main")).to_contain_text(words)

    async def does_not_see(self, words):
        await expect(self.page.locator("main")).not_to_contain_text(words)

    async def check(self):
        self.complaints += await accessibility_faults(self.page)
        await self.page.set_viewport_size(PHONE)


async def test_a_household_is_set_up_from_nothing_with_no_terminal_after_the_first_link(machine, chromium):
    with machine.serving() as server:
        link = re.search(r"http\S+/setup/\S+", server.log.read_text())[0]
        ines = await Phone.at(chromium, link, timezone_id="Europe/Lisbon")
        await ines.check()
        await expect(ines.page.get_by_label("Time zone")).to_have_value("Europe/Lisbon")
        await ines.fill(household_called="The Silvas", Your_name="Ines", Choose_a_password=PASSWORD)
        await ines.press("Create the household")
        await ines.check()
        await ines.press("I have kept it", "Add someone")
        await ines.fill(Their_name="Raj")
        await ines.press("Add them")
        await ines.check()

        raj = await Phone.at(chromium, await ines.page.locator("pre").inner_text())
        await raj.check()
        await raj.fill(Choose_a_password="walnut harbour sky")
        await raj.press("Join", "I have kept it")
        await raj.sees("Nothing is remembered yet")
        await raj.check()

        await ines.press("Done", "Connect an assistant")
        await ines.fill(call_it="Claude")
        await ines.page.get_by_label("Just me").check()
        await ines.page.get_by_role("button", name="Connect").click()
        await ines.sees("Claude is ready")
        await ines.check()
        await ines.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        await ines.press("Copy the settings for Claude Code")
        await ines.sees("Copied")
        token = re.search(r"hk_[\w-]+", await ines.page.evaluate("navigator.clipboard.readText()"))[0]
        await ines.press("Menu", "Memories")

        async with server.client(token) as claude:
            await call(claude, "remember", text="My locker code is 4417")
            await call(claude, "remember", text="The bins go out on Monday", audience="household")

        for phone in (ines, raj):
            await phone.sees("The bins go out on Monday")
        await ines.sees("4417")
        await raj.does_not_see("4417")
        assert ines.complaints + raj.complaints == []


@pytest.mark.parametrize("scripts", [True, False])
async def test_a_memory_is_added_found_corrected_shared_and_forgotten(family, chromium, scripts):
    give_passwords(family, "Ines")
    family.raj.share("The bins go out on Monday")
    with serving(family.home) as url:
        ines = await Phone.at(chromium, url, java_script_enabled=scripts)
        await sign_in(ines.page, "Ines", PASSWORD)
        await ines.press("Add one")
        await ines.fill(What_shall_I_remember="The key is under the <b>zyxquorl</b>")
        await ines.press("Remember")
        await ines.page.get_by_role("searchbox").fill("where is the key?")
        if not scripts:
            await ines.press("Search")
        await ines.sees("Best matches")
        await ines.does_not_see("The bins")
        assert "key" not in ines.page.url

        await ines.press("The key is under the <b>zyxquorl</b>", "Correct it")
        await ines.fill(What_should_it_say="The key is in the shed")
        await ines.press("Save the correction", "Change who can see it")
        await ines.page.get_by_label("Only the people I choose").check()
        await ines.page.get_by_label("Raj").check()
        await ines.press("Save who can see it")
        await ines.sees("Only you and Raj can see it")
        assert family.raj.recall("Where is the key?").texts == ["The key is in the shed"]

        await ines.press("Forget it")
        await ines.sees("What else goes")
        await ines.press("Erase 2 memories")
        await ines.sees("2 memories were erased")
        if scripts:
            await ines.check()
        assert b"zyxquorl" not in bytes_in(family.home.settings.home)
        assert ines.complaints == []


async def test_an_open_page_loses_what_is_erased_and_signs_out_when_its_member_is(family, chromium, clock):
    give_passwords(family, "Raj")
    shared = family.ines.share("The key is under the heron")
    with serving(family.home) as url:
        raj = await Phone.at(chromium, f"{url}/memories/{shared.id}")
        await sign_in(raj.page, "Raj", PASSWORD)
        await raj.sees("heron")
        family.ines.forget(memory_id=shared.id)
        await raj.sees("Nothing here")
        await raj.press("Go to the start")
        clock.advance(days=31)
        await raj.sees("Lost your password?")


async def test_every_page_is_accessible_on_a_phone_and_a_desktop_in_light_and_dark(open_home, chromium):
    family, ines = lived_in(open_home())
    paths = [page.path for page in crawl(ines, each_route=2)]
    with serving(family.home) as url:
        phone = await Phone.at(chromium, url)
        for path in ("/sign-in", "/recover", "/nowhere"):
            await phone.page.goto(url + path)
            await phone.check()
        await phone.page.context.add_cookies([{"name": "hearthkeep", "value": session_for(family, "Ines"), "url": url}])
        for path in dict.fromkeys(paths):
            await phone.page.goto(url + path)
            await phone.page.evaluate("document.querySelectorAll('details').forEach(d => (d.name = '', d.open = true))")
            await phone.check()
        await phone.press("Menu")
        await phone.check()
    assert phone.complaints == []


async def test_in_the_demo_one_click_signs_in_as_any_member(machine, chromium):
    with machine.serving("demo") as server:
        phone = await Phone.at(chromium, server.url)
        await phone.check()
        await phone.press("Raj")
        await phone.page.get_by_role("searchbox").fill("What's my locker code?")
        await phone.sees("9052")
        await phone.press("Menu", "Sign out", "Ines")
        await phone.page.get_by_role("searchbox").fill("What's my locker code?")
        await phone.sees("4417")
        await phone.does_not_see("9052")
        assert phone.complaints == []
