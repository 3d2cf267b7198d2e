"""The demo's devices and its pretend shop. Only the demo installs any. They keep no words of a request."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from datetime import datetime

from sqlalchemy import insert, select, update

from hearthkeep.core.devices.services import step_of
from hearthkeep.core.devices.tables import simulated_devices
from hearthkeep.language.devices import Action, Command, Device
from hearthkeep.language.requests import KINDS, Sure, asks_for
from hearthkeep.store.transaction import Transaction

SHOP = "shop.pretend"

_STATES = {
    Action.OFF: "off",
    Action.LOCK: "locked",
    Action.UNLOCK: "unlocked",
    Action.PAUSE: "paused",
    Action.PLAY: "playing",
    Action.RESUME: "playing",
    Action.SKIP: "playing",
    Action.UNMUTE: "playing",
    Action.MUTE: "muted",
}


@dataclass(frozen=True)
class Simulated:
    """`level` is a brightness, a volume or a temperature. The shop's is the number of orders that it has taken."""

    entity_id: str
    name: str
    room: str | None
    state: str
    changed_at: datetime
    level: float | None = None
    colour: str | None = None
    last_key: str | None = None

    @property
    def device(self) -> Device:
        return Device(self.entity_id, self.name, self.room, allowed=True)

    def after(self, command: Command) -> "Simulated":
        level = self.level
        if command.action is Action.SET:
            level = command.level
        elif command.action in (Action.UP, Action.DOWN):
            level = min(max((level or 0) + step_of(command), 0), 100)
        state = _STATES.get(command.action, "on")
        if state == "on" and self.device.domain == "media_player":
            state = "playing" if command.action is Action.ON else self.state
        elif self.device.domain == "light" and not level:
            state, level = "off", self.level
        return replace(self, state=state, level=level, colour=command.colour or self.colour)


def simulated_in(household_id: str, tx: Transaction) -> list[Simulated]:
    columns = (simulated_devices.c[each.name] for each in fields(Simulated))
    ours = select(*columns).filter_by(household_id=household_id).order_by(simulated_devices.c.entity_id)
    return [Simulated(**row._mapping) for row in tx.execute(ours)]


def install_simulated(household_id: str, devices: Iterable[Simulated], tx: Transaction) -> None:
    tx.execute(insert(simulated_devices), [{"household_id": household_id, **vars(each)} for each in devices])


def command_to_play(request: str, devices: Iterable[Device]) -> Command | None:
    """A real speaker would have to find the music. This one only pretends to."""
    speakers = tuple(device for device in devices if device.domain == "media_player")
    return Command(Action.PLAY, speakers) if speakers and asks_for(KINDS["music"], request, None) is Sure.YES else None


def simulate(household_id: str, command: Command | None, key: str, tx: Transaction) -> None:
    """With no command, the shop takes an order."""
    wanted = [device.entity_id for device in command.devices] if command else [SHOP]
    for each in simulated_in(household_id, tx):
        if each.entity_id in wanted and each.last_key != key:
            changed = each.after(command) if command else replace(each, level=(each.level or 0) + 1)
            row = update(simulated_devices).filter_by(household_id=household_id, entity_id=each.entity_id)
            tx.execute(row.values(vars(replace(changed, changed_at=tx.now, last_key=key))))
