"""The family journal: children's speaking practice, and adults' daily logs."""

from hearthkeep.features.journal.choices import drop_choices
from hearthkeep.features.journal.tools import TOOLS, TOOLSET
from hearthkeep.surface.feature import Feature

FEATURE = Feature(
    "journal",
    tools=TOOLS,
    toolsets={TOOLSET: "Keep journals, and share stories between generations"},
    on_leaving=drop_choices,
)
