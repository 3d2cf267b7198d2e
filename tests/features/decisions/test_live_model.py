"""Run with `-m live_model -s`. It prints what a small real model did, and asserts only the wiring."""

import pytest

from tests.family import Family, sqlite_only
from tests.features.decisions.steps import PREFERENCES, choose_a_flight, explained, tell_preferences
from tests.llama import llama_server

pytestmark = [pytest.mark.live_model, sqlite_only]


def test_a_real_models_choice_is_replayed(open_home):
    with llama_server() as settings:
        family = Family.move_in(open_home(settings=settings | {"voice_budget": 100}))
        words = dict(zip(tell_preferences(family.ines), PREFERENCES, strict=True))
        chosen = choose_a_flight(family.ines)
        assert chosen.decider == "model"
        result = explained(family.ines)

    print(f"\nChose {chosen.choice!r}. {result.status} in {result.progress['calls']} calls: {result.speech}")
    for cause in result.causes:
        print(cause | {"memory_ids": [words[each] for each in cause["memory_ids"]]})
    assert result.status in ("explained", "unstable") and result.progress["calls"] > 0
