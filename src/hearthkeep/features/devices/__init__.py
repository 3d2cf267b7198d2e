"""Setting up who carries requests out: Home Assistant and a webhook."""

from hearthkeep.core.devices import tables as tables
from hearthkeep.surface.feature import Feature

FEATURE = Feature("devices")
