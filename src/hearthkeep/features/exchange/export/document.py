"""The export format. The same models write it and check it on the way back in. docs/export.md describes it."""

from datetime import UTC, datetime
from typing import Annotated, Any

from pydantic import AfterValidator, AwareDatetime, BaseModel, Field, field_serializer

from hearthkeep.core.household.audience import Circles
from hearthkeep.core.household.caller import Assurance
from hearthkeep.core.records.record import Origin, Status
from hearthkeep.language.words import tidy

FORMAT = "hearthkeep-export"
VERSION = 1

# Well over what any way in allows. A longer one is cut, so that its record is not lost.
LONGEST_LABEL = 1000
Label = Annotated[str, AfterValidator(lambda text: tidy(text)[:LONGEST_LABEL])]


def _a_real_time(moment: datetime) -> datetime:
    # The first and last years cannot be put in every zone.
    if not 1 < moment.year < 9999:
        raise ValueError("out of range")
    return moment.astimezone(UTC)


Moment = Annotated[AwareDatetime, AfterValidator(_a_real_time)]


class Item(BaseModel):
    """One record. Where a file leaves something out, the default is the one that claims least."""

    id: str = Field(pattern=r"^[^\x00]+$")
    kind: str
    text: str
    said_by: Label | None = None
    assurance: Assurance = Assurance.CLAIMED
    said_at: Moment
    via: Label = ""
    device: Label | None = None
    origin: Origin = Origin.OUTSIDE
    audience: Circles = Circles()
    about: list[Label] = []
    tags: list[Label] = []
    conversation: Label | None = None
    ref: Label | None = None
    status: Status = Status.CURRENT
    expires_at: Moment | None = None
    closed_at: Moment | None = None
    replaced_by: str | None = None
    replaces: list[str] = []
    derived_from: list[str] = []
    cites: list[str] = []
    details: dict[str, Any] = {}

    @field_serializer("audience")
    def _only_those_in_it(self, audience: Circles) -> dict[str, object]:
        return {name: value for name, value in vars(audience).items() if value}


class Heading(BaseModel):
    format: str = FORMAT
    version: int = VERSION
    exported_at: datetime
    exported_by: str
    household: str
    timezone: str
    members: list[dict[str, str]]
