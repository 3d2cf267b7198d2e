"""A journal's patterns, for the ear and in a result."""

from collections.abc import Sequence
from typing import Any

from hearthkeep.core.search.patterns import Pattern
from hearthkeep.language.phrasing import listed, upper_first
from hearthkeep.language.vocabulary import DIGITS

_SPOKEN = 2
_IN_WORDS = {int(digits): word for word, digits in DIGITS.items()}


def spoken_patterns(patterns: Sequence[Pattern], when: str) -> str:
    """As in "Tiredness came up on four days this week."."""
    parts: list[str] = []
    for pattern in patterns[:_SPOKEN]:
        days = _IN_WORDS.get(len(pattern.evidence), len(pattern.evidence))
        parts.append(f"{pattern.feeling} on {days}" if parts else f"{pattern.feeling} came up on {days} days {when}")
    return f"{upper_first(listed(parts))}." if parts else ""


def pattern_fields(patterns: Sequence[Pattern]) -> list[dict[str, Any]]:
    return [
        {
            "what": pattern.feeling,
            "days": len(pattern.evidence),
            "evidence": [
                {"on": each.day.isoformat(), "text": each.sentence, "memory_id": each.record.id}
                for each in pattern.evidence
            ],
        }
        for pattern in patterns
    ]
