"""The agent loop, against the providers' mocks."""

import botocore.session
import pytest
from botocore.validate import validate_parameters

from hearthkeep.host.model_loop import MOST_STEPS
from hearthkeep.surface.dispatch import tools_of
from tests.family import sqlite_only
from tests.features.care.steps import ANSWER, add_topic, link_carers
from tests.host.modelled import FIND_THE_KEY, KEY_NOTE, KEY_QUESTION, Host, calling, made
from tests.providers import FILTERED, GEMINI, LLAMA, NOVA, Calls


@sqlite_only
@pytest.mark.parametrize("model", [NOVA, GEMINI, LLAMA])
def test_each_provider_is_offered_the_tools_calls_two_at_once_and_answers_from_their_results(move_in, provider, model):
    family = move_in(model=model)
    family.raj.share(KEY_NOTE)
    both = Calls([("list_rules", {}), *FIND_THE_KEY])

    answered = Host(family.ines, provider).say(KEY_QUESTION, both, "Raj left it under the **heron**.")

    asked, told = provider.requests
    assert answered.speech == "Raj left it under the heron."
    listed = tools_of(family.home, family.ines.connection)
    assert [name for name in listed if f"'name': '{name}'" not in str(asked.body)] == ["care_response"]
    assert (asked.content, KEY_NOTE in str(asked.body), KEY_NOTE in str(told.body)) == (KEY_QUESTION, False, True)
    if model == NOVA:
        shapes = botocore.session.get_session().get_service_model("bedrock-runtime").operation_model("Converse")
        for request in provider.requests:
            validate_parameters(request.body | {"modelId": model}, shapes.input_shape)
            validate_parameters(request.response, shapes.output_shape)


@sqlite_only
def test_a_script_that_its_own_call_meets_ends_the_turn_and_the_cared_for_hear_no_words_of_its(move_in, provider):
    family = move_in()
    link_carers(family)
    add_topic(family)
    family.raj.share(KEY_NOTE)
    gran = Host(family.gran, provider)

    assert gran.say("What is the time", calling("recall", query="Where's Walter?"), "He died.").speech == ANSWER
    assert len(provider.requests) == 1
    assert KEY_NOTE in gran.say(KEY_QUESTION, FIND_THE_KEY, "You asked me that already.").speech


@sqlite_only
@pytest.mark.parametrize("trouble", [500, FILTERED, calling("approve_payment")])
def test_when_it_fails_the_router_answers(move_in, provider, trouble):
    family = move_in()
    family.raj.share(KEY_NOTE)
    assert KEY_NOTE in Host(family.ines, provider).say(KEY_QUESTION, calling("list_rules"), trouble).speech


@sqlite_only
def test_a_failure_after_a_deed_repeats_nothing_and_the_next_turn_does_not_wait(move_in, provider, caplog):
    family = move_in()
    ines, words = Host(family.ines, provider), "Remind me in 20 minutes to drain the pasta"
    twice = Calls(calling("request_action", request=words) * 2)

    answered = ines.say(words, twice, 500)
    ines.say(KEY_QUESTION)

    assert [call.speech for call in made(answered, "request_action")] == [answered.speech]
    assert (len(provider.requests), "pasta" in caplog.text) == (2, False)


@sqlite_only
def test_it_is_stopped_after_a_few_steps_and_may_put_a_wrong_call_right_on_the_way(move_in, provider):
    family = move_in()
    family.raj.share(KEY_NOTE)
    ines = Host(family.ines, provider)

    assert KEY_NOTE in ines.say(KEY_QUESTION, *(calling("recall", query="key " * n) for n in range(1, 20))).speech
    assert len(provider.requests) == MOST_STEPS
    assert ines.say(KEY_QUESTION, calling("recall", question="key"), FIND_THE_KEY, "Outside.").speech == "Outside."
