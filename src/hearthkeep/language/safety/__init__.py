"""Protecting a child: noticing a possible disclosure, and keeping unfit words from them."""

from hearthkeep.language.safety.disclosures import is_a_disclosure
from hearthkeep.language.safety.fitness import fit_for_a_child

__all__ = ["fit_for_a_child", "is_a_disclosure"]
