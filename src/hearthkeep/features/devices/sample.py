"""The demo's simulated devices. Nothing else installs any."""

from hearthkeep.core.devices.simulated import SHOP, Simulated, install_simulated
from hearthkeep.surface.sample import Sample

# Entity, name, room, state, level.
_HOUSE = (
    ("light.kitchen", "Kitchen light", "Kitchen", "on", 100),
    ("light.lounge", "Living room light", "Living room", "on", 60),
    ("light.milo", "Milo's bedroom light", "Milo's bedroom", "off", 40),
    ("light.porch", "Porch light", "Porch", "off", 100),
    ("media_player.kitchen", "Kitchen speaker", "Kitchen", "paused", 30),
    ("climate.hall", "Heating", "Hall", "on", 68),
    ("lock.front_door", "Front door", "Hall", "locked", None),
    (SHOP, "Pretend shop", None, "open", 0),
)


def add_simulated_devices(sample: Sample) -> None:
    then = sample.days_ago(1)
    devices = [Simulated(entity, name, room, state, then, level) for entity, name, room, state, level in _HOUSE]
    with sample.home.database.write(sample.household.id) as tx:
        install_simulated(sample.household.id, devices, tx)
