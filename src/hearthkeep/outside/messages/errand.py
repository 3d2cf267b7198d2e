"""What the server asks of a courier, and what it hears back. Only a fixed word comes back, so no secret can."""

from dataclasses import dataclass, field
from enum import StrEnum


@dataclass(frozen=True)
class Errand:
    """A rehearsal does all that a real errand does, up to the moment of connecting."""

    url: str = field(repr=False)
    words: str = field(repr=False)
    allowed: str
    seconds: float
    rehearsal: bool = False


class Outcome(StrEnum):
    SENT = "sent"
    READY = "ready"  # a rehearsal found nothing wrong
    UNKNOWN = "unknown"  # it was handed over, and no clear answer came

    # In the rest, it certainly was not delivered.
    UNREADABLE = "unreadable"
    UNSUPPORTED = "unsupported"
    FORBIDDEN = "forbidden"
    NO_SUCH_HOST = "no_such_host"
    UNREACHABLE = "unreachable"
    INSECURE = "insecure"
    UNAUTHORISED = "unauthorised"
    REJECTED = "rejected"
    BUSY = "busy"
    BROKEN = "broken"
