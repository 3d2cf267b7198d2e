"""A household and its members, as immutable values."""

import hashlib
import hmac
import json
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property
from zoneinfo import ZoneInfo

from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.language.phrasing import listed
from hearthkeep.language.words import fold

_as_json = json.JSONEncoder(default=str).encode


class Role(StrEnum):
    ADULT = "adult"
    CHILD = "child"
    CARER = "carer"


class Standing(StrEnum):
    HERE = "here"
    REMOVED = "removed"  # and can still be brought back
    GONE = "gone"


@dataclass(frozen=True)
class Member:
    """`carer_ids` are in the order in which they are alerted. The proxy is one of them."""

    id: str
    name: str
    role: Role
    is_admin: bool = False
    born: date | None = None
    nicknames: tuple[str, ...] = ()
    guardian_ids: frozenset[str] = frozenset()
    standing: Standing = Standing.HERE
    left_at: datetime | None = None
    carer_ids: tuple[str, ...] = ()
    proxy_id: str | None = None
    # Whether a shared speaker that knows it is them may read out their private journal.
    journal_aloud: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return self.name, *self.nicknames

    def age_on(self, day: date) -> int | None:
        if (born := self.born) is None:
            return None
        return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


@dataclass(frozen=True)
class Room:
    """A shared connection, or one device on it, where an unnamed speaker is taken to be this person."""

    connection_id: str
    device: str
    person_id: str


@dataclass(frozen=True)
class Household:
    """`former` members are kept so that what they said still has a name on it. They can do nothing."""

    id: str
    name: str
    zone: ZoneInfo
    country: str
    currency: str
    members: tuple[Member, ...]
    former: tuple[Member, ...]
    roster_version: str
    secret: str = field(repr=False)
    region: str | None = None
    rooms: tuple[Room, ...] = ()
    # A restore replaces it. Whatever follows the change log must then start again from nothing.
    history: str = ""

    @cached_property
    def by_id(self) -> dict[str, Member]:
        return {member.id: member for member in (*self.members, *self.former)}

    @cached_property
    def _by_name(self) -> dict[str, Member]:
        nicknamed = {fold(nickname): member for member in self.members for nickname in member.nicknames}
        return nicknamed | {fold(member.name): member for member in self.members}

    @cached_property
    def ids_by_name(self) -> dict[str, str]:
        return {name: member.id for name, member in self._by_name.items()}

    @property
    def at_home(self) -> list[Member]:
        """Those who live here, which a carer does not."""
        return [member for member in self.members if member.role is not Role.CARER]

    @property
    def names(self) -> tuple[str, ...]:
        """All that its members are called."""
        return tuple(name for member in self.members for name in member.names)

    def day_of(self, moment: datetime) -> date:
        return moment.astimezone(self.zone).date()

    def written(self, moment: datetime) -> str:
        """As a result gives it: ISO 8601, in the household's zone."""
        return moment.astimezone(self.zone).isoformat(timespec="seconds")

    def find(self, name: str) -> Member | None:
        """The member with this name or nickname, however it is capitalised, accented or spaced."""
        return self._by_name.get(fold(name)) or self._by_name.get(fold(name).rstrip(".:"))

    def member(self, name: str) -> Member:
        if member := self.find(name):
            return member
        names = [member.name for member in self.members]
        present = f"Its members are {listed(names)}." if names else "It has no members yet."
        raise Invalid(f"Nobody in this household is called {name.strip()[:60] or 'that'}. {present}")

    def wards_of(self, member: Member) -> frozenset[str]:
        return frozenset(child.id for child in self.by_id.values() if member.id in child.guardian_ids)

    def carers_of(self, person: Member) -> list[Member]:
        """In the order in which they are alerted."""
        return [self.by_id[carer_id] for carer_id in self.by_id[person.id].carer_ids]

    def cared_for_by(self, member: Member) -> list[Member]:
        return [person for person in self.members if member.id in person.carer_ids]

    def acted_for_by(self, member: Member) -> list[Member]:
        return [person for person in self.members if person.proxy_id == member.id]

    def assumed_at(self, connection_id: str, device: str | None) -> Member | None:
        """A device's own setting outranks its connection's."""
        here = {room.device: room.person_id for room in self.rooms if room.connection_id == connection_id}
        return self.by_id.get(here.get(fold(device or "")) or here.get("", "")) if here else None

    def fingerprint(self, *parts: object) -> str:
        """A keyed digest, in the shape of an id. It is equal for equal parts, and only in this household."""
        message = _as_json(parts).encode()
        return hmac.new(self.secret.encode(), message, hashlib.sha256).hexdigest()[:24]


def check_is_an_administrator(member: Member, to: str) -> None:
    if not member.is_admin:
        raise NotAllowed(f"Only an administrator can {to}.")
