"""What passes between the server and a device. A reader ignores fields that it does not know."""

from typing import Annotated, Any

from pydantic import AwareDatetime, ConfigDict, Field

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Household, Member, Role, Standing
from hearthkeep.core.records.record import Origin, Record
from hearthkeep.core.records.writing import MAX_TEXT
from hearthkeep.surface.arguments import Label
from hearthkeep.surface.described import Described


class Shape(Described):
    model_config = ConfigDict(hide_input_in_errors=True)


class MemberCopy(Shape):
    id: str
    name: str
    role: Role
    nicknames: tuple[str, ...]
    guardian_ids: tuple[str, ...]
    present: bool
    """False for someone who has left, and whose name is still on what they said."""

    @classmethod
    def of(cls, member: Member) -> "MemberCopy":
        return cls(
            id=member.id,
            name=member.name,
            role=member.role,
            nicknames=member.nicknames,
            guardian_ids=tuple(sorted(member.guardian_ids)),
            present=member.standing is Standing.HERE,
        )


class HouseholdCopy(Shape):
    id: str
    timezone: str
    country: str
    currency: str
    members: tuple[MemberCopy, ...]
    member_id: str | None
    """Whose connection this is. Null for a shared one."""
    room_of: str | None
    """For a shared one, the member whom an unnamed speaker there is taken to be."""
    voice_id: bool

    @classmethod
    def of(cls, caller: Caller) -> "HouseholdCopy":
        household = caller.household
        return cls(
            id=household.id,
            timezone=household.zone.key,
            country=household.country,
            currency=household.currency,
            members=tuple(map(MemberCopy.of, household.by_id.values())),
            member_id=caller.connection.member_id,
            room_of=caller.member.id if caller.member and caller.connection.shared else None,
            voice_id=caller.connection.voice_id,
        )


class RecordCopy(Shape):
    id: str
    kind: str
    text: str
    author_id: str | None
    """The member who saved it."""
    speaker_id: str | None
    speaker_name: str | None
    """For a speaker who is no member."""
    assurance: Assurance
    said_at: AwareDatetime
    received_at: AwareDatetime
    via: str
    origin: Origin
    for_household: bool
    reader_ids: tuple[str, ...]
    """The members who see it for another reason."""
    about: tuple[str, ...]
    tags: tuple[str, ...]
    conversation: str | None
    ref: str | None
    replaced: bool
    expires_at: AwareDatetime | None
    closed_at: AwareDatetime | None

    @classmethod
    def of(cls, record: Record, household: Household) -> "RecordCopy":
        """Which record replaced it is left out, since that one may be hidden."""
        own = {name: getattr(record, name) for name in cls.model_fields if hasattr(record, name)}
        source = {name: getattr(record.source, name) for name in cls.model_fields if hasattr(record.source, name)}
        readers = tuple(member.id for member in record.audience.named_members(household))
        replaced = record.replaced_by is not None
        return cls(**own, **source, for_household=record.audience.is_household, reader_ids=readers, replaced=replaced)


class Changes(Shape):
    household: HouseholdCopy
    records: tuple[RecordCopy, ...]
    """To hold, each in place of any earlier copy."""
    tombstones: tuple[str, ...]
    """The ids of records to erase. Why is not said."""
    disputes: tuple[tuple[str, str], ...]
    """Every pair that disagrees just now, the newer first."""
    cursor: str
    more: bool


class Told(Shape):
    """Something that a device was asked to remember."""

    key: Annotated[str, Field(min_length=16, max_length=100)]
    """Random, and the same each time that this is sent."""
    arguments: dict[str, Any]
    """Those of the tool `remember`."""
    speaker: Label | None = None
    """The member whose voice was recognised. It counts only on a connection that identifies voices."""
    device: Label | None = None
    heard: Annotated[str, Field(max_length=MAX_TEXT)] | None = None
    """The host's own transcript of the turn."""
    said_at: AwareDatetime | None = None
    """Given only if the device has already answered the speaker, and is catching up."""
    expires_at: AwareDatetime | None = None
    """With `said_at`, what the argument `expires` meant at the time."""
