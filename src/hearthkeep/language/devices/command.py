"""What is to be done, and to which devices."""

from dataclasses import dataclass
from enum import StrEnum

from hearthkeep.language.devices.device import Device
from hearthkeep.language.phrasing import listed, speakable

MOST_NAMED = 3


class Action(StrEnum):
    ON = "on"
    OFF = "off"
    UP = "up"
    DOWN = "down"
    SET = "set"
    COLOUR = "colour"
    OPEN = "open"
    CLOSE = "close"
    LOCK = "lock"
    UNLOCK = "unlock"
    ARM = "arm"
    DISARM = "disarm"
    START = "start"
    STOP = "stop"
    DOCK = "dock"
    RUN = "run"
    PLAY = "play"
    PAUSE = "pause"
    RESUME = "resume"
    MUTE = "mute"
    UNMUTE = "unmute"
    SKIP = "skip"


_WORDING = {
    Action.ON: "turn on {devices}",
    Action.OFF: "turn off {devices}",
    Action.UP: "turn up {devices}",
    Action.DOWN: "turn down {devices}",
    Action.SET: "set {devices} to {level}",
    Action.COLOUR: "turn {devices} {colour}",
    Action.PLAY: "play music on {devices}",
    Action.SKIP: "skip a track on {devices}",
}


@dataclass(frozen=True)
class Command:
    """`level` is in degrees for a thermostat, and otherwise a percentage. With UP or DOWN, it says by how much."""

    action: Action
    devices: tuple[Device, ...]
    level: float | None = None
    colour: str | None = None

    @property
    def spoken(self) -> str:
        """As in "turn off Kitchen light"."""
        first, names = self.devices[0], [spoken_name(device) for device in self.devices]
        devices = listed(names) if len(names) <= MOST_NAMED else f"{len(names)} {_several(first)}"
        level = f"{self.level or 0:g}{' degrees' if first.domain == 'climate' else '%'}"
        wording = _WORDING.get(self.action, f"{self.action} {{devices}}")
        by = f" by {level}" if self.level and self.action in (Action.UP, Action.DOWN) else ""
        return wording.format(devices=devices, level=level, colour=self.colour) + by


def spoken_name(device: Device) -> str:
    return " ".join(speakable(device.name).split())


def _several(device: Device) -> str:
    return "thermostats" if device.domain == "climate" else f"{device.sort.name}s"
