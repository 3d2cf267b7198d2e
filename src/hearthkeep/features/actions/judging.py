"""Putting a wish before the house rules: when it is asked, again at approval, and again when it falls due."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache

from sqlalchemy import select

from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.connections import LOCAL, Connection, live_connections, local_connection
from hearthkeep.core.household.household import Standing
from hearthkeep.core.household.roster import load_household
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.rules.rulebook import house_rules
from hearthkeep.core.rules.verdicts import Ruling, Verdict, in_force, judge
from hearthkeep.features.actions.log import Action, Ground
from hearthkeep.features.actions.preflight import Concern
from hearthkeep.features.actions.tables import actions
from hearthkeep.features.actions.wishes import Nature, Wish
from hearthkeep.language.requests import Meaning
from hearthkeep.language.rules.rule import Rule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.home import Home
from hearthkeep.surface.tool import Call

# "No deliveries on Sundays" does not forbid ordering on a Sunday.
_ARRIVE_LATER = frozenset({"deliveries", "takeaway", "rides"})


@dataclass(frozen=True)
class Asker:
    """Whoever made a request, as they were known then. Once they or their connection have gone, it has lapsed."""

    caller: Caller
    has_lapsed: bool


def meaning_for_one_call(home: Home) -> Meaning:
    """It keeps its vectors, so that what was judged in a read can be judged again in the write, with no inference."""
    fitted = home.meanings.fitted
    return cache(fitted) if fitted else None


def verdict_on(caller: Caller, wish: Wish, meaning: Meaning, tx: Transaction, *, at: datetime | None = None) -> Verdict:
    """To be reminded of something is not to do it. A purchase is placed now, whatever time it is for."""
    if wish.nature is Nature.REMINDER:
        return Verdict(Ruling.ALLOWED, [], [], "")
    household, speaker, rules = caller.household, caller.identified, house_rules(caller, tx)
    binding = in_force(rules, speaker, household, at or wish.at or tx.now, tx)
    if wish.order and wish.at:
        on_placing = [each for each in rules if each not in binding and not _is_on_what_arrives(each.rule)]
        binding += in_force(on_placing, speaker, household, tx.now, tx)
    return judge(binding, speaker, household, wish.words, wish.order.amount if wish.order else None, meaning)


def objections_to(call: Call, wish: Wish) -> list[Concern]:
    """Other features' own checks, so that asking here is no way round them."""
    if wish.nature is Nature.REMINDER:
        return []
    said = ", ".join(filter(None, [wish.words, *([wish.order.venue, wish.order.address] if wish.order else [])]))
    objecting = (feature.objections for feature in call.home.features if feature.objections)
    return [Concern(*each) for objections in objecting for each in objections(call, said)]


def _is_on_what_arrives(rule: Rule) -> bool:
    return rule.activity is not None and rule.activity.is_known and _ARRIVE_LATER.issuperset(rule.activity.kinds)


def stands_in_the_way(verdict: Verdict, action: Action) -> bool:
    """With nobody there to ask, a rule that might apply does, unless it was answered before."""
    unanswered = any(rule.id not in action.cleared_rules for rule in verdict.rules)
    return verdict.ruling is Ruling.BLOCKED or (verdict.ruling is not Ruling.ALLOWED and unanswered)


def grounds_of(verdict: Verdict) -> list[Ground]:
    return [("rule", rule.id) for rule in verdict.rules]


def asker_of(action_id: str, tx: Transaction) -> Asker | None:
    """None if the action has been erased."""
    if (row := tx.execute(select(actions).filter_by(id=action_id)).first()) is None:
        return None
    household = load_household(row.household_id, tx)
    member = household.by_id.get(row.member_id)
    live = {connection.id: connection for connection in live_connections(household.id, tx)}
    if member and row.connection_id.startswith(LOCAL):
        live[row.connection_id] = local_connection(household, member, row.connection_id.removeprefix(LOCAL))
    connection = live.get(row.connection_id) or Connection(row.connection_id, household.id, "", None)
    caller = Caller(household, connection, member, Assurance(row.assurance))
    device = next((record.source.device for record in visible_by_id(caller, [action_id], tx)), None)
    has_gone = member is not None and member.standing is not Standing.HERE
    return Asker(replace(caller, device=device), has_gone or row.connection_id not in live)
