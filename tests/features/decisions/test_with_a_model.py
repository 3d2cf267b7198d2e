import threading
from itertools import cycle

import pytest

from hearthkeep.features.decisions.replays import REPLAY_JOB
from hearthkeep.store.jobs import run_next
from tests.family import Family, sqlite_only
from tests.features.decisions.steps import (
    CHEAP,
    DIRECT,
    blamed,
    by_the_memories,
    choose_a_flight,
    explained,
    tell_preferences,
)
from tests.features.enriching.steps import agree, catch_up
from tests.processes import eventually
from tests.providers import HANG


@pytest.fixture
def with_model(open_home, provider):
    def moved_in(**settings):
        provider.answer = by_the_memories
        return Family.move_in(open_home(settings=provider.as_model(**{"voice_budget": 60} | settings)))

    return moved_in


def one_call(home):
    assert run_next(home.database, {REPLAY_JOB: home.jobs[REPLAY_JOB]})


@sqlite_only
def test_the_configured_model_chooses_and_is_named_in_the_snapshot(with_model, provider):
    family = with_model()
    tell_preferences(family.ines)
    family.raj.remember("I like zeppelin flights")

    choose_a_flight(family.ines)

    result = family.ines.call("get_decision")
    assert (result.choice, result.decider, result.model) == (CHEAP, "model", "llama3.2")
    assert result.settings["temperature"] == 0 and result.prompt_version
    assert "zeppelin" not in provider.heard


@sqlite_only
@pytest.mark.parametrize("answer", [{"choice": "A private jet"}, "The second", 500])
def test_without_a_valid_answer_the_built_in_decider_chooses_and_says_so(with_model, provider, answer):
    family = with_model()
    tell_preferences(family.ines)
    provider.answer = answer

    result = choose_a_flight(family.ines)

    assert (result.choice, result.decider, result.model_passed_over) == (CHEAP, "built-in", "no_answer")


def test_a_slow_model_leaves_the_decision_pending_and_is_asked_only_once(with_model, provider, clock):
    family, answered = with_model(voice_budget=0.01), threading.Event()
    provider.answer = lambda _: answered.wait() and {"choice": DIRECT}

    assert (choose_a_flight(family.ines).status, family.ines.call("report_decision").choice) == ("pending", None)
    answered.set()

    eventually(lambda: family.ines.call("get_decision").choice == DIRECT)
    clock.advance(minutes=5)
    family.home.run_due_jobs()
    assert len(provider.requests) == 1


@sqlite_only
def test_a_pending_decision_is_made_after_a_restart(with_model, provider, open_home, clock):
    family = with_model(voice_budget=0.01)
    provider.answer = HANG
    choose_a_flight(family.ines)
    eventually(lambda: provider.requests)
    family.home.models.hang_up()

    provider.answer = {"choice": CHEAP}
    restarted = Family(open_home(settings=provider.as_model()))
    clock.advance(minutes=5)
    restarted.home.run_due_jobs()

    result = restarted.ines.call("get_decision")
    assert (result.status, result.choice, result.decider) == ("chosen", CHEAP, "model")


def test_a_replay_resumes_after_a_restart_without_repeating_a_call_and_is_rechecked(with_model, provider, open_home):
    family = with_model()
    cheap = family.ines.remember("I like a cheap fare").id
    family.ines.remember("I'm content with economy")
    choose_a_flight(family.ines)
    family.ines.call("report_decision")
    for _ in range(8):
        one_call(family.home)
    assert family.ines.call("get_decision").progress == {"calls": 8, "budget": 150, "complete": False}

    restarted = Family(open_home(settings=provider.as_model()))
    restarted.home.run_due_jobs()

    result = restarted.ines.call("get_decision")
    assert blamed(result) == [{cheap}]
    assert len(provider.requests) == 1 + result.progress["calls"]

    restarted.ines.call("quarantine_memory", memory_id=cheap)
    assert restarted.ines.call("get_decision").recheck["choice"] is None
    catch_up(restarted, seconds=1)
    assert restarted.ines.call("get_decision").recheck == {"choice": DIRECT, "agreed": 3, "runs": 3, "early": False}


@sqlite_only
def test_a_choice_that_does_not_reproduce_blames_nothing(with_model, provider):
    family, whims = with_model(), cycle([CHEAP, DIRECT, DIRECT, DIRECT])
    tell_preferences(family.ines)
    provider.answer = lambda _: {"choice": next(whims)}
    choose_a_flight(family.ines)

    result = explained(family.ines)

    assert (result.status, result.causes, result.influence) == ("unstable", [], {})


@sqlite_only
def test_a_replay_stops_when_its_model_keeps_failing_and_a_new_report_resumes_it(with_model, provider, clock):
    family = with_model()
    choose_a_flight(family.ines)
    family.ines.call("report_decision")
    one_call(family.home)
    provider.answer = 500
    for _ in range(6):
        clock.advance(hours=1)
        one_call(family.home)

    assert "can't be asked" in family.ines.call("get_decision").speech
    resumed = family.ines.call("report_decision")
    assert (resumed.status, resumed.progress["calls"]) == ("pending", 1)


@sqlite_only
def test_a_hosted_model_gets_no_words_without_consent_and_none_once_it_is_withdrawn(with_model, provider):
    family = with_model(model_hosted=True)
    assert choose_a_flight(family.ines).model_passed_over == "no_consent"
    agree(family, "Ines", "Ines")
    his = family.raj.share("We always take the cheapest flight").id
    assert choose_a_flight(family.ines).model_passed_over == "no_consent"
    assert provider.requests == []

    family.raj.forget(memory_id=his)
    family.raj.share("The stopcock is under the sink")
    assert choose_a_flight(family.ines).decider == "model"
    agree(family, "Ines")

    assert explained(family.ines).status == "unstable"
    assert len(provider.requests) == 1
    assert "stopcock" not in provider.heard
