"""What a house rule means."""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearthkeep.language.amounts import Amount
from hearthkeep.language.requests import Activity
from hearthkeep.language.rules.schedule import ALWAYS, Schedule


class Group(StrEnum):
    """A guest is any voice that is not known to be a member's."""

    EVERYONE = auto()
    ADULTS = auto()
    CHILDREN = auto()
    CARERS = auto()
    GUESTS = auto()


@dataclass(frozen=True)
class People:
    """Groups and members' ids, less those who are `spared`."""

    named: frozenset[str] = frozenset({Group.EVERYONE})
    spared: frozenset[str] = frozenset()

    def take_in(self, *names: str) -> bool:
        """Someone who goes by these: their group, and their id if they have one."""
        return not self.named.isdisjoint([Group.EVERYONE, *names]) and self.spared.isdisjoint(names)


EVERYONE = People()


@dataclass(frozen=True, repr=False)
class Rule:
    """It restricts an activity, or purchases of more than `limit`, or such purchases for that activity.

    With `unless_approved`, an adult can let it through.
    """

    activity: Activity | None = None
    limit: Amount | None = None
    people: People = EVERYONE
    schedule: Schedule = ALWAYS
    unless_approved: bool = False
