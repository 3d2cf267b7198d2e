"""A child who tells of harm is comforted and leaves no trace, and what is said to a child is fit for one."""

from hearthkeep.features.safety.comforting import comfort
from hearthkeep.features.safety.shielding import shield
from hearthkeep.surface.feature import Feature

FEATURE = Feature("safety", screen=comfort, on_reply=shield)
