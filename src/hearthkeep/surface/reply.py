"""What every tool gives back: a status, words for the ear, and fields for programs."""

from dataclasses import dataclass
from typing import Any

COMFORTED = "comforted"

_ERRORS = ("invalid", "not_allowed", "failed")


@dataclass(init=False, repr=False)
class Reply:
    status: str
    speech: str
    fields: dict[str, Any]

    def __init__(self, status: str, speech: str, **fields: Any) -> None:
        self.status, self.speech, self.fields = status, speech, fields

    @property
    def is_error(self) -> bool:
        return self.status in _ERRORS

    def as_dict(self) -> dict[str, Any]:
        return {"status": self.status, "speech": self.speech, **self.fields}


class OutOfOrder(Reply):
    """A failure that comes of an outage, and so will pass."""

    def __init__(self, speech: str) -> None:
        super().__init__("failed", speech)
