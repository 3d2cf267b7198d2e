"""Recording a conversation turn by turn, as it happens, reading it back, and forgetting it."""

from dataclasses import replace

from hearthkeep.core.household.audience import audience_for_words_of
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Member
from hearthkeep.core.household.particulars import checked_name
from hearthkeep.core.records.reading import ever_stored, in_conversation, visible_by_id, visible_records
from hearthkeep.core.records.record import TURN, Record
from hearthkeep.core.records.rights import own_to
from hearthkeep.core.records.turns import speaker_and_origin
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.features.remembering.browsing import Paging, paged
from hearthkeep.features.remembering.forgetting import forget_many
from hearthkeep.features.remembering.telling import distinct_tags, saved_reply, time_said
from hearthkeep.surface.arguments import Arguments, Label, Labels, Names, Text
from hearthkeep.surface.children import screened
from hearthkeep.surface.dispatch import intercepted
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write


class RecordTurn(Arguments):
    conversation: Label
    """Your name for the conversation. Its first turn begins it."""
    speaker: Label
    """user for the caller, assistant for a model, or the name of a member or a guest."""
    text: Text
    """What was said, unchanged."""
    audience: Names | None = None
    """Who may see it: me, household, or members' names separated by commas. Left out, it is me for an identified
    caller, and household otherwise."""
    tags: Labels | None = None
    """Labels to find it by later."""
    said_at: Label | None = None
    """When it was said, if not just now: ISO 8601, or words such as yesterday."""
    ref: Label | None = None
    """Your id for this turn. With one, sending the same turn again adds nothing."""


def record_turn(call: Call, args: RecordTurn) -> Reply | Write:
    """Add a turn to a conversation. It is kept as said: it replaces nothing, and is merged with nothing."""
    caller = call.caller
    speaker, origin = speaker_and_origin(caller.household, checked_name(args.speaker, "The speaker"))
    draft = Draft(
        text=args.text,
        audience=audience_for_words_of(caller, args.audience),
        kind=TURN,
        origin=origin,
        speaker=speaker,
        conversation=args.conversation,
        tags=distinct_tags(args.tags),
        said_at=time_said(args.said_at, call.local_now),
        ref=args.ref,
    )
    if args.ref:
        draft = replace(draft, id=_lasting_id(caller, args))
    if in_its_place := _answer_instead(call, draft):
        return in_its_place

    def save(call: Call) -> Reply:
        if not ever_stored([draft.id], call.tx):
            return saved_reply(call, "saved", "Saved.", add_record(caller, draft, call.tx))
        for known in shown(call, visible_by_id(caller, [draft.id], call.tx)):
            return Reply("already_known", "I already have that.", memory=known)
        return Reply("already_known", "That was recorded once, and I won't record it again.")

    return save


class ReadConversation(Paging):
    conversation: Label
    """The name under which it was recorded or imported."""


def read_conversation(call: Call, args: ReadConversation) -> Reply:
    """The turns that the caller may see, oldest first."""
    return paged(call, args, in_conversation(args.conversation), oldest_first=True)


class ForgetConversation(Arguments):
    conversation: Label
    """The name under which it was recorded or imported."""
    confirmation: Label | None = None
    """From the confirm result."""


def forget_conversation(call: Call, args: ForgetConversation) -> Reply | Write:
    """Erase for good the turns that the caller recorded or said. It first answers confirm, and erases nothing until
    the same request comes again with its confirmation."""

    def their_turns(member: Member) -> list[Record]:
        return visible_records(call.caller, call.tx, in_conversation(args.conversation), own_to(member))

    return forget_many(call, their_turns, ("conversation", args.conversation), args.confirmation)


def _answer_instead(call: Call, draft: Draft) -> Reply | Write | None:
    """A child is screened whoever relays them. A care script or a call for help needs the caller's own voice, now."""
    caller = call.caller
    named = caller.household.find(draft.speaker) if draft.speaker else None
    if named and named != caller.member:
        return screened(call.home, replace(caller, member=named, assurance=Assurance.CLAIMED), [draft.text])
    is_their_own = draft.speaker is None or named is not None
    return intercepted(call, draft.text) if is_their_own and draft.said_at is None else None


def _lasting_id(caller: Caller, args: RecordTurn) -> str:
    """An id is all that erasure leaves, so this one also keeps a retry from bringing a forgotten turn back."""
    whose = caller.identified.id if caller.identified else caller.connection.id
    return caller.household.fingerprint(TURN, whose, (args.conversation, args.ref, args.speaker, args.text))
