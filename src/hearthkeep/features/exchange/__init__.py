"""Bringing in what a household already has."""

from hearthkeep.features.exchange.commands import commands
from hearthkeep.features.exchange.importing import TRANSCRIPT
from hearthkeep.features.exchange.pages import PAGES
from hearthkeep.features.exchange.sample import import_sample_talk
from hearthkeep.surface.feature import Feature

FEATURE = Feature("exchange", commands=commands, pages=PAGES, importers=[TRANSCRIPT], sample=import_sample_talk)
