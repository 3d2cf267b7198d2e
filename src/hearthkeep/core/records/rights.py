"""Who may alter a record that they can see."""

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.record import NOTE, Record


def is_own(caller: Caller, record: Record) -> bool:
    """The caller put it here, or the words are theirs."""
    member = caller.identified
    return member is not None and member.id in (record.author_id, record.source.speaker_id)


def may_correct(caller: Caller, record: Record) -> bool:
    return _is_nobodys(record) or may_dispose_of(caller, record)


def may_dispose_of(caller: Caller, record: Record) -> bool:
    """Erase it, or change who sees it. Being an administrator counts for nothing here."""
    member = caller.identified
    if member is None:
        return False
    return (
        is_own(caller, record)
        or record.author_id in caller.household.wards_of(member)
        or (member.role is Role.ADULT and _is_nobodys(record))
    )


def _is_nobodys(record: Record) -> bool:
    """Told to a shared speaker by someone who was not identified."""
    return record.kind == NOTE and not record.source.assurance.identifies
