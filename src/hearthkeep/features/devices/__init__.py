"""Setting up who carries requests out: Home Assistant and a webhook. The demo has simulated devices instead."""

from hearthkeep.features.devices.checks import try_home_assistant, try_webhook
from hearthkeep.features.devices.pages import PAGES
from hearthkeep.features.devices.sample import add_simulated_devices
from hearthkeep.surface.feature import Feature

FEATURE = Feature("devices", pages=PAGES, checks=[try_home_assistant, try_webhook], sample=add_simulated_devices)
