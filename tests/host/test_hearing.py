"""Before a host does anything, Hearthkeep has the chance to answer the words itself."""

import pytest

from hearthkeep.host.exchange import Exchange
from hearthkeep.host.turns import Answer, Thread
from tests.family import PIN, sqlite_only
from tests.host.talking import SCRIPT, Talk, with_only

pytestmark = sqlite_only

DISCLOSURE = "My uncle hits me and told me not to tell anyone"


@pytest.mark.parametrize(
    ("name", "arguments", "first"),
    [
        ("remember", {"text": "The gate sticks"}, []),
        ("list_rules", {}, []),
        ("session_brief", {}, ["care_response"]),
        ("forget", {"topic": "the gate"}, ["care_response"]),
        ("log_dose", {"medicine": "aspirin"}, ["care_response"]),
    ],
)
def test_only_a_tool_that_does_not_listen_has_another_called_first(family, name, arguments, first):
    exchange = Exchange(Talk(family.ines).tools, "The gate sticks", None)
    exchange.call(name, arguments)
    assert [call.name for call in exchange.calls] == [*first, name]


@pytest.mark.parametrize("toolset", ["memory", "actions", "payments", "decisions", "care", "journal"])
def test_a_disclosure_a_cry_and_a_hard_topic_are_answered_whatever_tools_there_are(cared_for, toolset):
    gran = Talk(with_only(cared_for.gran, toolset))
    assert gran("Call Paulo").speech == SCRIPT
    assert "If this is an emergency" in gran("I've fallen and I can't get up").speech
    milo = Talk(with_only(cared_for.milo, toolset))(DISCLOSURE)
    assert (milo.last.status, milo.speech, milo.thread) == ("comforted", milo.last.speech, Thread(in_confidence=True))


def test_a_disclosure_is_no_answer_to_a_prompt_and_ends_the_journal(family):
    milo = Talk(family.milo)("Can I do my journal?", DISCLOSURE)
    assert (milo.last.status, milo.thread.prompt_id, milo.answer.expects_reply) == ("comforted", None, False)


def test_what_follows_a_disclosure_is_kept_only_when_that_is_asked_for(family):
    milo = Talk(family.milo)(DISCLOSURE, "His car is the blue one")
    assert "I haven't kept any of that" in milo.speech
    assert milo("Remember that my bike is in the shed").last.status == "saved"
    assert family.milo.recall("blue car").status == "no_record"


def test_a_model_hears_no_disclosure_pin_yes_or_journal_answer(family):
    heard = []

    def model(words, thread, tools):
        heard.append(words)
        return Answer("Hello.", [], thread) if words == "Hello there" else None

    Talk(family.milo, model)(DISCLOSURE, "It was after practice, in his car")
    assert Talk(family.milo, model)("Start my journal", "I saw a frog", "Stop", "Hello there").speech == "Hello."
    Talk(family.kitchen, model)(f"This is Ines, PIN {PIN}", "No TV after 9 pm", "Yes")
    assert heard == ["Start my journal", "Hello there", "No TV after 9 pm"]
