import pytest

from hearthkeep.features.journal.family.retelling import fault_in_question, gist_of
from tests.console import signed_in
from tests.family import Family, sqlite_only
from tests.features.enriching.steps import HOSTED, agree, catch_up
from tests.features.journal.generations import STORY, allow, tell
from tests.features.journal.steps import log
from tests.providers import FILTERED

LONG = (
    "It was the summer that the mill closed down and there was nothing much to do in the town. I built a raft from "
    "old doors. It floated for a whole afternoon, and the children on the bridge cheered every time it came by."
)
RETOLD = {"gist": ["Gran built a raft from old doors."], "question": "If you built a raft, where would you sail it?"}


@pytest.fixture
def helped(open_home, provider):
    """With a model on their own machine."""
    provider.answer = RETOLD
    return Family.move_in(open_home(settings=provider.as_model()))


def retell(family):
    family.home.wake_model_jobs()
    family.home.database.clock.advance(seconds=15)
    family.home.run_due_jobs("retell")


def test_code_answers_at_once_and_a_models_better_words_follow_marked_as_its_own(helped, provider):
    story = tell(helped.gran, LONG)
    assert "model" not in helped.milo.call("journal_prompt").speech
    assert provider.requests == []

    retell(helped)

    assert helped.kitchen.saying("Milo").call("journal_prompt").speech == (
        "Gran shared a story. In a model's words: Gran built a raft from old doors. "
        "A model wrote this question: If you built a raft, where would you sail it?"
    )
    helped.gran.forget(memory_id=story.id)
    assert "raft" not in str(helped.milo.call("journal_prompt", kind="thread"))


@sqlite_only
def test_the_radio_uses_a_childs_gist_only_while_a_guardian_allows_it(helped, provider):
    provider.answer = RETOLD | {"gist": ["Milo built a raft from old doors."]}
    log(helped.milo, LONG)
    retell(helped)
    assert provider.requests == []

    allow(helped)
    log(helped.raj, "I swept", audience="household")
    retell(helped)
    assert "In a model's words: Milo built a raft" in helped.kitchen.call("family_radio").speech
    allow(helped, False)
    assert "raft" not in str(helped.kitchen.call("family_radio"))


@sqlite_only
def test_what_a_model_makes_up_or_is_unfit_is_dropped(helped, provider):
    provider.answer = {"gist": ["Gran built a ship."], "question": "What fucking raft would you build?"}
    tell(helped.gran, LONG)
    retell(helped)
    assert len(provider.requests) == 1
    assert "model" not in helped.milo.call("journal_prompt").speech


@sqlite_only
def test_a_hosted_model_gets_a_story_only_once_its_teller_agrees(open_home, provider):
    provider.answer = RETOLD
    family = Family.move_in(open_home(settings=provider.as_model(model_hosted=True)))
    tell(family.gran, LONG)
    retell(family)
    assert provider.requests == []
    agree(family, "Gran", "Gran", recipient=HOSTED)
    retell(family)
    assert "raft" in provider.heard


@sqlite_only
def test_with_a_guardrail_a_story_reaches_a_child_only_after_it_has_passed(open_home, provider):
    provider.answer = lambda request: FILTERED if "bonfire" in request.content else None
    family = Family.move_in(open_home(settings={"guardrail": "gr4bc123xyz0:1"}))
    tell(family.gran)
    tell(family.raj, "We jumped over the bonfire for a dare every year")
    tell(family.ines, "I kept this story of my first job to myself", audience="me")
    catch_up(family)
    assert (provider.requests, family.milo.call("journal_prompt").kind) == ([], "practice")
    why = "That needs a yes for Gran and Raj, under AI models."
    for tool in ("family_threads", "family_radio", "show_family"):
        assert why in family.gran.call(tool).speech
    assert why in signed_in(family, "Gran").get("/family")

    for name in ("Gran", "Raj", "Ines"):
        agree(family, name, name, recipient=family.home.models.guardrail.recipient)
    assert family.kitchen.call("family_radio").status == "no_record"
    family.home.database.flush()
    catch_up(family)

    assert len(provider.requests) == 2
    assert STORY in family.milo.call("journal_prompt").speech
    assert family.kitchen.call("family_radio").texts == [STORY]


@pytest.mark.parametrize(
    "question",
    [
        "Do you like rafts?",
        "What was the raft made of?",
        "What do you remember about the raft?",
        "Where would you sail a raft with Uncle Pete?",
        "What is your favourite colour?",
        "What raft would you build? Visit example.com now",
    ],
)
def test_a_models_question_must_be_open_about_the_listener_and_on_the_story(question):
    assert fault_in_question(question, LONG, "Gran")


def test_a_short_story_is_heard_in_its_own_words():
    assert gist_of(["Gran built a raft."], "I built a raft.", "Gran") is None
