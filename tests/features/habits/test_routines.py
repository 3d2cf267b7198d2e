from datetime import timedelta

from sqlalchemy import func, select

from hearthkeep.core.events.tables import occurrences
from hearthkeep.features.habits import habits
from tests.console import signed_in
from tests.family import PIN, bytes_in, sqlite_only
from tests.features.habits.steps import daily, routines, sense

KETTLE = ("Kettle", "10:10")


def kettle(family, voice=None, **more):
    return sense(voice or family.kitchen, daily(family, "10:10"), "Kettle", "on", "Kitchen", **more)


def test_a_routine_is_told_with_its_evidence(family):
    assert family.raj.call("list_routines").status == "no_record"
    kettle(family)
    sense(family.kitchen, daily(family, "10:14"), "Kettle", "off", "Kitchen")

    result = family.raj.call("list_routines")

    assert result.speech == "I've noticed “Kettle on”: 14 of the last 14 days, around 10:10 am, usually in the kitchen."
    (routine,) = result.routines
    assert (routine["start"], routine["end"], routine["device"], len(routine["days"])) == (
        "10:00",
        "10:20",
        "Kitchen",
        7,
    )


@sqlite_only
def test_a_carer_hears_none_a_guest_no_comings_and_goings_and_nobody_anothers_own(family):
    kettle(family)
    sense(family.kitchen, daily(family, "08:15"), "FrontDoor", "open")
    sense(family.ines, daily(family, "22:00"), "Inhaler")

    assert routines(family.dana) == []
    assert routines(family.kitchen) == routines(family.kitchen.saying("Ines")) == [KETTLE]
    assert routines(family.milo) == routines(family.kitchen.saying("Raj", PIN)) == [("FrontDoor", "08:15"), KETTLE]
    assert len(routines(family.ines)) == 3


def test_a_dismissed_routine_stays_so_as_it_drifts_until_it_is_brought_back(family, clock):
    kettle(family)
    sense(family.kitchen, daily(family, "21:00"), "Kettle", "on", "Kitchen")
    morning = family.raj.call("list_routines").routines[0]["id"]
    assert family.dana.call("dismiss_routine", routine_id=morning).status == "no_record"
    assert family.raj.call("dismiss_routine", routine_id=morning).status == "ok"

    clock.advance(days=28)
    for clock_time in ("11:05", "21:00"):
        sense(family.kitchen, daily(family, clock_time, days=28), "Kettle", "on", "Kitchen")
    assert routines(family.ines) == [("Kettle", "21:00")]

    ines = signed_in(family, "Ines")
    dismissed = ines.get("/routines").html.partition("<h2>Dismissed")[2].split('name="routine" value="')[1][:24]
    assert "Brought back" in ines.post("/routines", do="restore", routine=dismissed)
    assert len(routines(family.ines)) == 2


@sqlite_only
def test_when_events_stop_a_routine_says_so_and_then_fades(family, clock):
    kettle(family)
    clock.advance(days=7)
    assert "14 of 14 days up to 9 March" in family.raj.call("list_routines").speech
    clock.advance(days=4)
    assert routines(family.raj) == []
    assert "Faded" in signed_in(family, "Raj").get("/routines")


def test_the_brief_offers_a_routine_near_its_time_once_and_at_most_one_a_week(family, clock):
    def offered(voice):
        for name, clock_time in (("Kettle", "10:10"), ("Radio", "10:40"), ("Lamp", "21:00")):
            sense(family.kitchen, daily(family, clock_time), name)
        return [each["name"] for each in voice.call("session_brief").get("routines", [])]

    assert [offered(family.kitchen), offered(family.raj), offered(family.raj)] == [[], ["Kettle"], []]
    clock.advance(days=7)
    assert offered(family.raj) == ["Radio"]
    clock.advance(days=7)
    assert [offered(family.raj), offered(family.gran)] == [[], ["Kettle"]]


@sqlite_only
def test_calls_mine_nothing_unless_an_earlier_day_has_changed(family, clock, monkeypatch):
    kettle(family)
    clock.advance(days=1)
    family.home.run_due_jobs()
    mined, real = [], habits.mine
    monkeypatch.setattr(habits, "mine", lambda *given: mined.append(1) or real(*given))

    sense(family.kitchen, [clock()], "Kettle", "on", "Kitchen")
    assert (routines(family.raj), routines(family.kitchen), mined) == ([KETTLE], [KETTLE], [])
    kettle(family)
    assert (family.raj.call("list_routines").routines[0]["held"], mined) == (15, [1])


def test_events_are_deleted_ninety_days_after_they_arrive(family, clock):
    def kept():
        family.home.run_due_jobs()
        with family.home.database.read() as tx:
            return tx.execute(select(func.count()).select_from(occurrences)).scalar()

    kettle(family)
    clock.advance(days=89)
    sense(family.kitchen, [clock()], "Kettle", "on", "Kitchen")
    assert kept() == 15
    clock.advance(days=1)
    assert kept() == 1


def test_erased_events_leave_no_words_and_do_not_come_back_while_later_ones_start_afresh(family, clock):
    times = daily(family, "10:10")
    sense(family.kitchen, times, "Zyxquorl", "vlimped", "Quorlroom")
    sense(family.ines, times, "Inhaler", audience="household")
    assert signed_in(family, "Milo").post("/routines/sensors", do="all").status == 403

    assert "What others brought in stays" in signed_in(family, "Raj").post("/routines/sensors", do="all")

    assert routines(family.raj) == [("Inhaler", "10:10")]
    assert not [word for word in (b"quorl", b"vlimped") if word in bytes_in(family.home.settings.home)]
    clock.advance(hours=1)
    later = [*times, clock() - timedelta(minutes=1)]
    assert sense(family.gran, times, "Zyxquorl", "vlimped", "Quorlroom") == 0
    assert sense(family.kitchen, later, "Zyxquorl", "vlimped", "Quorlroom") == 1


@sqlite_only
def test_a_sensor_is_no_memory_but_forget_finds_it(family):
    kettle(family)
    assert family.raj.recall("kettle").status == "no_record"
    assert family.raj.forget(topic="kettle").status == "forgotten"
    assert routines(family.raj) == []


@sqlite_only
def test_the_page_charts_each_routine_and_says_the_same_in_words(family):
    raj = signed_in(family, "Raj")
    assert "No events yet" in raj.get("/routines")
    kettle(family)

    page = raj.get("/routines")

    assert '<rect x="41.67%"' in page.html
    assert "style=" not in page.html
    assert "14 of the last 14 days, around 10:10 am, usually in the kitchen. Between 10:00 am and 10:20 am" in page
    assert "No routine just now" in raj.post("/routines", do="dismiss", routine=page.field("routine"))
