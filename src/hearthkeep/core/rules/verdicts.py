"""What the house rules say of a request."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from hearthkeep.core.household.household import Household, Member
from hearthkeep.core.records.record import Record
from hearthkeep.core.rules.calendar import calendar_of
from hearthkeep.core.rules.rulebook import HouseRule, bound_by
from hearthkeep.language.amounts import Amount
from hearthkeep.language.phrasing import counted, quotation
from hearthkeep.language.requests import Meaning, Sure, asks_for, spends_money
from hearthkeep.language.rules.rule import Rule
from hearthkeep.store.transaction import Transaction

QUOTED_WORDS = 40


@dataclass(frozen=True)
class Reason:
    """For a rule, `check` is "rule" and `detail` is its words as they were said."""

    check: str
    detail: str = field(repr=False)


class Ruling(StrEnum):
    """From the mildest to the strictest. UNSURE means that a rule may apply, and the speaker should be asked."""

    ALLOWED = auto()
    UNSURE = auto()
    NEEDS_APPROVAL = auto()
    BLOCKED = auto()


@dataclass(frozen=True)
class Verdict:
    """Every rule that stands in the way, the strictest first. With `needs_amount`, a price would settle one of them."""

    ruling: Ruling
    reasons: list[Reason]
    rules: list[Record]
    speech: str = field(repr=False)
    needs_amount: bool = False


class _Finding(NamedTuple):
    ruling: Ruling
    needs_amount: bool = False


def in_force(
    rules: Sequence[HouseRule], speaker: Member | None, household: Household, at: datetime, tx: Transaction
) -> list[HouseRule]:
    """Those that bind this speaker at this moment. None is a voice that is not identified."""
    theirs = [each for each in rules if each.binds(speaker, household) and not each.is_lifted(at)]
    if not theirs:
        return []
    calendar, local = calendar_of(household, tx), at.astimezone(household.zone)
    return [each for each in theirs if each.rule.schedule.holds(local, calendar.kinds_of)]


def judge(
    rules: Sequence[HouseRule],
    speaker: Member | None,
    household: Household,
    request: str,
    amount: Amount | None,
    meaning: Meaning,
) -> Verdict:
    """By rules that are in force."""
    findings = [(_finding(each.rule, request, amount, meaning), each) for each in rules]
    against = [(finding, each) for finding, each in findings if finding.ruling is not Ruling.ALLOWED]
    if not against:
        return Verdict(Ruling.ALLOWED, [], [], "No house rule stands in the way.")
    against.sort(key=lambda pair: -list(Ruling).index(pair[0].ruling))
    (finding, strictest), records = against[0], [each.record for _, each in against]
    speech = [_OPENINGS[finding], quotation(strictest.record.text, QUOTED_WORDS)]
    if len(against) > 1:
        speech.append(f"{counted(len(against) - 1, 'more rule bears', 'more rules bear')} on it too.")
    if speaker is None and len(bound_by(strictest.rule.people, household)) < len(household.members):
        speech.append("I can't tell who is speaking.")
    if finding.needs_amount:
        speech.append("How much will it cost?")
    reasons = [Reason("rule", record.text) for record in records]
    return Verdict(finding.ruling, reasons, records, " ".join(speech), any(each.needs_amount for each, _ in against))


_OPENINGS = {
    _Finding(Ruling.BLOCKED): "That's against a house rule:",
    _Finding(Ruling.NEEDS_APPROVAL): "That needs an adult's approval, because of a house rule:",
    _Finding(Ruling.UNSURE): "I'm not sure whether this house rule covers that:",
    _Finding(Ruling.UNSURE, needs_amount=True): "There's a house rule on spending:",
}


def _finding(rule: Rule, request: str, amount: Amount | None, meaning: Meaning) -> _Finding:
    pays = amount is not None and rule.activity is not None and "spending" in rule.activity.kinds
    sure = asks_for(rule.activity, request, meaning) if rule.activity and not pays else Sure.YES
    if sure and (limit := rule.limit):
        if amount and amount.currency in (None, limit.currency):
            sure = sure if amount.value > limit.value else Sure.NO
        else:
            sure = min(sure, Sure.YES if amount else spends_money(request, meaning))
            # Any purchase is over a limit of nothing. Otherwise only a price in the limit's currency can tell.
            if sure and limit.value:
                return _Finding(Ruling.UNSURE, needs_amount=True)
    if sure is Sure.YES:
        return _Finding(Ruling.NEEDS_APPROVAL if rule.unless_approved else Ruling.BLOCKED)
    return _Finding(Ruling.UNSURE if sure else Ruling.ALLOWED)
