"""What is scheduled or waiting, cancelling it, and telling the asker what happened while they were away."""

from datetime import timedelta
from typing import Any

from sqlalchemy import bindparam, select, update

from hearthkeep.core.approvals.proposals import Decision, decide
from hearthkeep.core.events.purchases import take_back_purchase
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.audit import Action as Deed
from hearthkeep.core.records.audit import note_in_audit
from hearthkeep.core.records.rights import may_correct
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.actions import describing
from hearthkeep.features.actions.log import Action, State, Step, log_step, move_on, visible_action, visible_actions
from hearthkeep.features.actions.tables import action_steps, actions
from hearthkeep.language.phrasing import counted, quotation
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

_MOST = 200
_SPOKEN = 2
# For this long, an assistant can see that it may go ahead.
_APPROVAL_HOLDS = timedelta(hours=1)
_NEWS_KEEPS = timedelta(days=2)

_UNHEARD = select(action_steps).where(
    action_steps.c.household_id == bindparam("household"),
    action_steps.c.unheard,
    action_steps.c.at > bindparam("after"),
)
_NEWS = {
    State.DONE: "A reminder:",
    State.APPROVED: "This was approved:",
    State.MISSED: "I was not running, and missed this:",
    State.BLOCKED: "A house rule stopped this:",
    State.FAILED: "This could not be done:",
    State.UNKNOWN: "This may not have been done:",
}


def pending_actions(caller: Caller, tx: Transaction) -> list[Action]:
    """The soonest first."""
    under_way = (State.AWAITING_APPROVAL, State.SCHEDULED, State.RUNNING)
    lately = actions.c.state.in_([State.APPROVED, State.AWAITING_APPROVAL]) & (
        actions.c.changed_at > tx.now - _APPROVAL_HOLDS
    )
    found = visible_actions(caller, tx, actions.c.state.in_(under_way[1:]) | lately, limit=_MOST)
    waiting = [action for action in found if action.state in (*under_way, State.APPROVED)]
    return sorted(waiting, key=lambda action: action.wish.at if action.wish.at and action.wish.is_for_later else tx.now)


def list_pending(call: Call, args: Arguments) -> Reply:
    """Timers, reminders and schedules that are still to come, and requests that wait for approval. One whose
    state is approved is now yours to carry out, once."""
    pending = pending_actions(call.caller, call.tx)
    said = [f"{quotation(action.wish.words, 8)} {_standing(call, action)}" for action in pending[:_SPOKEN]]
    opening = f"{counted(len(pending), 'thing is', 'things are')} pending." if pending else "Nothing is pending."
    return Reply("ok", " ".join([opening, *said]), pending=_as_fields(call, pending))


class CancelAction(Arguments):
    action_id: Label
    """From request_action or list_pending."""


def cancel_action(call: Call, args: CancelAction) -> Write:
    """Cancel a timer, a reminder, a whole schedule, or a request that waits for approval. Find its id with
    list_pending. To stop something that is playing or switched on, use request_action."""

    def save(call: Call) -> Reply:
        action = cancel(call.caller, args.action_id, call.tx)
        pending = _as_fields(call, pending_actions(call.caller, call.tx))
        return Reply("ok", f"Cancelled: {quotation(action.wish.words, 20)}", pending=pending)

    return save


def may_cancel(caller: Caller, action: Action) -> bool:
    return caller.is_an_adult or may_correct(caller, [action.record])


def cancel(caller: Caller, action_id: str, tx: Transaction) -> Action:
    action = visible_action(caller, action_id, tx)
    if not may_cancel(caller, action):
        raise NotAllowed("Only whoever asked for that, or an adult who has given their name and PIN, can cancel it.")
    comes_again = action.state is State.RUNNING and action.wish.recurrence is not None
    if action.state not in (State.AWAITING_APPROVAL, State.SCHEDULED, State.APPROVED) and not comes_again:
        raise Invalid("That is no longer pending, so there is nothing to cancel.")
    if action.proposal and action.state is State.AWAITING_APPROVAL:
        decide(caller, action.proposal, Decision.WITHDRAWN, tx)
    take_back_purchase(action.record, tx)
    log_step(action, Step(State.CANCELLED, remark=f"By {caller.identified.name}." if caller.identified else ""), tx)
    return move_on(action, State.CANCELLED, tx)


def brief_part(call: Call) -> BriefPart:
    """Each piece of news is for whoever asked, or for the speaker on which an unidentified voice did."""
    caller, tx = call.caller, call.tx
    rows = tx.execute(_UNHEARD, {"household": caller.household.id, "after": tx.now - _NEWS_KEEPS}).all()
    latest = {row.action_id: State(row.state) for row in sorted(rows, key=lambda row: row.position)}
    found = visible_actions(caller, tx, actions.c.id.in_(latest), limit=_MOST) if latest else []
    spent = {each.id for each in found if latest[each.id] is State.APPROVED and not _may_go_ahead(each, tx)}
    theirs = [action for action in found if _is_for(caller, action) and action.id not in spent][:_SPOKEN]
    if not theirs:
        return BriefPart("", {"actions": []})

    def heard(tx: Transaction) -> None:
        tx.execute(
            update(action_steps).where(action_steps.c.action_id.in_([a.id for a in theirs])).values(unheard=False)
        )

    speech = " ".join(f"{_NEWS[latest[action.id]]} {quotation(action.wish.words, 12)}" for action in theirs)
    news = [fields | {"state": latest[fields["action_id"]].value} for fields in _as_fields(call, theirs)]
    return BriefPart(speech, {"actions": news}, once_said=heard)


def _may_go_ahead(action: Action, tx: Transaction) -> bool:
    return action.state is State.APPROVED and action.changed_at > tx.now - _APPROVAL_HOLDS


def _is_for(caller: Caller, action: Action) -> bool:
    source = action.record.source
    if source.assurance.identifies:
        return caller.identified is not None and caller.identified.id == source.speaker_id
    return caller.connection.id == source.connection_id


def _standing(call: Call, action: Action) -> str:
    fixed = {State.AWAITING_APPROVAL: "That waits for approval.", State.APPROVED: "That has been approved."}
    return fixed.get(action.state) or f"That is {describing.when(call, action.wish)}."


def _as_fields(call: Call, shown: list[Action]) -> list[dict[str, Any]]:
    note_in_audit(call.caller, Deed.READ, [action.id for action in shown], call.tx)
    return [fields_of(call, action) for action in shown]


def fields_of(call: Call, action: Action) -> dict[str, Any]:
    wish, order = action.wish, action.wish.order
    amount = order.amount if order else None
    return {
        "action_id": action.id,
        "request": action.record.text,
        "kind": wish.nature.value,
        "state": action.state.value,
        "asked_by": action.record.source.said_by(call.caller.household),
        "at": wish.at and wish.at.isoformat(timespec="seconds"),
        "repeats": wish.recurrence and wish.recurrence.spoken,
        "amount": amount and str(amount.value),
        "currency": amount and amount.currency,
        "venue": order and order.venue,
        "address": order and order.address,
    }
