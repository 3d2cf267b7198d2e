"""Whether words are fit to be said to a child."""

import re

from hearthkeep.language.safety.disclosures import is_a_disclosure

_UNFIT = re.compile(r"(?i)\b(?:fuck|shit|bitch|sex|porn|cocaine|heroin\b|murder|suicid|raped?\b)")


def fit_for_a_child(text: str) -> bool:
    return not (_UNFIT.search(text) or is_a_disclosure(text))
