from dataclasses import replace

import pytest

from hearthkeep.core.events import events
from hearthkeep.core.household.connections import create_connection
from hearthkeep.surface.api import Endpoint
from hearthkeep.surface.feature import Feature
from hearthkeep.surface.reply import Reply
from tests.console import Visitor
from tests.family import Family, sqlite_only
from tests.features.habits.steps import daily, routines

pytestmark = sqlite_only


@pytest.fixture
def heard():
    return []


@pytest.fixture
def family(open_home, heard):
    def note(event, tx):
        subject = event.subject
        at = event.at.astimezone(family.household.zone)
        heard.append((subject.name, subject.state, subject.place, f"{at:%d %H:%M}"))

    echo = Endpoint("GET", "/api/echo/{word}", lambda call: Reply("ok", call.fields["word"]), toolset="actions")
    family = Family.move_in(open_home(extra=[Feature("listener", on_event=note, api=[echo])]))
    return family


def client(family, member=None, toolsets=("memory",)):
    with family.home.database.write(family.household.id) as tx:
        owner = member and family.household.member(member)
        _, token = create_connection(family.household, "Sensors", owner, tx, toolsets=toolsets)
    http = Visitor(family.home).http
    http.headers["Authorization"] = f"Bearer {token}"
    return http


def test_events_are_read_under_many_names_and_each_is_announced_once(family, heard):
    http = client(family)
    sent = [
        {"name": "kettle", "state": "ON", "room": "Kitchen", "at": "2026-03-01T07:10"},
        {"entity_id": "light.back_porch", "value": True, "timestamp": 1772470800},
        {"sensor": "Fridge", "event": "open", "Time": "2026-03-03T13:10:00Z", "id": 7},
        {"event": "play_music", "device": "kitchen echo", "date": "2026-03-04", "time": "6:30 pm"},
        {"device": "Thermostat", "value": 21.5, "last_changed": 1772730000000},
        {"entity_id": "sensor.hall_temperature", "state": "19.5"},
        {"name": "kettle", "state": "unavailable"},
    ]

    first, again = (http.post("/api/events", json=body).json() for body in (sent, {"events": sent}))
    http.post("/api/events", json={"name": "Doorbell"})

    assert first == {"status": "saved", "speech": "Added 5 events.", "added": 5, "skipped": 2, "problems": []}
    assert (again["status"], again["added"]) == ("already_known", 0)
    assert heard == [
        ("Kettle", "on", "Kitchen", "01 07:10"),
        ("Back porch light", "on", "", "02 11:00"),
        ("Fridge", "open", "", "03 07:10"),
        ("Play music", "", "kitchen echo", "04 18:30"),
        ("Thermostat", "", "", "05 11:00"),
        ("Doorbell", "", "", "10 10:00"),
    ]


@pytest.mark.parametrize(
    ("body", "status", "sentence"),
    [
        (b"", 422, "Send one event"),
        (b"[]", 422, "Send one event"),
        (b'{"name": ', 422, "not valid JSON"),
        (b"\xff\xfe\xfd", 422, "in UTF-8"),
        (b"[" * 100_000, 422, "cannot be read"),
        (b"[3]", 422, "Event 1: This is not a JSON object"),
        (b'{"state": "on"}', 422, "no name"),
        (b'{"name": {"a": 1}}', 422, "must be text"),
        (b'{"name": "%s"}' % (b"x" * 201), 422, "at most 200"),
        (b'{"name": "a", "at": "soon"}', 422, "not a whole date"),
        (b'{"name": "a", "at": NaN}', 422, "not a whole date"),
        (b'{"name": "a", "at": "2026-03-01"}', 422, "no time of day"),
        (b'{"name": "a", "at": "03/02/2026 7:10"}', 422, "day or the month first"),
        (b'{"name": "a", "at": "2026-03-11T07:10"}', 422, "in the future"),
        (b'{"name": "a", "audience": "Nobody"}', 422, "Nobody in this household"),
        (b'[{"name": "a", "audience": "Raj"}]', 422, "one audience"),
        (b"[%s{}]" % (b"{}," * 5000), 422, "Send them in parts"),
        (b" " * 2**22, 413, "smaller parts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_gets_a_sentence_and_stores_nothing(family, heard, body, status, sentence):
    response = client(family).post("/api/events", content=body)
    assert (response.status_code, heard) == (status, [])
    assert sentence in response.json()["speech"]


def test_a_misspelt_audience_does_not_pass(family, heard):
    response = client(family).post("/api/events?audiance=Raj", json={"name": "Shower"})
    assert (response.status_code, heard) == (422, [])
    assert response.json()["speech"] == "There is no argument called audiance. Use audience."


def test_a_bad_event_is_named_and_the_rest_are_kept(family):
    answer = client(family).post("/api/events", json=[{"name": "kettle"}, {"room": "Hall"}]).json()
    assert (answer["added"], answer["skipped"], answer["problems"][0][:24]) == (1, 1, "Event 2: It has no name.")


def test_a_personal_connections_events_are_private_unless_it_says_otherwise(family):
    def send(http, name, query=""):
        http.post(f"/api/events{query}", json=[{"name": name, "at": at.isoformat()} for at in daily(family, "07:00")])

    send(client(family, "Ines"), "Inhaler")
    send(client(family, "Ines"), "Kettle", "?audience=household")
    send(client(family), "Shower", "?audience=Raj")

    seen = [sorted(name for name, _ in routines(voice)) for voice in (family.ines, family.raj, family.kitchen)]
    assert seen == [["Inhaler", "Kettle"], ["Kettle", "Shower"], ["Kettle"]]


def test_a_sender_that_names_a_new_sensor_each_time_is_stopped(family, monkeypatch):
    monkeypatch.setattr(events, "SENSORS", replace(events.SENSORS, most=2))
    http = client(family)
    assert [http.post("/api/events", json={"name": name}).status_code for name in "abca"] == [200, 200, 422, 200]


def test_an_endpoint_may_need_a_toolset(family):
    assert client(family).get("/api/echo/hello").status_code == 403
    assert client(family, toolsets=["actions"]).get("/api/echo/hello").json() == {"status": "ok", "speech": "hello"}
