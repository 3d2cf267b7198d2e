"""From a request in ordinary words to what is to be done, and to which devices."""

from hearthkeep.language.devices.choosing import read_command
from hearthkeep.language.devices.command import Action, Command
from hearthkeep.language.devices.device import Device
from hearthkeep.language.devices.security import is_about_security, ways_in_named

__all__ = ["Action", "Command", "Device", "is_about_security", "read_command", "ways_in_named"]
