"""House rules: setting them in ordinary words, exceptions, and the calendar that they go by."""

from hearthkeep.core.rules import tables as tables
from hearthkeep.surface.feature import Feature

FEATURE = Feature("rules")
