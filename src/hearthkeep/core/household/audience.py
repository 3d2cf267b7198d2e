"""Who may see a record. This is the one rule of access: it denies by default, and nothing bypasses it.

An audience is a set of circles, and every caller stands in some circles. The caller sees a record
exactly when the two sets meet. A circle is one of:

- the household: its adults and children, now and later, and its shared speakers; not carers;
- its carers, now and later;
- one member;
- the guardians of one child, the carers of one person, or that person's proxy, whoever they are at the time;
- one person together with the speakers that are assumed to be them.

One thing narrows that. What is from an adult's private journal, or was made from it, bears that adult's mark. A shared
speaker can be overheard, so it gets nothing with the mark on it unless the author has chosen that it may.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import ColumnElement, and_, false, or_

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Household, Member, Role, Standing
from hearthkeep.errors import Invalid
from hearthkeep.language.words import fold

HOUSEHOLD = "household"
CARERS = "carers"
_GUARDIANS_OF = "guardians:"
_CARERS_OF = "carers-of:"
_PROXY_OF = "proxy:"
_ROOM_OF = "room:"
_JOURNAL_OF = "journal:"
_RELATIONS = {
    "members": "",
    "guardians_of": _GUARDIANS_OF,
    "carers_of": _CARERS_OF,
    "proxy_of": _PROXY_OF,
    "room_of": _ROOM_OF,
    "journal_of": _JOURNAL_OF,
}


@dataclass(frozen=True)
class Circles:
    """An audience by members' names, as an export has it."""

    household: bool = False
    carers: bool = False
    members: tuple[str, ...] = ()
    guardians_of: tuple[str, ...] = ()
    carers_of: tuple[str, ...] = ()
    proxy_of: tuple[str, ...] = ()
    room_of: tuple[str, ...] = ()
    journal_of: tuple[str, ...] = ()


@dataclass(frozen=True)
class Audience:
    circles: frozenset[str]

    @staticmethod
    @lru_cache(1024)
    def from_stored(stored: str) -> "Audience":
        return Audience(frozenset(stored.split()))

    @classmethod
    def from_names(cls, named: Circles, household: Household) -> "Audience":
        """Whoever is no member here is left out."""
        circles = {circle for circle in (HOUSEHOLD, CARERS) if getattr(named, circle)}
        for relation, prefix in _RELATIONS.items():
            circles |= {prefix + member.id for member in map(household.find, getattr(named, relation)) if member}
        return cls(frozenset(circles))._plain(household)

    def by_name(self, household: Household) -> Circles:
        """Former members are left out, since a newcomer may have their name."""
        related = {
            relation: tuple(sorted(member.name for member in household.members if prefix + member.id in self.circles))
            for relation, prefix in _RELATIONS.items()
        }
        return Circles(self.is_household, CARERS in self.circles, **related)

    @property
    def stored(self) -> str:
        """Equal audiences are stored alike, with a space on both sides of each circle."""
        return f" {' '.join(sorted(self.circles))} "

    @property
    def is_household(self) -> bool:
        return HOUSEHOLD in self.circles

    def admits(self, caller: Caller) -> bool:
        return not self.circles.isdisjoint(circles_of(caller)) and self.circles.isdisjoint(kept_from(caller))

    def takes_in(self, member: Member, household: Household) -> bool:
        return not self.circles.isdisjoint(_member_circles(member, household))

    def guarded_by(self, member: Member, household: Household) -> list[Member]:
        """The children as whose guardian this member is in it."""
        return [household.by_id[i] for i in sorted(household.wards_of(member)) if _GUARDIANS_OF + i in self.circles]

    def named_members(self, household: Household) -> list[Member]:
        """Who sees it for a reason other than belonging to the household."""
        named = self.circles - {HOUSEHOLD}
        return [member for member in household.members if named & _member_circles(member, household)]

    def is_deserted(self, household: Household) -> bool:
        """Everyone in it has gone for good."""
        remaining = (member for member in household.by_id.values() if member.standing is not Standing.GONE)
        return not self.is_household and not any(self.takes_in(member, household) for member in remaining)

    def within(self, other: "Audience", household: Household) -> "Audience":
        """The part of this audience that the other one also takes in."""
        either = self.circles | other.circles
        both = {c for c in either if self._covers(c, household) and other._covers(c, household)}
        return Audience(frozenset(both | {c for c in either if c.startswith(_JOURNAL_OF)}))._plain(household)

    def in_the_journal_of(self, author: Member, household: Household) -> "Audience":
        if author.role is Role.CHILD:
            return self
        return Audience(self.circles | {_JOURNAL_OF + author.id})._plain(household)

    def including(self, member: Member | None, household: Household) -> "Audience":
        """Whoever says something can see it, and so can a child's guardians."""
        if member is None:
            return self
        guardians = {_GUARDIANS_OF + member.id} if member.role is Role.CHILD else set()
        return Audience(self.circles | {member.id} | guardians)._plain(household)

    def with_carers_of(self, person: Member) -> "Audience":
        return Audience(self.circles | {_CARERS_OF + person.id})

    def with_proxy_of(self, person: Member) -> "Audience":
        return Audience(self.circles | {_PROXY_OF + person.id})

    @property
    def without_proxies(self) -> "Audience":
        return Audience(frozenset(circle for circle in self.circles if not circle.startswith(_PROXY_OF)))

    def with_room_of(self, person: Member) -> "Audience":
        """The person, and the speakers that are assumed to be them."""
        return self if self.is_household else Audience(self.circles | {person.id, _ROOM_OF + person.id})

    def acted_for_by(self, member: Member, household: Household) -> list[Member]:
        """The people as whose proxy this member is in it."""
        return [person for person in household.acted_for_by(member) if _PROXY_OF + person.id in self.circles]

    def is_for_carers_of(self, person: Member) -> bool:
        return _CARERS_OF + person.id in self.circles

    def is_for_the_care_of(self, person: Member) -> bool:
        return care_audience(person).circles <= self.circles

    def heard_in_rooms_of(self, household: Household) -> list[Member]:
        with_a_room = dict.fromkeys(room.person_id for room in household.rooms)
        return [household.by_id[each] for each in with_a_room if _ROOM_OF + each in self.circles]

    def _covers(self, circle: str, household: Household) -> bool:
        if circle.startswith((_CARERS_OF, _PROXY_OF)):
            return circle in self.circles or {HOUSEHOLD, CARERS} <= self.circles
        return circle in self.circles or (CARERS if _reaches_outside(circle, household) else HOUSEHOLD) in self.circles

    def _plain(self, household: Household) -> "Audience":
        if not self.is_household:
            return self
        return Audience(frozenset(c for c in self.circles if c == HOUSEHOLD or _reaches_outside(c, household)))


NOBODY = Audience(frozenset())


def circles_of(caller: Caller) -> frozenset[str]:
    member = caller.identified
    if member:
        return _member_circles(member, caller.household)
    if caller.member and caller.assurance is Assurance.ASSUMED:
        return frozenset({HOUSEHOLD, _ROOM_OF + caller.member.id})
    return frozenset({HOUSEHOLD})


def care_audience(person: Member) -> Audience:
    """For check-ins and doses: the person, the speaker in their room, and their carers."""
    return NOBODY.with_room_of(person).with_carers_of(person)


def kept_from(caller: Caller) -> frozenset[str]:
    """The marks of the journals that may not be read out where this caller is."""
    if not (caller.connection.shared and caller.identified):
        return frozenset()
    return frozenset(_JOURNAL_OF + each.id for each in caller.household.by_id.values() if not each.journal_aloud)


def sight_of(caller: Caller) -> Hashable:
    """Within a household, callers for whom this is equal see the same records."""
    return circles_of(caller), kept_from(caller), caller.cared_for


def admitting(caller: Caller, stored: ColumnElement[str]) -> ColumnElement[bool]:
    """`Audience.admits`, as SQL."""
    meets = or_(false(), *(stored.contains(f" {circle} ") for circle in sorted(circles_of(caller))))
    return and_(meets, *(~stored.contains(f" {mark} ") for mark in sorted(kept_from(caller))))


def left_for(person: Member, stored: ColumnElement[str]) -> ColumnElement[bool]:
    return stored.contains(f" {_ROOM_OF}{person.id} ")


def audience_from(caller: Caller, words: str | None) -> Audience:
    """Read "me", "household" or members' names. With none, only an unidentified speaker's words are shared."""
    if words is None:
        words = "me" if caller.identified else HOUSEHOLD
    circles = set()
    for name in filter(fold, words.split(",")):
        if fold(name) == HOUSEHOLD:
            circles.add(HOUSEHOLD)
        elif fold(name) != "me":
            circles.add(_named(caller.household, name).id)
        elif caller.member:
            circles.add(caller.member.id)
        else:
            raise Invalid("I don't know who is speaking, so I can't keep that private. Tell me your name first.")
    if not circles:
        raise Invalid("Say who may see it: me, household, or members' names separated by commas.")
    audience = Audience(frozenset(circles))._plain(caller.household)
    # What a carer leaves for someone has to reach them, and they may never give a PIN.
    for person in caller.household.cared_for_by(caller.identified) if caller.identified else ():
        audience = audience.with_room_of(person) if person.id in circles else audience
    return audience


def audience_for_words_of(caller: Caller, words: str | None) -> Audience:
    """The audience of something new, which always takes in whoever says it."""
    return audience_from(caller, words).including(caller.member, caller.household)


def _named(household: Household, name: str) -> Member:
    try:
        return household.member(name)
    except Invalid as nobody:
        raise Invalid(f"The audience is me, household, or members' names. {nobody}") from None


def _member_circles(member: Member, household: Household) -> frozenset[str]:
    wards = {_GUARDIANS_OF + child_id for child_id in household.wards_of(member)}
    care = {_CARERS_OF + person.id for person in household.cared_for_by(member)}
    care |= {_PROXY_OF + person.id for person in household.acted_for_by(member)}
    return frozenset({member.id, *wards, *care, CARERS if member.role is Role.CARER else HOUSEHOLD})


def _reaches_outside(circle: str, household: Household) -> bool:
    """Whether it may hold someone from outside the home."""
    if circle.startswith((_CARERS_OF, _PROXY_OF)):
        return True
    return circle == CARERS or (circle in household.by_id and household.by_id[circle].role is Role.CARER)
