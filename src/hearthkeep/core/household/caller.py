"""Who is calling, and how sure we are of it."""

from dataclasses import dataclass
from enum import StrEnum

from hearthkeep.core.household.connections import MODEL, Connection, local_connection
from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.errors import NotAllowed


class Assurance(StrEnum):
    PERSONAL = "personal"
    RECOGNISED = "recognised"
    PIN = "pin"
    CLAIMED = "claimed"
    ASSUMED = "assumed"
    UNKNOWN = "unknown"

    @property
    def identifies(self) -> bool:
        return self in (Assurance.PERSONAL, Assurance.RECOGNISED, Assurance.PIN)


@dataclass(frozen=True)
class Caller:
    """`member` is who the speaker is said to be. Only `identified` opens anything."""

    household: Household
    connection: Connection
    member: Member | None
    assurance: Assurance
    device: str | None = None

    @property
    def identified(self) -> Member | None:
        return self.member if self.assurance.identifies else None

    @property
    def is_an_adult(self) -> bool:
        """On more than a name."""
        return self.identified is not None and self.identified.role is Role.ADULT

    @property
    def cared_for(self) -> Member | None:
        """The speaker, if they have carers. A name alone is enough, since being gentle with them opens nothing."""
        return self.member if self.member and self.member.carer_ids else None

    @property
    def acted_for(self) -> Member | None:
        """The speaker, if they have a proxy."""
        return self.member if self.member and self.member.proxy_id else None

    @property
    def in_person(self) -> Member:
        """The member, for what needs their own token or the console: administration and approvals."""
        if self.member is None or self.assurance is not Assurance.PERSONAL:
            raise NotAllowed("That can only be done on your own device.")
        return self.member


def at_this_machine(household: Household, member: Member, label: str) -> Caller:
    return Caller(household, local_connection(household, member, label), member, Assurance.PERSONAL)


def as_the_model(household: Household, name: str) -> Caller:
    """In whose name a generative model's reading and writing is recorded. It is nobody, and trusted as nobody."""
    return Caller(household, Connection(MODEL + name, household.id, name, None), None, Assurance.UNKNOWN)
