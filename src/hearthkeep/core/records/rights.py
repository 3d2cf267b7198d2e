"""Who may alter a memory that they can see.

Rights are over all its versions together, given oldest first. They belong to the first identified member who
had a hand in it, so that correcting a memory does not take it from its owner.
"""

from collections.abc import Sequence

from sqlalchemy import ColumnElement

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Member, Role, Standing
from hearthkeep.core.records.record import (
    ENTITY,
    FACT,
    LOGGED,
    NOTE,
    RELATION,
    RULE,
    SENSOR,
    Origin,
    Record,
    least_trusted,
)
from hearthkeep.core.records.tables import records
from hearthkeep.errors import Invalid


def is_own(caller: Caller, record: Record) -> bool:
    """The caller put it here, or the words are theirs."""
    member = caller.identified
    return member is not None and member.id in (record.author_id, record.source.speaker_id)


def own_to(member: Member) -> ColumnElement[bool]:
    """`is_own`, as SQL."""
    return (records.c.author_id == member.id) | (records.c.speaker_id == member.id)


def is_nobodys(record: Record) -> bool:
    """Told to a shared speaker by someone who was not identified, drawn by a model from such words, or sent by a
    sensor that is no member's own."""
    if record.kind in (FACT, SENSOR):
        return record.author_id is None
    return record.kind in (NOTE, ENTITY, RELATION, *LOGGED) and not record.source.assurance.identifies


def may_correct(caller: Caller, versions: Sequence[Record]) -> bool:
    owned = next((version for version in versions if not is_nobodys(version)), None)
    return owned is None or _answers_for(caller, owned)


def check_is_only_words(record: Record) -> None:
    """Before its words, its subject or its audience are changed."""
    if record.kind == RULE:
        raise Invalid(
            "That is a house rule, which everyone it binds can see. To change it, remove it and set a new one."
        )
    if record.kind in LOGGED:
        raise Invalid("That is a log of what was done. It can be forgotten, but not changed.")


def may_succeed(new: Record, versions: Sequence[Record]) -> bool:
    """Whether a record may become a memory's next version without anyone being asked.

    It must be the same person's later word, to the same audience, and at least as trusted.
    """
    old = versions[-1]
    hands = {version.author_id for version in versions} - {None}
    return (
        new.audience.without_proxies == old.audience.without_proxies
        and new.number > old.number
        # What is said as it is received comes last, even if the clock has gone back.
        and (new.source.said_at >= old.source.said_at or new.source.said_at == new.received_at)
        and hands <= {new.author_id}
        and (new.source.assurance.identifies or all(map(is_nobodys, versions)))
        and least_trusted(new.origin, old.origin) is old.origin
        and old.origin is not Origin.OUTSIDE
    )


def may_dispose_of(caller: Caller, versions: Sequence[Record]) -> bool:
    """Erase it, or change who sees it. Being an administrator counts for nothing here."""
    member = caller.identified
    if member is None or not may_correct(caller, versions):
        return False
    return member.role is Role.ADULT or _answers_for(caller, versions[0])


def _answers_for(caller: Caller, record: Record) -> bool:
    member = caller.identified
    if member is None:
        return False
    author = caller.household.by_id.get(record.author_id or "")
    left_behind = author is not None and author.standing is Standing.GONE and member.role is Role.ADULT
    acts_for_them = author is not None and member.id in (*author.guardian_ids, author.proxy_id)
    return is_own(caller, record) or acts_for_them or left_behind
