"""What the house rules say of each option."""

import re
from collections.abc import Sequence
from datetime import datetime, time, timedelta

from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.rules.rulebook import HouseRule, house_rules
from hearthkeep.core.rules.verdicts import Ruling, Verdict, in_force, judge
from hearthkeep.language.amounts import amounts_in
from hearthkeep.language.choosing import read_offer
from hearthkeep.language.words import fold, split_words, terms
from hearthkeep.surface.tool import Call


def verdicts_on(call: Call, request: str, options: Sequence[str]) -> list[Verdict]:
    """Each is judged for the asker and whoever it is meant for, at the time that it or the request names, or now."""
    caller, household, meaning = call.caller, call.caller.household, call.home.meanings.fitted
    rules, verdicts = house_rules(caller, call.tx), []
    # "Jazz" is music only beside "what shall I play?". But "games or a book?" must not count against the book.
    asked = set(terms(split_words(request)))
    lists_them = " or " in request and any(asked.intersection(terms(split_words(option))) for option in options)
    # A child's limit on spending does not bind whoever buys for them.
    of_use = [each for each in rules if not _is_about_money(each)]
    bound = [(caller.identified, rules), *((member, of_use) for member in _meant_for(request, household))]
    for option in options:
        binding: dict[str, HouseRule] = {}
        if rules:
            at = _time_of(call, option, request)
            binding = {r.record.id: r for who, its in bound for r in in_force(its, who, household, at, call.tx)}
        amount = next(iter(amounts_in(option, household.currency)), None)
        readings = [option] if lists_them else [option, f"{request.rstrip('?.!')}: {option}"]
        judged = [
            judge([*binding.values()], caller.identified, household, words, amount, meaning) for words in readings
        ]
        verdicts.append(max(judged, key=lambda verdict: list(Ruling).index(verdict.ruling)))
    return verdicts


def forbidding_rules(verdicts: Sequence[Verdict]) -> list[str | None]:
    """For each option, the id of any rule that takes it out. While some option is in the clear, a doubt is enough."""
    some_are_clear = any(each.ruling is Ruling.ALLOWED for each in verdicts)

    def is_out(verdict: Verdict) -> bool:
        in_doubt = verdict.ruling is Ruling.UNSURE and not verdict.needs_amount
        return verdict.ruling is Ruling.BLOCKED or (in_doubt and some_are_clear)

    return [each.rules[0].id if is_out(each) else None for each in verdicts]


def _meant_for(request: str, household: Household) -> list[Member]:
    def is_meant(member: Member) -> bool:
        names = re.escape(fold(member.name)) + "|(?:the|my|our) (?:kids|children)" * (member.role is Role.CHILD)
        return bool(re.search(rf"\b(?:for|should|can|give) (?:\w+ and )?(?:{names})\b", fold(request)))

    return list(filter(is_meant, household.members))


def _is_about_money(each: HouseRule) -> bool:
    return each.rule.limit is not None or each.rule.activity is None or "spending" in each.rule.activity.kinds


def _time_of(call: Call, *texts: str) -> datetime:
    now, household = call.local_now, call.caller.household
    slots = [read_offer(text, now, household.currency, household.country).slot for text in texts]
    day = next((slot.day for slot in slots if slot.day), now.date())
    at = datetime.combine(day, now.time(), household.zone)
    if hours := next((slot.hours for slot in slots if slot.hours), None):
        start, end = (datetime.combine(day, time(), household.zone) + timedelta(minutes=each) for each in hours)
        # At ten at night, "tonight" is now, and not six o'clock.
        return now if start <= now < end else start
    return at
