"""The rules that a household has set, and the exceptions to them."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from functools import reduce
from typing import Any

from sqlalchemy import Row, delete, insert, select

from hearthkeep.core.household.audience import CARERS, HOUSEHOLD, Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.household.household import Household, Member, Role
from hearthkeep.core.records.erasure import Plan, erase
from hearthkeep.core.records.reading import stored_by_id, withheld_from
from hearthkeep.core.records.record import RULE, Origin, Record, Status
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.core.rules.tables import rule_exceptions, rules
from hearthkeep.errors import Invalid, NoRecord, NotAllowed
from hearthkeep.language.amounts import Amount
from hearthkeep.language.phrasing import listed
from hearthkeep.language.requests import Activity
from hearthkeep.language.rules.rule import EVERYONE, Group, People, Rule
from hearthkeep.language.rules.schedule import Schedule
from hearthkeep.language.words import fold
from hearthkeep.store.transaction import Transaction

MOST_RULES = 200
LONGEST_EXCEPTION = timedelta(days=92)

_UNSAID = "A rule that your family has set."
_GROUPS = {Role.ADULT: Group.ADULTS, Role.CHILD: Group.CHILDREN, Role.CARER: Group.CARERS}


@dataclass(frozen=True)
class Reprieve:
    """An exception: for this long, the rule binds nobody."""

    allowed_by: Member
    since: datetime
    until: datetime


@dataclass(frozen=True)
class HouseRule:
    """One that touches a hard topic of the caller's still binds them, and `is_withheld`: its words are not its own."""

    record: Record
    rule: Rule
    exception: Reprieve | None = None
    is_withheld: bool = False

    def is_lifted(self, at: datetime) -> bool:
        return self.exception is not None and self.exception.since <= at < self.exception.until

    def binds(self, speaker: Member | None, household: Household) -> bool:
        """A voice that is not identified could be a guest's or any member's, whatever name it gives."""
        people = self.rule.people
        if speaker:
            return takes_in(people, speaker)
        return people.take_in(Group.GUESTS) or people.take_in(Group.CHILDREN) or bool(bound_by(people, household))


def takes_in(people: People, member: Member) -> bool:
    return people.take_in(_GROUPS[member.role], member.id)


def bound_by(people: People, household: Household) -> list[Member]:
    return [member for member in household.members if takes_in(people, member)]


def may_set_rules(caller: Caller) -> bool:
    member = caller.identified
    if member is None or member.proxy_id:
        return False
    return member.role is Role.ADULT or bool(caller.household.acted_for_by(member))


def rule_maker(caller: Caller, people: People = EVERYONE) -> Member:
    """Of a rule for these people. A proxy from outside the home has a say only over those they act for."""
    member = rule_setter(caller)
    theirs = caller.household.acted_for_by(member)
    if member.role is not Role.ADULT and not people.named <= {person.id for person in theirs}:
        names = listed([person.name for person in theirs], "or")
        raise NotAllowed(f"You can only change rules that are for {names} alone. Ask an adult who lives here.")
    return member


def rule_setter(caller: Caller) -> Member:
    """Someone who may set some rule or other."""
    if person := caller.acted_for:
        raise NotAllowed(f"{caller.household.by_id[person.proxy_id or ''].name} looks after the rules for you.")
    if caller.identified is None:
        raise NotAllowed("Only an adult can change the house rules, so I need your name and PIN first.")
    if not may_set_rules(caller):
        raise NotAllowed("Only an adult who lives here can change the house rules. You can ask one.")
    return caller.identified


def house_rules(caller: Caller, tx: Transaction) -> list[HouseRule]:
    """All that the caller can see, oldest first. Those take in every rule that binds them."""
    household = caller.household
    both = rules.outerjoin(rule_exceptions, rule_exceptions.c.record_id == rules.c.record_id)
    exception = (rule_exceptions.c.allowed_by, rule_exceptions.c.since, rule_exceptions.c.until)
    ours = select(rules, *exception).select_from(both).where(rules.c.household_id == household.id)
    rows = {row.record_id: row for row in tx.execute(ours)}
    spared = withheld_from(caller, tx, rows)
    return [
        HouseRule(
            replace(record, text=_UNSAID) if record.id in spared else record,
            _rule(rows[record.id]),
            _exception(rows[record.id], household, tx.now),
            record.id in spared,
        )
        for record in sorted(stored_by_id(household.id, rows, tx), key=lambda record: record.number)
        if record.audience.admits(caller) and record.origin is Origin.FAMILY and record.status(tx.now) is Status.CURRENT
    ]


def house_rule(caller: Caller, rule_id: str, tx: Transaction) -> HouseRule:
    for each in house_rules(caller, tx):
        if each.record.id == rule_id:
            return each
    raise NoRecord


def already_set(caller: Caller, rule: Rule, tx: Transaction) -> HouseRule | None:
    """The rule that means the same, in whatever words."""
    return next((each for each in house_rules(caller, tx) if _gist(each.rule) == _gist(rule)), None)


def add_rule(caller: Caller, text: str, rule: Rule, tx: Transaction) -> HouseRule:
    rule_maker(caller, rule.people)
    if known := already_set(caller, rule, tx):
        return known
    if len(house_rules(caller, tx)) >= MOST_RULES:
        raise Invalid(f"A household can have {MOST_RULES} rules. Remove one first.")
    record = add_record(caller, Draft(text, _audience(rule.people, caller.household), kind=RULE), tx)
    tx.execute(insert(rules).values(household_id=caller.household.id, record_id=record.id, **stored(rule)))
    return HouseRule(record, rule)


def erase_rule(caller: Caller, rule: HouseRule, tx: Transaction) -> None:
    """A rule is the household's, so any adult may remove it, whoever set it."""
    rule_maker(caller, rule.rule.people)
    erase(caller, Plan([rule.record], []), tx)


def lift_rule(caller: Caller, rule: HouseRule, until: datetime, tx: Transaction) -> None:
    """It takes the place of an earlier exception. One that lasts until now ends that."""
    adult = rule_maker(caller, rule.rule.people)
    if until - tx.now > LONGEST_EXCEPTION:
        raise Invalid("An exception can last three months at most. For longer, remove the rule.")
    key = {"household_id": caller.household.id, "record_id": rule.record.id}
    tx.execute(delete(rule_exceptions).filter_by(**key))
    if until > tx.now:
        # From the start of the minute, since the times that people ask about have no seconds.
        since = tx.now.replace(second=0, microsecond=0)
        tx.execute(insert(rule_exceptions).values(**key, allowed_by=adult.id, since=since, until=until))


def stored(rule: Rule) -> dict[str, Any]:
    return {
        "activity": rule.activity and rule.activity.stored,
        "most": rule.limit and f"{rule.limit.value.normalize():f}",
        "currency": rule.limit and rule.limit.currency,
        "binds": sorted(rule.people.named),
        "spares": sorted(rule.people.spared),
        "schedule": rule.schedule.stored,
        "unless_approved": rule.unless_approved,
    }


def _gist(rule: Rule) -> dict[str, Any]:
    what = rule.activity and (set(rule.activity.kinds), set(map(fold, rule.activity.topics)))
    return stored(rule) | {"activity": what}


def _rule(row: Row[*tuple[Any, ...]]) -> Rule:
    return Rule(
        Activity.from_stored(row.activity) if row.activity else None,
        Amount(Decimal(row.most), row.currency) if row.most else None,
        People(frozenset(row.binds), frozenset(row.spares)),
        Schedule.from_stored(row.schedule),
        row.unless_approved,
    )


def _exception(row: Row[*tuple[Any, ...]], household: Household, now: datetime) -> Reprieve | None:
    return Reprieve(household.by_id[row.allowed_by], row.since, row.until) if row.until and row.until > now else None


def _audience(people: People, household: Household) -> Audience:
    """The household, whichever carers it binds, even one who comes later, and the proxies of those it names."""
    carers = [member.id for member in bound_by(people, household) if member.role is Role.CARER]
    audience = Audience(frozenset({HOUSEHOLD, *([CARERS] if people.take_in(Group.CARERS) else carers)}))
    named = [member for member in household.members if member.id in people.named and member.carer_ids]
    return reduce(Audience.with_proxy_of, named, audience)
