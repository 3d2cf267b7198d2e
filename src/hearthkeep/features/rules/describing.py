"""A rule as callers get it: in a result, on a page, and read back."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from hearthkeep.core.household.household import Household
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.rules.rulebook import HouseRule, bound_by, house_rules
from hearthkeep.core.rules.verdicts import in_force
from hearthkeep.language.rules.rule import Rule
from hearthkeep.language.rules.speaking import spoken_rule
from hearthkeep.language.times import Grain, Period, spoken_period
from hearthkeep.surface.tool import Call


def understood(rule: Rule, household: Household) -> str:
    return spoken_rule(rule, {member.id: member.name for member in household.by_id.values()})


def what_can_be_enforced(rule: Rule, household: Household) -> str:
    said = ["I can only stop requests made through me."]
    if rule.activity and not rule.activity.is_known:
        said.append("When I'm unsure, I'll ask.")
    if len(bound_by(rule.people, household)) < len(household.members):
        said.append("Unknown voices are bound too.")
    return " ".join(said)


def spoken_moment(moment: datetime, now: datetime) -> str:
    return spoken_period(Period(moment, moment), Grain.MOMENT, now).removeprefix("on ")


def binding_now(call: Call, rules: Sequence[HouseRule]) -> list[HouseRule]:
    return in_force(rules, call.caller.identified, call.caller.household, call.tx.now, call.tx)


def shown(call: Call, rules: Sequence[HouseRule]) -> list[dict[str, Any]]:
    """Handing them out is what the audit trail calls a read."""
    note_in_audit(call.caller, Action.READ, [each.record.id for each in rules], call.tx)
    household, binding = call.caller.household, {each.record.id for each in binding_now(call, rules)}

    return [
        {
            "id": each.record.id,
            "text": each.record.text,
            "understood": each.record.text if each.is_withheld else understood(each.rule, household),
            "set_by": each.record.source.said_by(household),
            "set_at": household.written(each.record.source.said_at),
            "in_force": each.record.id in binding,
            "exception_until": each.exception and household.written(each.exception.until),
        }
        for each in rules
    ]


def all_shown(call: Call) -> list[dict[str, Any]]:
    return shown(call, house_rules(call.caller, call.tx))
