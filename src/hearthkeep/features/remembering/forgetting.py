"""Choosing what to forget, asking first where that is a lot, and the receipt."""

from collections.abc import Callable, Sequence
from functools import partial

from hearthkeep.core.household.confirmations import ask_to_confirm, use_confirmation
from hearthkeep.core.household.household import Member
from hearthkeep.core.records.erasure import Plan, erase, erase_own_withheld, just_told, plan_erasure, plan_taking_back
from hearthkeep.core.records.reading import visible_by_id, visible_record, visible_records
from hearthkeep.core.records.record import Record
from hearthkeep.core.records.rights import own_to
from hearthkeep.core.search.selecting import involving_person, on_topic
from hearthkeep.errors import Invalid, NoRecord, NotAllowed
from hearthkeep.features.remembering.waiting import leave_waiting, waiting_to_go
from hearthkeep.language.phrasing import counted, quotation
from hearthkeep.surface.arguments import Arguments, Label
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.speech import journal_kept_quiet
from hearthkeep.surface.tool import Call, Write

_PREVIEWED = 50
_SELECTORS = ("memory_id", "topic", "person", "last", "everything", "waiting")


class Forget(Arguments):
    memory_id: Label | None = None
    """One memory, by its id."""
    topic: Label | None = None
    """The speaker's memories on this topic."""
    person: Label | None = None
    """The speaker's memories that this person figures in."""
    last: bool | None = None
    """What the speaker said last, within 15 minutes: "forget that"."""
    everything: bool | None = None
    """All that the speaker has ever saved."""
    waiting: bool | None = None
    """What the speaker asked a shared speaker to forget, and has yet to confirm."""
    confirmation: Label | None = None
    """From a confirm result. Send it with the same arguments, and only once the speaker has said yes."""


def forget(call: Call, args: Forget) -> Reply | Write:
    """Erase memories for good, when the speaker asks for that. Give exactly one of memory_id, topic, person,
    last, everything and waiting. The wider ones first say what would go: read that out and wait for a yes.
    "Don't forget to..." is for remember."""
    selectors = [(name, value) for name in _SELECTORS if (value := getattr(args, name))]
    if len(selectors) != 1:
        raise Invalid(
            "Say what to forget in exactly one way: a memory, a topic, a person, the last thing, or everything."
        )
    if args.last:
        return lambda call: _take_back(call, args.confirmation)
    if memory_id := args.memory_id:
        return lambda call: carry_out(call, _plan_for_one(call, memory_id))

    journal = journal_kept_quiet(call, "That leaves out any private journal.")
    choose = partial(chosen_to_go, call, args)
    return forget_many(call, choose, selectors, args.confirmation, journal=journal, withheld_too=bool(args.everything))


def forget_many(
    call: Call,
    choose: Callable[[Member], Sequence[Record]],
    asked_for: object,
    confirmation: str | None,
    *,
    journal: str = "",
    withheld_too: bool = False,
) -> Reply | Write:
    """It says what would go, and erases only once that is confirmed. `journal` says that a journal is left out."""
    member = call.caller.identified
    if member is None:
        raise NotAllowed("I need your name and PIN to forget that much. I can take back what you just said.")
    chosen = [record.id for record in choose(member)]
    if journal and not chosen:
        return Reply("no_record", f"I have no record of that.{journal} For that, use your own device.", memories=[])

    def ask_or_erase(call: Call) -> Reply:
        caller, tx = call.caller, call.tx
        plan = checked(call, plan_erasure(caller, visible_by_id(caller, chosen, tx), tx))
        described = (asked_for, [record.id for record in plan.going])
        if caller.connection.shared:
            leave_waiting(member, plan.going, tx)
            closing = f"Nothing goes until you confirm it on your own device.{journal}"
            return _preview(call, "awaiting_approval", plan, closing)
        if confirmation and use_confirmation(caller, described, confirmation, tx):
            if withheld_too:
                erase_own_withheld(caller, tx)
            return carry_out(call, plan)
        closing = "That earlier yes no longer holds. Shall I go ahead?" if confirmation else "Shall I go ahead?"
        return _preview(call, "confirm", plan, closing, confirmation=ask_to_confirm(caller, described, tx))

    return ask_or_erase


def chosen_to_go(call: Call, args: Forget, member: Member) -> Sequence[Record]:
    caller, indexes, tx = call.caller, call.home.indexes, call.tx
    if args.topic:
        return on_topic(caller, args.topic, indexes, tx)
    if args.person:
        return involving_person(caller, args.person, indexes, tx)
    if args.waiting:
        return waiting_to_go(caller, tx)
    return visible_records(caller, tx, own_to(member))


def _take_back(call: Call, confirmation: str | None) -> Reply:
    """It asks first if more would go than was just said: an earlier version, or what the words only repeated."""
    caller, tx = call.caller, call.tx
    plan = plan_taking_back(caller, tx)
    if plan.staying and just_told(caller, said := plan.staying[0], tx) and not said.replaced_by:
        raise NotAllowed("That took the place of an earlier memory, which must stay. Say undo, and then forget that.")
    described = ("last", [record.id for record in plan.going])
    earlier = [record for record in plan.going if not just_told(caller, record, tx)]
    if not earlier or (confirmation and use_confirmation(caller, described, confirmation, tx)):
        return carry_out(call, plan)
    speech = f"That would also erase what was saved before: {quotation(earlier[-1].text, 12)} Shall I go ahead?"
    fields = {"count": len(plan.going), "memories": shown(call, plan.going[-_PREVIEWED:])}
    return Reply("confirm", speech, confirmation=ask_to_confirm(caller, described, tx), **fields)


def _plan_for_one(call: Call, memory_id: str) -> Plan:
    if not call.caller.identified:
        taking_back = plan_taking_back(call.caller, call.tx)
        if any(record.id == memory_id for record in taking_back.going):
            return taking_back
    return plan_erasure(call.caller, [visible_record(call.caller, memory_id, call.tx)], call.tx)


def checked(call: Call, plan: Plan) -> Plan:
    if plan.going:
        return plan
    if not plan.staying:
        raise NoRecord
    if call.caller.identified:
        raise NotAllowed("That is someone else's memory, so it's theirs to forget. You can ask them.")
    raise NotAllowed("I can only take back what you just said. For anything else, I need your name and PIN.")


def _preview(call: Call, status: str, plan: Plan, closing: str, **fields: object) -> Reply:
    count, example = len(plan.going), quotation(plan.going[-1].text, 8)
    going = f"That would erase {counted(count, 'memory', 'memories')}{', such as' if count > 1 else ':'} {example}"
    others = f" {counted(len(plan.staying), 'that is', 'that are')} not yours would stay." if plan.staying else ""
    memories, kept = shown(call, plan.going[-_PREVIEWED:]), outliving(call, plan)
    speech = f"{going}{others}{_keeping(kept)} {closing}"
    return Reply(status, speech, count=count, memories=memories, remains=kept, **fields)


def outliving(call: Call, plan: Plan) -> list[str]:
    """What features would keep of these records."""
    return [kept for each in call.home.features if each.outlives and (kept := each.outlives(call, plan.going))]


def _keeping(kept: Sequence[str]) -> str:
    return "".join(f" I keep {each}." for each in kept)


def carry_out(call: Call, plan: Plan) -> Reply:
    kept = outliving(call, plan)
    erase(call.caller, checked(call, plan), call.tx)
    database = call.home.database
    remains = [
        "exports and backups made before now",
        "messages already sent",
        "an offline device's copy, until it next reaches the server",
        "what an assistant kept of its chats",
        *kept,
    ]
    if (shelf := call.home.shelf).every or shelf.copies():
        remains.append(f"Hearthkeep's own backups, for up to {counted(shelf.lifetime.days, 'day', 'days')}")
    if not database.file:
        remains.append("traces in the database's files, until whoever runs the server scrubs them")
        remains.append("any replicas, archives and snapshots that they keep of the database")
    count = len(plan.going)
    erased = counted(count, "memory", "memories")
    speech = f"Forgotten. I erased {erased}. Earlier exports, backups and messages are not changed."
    if all(record.is_by_a_model for record in plan.going):
        speech = "Forgotten. That was only a model's note: the words that it was drawn from are still here."
    receipt = Reply("forgotten", speech + _keeping(kept), count=count, remains=remains, scrub_pending=True)

    def scrub() -> None:
        if not database.file:
            receipt.speech += " Traces stay on the server until whoever runs it clears them."
        elif database.scrub():
            receipt.fields["scrub_pending"] = False
        else:
            receipt.speech += " The last traces leave the disk shortly."

    call.tx.after_commit(scrub)
    return receipt
