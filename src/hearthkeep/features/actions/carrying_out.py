"""Carrying an action out at most once: record the intent, act outside any transaction, record what came of it."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import select

from hearthkeep.core.devices.executors import Done, Errand, carry_out, errand_for
from hearthkeep.core.events.purchases import note_purchase
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reminders import remind
from hearthkeep.errors import NoRecord, Refusal
from hearthkeep.features.actions.judging import (
    Asker,
    asker_of,
    grounds_of,
    meaning_for_one_call,
    stands_in_the_way,
    verdict_on,
)
from hearthkeep.features.actions.log import Action, State, Step, log_step, move_on, steps_of, visible_action
from hearthkeep.features.actions.tables import actions
from hearthkeep.features.actions.wishes import Nature
from hearthkeep.language.requests import Meaning
from hearthkeep.store.jobs import Job, schedule
from hearthkeep.store.ledger import Acting
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import Restoring
from hearthkeep.surface.home import Home

ACTION_JOB = "action"
# Lights that go off at dawn, because the server was down at midnight, are worse than lights left on.
TOO_LATE = timedelta(minutes=10)
_LONGER_THAN_ANY_TRY = timedelta(minutes=1)

_STATES = {Done.DONE: State.DONE, Done.FAILED: State.FAILED, Done.UNKNOWN: State.UNKNOWN}
_NEWS = {
    State.MISSED: "Hearthkeep was not running when this fell due, so it was missed.",
    State.BLOCKED: "A house rule stopped this when it fell due.",
    State.FAILED: "This could not be carried out.",
    State.UNKNOWN: "This was sent, but may not have been carried out.",
}


def begin(action: Action, tx: Transaction) -> Action:
    """The job finds it still running only if whoever began it has died."""
    schedule(action.record.household_id, ACTION_JOB, tx, subject_id=action.id, at=tx.now + _LONGER_THAN_ANY_TRY)
    return move_on(action, State.RUNNING, tx)


def carry_through(home: Home, caller: Caller, action: Action, errand: Errand, *, unheard: bool) -> Step:
    wish = action.wish
    # It goes by when this fell due, and so is the same if an older database carries it out again.
    key = f"{action.id}-{int(wish.at.timestamp())}" if wish.recurrence and wish.at else action.id
    outcome = carry_out(errand, key, _details(action), home.database, home.settings)
    step = Step(_STATES[outcome.done], remark=outcome.sentence, unheard=unheard and outcome.done is not Done.DONE)
    # It may have been cancelled, or forgotten, while the executor took its time.
    with home.database.write(caller.household.id) as tx, suppress(NoRecord):
        _conclude(caller, visible_action(caller, action.id, tx), step, tx)
    return step


def run_when_due(home: Home, job: Job) -> None:
    meaning = meaning_for_one_call(home)
    with home.database.read() as tx:
        if (asker := asker_of(job.subject_id, tx)) is None:
            return
        verdict_on(asker.caller, visible_action(asker.caller, job.subject_id, tx).wish, meaning, tx)
    with home.database.write(job.household_id) as tx:
        if (asker := asker_of(job.subject_id, tx)) is None:
            return
        action = visible_action(asker.caller, job.subject_id, tx)
        if action.state is State.SCHEDULED and action.record.received_at <= tx.now < action.changed_at:
            action = _after_the_clock_went_back(action, tx)
        if not _has_fallen_due(action, tx):
            return
        errand = _errand_or_end(asker, action, meaning, tx)
        if isinstance(errand, Step):
            _conclude(asker.caller, action, errand, tx)
            return
        action = begin(action, tx)
        tx.announce(Acting(job.household_id, action.id))
    carry_through(home, asker.caller, action, errand, unheard=True)


def pass_over_what_fell_due(restoring: Restoring, tx: Transaction) -> None:
    """It may have been carried out since the backup. Whoever asked hears so in their brief, and by no message."""
    ours = select(actions.c.id).filter_by(household_id=restoring.household.id)
    for action_id in tx.execute(ours.where(actions.c.state.in_([State.SCHEDULED, State.RUNNING]))).scalars().all():
        if asker := asker_of(action_id, tx):
            action = visible_action(asker.caller, action_id, tx)
            if action.state is State.RUNNING or _due_at(action) <= tx.now:
                remark = "It fell due after the backup that Hearthkeep was restored from, and was not repeated."
                log_step(action, Step(State.UNKNOWN, remark=remark, unheard=True), tx)
                _go_on(action, State.UNKNOWN, tx)
    proposed = tx.execute(ours.filter_by(state=State.AWAITING_APPROVAL)).scalars()
    for action_id in restoring.acted_on.intersection(proposed):
        if asker := asker_of(action_id, tx):
            action = visible_action(asker.caller, action_id, tx)
            remark = "It was approved after the backup that Hearthkeep was restored from, and was not repeated."
            log_step(action, Step(State.UNKNOWN, remark=remark, unheard=True), tx)
            move_on(action, State.UNKNOWN, tx)


def _after_the_clock_went_back(action: Action, tx: Transaction) -> Action:
    """A schedule goes to its next time by this clock, passing over any for which it has already been carried out."""
    recurrence = action.wish.recurrence
    tried = [at for at, step in steps_of([action], tx)[action.id] if step.state in _STATES.values()]
    following = recurrence and recurrence.after(tx.now)
    while recurrence and following and any(timedelta() <= at - following <= 2 * TOO_LATE for at in tried):
        following = recurrence.after(following)
    return move_on(replace(action, wish=replace(action.wish, at=following)), action.state, tx) if following else action


def _has_fallen_due(action: Action, tx: Transaction) -> bool:
    """A job may run twice, or early. If it is not yet time, another is scheduled."""
    if action.state not in (State.SCHEDULED, State.RUNNING):
        return False
    if action.state is State.RUNNING and action.changed_at > tx.now + _LONGER_THAN_ANY_TRY:
        return True
    due_at = action.changed_at + _LONGER_THAN_ANY_TRY if action.state is State.RUNNING else _due_at(action)
    if due_at > tx.now:
        schedule(action.record.household_id, ACTION_JOB, tx, subject_id=action.id, at=due_at)
    return due_at <= tx.now


def _errand_or_end(asker: Asker, action: Action, meaning: Meaning, tx: Transaction) -> Errand | Step:
    wish = action.wish
    if action.state is State.RUNNING:
        return Step(State.UNKNOWN, remark="Hearthkeep stopped while this was being carried out.", unheard=True)
    if asker.has_lapsed:
        return Step(State.CANCELLED, remark="The member or the assistant that asked for it has gone.")
    if tx.now - _due_at(action) > TOO_LATE:
        return Step(State.MISSED, remark=_NEWS[State.MISSED], unheard=True)
    if wish.nature is Nature.REMINDER:
        return Step(State.DONE, unheard=True)
    if stands_in_the_way(verdict := verdict_on(asker.caller, wish, meaning, tx), action):
        return Step(State.BLOCKED, grounds_of(verdict), unheard=True)
    try:
        errand = errand_for(asker.caller, wish.words, tx, spends=wish.order is not None)
    except Refusal:
        errand = None
    return errand or Step(State.FAILED, remark="What was to carry it out is no longer set up for it.", unheard=True)


def _conclude(caller: Caller, action: Action, step: Step, tx: Transaction) -> None:
    """A schedule goes on to its next time, however this one went."""
    wish = action.wish
    log_step(action, step, tx)
    if step.state is State.DONE and wish.order:
        note_purchase(action.record, wish.order.item, tx.now, tx)
    if step.unheard and caller.identified:
        remind(caller.household, caller.identified, _NEWS.get(step.state, "A reminder."), [action.record], tx)
    if action.state is State.CANCELLED and wish.recurrence:
        return
    _go_on(action, step.state, tx)


def _go_on(action: Action, state: State, tx: Transaction) -> None:
    wish = action.wish
    following = wish.recurrence.after(tx.now) if wish.recurrence and state is not State.CANCELLED else None
    if following:
        move_on(replace(action, wish=replace(wish, at=following)), State.SCHEDULED, tx)
        schedule(action.record.household_id, ACTION_JOB, tx, subject_id=action.id, at=following)
    else:
        move_on(action, state, tx)


def _due_at(action: Action) -> datetime:
    """What was approved for no later time is due from the moment of its approval."""
    wish = action.wish
    return max(wish.at, action.changed_at) if wish.at and wish.is_for_later else action.changed_at


def _details(action: Action) -> dict[str, str | None]:
    wish, order = action.wish, action.wish.order
    amount = order.amount if order else None
    return {
        "action_id": action.id,
        **({"item": order.item, "venue": order.venue, "address": order.address} if order else {}),
        **({"amount": str(amount.value), "currency": amount.currency} if amount else {}),
        **({"for": wish.at.isoformat(timespec="minutes")} if order and wish.at else {}),
    }
