"""A mock of Home Assistant's documented REST API on loopback. No real one is ever asked."""

import json
from contextlib import contextmanager
from datetime import UTC, datetime
from urllib.parse import parse_qs, unquote, urlsplit

import pytest

from hearthkeep.core.devices.hub import devices_at, save_hub, tick_devices
from hearthkeep.outside.home_assistant import HomeAssistant
from hearthkeep.outside.web import Deadline
from tests.loopback import Loopback, running

TOKEN = "eyJ0eXAi.long-lived.t0ken"
LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)

# Entity, name, room, state, attributes.
HOUSE = [
    ("light.kitchen", "Kitchen light", "Kitchen", "on", {}),
    ("light.lounge_lamp", "Lounge lamp", "Living Room", "on", {}),
    ("light.lounge_ceiling", "Ceiling light", "Living Room", "off", {}),
    ("switch.porch", "Porch light", "Porch", "off", {}),
    ("switch.kettle", "Kettle", "Kitchen", "off", {}),
    ("climate.hall", "Thermostat", "Hall", "heat", {"temperature": 19}),
    ("media_player.tv", "TV", "Living Room", "playing", {"device_class": "tv", "volume_level": 0.3}),
    ("cover.blinds", "Kitchen blinds", "Kitchen", "open", {"device_class": "blind"}),
    ("cover.garage", "Garage door", "Garage", "closed", {"device_class": "garage"}),
    ("lock.front_door", "Front door", "Hall", "unlocked", {}),
    ("alarm_control_panel.house", "House alarm", None, "disarmed", {}),
    ("scene.movie_night", "Movie night", None, "unknown", {}),
    ("binary_sensor.kitchen_motion", "Kitchen motion", "Kitchen", "off", {"device_class": "motion"}),
    ("sun.sun", "Sun", None, "above_horizon", {}),
]
# For each service: the state that it leads to, and the fields that it takes.
_SERVICES = {
    "light.turn_on": ("on", "brightness_pct brightness_step_pct color_name"),
    **{f"{domain}.turn_on": ("on", "") for domain in ("switch", "homeassistant", "media_player", "scene")},
    **{f"{domain}.turn_off": ("off", "") for domain in ("light", "switch", "homeassistant", "media_player", "climate")},
    "climate.set_temperature": (None, "temperature"),
    "media_player.media_pause": ("paused", ""),
    "media_player.volume_up": (None, ""),
    "media_player.volume_set": (None, "volume_level"),
    "media_player.volume_mute": (None, "is_volume_muted"),
    "cover.open_cover": ("open", ""),
    "cover.close_cover": ("closed", ""),
    "cover.set_cover_position": ("open", "position"),
    "lock.lock": ("locked", ""),
    "lock.unlock": ("unlocked", ""),
    "alarm_control_panel.alarm_arm_away": ("armed_away", ""),
    "alarm_control_panel.alarm_disarm": ("disarmed", ""),
}


class MockHomeAssistant(Loopback):
    """`calls` are the services called. `to_a_call`, if set, is given in place of their answer."""

    def __init__(self):
        super().__init__()
        self.states, self.rooms, self.past, self.calls = {}, {}, {}, []
        self.to_a_call, self.is_admin = None, True
        for entity in HOUSE:
            self.add(*entity)

    def add(self, entity_id, name, room=None, state="off", attributes=()):
        self.states[entity_id] = {"entity_id": entity_id, "attributes": {"friendly_name": name, **dict(attributes)}}
        self.rooms[entity_id], self.past[entity_id] = room, []
        self.change(entity_id, state, LONG_AGO)

    def change(self, entity_id, state, at=LONG_AGO):
        self.states[entity_id] |= {"state": state, "last_changed": at.astimezone(UTC).isoformat()}
        self.past[entity_id].append((at, state))

    def client(self, seconds=5):
        return HomeAssistant(self.url, TOKEN, self.address, Deadline(seconds))

    def connect(self, family, allowed=(), watched=()):
        """As an administrator would. The home must be opened with `settings=mock.settings`."""
        devices = devices_at(self.client())
        with family.home.database.write(family.household.id) as tx:
            save_hub(family.household.id, self.url, TOKEN, devices, tx)
            tick_devices(family.household.id, allowed, watched, tx)

    def respond(self, request):
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            return 401, "401: Unauthorized"
        url = urlsplit(request.path)
        match request.method, *unquote(url.path).split("/")[1:]:
            case "GET", "api", "states":
                return 200, list(self.states.values())
            case "GET", "api", "history", "period", since:
                return self._history(datetime.fromisoformat(since), parse_qs(url.query, keep_blank_values=True))
            case "POST", "api", "template" if "area_name(" in request.json["template"]:
                rooms = "\n".join(f"{entity_id} {room}" for entity_id, room in self.rooms.items() if room)
                return (200, rooms) if self.is_admin else (401, "401: Unauthorized")
            case "POST", "api", "services", domain, service:
                self.calls.append((f"{domain}.{service}", request.json))
                return self.to_a_call or self._call(f"{domain}.{service}", json.loads(request.body))
        return 404, "404: Not Found"

    def _call(self, service, data):
        """Like the real one, it passes over an entity that is missing or unavailable."""
        entity_ids = data.pop("entity_id")
        if service not in _SERVICES or not data.keys() <= set(_SERVICES[service][1].split()):
            return 400, "400: Bad Request"
        changed = []
        for each in (self.states[entity_id] for entity_id in entity_ids if entity_id in self.states):
            state = _SERVICES[service][0] or each["state"]
            if each["state"] != "unavailable" and (data or state != each["state"]):
                each |= {"state": state, "attributes": each["attributes"] | data}
                changed.append(each)
        return 200, changed

    def _history(self, since, query):
        if "filter_entity_id" not in query:
            return 400, {"message": "filter_entity_id is missing"}
        until, histories = datetime.fromisoformat(query["end_time"][0]), []
        for entity_id in query["filter_entity_id"][0].split(","):
            past = sorted(self.past.get(entity_id, ()), key=lambda change: change[0])
            opening = [(since, state) for at, state in past if at <= since][-1:]
            states = [
                {"state": state, "last_changed": at.astimezone(UTC).isoformat()}
                for at, state in opening + [(at, state) for at, state in past if since < at < until]
            ]
            for each in states[:1] if "minimal_response" in query else states:
                attributes = {} if "no_attributes" in query else self.states[entity_id]["attributes"]
                each |= {"entity_id": entity_id, "attributes": attributes}
            histories += [states] * bool(states)
        return 200, histories


@contextmanager
def mock_home_assistant():
    with running(MockHomeAssistant()) as mock:
        yield mock


@pytest.fixture
def home_assistant():
    with mock_home_assistant() as mock:
        yield mock
