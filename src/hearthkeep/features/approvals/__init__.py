"""The pages on which an adult approves what any feature has proposed."""

from hearthkeep.features.approvals.brief import brief_part
from hearthkeep.features.approvals.pages import PAGES
from hearthkeep.surface.feature import Feature

FEATURE = Feature("approvals", pages=PAGES, brief=brief_part)
