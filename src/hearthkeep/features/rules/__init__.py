"""House rules: setting them in ordinary words, exceptions, and the calendar that they go by."""

from hearthkeep.features.rules.commands import commands
from hearthkeep.features.rules.pages import PAGES
from hearthkeep.features.rules.sample import add_sample_rules
from hearthkeep.features.rules.tools import TOOLS, brief_part
from hearthkeep.surface.feature import Feature

FEATURE = Feature("rules", tools=TOOLS, pages=PAGES, commands=commands, brief=brief_part, sample=add_sample_rules)
