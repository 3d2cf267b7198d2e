from datetime import timedelta

import pytest

from hearthkeep.surface.feature import Feature
from tests.console import signed_in
from tests.family import Family, sqlite_only
from tests.features.habits.steps import daily, routines
from tests.home_assistant import home_assistant as home_assistant

KETTLE = "switch.kettle"


@pytest.fixture
def heard():
    return []


@pytest.fixture
def start(open_home, home_assistant, heard):
    listener = Feature(
        "listener", on_event=lambda event, tx: heard.append(f"{event.subject.name} {event.subject.state}")
    )
    return lambda: open_home(settings={"allowed_destinations": home_assistant.address}, extra=[listener])


@pytest.fixture
def family(start):
    return Family.move_in(start())


def test_watching_begins_with_the_history_of_what_is_ticked_and_of_nothing_else(family, home_assistant):
    for at in daily(family, "07:10"):
        for entity_id in (KETTLE, "switch.porch"):
            home_assistant.change(entity_id, "on", at)
            home_assistant.change(entity_id, "off", at + timedelta(minutes=3))

    home_assistant.connect(family, watched=[KETTLE])
    family.home.run_due_jobs()

    assert routines(family.raj) == [("Kettle", "07:10")]
    assert "9 of the last 9 days, around 7:10 am, usually in the kitchen" in family.raj.call("list_routines").speech


@sqlite_only
def test_each_change_is_read_once_across_a_restart_and_until_it_is_unticked(
    family, home_assistant, start, clock, heard
):
    def change(home, *states, then):
        for state in states:
            clock.advance(seconds=5)
            home_assistant.change("binary_sensor.back", state, clock())
        clock.advance(**then)
        home.run_due_jobs()

    home_assistant.add("binary_sensor.back", "Back door", attributes={"device_class": "door"})
    home_assistant.connect(family, watched=["binary_sensor.back"])
    change(family.home, "on", then={"minutes": 1})
    change(family.home, "unavailable", "on", then={"minutes": 1})
    change(start(), "off", then={"days": 3})
    home_assistant.connect(family)
    change(family.home, "on", then={"minutes": 1})

    assert heard == ["Back door open", "Back door closed"]


@sqlite_only
def test_an_outage_is_shown_and_then_caught_up_on(family, home_assistant, clock, heard, monkeypatch):
    home_assistant.connect(family, watched=[KETTLE])
    home_assistant.change(KETTLE, "on", clock() - timedelta(hours=1))
    with monkeypatch.context() as patch:
        patch.setattr(home_assistant, "respond", lambda request: (401, "401: Unauthorized"))
        family.home.run_due_jobs()
    assert "Home Assistant did not accept the token." in signed_in(family, "Ines").get("/routines")

    clock.advance(minutes=1)
    family.home.run_due_jobs()

    assert heard == ["Kettle on"]
    assert "not coming in" not in signed_in(family, "Ines").get("/routines")
