"""The rules, what they would say of a request, and one rule with its exception."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from hearthkeep.core.household.household import Member, Role
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.rules.calendar import calendar_of
from hearthkeep.core.rules.rulebook import HouseRule, house_rule, house_rules, may_set_rules
from hearthkeep.core.rules.verdicts import Verdict, in_force, judge
from hearthkeep.errors import Invalid
from hearthkeep.features.rules.describing import spoken_moment, understood, what_can_be_enforced
from hearthkeep.language.amounts import read_amount
from hearthkeep.language.requests import read_order
from hearthkeep.language.times import read_time
from hearthkeep.surface.pages.page import MemberPage, MenuEntry, Redirect, Screen, UseTool, Visit, by_button

_GUEST = "guest"
_LONGEST_REQUEST = 300


@dataclass(frozen=True)
class Trial:
    speaker: Member | None
    at: str
    verdict: Verdict


def rules(visit: Visit, trial: Trial | None = None) -> Screen:
    return Screen(
        "rules/rules.html",
        rules=_cards(visit, house_rules(visit.caller, visit.tx)),
        may_set=may_set_rules(visit.caller),
        speakers=[*((each.id, each.name) for each in _speakers(visit)), (_GUEST, "A guest, or an unknown voice")],
        trial=trial,
    )


def try_out(visit: Visit) -> Screen:
    fields, household = visit.fields, visit.household
    if not 0 < len(request := fields["request"]) <= _LONGEST_REQUEST:
        raise Invalid("Type one short request, such as “put on some jazz”.")
    speaker = next((each for each in _speakers(visit) if each.id == fields["speaker"]), None)
    if speaker is None and fields["speaker"] != _GUEST:
        raise Invalid("Choose who is asking from the list.")
    price = fields["amount"][:40]
    amount = read_amount(price, household.currency) if price else read_order(request, household.currency).amount
    at = _moment(visit)
    binding = in_force(house_rules(visit.caller, visit.tx), speaker, household, at, visit.tx)
    verdict = judge(binding, speaker, household, request, amount, visit.home.meanings.fitted)
    return rules(visit, Trial(speaker, spoken_moment(at, visit.local_now), verdict))


def one_rule(visit: Visit) -> Screen:
    rule = house_rule(visit.caller, visit.fields["rule"], visit.tx)
    return Screen(
        "rules/rule.html",
        rule=_cards(visit, [rule])[0],
        enforced=what_can_be_enforced(rule.rule, visit.household),
        may_set=may_set_rules(visit.caller),
    )


def lift(visit: Visit, until: str, done: str) -> UseTool:
    arguments = {"rule_id": visit.fields["rule"], "until": until}
    return UseTool("allow_exception", arguments, lambda _: Redirect("/rules", done))


def remove(visit: Visit) -> UseTool:
    return UseTool("remove_rule", {"rule_id": visit.fields["rule"]}, lambda _: Redirect("/rules", "The rule is gone."))


def _cards(visit: Visit, rules: list[HouseRule]) -> list[dict[str, Any]]:
    note_in_audit(visit.caller, Action.READ, [each.record.id for each in rules], visit.tx)
    calendar = calendar_of(visit.household, visit.tx)
    return [
        {
            "record": each.record,
            "understood": understood(each.rule, visit.household),
            "exception": each.exception,
            "holds": each.rule.schedule.holds(visit.local_now, calendar.kinds_of),
        }
        for each in rules
    ]


def _speakers(visit: Visit) -> tuple[Member, ...]:
    """A carer sees only the rules that bind them, which would not tell what anyone else may do."""
    return (visit.member,) if visit.member.role is Role.CARER else visit.household.members


def _moment(visit: Visit) -> datetime:
    words = visit.fields["at"][:200]
    return (
        read_time(words, visit.local_now, ahead=True, country=visit.household.country).start if words else visit.tx.now
    )


_CHANGES = {
    "tonight": lambda visit: lift(visit, "tonight", "The rule is lifted until the night is over."),
    "until": lambda visit: lift(visit, visit.fields["until"], "The rule is lifted."),
    "end": lambda visit: lift(visit, "now", "The rule applies again."),
    "remove": remove,
}

PAGES = [
    MemberPage("/rules", rules, by_button(**_CHANGES, test=try_out), MenuEntry("House rules", "house", 20)),
    MemberPage("/rules/{rule}", one_rule, by_button(**_CHANGES)),
]
