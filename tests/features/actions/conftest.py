from tests.features.devices.conftest import family as family
from tests.features.devices.conftest import home_assistant as home_assistant
from tests.features.devices.conftest import receiver as receiver
