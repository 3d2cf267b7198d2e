"""Reporting a decision, asking how its replay stands, and setting a memory aside."""

from hearthkeep.core.records.quarantine import quarantine, release
from hearthkeep.core.records.reading import visible_record
from hearthkeep.core.records.record import DECISION
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.errors import Invalid
from hearthkeep.features.decisions.describing import decision_reply
from hearthkeep.features.decisions.rechecks import recheck_of
from hearthkeep.features.decisions.replays import as_started, replay_of, start_replay
from hearthkeep.features.decisions.snapshots import visible_decision
from hearthkeep.surface.arguments import Arguments, Label, Sentence
from hearthkeep.surface.memories import memory
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write


class WhichDecision(Arguments):
    decision_id: Label | None = None
    """From choose. Leave it out for the speaker's latest decision."""


class Report(WhichDecision):
    note: Sentence | None = None
    """What was wrong with the choice, in the speaker's words."""


class WhichMemory(Arguments):
    memory_id: Label
    """The id of the memory, from an earlier result."""


def report_decision(call: Call, args: Report) -> Reply | Write:
    """Use when the speaker is unhappy with a choice that choose made, or asks why it was made. It is replayed in the
    background without each memory, to find those that changed it. If it answers pending, call get_decision soon."""
    decision = visible_decision(call.caller, args.decision_id, call.tx)
    if decision.outcome.choice is None:
        return get_decision(call, args)
    replay = as_started(decision, replay_of(decision, call.tx))
    reply = decision_reply(call, decision, replay, recheck_of(call, decision, replay))

    def save(call: Call) -> Reply:
        start_replay(visible_decision(call.caller, decision.id, call.tx), call.tx)
        if args.note:
            draft = Draft(args.note, decision.record.audience, DECISION, derived_from=[decision.record])
            add_record(call.caller, draft, call.tx)
        return reply

    return save


def get_decision(call: Call, args: WhichDecision) -> Reply:
    """Fetch the outcome after choose or report_decision answered pending: the choice, or the memories that caused it.
    Once one of those is set aside, corrected or given an expiry, it also says what would be chosen now. To ask why for
    the first time, use report_decision."""
    decision = visible_decision(call.caller, args.decision_id, call.tx)
    replay = replay_of(decision, call.tx)
    return decision_reply(call, decision, replay, recheck_of(call, decision, replay))


def quarantine_memory(_: Call, args: WhichMemory) -> Write:
    """Set a memory aside, with all that was made from it, so that no recall, brief or decision uses it. Nothing is
    erased, and release_memory undoes it. Use only when the speaker asks for it, as in "stop going by that". For
    "forget" or "delete", use forget."""

    def save(call: Call) -> Reply:
        record = visible_record(call.caller, args.memory_id, call.tx)
        if record.replaced_by:
            raise Invalid("That memory has been corrected since. Look it up again, and use the newer one.")
        speech = "I've set that aside, and won't use it. You can have it back at any time."
        return Reply("saved", speech, memory=memory(call, quarantine(call.caller, record, call.tx)))

    return save


def release_memory(_: Call, args: WhichMemory) -> Write:
    """Bring back a memory that was set aside with quarantine_memory."""

    def save(call: Call) -> Reply:
        record = release(call.caller, visible_record(call.caller, args.memory_id, call.tx), call.tx)
        held = "That was made from another memory which is set aside, so it stays aside until that one is back."
        return Reply("saved", held if record.quarantined_at else "That memory is back.", memory=memory(call, record))

    return save
