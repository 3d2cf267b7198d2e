"""Bringing in what a household already has."""

from hearthkeep.features.exchange.commands import commands
from hearthkeep.features.exchange.sample import import_sample_talk
from hearthkeep.surface.feature import Feature

FEATURE = Feature("exchange", commands=commands, sample=import_sample_talk)
