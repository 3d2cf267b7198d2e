"""Which memories changed a decision? This needs nothing but the standard library.

`evidence` asks the decider and weighs its answers, `groups` plans which memories to leave out together,
`narrowing` cuts a group that changes the choice down to a minimal set, and `search` puts those together.
"""

from hearthkeep.attribution.results import Cause, Explanation, Influence, Run
from hearthkeep.attribution.search import find_causes

__all__ = ["Cause", "Explanation", "Influence", "Run", "find_causes"]
