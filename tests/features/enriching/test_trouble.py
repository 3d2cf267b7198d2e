"""A model that hangs or throttles holds up nothing but itself."""

import threading
from time import monotonic

from hearthkeep.core.records.record import FACT
from hearthkeep.store.jobs import schedule
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.worker import working
from tests.family import Family, sqlite_only
from tests.features.enriching.steps import FACTS, TALK, catch_up, given, texts
from tests.processes import eventually
from tests.providers import HANG

pytestmark = sqlite_only


def test_while_a_model_hangs_tools_answer_other_jobs_run_and_the_server_can_stop(open_home, provider, clock):
    provider.answer, rang = HANG, threading.Event()
    timer = Feature("timer", jobs={"ring": lambda *_: rang.set()})
    family = Family.move_in(open_home(extra=[timer], settings=provider.as_model()))
    family.ines.remember(TALK)
    family.home.wake_model_jobs()
    clock.advance(seconds=15)

    with working(family.home):
        eventually(lambda: provider.requests)
        started = monotonic()
        tea = family.ines.remember("Tea is at four")
        assert family.ines.recall("When is tea?").status == "found"
        assert family.ines.forget(memory_id=tea.id).scrub_pending is False
        with family.home.database.write(family.household.id) as tx:
            schedule(family.household.id, "ring", tx)
        assert rang.wait(20)

    assert monotonic() - started < family.home.settings.model_timeout / 2
    provider.answer = {"facts": FACTS}
    catch_up(family, minutes=3)
    assert texts(family, FACT) == FACTS


def test_a_throttled_model_is_left_alone_for_a_while_and_then_catches_up(family, provider, caplog):
    provider.answer = 429
    family.ines.import_talk(*(f"Ines: {TALK} That was day {n}." for n in range(5)))
    catch_up(family)
    catch_up(family, seconds=4)
    assert len(provider.requests) == 1
    assert "llama3.2 is busy" in caplog.text
    assert "heron" not in caplog.text

    provider.answer = {"facts": FACTS[:1]}
    catch_up(family, minutes=3)
    assert (len(provider.requests), len(texts(family, FACT))) == (6, 5)


def test_a_record_that_the_model_always_fails_on_holds_up_no_other(family, provider):
    provider.answer = lambda request: 500 if "poison" in given(request)["text"] else {"facts": FACTS}
    family.ines.import_talk(f"Ines: {TALK}", f"Ines: {TALK} And the poison.")
    catch_up(family)
    assert texts(family, FACT) == []
    catch_up(family)
    assert texts(family, FACT) == FACTS


def test_a_second_server_does_not_ask_what_the_first_is_still_asking(family, provider, open_home):
    second = Family(open_home(settings=provider.as_model()))
    provider.answer = lambda _: catch_up(second) or {"facts": FACTS}
    family.ines.remember(TALK)
    catch_up(family)
    assert (len(provider.requests), texts(family, FACT)) == (1, FACTS)
