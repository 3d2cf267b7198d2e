"""Why a rule was not understood."""

from hearthkeep.errors import Refusal
from hearthkeep.language.phrasing import speakable

_QUOTED = 6


class Unclear(Refusal):
    """Some word of a rule could not be accounted for. Its sentence says what was missing."""

    status = "unclear"


def lost_at(words: str, why: str = "other") -> Unclear:
    """`why` is a list of barred words in wording.toml."""
    quoted = f"“{' '.join(speakable(words).split()[:_QUOTED])[:60]}”"
    return Unclear(
        {
            "total": f"I can't keep count of time or money, which {quoted} needs.",
            "condition": f"I can't tell when {quoted} is. I need a clock time or days.",
            "date": f"I can't use {quoted}. I need days that repeat, like Sundays or school nights.",
            "place": f"I can't tell where things happen, which {quoted} needs.",
            "measure": f"I can't measure {quoted}.",
            "person": f"I don't know who {quoted} is. I need a member's name, the kids or guests.",
            "other": f"I didn't understand {quoted}.",
        }[why]
    )
