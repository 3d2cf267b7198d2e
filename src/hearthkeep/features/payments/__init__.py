"""Payments that know where an idea came from."""

from hearthkeep.surface.feature import Feature

FEATURE = Feature("payments")
