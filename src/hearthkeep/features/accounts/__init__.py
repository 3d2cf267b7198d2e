"""Setting up a household, its members and their connections, and saying who is speaking."""

from hearthkeep.features.accounts.commands import commands
from hearthkeep.features.accounts.sample import add_sample_family
from hearthkeep.features.accounts.tools import TOOLS
from hearthkeep.surface.feature import Feature

FEATURE = Feature("accounts", tools=TOOLS, commands=commands, sample=add_sample_family)
