"""What follows when an adult approves an action. The checks run again first, as things stand now."""

from dataclasses import replace

from hearthkeep.core.approvals.proposals import Decision, Proposal
from hearthkeep.core.devices.executors import errand_for
from hearthkeep.core.events.purchases import note_purchase
from hearthkeep.core.rules.verdicts import Ruling
from hearthkeep.errors import NoRecord, Refusal
from hearthkeep.features.actions.carrying_out import ACTION_JOB
from hearthkeep.features.actions.judging import asker_of, grounds_of, meaning_for_one_call, objections_to, verdict_on
from hearthkeep.features.actions.log import (
    Action,
    State,
    Step,
    log_step,
    move_on,
    orders_since,
    steps_of,
    visible_action,
)
from hearthkeep.features.actions.preflight import repeat
from hearthkeep.store.jobs import schedule
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.feature import GoAhead
from hearthkeep.surface.tool import Call


def on_approval(call: Call, proposal: Proposal) -> GoAhead:
    meaning = meaning_for_one_call(call.home)
    if asker := asker_of(proposal.record.id, call.tx):
        verdict_on(asker.caller, visible_action(call.caller, proposal.record.id, call.tx).wish, meaning, call.tx)

    def go_ahead(call: Call) -> tuple[Decision, str]:
        tx = call.tx
        if (asker := asker_of(proposal.record.id, tx)) is None:
            raise NoRecord
        action = visible_action(call.caller, proposal.record.id, tx)
        wish = action.wish
        # The rules bind whoever asked, and not whoever approves.
        verdict = verdict_on(asker.caller, wish, meaning, tx, at=max(wish.at or tx.now, tx.now))
        if verdict.ruling is Ruling.BLOCKED:
            return _blocked(action, Step(State.BLOCKED, grounds_of(verdict), "A house rule now forbids it."), tx)
        if objections := objections_to(call, wish):
            grounds = [(each.check, None) for each in objections]
            return _blocked(action, Step(State.BLOCKED, grounds, "It no longer passes the checks on payments."), tx)
        if asker.has_lapsed:
            return _blocked(action, Step(State.BLOCKED, remark="The member or assistant that asked has gone."), tx)
        if _was_bought_meanwhile(action, tx):
            remark = "The same thing was approved in the meantime. To have it twice, ask again."
            return _blocked(action, Step(State.BLOCKED, [("repeat", None)], remark), tx)
        try:
            errand = errand_for(asker.caller, wish.words, tx, spends=wish.order is not None)
        except Refusal:
            return _blocked(action, Step(State.BLOCKED, remark="That device may no longer be used for it."), tx)

        action = replace(action, cleared_rules=action.cleared_rules | {rule.id for rule in verdict.rules})
        log_step(action, Step(State.APPROVED, remark=f"By {call.caller.in_person.name}.", unheard=errand is None), tx)
        move_on(action, State.SCHEDULED if errand else State.APPROVED, tx)
        if errand:
            schedule(action.record.household_id, ACTION_JOB, tx, subject_id=action.id)
            return Decision.APPROVED, f"Approved. It goes to {errand.via}."
        if wish.order:
            note_purchase(action.record, wish.order.item, tx.now, tx)
        return (
            Decision.APPROVED,
            "Approved. Hearthkeep is not set up to carry it out, so tell the assistant to go ahead.",
        )

    return go_ahead


def _blocked(action: Action, step: Step, tx: Transaction) -> tuple[Decision, str]:
    log_step(action, step, tx)
    move_on(action, State.BLOCKED, tx)
    return Decision.BLOCKED, f"Nothing was done. {step.remark}"


def _was_bought_meanwhile(action: Action, tx: Transaction) -> bool:
    """Unless the speaker was asked about a repeat, and wanted it."""
    wanted_twice = any(check == "repeat" for _, step in steps_of([action], tx)[action.id] for check, _ in step.reasons)
    since_then = orders_since(action.record.household_id, action.record.received_at, tx, approved=True)
    return action.wish.order is not None and not wanted_twice and repeat(action.wish.order, since_then) is not None
