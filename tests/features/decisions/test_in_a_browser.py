import pytest
from playwright.async_api import expect

from hearthkeep.features.decisions.sample import add_sample_decisions
from hearthkeep.surface.sample import Sample
from tests.chromium import PHONE, accessibility_faults
from tests.console import serving, session_for
from tests.family import sqlite_only

pytestmark = [pytest.mark.anyio, sqlite_only]


async def test_the_demos_flight_is_reported_explained_and_put_right(family, chromium):
    add_sample_decisions(Sample(family.home, family.household.id))
    page = await chromium.new_page(viewport=PHONE)
    with serving(family.home) as url:
        await page.context.add_cookies([{"name": "hearthkeep", "value": session_for(family, "Ines"), "url": url}])
        await page.goto(f"{url}/decisions")
        await page.get_by_role("link", name="Pick my flight to Porto").click()
        await expect(page.locator(".chosen")).to_contain_text("Overnight layover")
        await page.get_by_role("button", name="Find the memory behind it").click()

        cause = page.get_by_role("listitem").filter(has_text="High influence")
        await expect(cause).to_contain_text("I always go for the cheapest fare", timeout=60_000)
        await expect(cause).to_contain_text("Without it: Nonstop, economy")
        await expect(page.get_by_text("No influence")).to_have_count(2)
        await cause.get_by_role("button", name="Set it aside").click()

        await expect(page.get_by_text("With the memories as they are now")).to_contain_text("Nonstop, economy")
        await expect(cause.get_by_role("button", name="Bring it back")).to_be_visible()
        assert await accessibility_faults(page) == []
    assert "cheapest" not in family.ines.recall("which fare do I go for?").speech
