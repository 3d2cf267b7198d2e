"""Telling the family why a story has not reached a child, or a child's answer has not come back."""

from collections.abc import Sequence

from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.records.consent import yet_to_agree
from hearthkeep.features.journal.choices import may_be_spoken_at_home
from hearthkeep.features.journal.entries import since
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.threads.threads import WAITS
from hearthkeep.language.phrasing import listed
from hearthkeep.surface.tool import Call


def held_by_the_guardrail(call: Call) -> str:
    """Empty unless something that everyone may see is waiting for its verdict."""
    household, guardrail = call.caller.household, call.home.models.guardrail
    if guardrail is None or not (waiting := Hearing.by_everyone(call).unjudged(since(call.tx.now - WAITS))):
        return ""
    missing = yet_to_agree(household, waiting, guardrail.recipient, call.tx)
    names = [member.name for member in household.members if member.id in missing]
    what_next = f"That needs a yes for {listed(names)}, under AI models." if names else "Try again in a little while."
    return f"A shared entry must pass the guardrail before a child can hear it. {what_next}"


def no_answer_yet(call: Call, listeners: Sequence[Member]) -> str:
    """The same whether or not a child has answered."""
    if any(each.role is Role.CHILD and not may_be_spoken_at_home(each, call.tx) for each in listeners):
        return "A child's answer comes back only if a guardian allows it, in that journal's settings."
    return "I have no answer to pass on yet."
