"""Run with `-m live_model`. So small a model proves the wiring and the checks, and says nothing of quality."""

import pytest

from hearthkeep.core.records.record import FACT
from hearthkeep.features.enriching.facts import SPLITTING
from hearthkeep.language.support import objection
from tests.family import Family, sqlite_only
from tests.features.enriching.steps import TALK, catch_up, rows, texts
from tests.llama import llama_server

pytestmark = [pytest.mark.live_model, sqlite_only]


def test_a_real_model_is_heard_out_and_only_what_was_said_is_kept(open_home):
    with llama_server() as settings:
        family = Family.move_in(open_home(settings=settings))
        claims = SPLITTING.put_to(family.home.models.generative, {"speaker": "Ines", "text": TALK}).facts
        family.ines.remember(TALK)
        catch_up(family)

    for claim in claims:
        print(f"{claim!r}: {objection(claim, TALK, 'Ines') or 'supported'}")
    print("Stored:", texts(family, FACT))
    assert claims
    assert [row.retry_at for row in rows(family, "consultations")] == [None]
    assert [fact for fact in texts(family, FACT) if objection(fact, TALK, "Ines")] == []
