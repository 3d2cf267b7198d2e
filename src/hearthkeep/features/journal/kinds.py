"""Every kind of prompt, and which of them a speaker gets."""

from typing import Literal

from hearthkeep.core.household.household import Member, Role
from hearthkeep.features.journal.kind import Kind
from hearthkeep.features.journal.logs import LOG
from hearthkeep.features.journal.practice import PRACTICE

KindName = Literal["practice", "log"]

KINDS = {kind.name: kind for kind in (PRACTICE, LOG)}


def own_kind(member: Member) -> Kind:
    """For words that answer no question."""
    return PRACTICE if member.role is Role.CHILD else LOG


def kinds_to_try(member: Member, asked_for: KindName | None) -> list[Kind]:
    """In order. The last always has a question, so a child who asks for a log is asked about their day."""
    return [*([KINDS[asked_for]] if asked_for else []), own_kind(member)]
