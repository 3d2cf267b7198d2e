import pytest

from hearthkeep.core.household.household import Role
from hearthkeep.core.household.roster import alter_member, end_guardianships
from tests.chromium import accessibility_faults
from tests.console import serving, session_for, signed_in
from tests.family import Family, sqlite_only
from tests.features.enriching.steps import HOSTED, TALK, agree, catch_up
from tests.providers import GEMINI, TITAN


@pytest.fixture
def family(open_home, provider):
    provider.answer = {"facts": []}
    return Family.move_in(open_home(settings=provider.as_model(model_hosted=True)))


def was_sent(family, provider):
    catch_up(family)
    return "heron" in provider.heard


def test_nothing_goes_to_a_hosted_model_until_its_speaker_agrees(family, provider):
    family.ines.share(TALK)
    agree(family, "Raj", "Raj", "Ines")
    assert not was_sent(family, provider)
    agree(family, "Ines", "Ines")
    assert was_sent(family, provider)


@sqlite_only
def test_a_change_of_mind_stops_what_was_already_waiting(family, provider):
    agree(family, "Ines", "Ines")
    family.ines.remember(TALK)
    family.home.wake_model_jobs()
    agree(family, "Ines")
    assert not was_sent(family, provider)


@sqlite_only
def test_a_yes_to_one_company_is_not_a_yes_to_the_next(family, provider, open_home):
    agree(family, "Ines", "Ines")
    family.ines.remember(TALK)
    moved = Family(open_home(settings=provider.as_model(GEMINI)))
    assert not was_sent(moved, provider)
    assert "The models have changed" in agree(moved, "Ines", "Ines")


@sqlite_only
def test_a_guardian_decides_for_a_child(family, provider):
    family.milo.remember(TALK)
    agree(family, "Milo", "Milo")
    agree(family, "Raj", "Milo")
    assert "Your guardians decide that" in signed_in(family, "Milo").get("/models")
    assert not was_sent(family, provider)
    agree(family, "Ines", "Milo")
    assert was_sent(family, provider)


@sqlite_only
def test_a_guardians_yes_ends_when_the_child_comes_of_age(family, provider):
    agree(family, "Ines", "Milo")
    with family.home.database.write(family.household.id) as tx:
        end_guardianships(family.household.id, family.household.member("Milo"), tx)
        alter_member(family.household.id, family.household.member("Milo"), tx, role=Role.ADULT)
    family.milo.remember(TALK)
    assert not was_sent(family, provider)


@sqlite_only
@pytest.mark.parametrize(("first", "second"), [("Ines", "Raj"), ("Raj", "Ines")])
def test_speech_that_another_imported_needs_a_yes_from_both(family, provider, first, second):
    family.ines.import_talk(f"Raj: {TALK}")
    agree(family, first, first)
    assert not was_sent(family, provider)
    agree(family, second, second)
    assert was_sent(family, provider)


@sqlite_only
@pytest.mark.parametrize(
    "say",
    [
        lambda family: family.kitchen.remember(TALK),
        lambda family: family.kitchen.saying("Ines").remember(TALK),
        lambda family: family.ines.import_talk(f"Speaker 2: {TALK}"),
    ],
    ids=["unknown", "claimed", "unmatched in a transcript"],
)
def test_a_voice_that_could_be_anyones_needs_a_yes_from_everyone_at_home(family, provider, say):
    say(family)
    agree(family, "Ines", "Ines", "Milo")
    agree(family, "Raj", "Raj")
    assert not was_sent(family, provider)
    agree(family, "Gran", "Gran")
    assert was_sent(family, provider)


@sqlite_only
def test_with_no_hosted_model_the_page_says_so_and_asks_nothing(open_home, provider):
    page = signed_in(Family.move_in(open_home(settings=provider.as_model())), "Ines").get("/models")
    assert "sends none of your words to a model outside your home" in page
    assert "llama3.2 On your own machine" in page
    assert "checkbox" not in page.html


@sqlite_only
@pytest.mark.anyio
async def test_a_member_agrees_to_each_recipient_apart_in_a_browser(open_home, provider, chromium):
    family = Family.move_in(open_home(settings=provider.as_model(model_hosted=True) | provider.as_embedder(TITAN)))
    with serving(family.home) as site:
        page = await chromium.new_page()
        await page.context.add_cookies([{"name": "hearthkeep", "value": session_for(family, "Ines"), "url": site}])
        await page.goto(f"{site}/models")
        amazon, other = (page.locator("form", has_text=name) for name in ("Amazon Bedrock", HOSTED))
        await amazon.get_by_label("Mine").check()
        await amazon.get_by_role("button", name="Save").click()
        await page.get_by_role("status").wait_for()

        assert [await form.get_by_label("Mine").is_checked() for form in (amazon, other)] == [True, False]
        assert await accessibility_faults(page) == []
