"""The action log: each request, where it stands, and every step by which it got there."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from typing import Any

from sqlalchemy import ColumnElement, Row, Select, delete, insert, select, update

from hearthkeep.core.approvals.proposals import Decision, Proposal, proposals_on
from hearthkeep.core.approvals.tables import proposals
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id, visible_to
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.tables import records
from hearthkeep.errors import NoRecord
from hearthkeep.features.actions.tables import action_steps, actions
from hearthkeep.features.actions.wishes import Nature, Wish
from hearthkeep.language.amounts import Amount
from hearthkeep.language.recurrence import Recurrence
from hearthkeep.language.requests import Order
from hearthkeep.store.transaction import Transaction

_STEPS_KEPT = 30
_ORDERS_COMPARED = 300

# The name of a check, and the id of the rule or the memory behind it.
Ground = tuple[str, str | None]


class State(StrEnum):
    AWAITING_APPROVAL = "awaiting_approval"
    SCHEDULED = "scheduled"
    RUNNING = "running"
    APPROVED = "approved"  # and left to the assistant, since nothing is set up to carry it out
    NOT_EXECUTED = "not_executed"
    DONE = "done"
    UNKNOWN = "unknown"
    FAILED = "failed"
    MISSED = "missed"
    BLOCKED = "blocked"
    DECLINED = "declined"
    EXPIRED = "expired"
    CANCELLED = "cancelled"


_BOUGHT = (State.APPROVED, State.DONE)
_PERHAPS_BOUGHT = (*_BOUGHT, State.SCHEDULED, State.RUNNING, State.UNKNOWN)


@dataclass(frozen=True, repr=False)
class Action:
    record: Record
    wish: Wish
    state: State
    changed_at: datetime
    cleared_rules: frozenset[str] = frozenset()
    proposal: Proposal | None = None

    @property
    def id(self) -> str:
        return self.record.id


@dataclass(frozen=True)
class Step:
    """`remark` is a fixed sentence, and never the family's words."""

    state: State
    reasons: Sequence[Ground] = ()
    remark: str = ""
    unheard: bool = False


def log_action(caller: Caller, action: Action, step: Step, tx: Transaction) -> None:
    wish, order = action.wish, action.wish.order
    amount = order.amount if order else None
    tx.execute(
        insert(actions).values(
            id=action.id,
            household_id=caller.household.id,
            member_id=action.record.author_id,
            assurance=caller.assurance,
            connection_id=caller.connection.id,
            nature=wish.nature,
            words=wish.words,
            **({"item": order.item, "venue": order.venue, "address": order.address} if order else {}),
            **({"amount": str(amount.value), "currency": amount.currency} if amount else {}),
            recurrence=wish.recurrence and wish.recurrence.stored,
            **_standing(action),
        )
    )
    log_step(action, step, tx)


def move_on(action: Action, state: State, tx: Transaction) -> Action:
    moved = replace(action, state=state, changed_at=tx.now)
    tx.execute(update(actions).filter_by(id=action.id).values(_standing(moved)))
    return moved


def log_step(action: Action, step: Step, tx: Transaction) -> None:
    """A schedule keeps its latest steps only."""
    its = {"household_id": action.record.household_id, "action_id": action.id}
    tx.execute(insert(action_steps).values(**its, at=tx.now, **vars(step)))
    kept = select(action_steps.c.position).filter_by(**its).order_by(action_steps.c.position.desc()).limit(_STEPS_KEPT)
    tx.execute(delete(action_steps).filter_by(**its).where(action_steps.c.position.not_in(kept)))


def visible_actions(
    caller: Caller, tx: Transaction, *conditions: ColumnElement[bool], limit: int, offset: int = 0
) -> list[Action]:
    """The latest to change first."""
    query = _seen_by(caller).where(*conditions)
    rows = tx.execute(
        query.order_by(actions.c.changed_at.desc(), records.c.number.desc()).limit(limit).offset(offset)
    ).all()
    found = visible_by_id(caller, [row.id for row in rows], tx)
    proposed = proposals_on(caller, found, tx) if found else {}
    return [_action(caller, row, record, proposed.get(row.id), tx.now) for row, record in zip(rows, found, strict=True)]


def visible_action(caller: Caller, action_id: str, tx: Transaction) -> Action:
    for action in visible_actions(caller, tx, actions.c.id == action_id, limit=1):
        return action
    raise NoRecord


def steps_of(shown: Sequence[Action], tx: Transaction) -> dict[str, list[tuple[datetime, Step]]]:
    """The latest first."""
    theirs = select(action_steps).where(action_steps.c.action_id.in_([action.id for action in shown]))
    steps = defaultdict(list)
    for row in tx.execute(theirs.order_by(action_steps.c.position.desc())):
        reasons = [(check, record_id) for check, record_id in row.reasons]
        steps[row.action_id].append((row.at, Step(State(row.state), reasons, row.remark, row.unheard)))
    return steps


def earlier_orders(caller: Caller, tx: Transaction) -> list[Order]:
    bought = _seen_by(caller).where(actions.c.nature == Nature.PURCHASE)
    latest = bought.where(actions.c.state.in_(_BOUGHT)).order_by(records.c.number.desc()).limit(_ORDERS_COMPARED)
    return [_order(row) for row in tx.execute(latest)]


def orders_since(household_id: str, since: datetime, tx: Transaction, *, approved: bool = False) -> list[Order]:
    """Anyone's, for the repeat check alone: two people who each order the pizza would get two."""
    waiting = select(proposals.c.record_id).filter_by(household_id=household_id, decision=None)
    live: ColumnElement[bool] = actions.c.state.in_(_PERHAPS_BOUGHT)
    if not approved:
        live |= actions.c.id.in_(waiting.where(proposals.c.expires_at > tx.now))
    recent = select(actions).filter_by(household_id=household_id, nature=Nature.PURCHASE)
    return [_order(row) for row in tx.execute(recent.where(live, actions.c.changed_at > since))]


def _seen_by(caller: Caller) -> Select[Any]:
    """With the household named here too, the database starts from its actions, and not from all of its records."""
    return select(actions).filter_by(household_id=caller.household.id).join(records).where(visible_to(caller))


def _standing(action: Action) -> dict[str, object]:
    cleared = sorted(action.cleared_rules)
    return {"state": action.state, "at": action.wish.at, "changed_at": action.changed_at, "cleared_rules": cleared}


def _action(caller: Caller, row: Row[Any], record: Record, proposal: Proposal | None, now: datetime) -> Action:
    zone, nature, state = caller.household.zone, Nature(row.nature), State(row.state)
    recurrence = Recurrence.from_stored(row.recurrence, zone) if row.recurrence else None
    order = _order(row) if nature is Nature.PURCHASE else None
    if state is State.AWAITING_APPROVAL and proposal and not proposal.is_waiting(now):
        state = State.DECLINED if proposal.decision is Decision.DECLINED else State.EXPIRED
    wish = Wish(nature, row.words, row.at and row.at.astimezone(zone), recurrence, order)
    return Action(record, wish, state, row.changed_at, frozenset(row.cleared_rules), proposal)


def _order(row: Row[Any]) -> Order:
    return Order(row.item, row.venue, row.address, Amount(Decimal(row.amount), row.currency) if row.amount else None)
