"""Saving what is said at a table to the speaker's own journal."""

from dataclasses import replace
from functools import reduce

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Assurance, Caller
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.writing import Draft
from hearthkeep.errors import Invalid, NotAllowed
from hearthkeep.features.journal.answering import entry_fields, not_their_words, wording_of
from hearthkeep.features.journal.entries import new_entry, save_entry
from hearthkeep.features.journal.prompts import Prompt, author_of, offer
from hearthkeep.features.journal.table.hosting import (
    NO_SUCH_TABLE,
    invitation,
    opening_story,
    question_at,
    table_fields,
)
from hearthkeep.features.journal.table.seating import Table, keep_table, open_table
from hearthkeep.features.journal.threads.threads import TABLE, note_answer
from hearthkeep.surface.children import screened
from hearthkeep.surface.dispatch import intercepted
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write


def take_turn(call: Call, table_id: str, text: str, asked_for: str | None) -> Reply | Write:
    caller, household = call.caller, call.caller.household
    if (table := open_table(caller, table_id, call.tx)) is None:
        return Reply("no_record", f"{NO_SUCH_TABLE} Start another, or send the words without it.", memories=[])
    speaking = replace(call, caller=_speaker(caller, table))
    speaker = author_of(speaking.caller)
    if answer := _in_place_of_saving(speaking, table, text, caller) or not_their_words(speaking, text):
        return answer
    if asked_for is not None:
        raise Invalid("What is said at a table is for those who are there. Leave out the audience, or the table.")

    after, story = table.after_turn_of(speaker, spoke=True), opening_story(call, table)
    audience = reduce(lambda so_far, m: so_far.including(m, household), after.present, Audience(frozenset()))
    question, draft = question_at(call, table, speaker), Draft(text, audience, cites=[story.record] if story else [])
    asked = Prompt("", speaker.id, question, call.tx.now)
    new = new_entry(speaking.caller, draft, TABLE, wording_of(call), asked, call.tx)
    speech = f"Thank you, {speaker.name}. {invitation(call, after)}"

    def save(call: Call) -> Reply:
        tx = call.tx
        now = open_table(caller, table_id, tx)
        # The story may have been erased since the read.
        story_id = now.story_id if now and story else None
        prompt = offer(speaking.caller, question, tx) if question.made_from == story_id else None
        # Only an answer to the story leaves the table, and a child's only with a guardian's consent.
        entry = save_entry(speaking.caller, replace(new, prompt=prompt, held_back=story_id is None), tx)
        if story_id:
            note_answer(entry, story_id, tx)
        if speaker != caller.member:
            # So that the voice which said it can take it back.
            note_in_audit(caller, Action.REPEATED, [entry.record.id], tx)
        if now:
            keep_table(household.id, now.after_turn_of(speaker, spoke=True), tx)
        return Reply("saved", speech, **entry_fields(call, entry), **table_fields(after))

    return save


def _speaker(caller: Caller, table: Table) -> Caller:
    """A voice with no name is taken for the one whose turn it is, and is trusted no more than a name."""
    if caller.member is None or (caller.assurance is Assurance.ASSUMED and caller.member != table.next_speaker):
        return replace(caller, member=table.next_speaker, assurance=Assurance.CLAIMED)
    if caller.member not in table.members:
        raise NotAllowed(f"{caller.member.name} is not at this table. Seat them first, or say who is speaking.")
    return caller


def _in_place_of_saving(speaking: Call, table: Table, text: str, caller: Caller) -> Reply | Write | None:
    """The hooks have heard these words only as the caller's, and a host may still be passing the last one's token."""
    whose_turn = table.next_speaker
    if whose_turn == caller.member or not (whose_turn == speaking.caller.member or whose_turn.role is Role.CHILD):
        return None
    as_them = replace(caller, member=whose_turn, assurance=Assurance.CLAIMED)
    return screened(speaking.home, as_them, [text]) or intercepted(replace(speaking, caller=as_them), text)
