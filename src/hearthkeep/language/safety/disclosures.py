"""Whether a child may be telling of harm."""

import re

_SIGNS = re.compile(r"(?i)\b(?:hits?|hurts?|smacks?|kill) (?:me|myself)\b|\bwish i was dead\b|\bnot to tell\b")


def is_a_disclosure(text: str) -> bool:
    return bool(_SIGNS.search(text))
