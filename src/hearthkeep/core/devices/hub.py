"""The household's Home Assistant: where it is, what it has, and what an administrator has ticked."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass, field, fields, replace
from datetime import datetime

from sqlalchemy import delete, insert, select

from hearthkeep.core.devices.tables import hub_devices, hubs
from hearthkeep.language.devices import Device
from hearthkeep.language.words import tidy
from hearthkeep.outside.home_assistant import HomeAssistant
from hearthkeep.outside.web import Deadline
from hearthkeep.settings import Settings
from hearthkeep.store.transaction import Transaction

# Besides what can be controlled, these have states that tell of someone doing something.
_TELLING = ("binary_sensor", "input_boolean")
_LONGEST_NAME = 80

_DEVICES = select(*(hub_devices.c[each.name] for each in fields(Device)))


@dataclass(frozen=True)
class Hub:
    address: str
    token: str = field(repr=False)
    listed_at: datetime
    devices: Sequence[Device]

    @property
    def allowed(self) -> list[Device]:
        return [device for device in self.devices if device.allowed]

    @property
    def watched(self) -> list[Device]:
        return [device for device in self.devices if device.watched]

    def client(self, settings: Settings, seconds: float = 10) -> HomeAssistant:
        """For one piece of work, which must end within so many seconds."""
        return HomeAssistant(self.address, self.token, settings.allowed_destinations, Deadline(seconds))


@dataclass(frozen=True)
class Watching:
    """Announced whenever the entities that are watched may have changed."""

    household_id: str


def hub_of(household_id: str, tx: Transaction) -> Hub | None:
    if (row := tx.execute(select(hubs).filter_by(household_id=household_id)).first()) is None:
        return None
    listed = tx.execute(_DEVICES.where(hub_devices.c.household_id == household_id))
    devices = sorted(
        (Device(**each._mapping) for each in listed), key=lambda device: (device.name.casefold(), device.entity_id)
    )
    return Hub(row.address, row.token, row.listed_at, devices)


def devices_at(client: HomeAssistant) -> list[Device]:
    """Asks it. None of them is allowed or watched yet."""
    states, rooms = client.states(), client.rooms()
    found = {
        each.entity_id: Device(
            each.entity_id,
            _name(each.attributes.get("friendly_name")) or each.entity_id.partition(".")[2].replace("_", " "),
            _name(rooms.get(each.entity_id)),
            _name(each.attributes.get("device_class")),
        )
        for each in states
    }
    return [device for device in found.values() if device.controllable or device.domain in _TELLING]


def save_hub(household_id: str, address: str, token: str, devices: Iterable[Device], tx: Transaction) -> None:
    """Ticks are kept, except that a device which has turned out to be a door must be allowed afresh."""
    earlier = hub_of(household_id, tx)
    before = {device.entity_id: device for device in earlier.devices} if earlier else {}

    def as_ticked(device: Device) -> Device:
        was = before.get(device.entity_id, device)
        return replace(device, allowed=was.allowed and (was.guarded or not device.guarded), watched=was.watched)

    remove_hub(household_id, tx)
    tx.execute(insert(hubs).values(household_id=household_id, address=address, token=token, listed_at=tx.now))
    _store(household_id, map(as_ticked, devices), tx)


def tick_devices(household_id: str, allowed: Collection[str], watched: Collection[str], tx: Transaction) -> None:
    """By entity id. All the others are unticked."""
    hub = hub_of(household_id, tx)
    ticked = [
        replace(each, allowed=each.controllable and each.entity_id in allowed, watched=each.entity_id in watched)
        for each in (hub.devices if hub else ())
    ]
    _store(household_id, ticked, tx)


def remove_hub(household_id: str, tx: Transaction) -> None:
    _store(household_id, (), tx)
    tx.execute(delete(hubs).filter_by(household_id=household_id))


def _store(household_id: str, devices: Iterable[Device], tx: Transaction) -> None:
    tx.execute(delete(hub_devices).filter_by(household_id=household_id))
    if rows := [{"household_id": household_id, **asdict(device)} for device in devices]:
        tx.execute(insert(hub_devices), rows)
        tx.announce(Watching(household_id))


def _name(given: object) -> str | None:
    return " ".join(tidy(given).split())[:_LONGEST_NAME] or None if isinstance(given, str) else None
