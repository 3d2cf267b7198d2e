"""Every kind of prompt, and which of them a speaker gets."""

from typing import Literal

from hearthkeep.core.household.household import Member, Role
from hearthkeep.features.journal.kind import Kind
from hearthkeep.features.journal.logs import LOG
from hearthkeep.features.journal.memoir.asking import MEMOIR
from hearthkeep.features.journal.practice import PRACTICE
from hearthkeep.features.journal.threads.asking import THREADS, TONIGHTS_THREAD

KindName = Literal["practice", "log", "memoir", "thread"]

KINDS = {kind.name: kind for kind in (PRACTICE, LOG, MEMOIR, THREADS)}


def own_kind(member: Member) -> Kind:
    """For words that answer no question."""
    return PRACTICE if member.role is Role.CHILD else LOG


def kinds_to_try(member: Member, asked_for: KindName | None) -> list[Kind]:
    """In order. The last always has a question, so a child who asks for a log is asked about their day."""
    unbidden = [TONIGHTS_THREAD] if member.role is Role.CHILD else []
    return [*([KINDS[asked_for]] if asked_for else unbidden), own_kind(member)]
