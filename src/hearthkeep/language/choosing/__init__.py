"""Choosing among options by what people have said, with no generative model.

Each memory is read into `leanings`, and each option into an offer (`offers`). `weighing` sets one against the other.
The word lists beside this file are model-written.
"""

from hearthkeep.language.choosing.offers import Offer, read_offer
from hearthkeep.language.choosing.weighing import VERSION, Said, Scales, Sway, best_option

__all__ = ["VERSION", "Offer", "Said", "Scales", "Sway", "best_option", "read_offer"]
