"""Linking an assistant by OAuth 2.1: clients, a member's consent, and the tokens that come of it."""

from hearthkeep.features.linking.commands import commands
from hearthkeep.features.linking.grants import LAPSE_JOB, lapse
from hearthkeep.features.linking.pages import PAGES
from hearthkeep.surface.feature import Feature

FEATURE = Feature("linking", pages=PAGES, jobs={LAPSE_JOB: lapse}, commands=commands)
