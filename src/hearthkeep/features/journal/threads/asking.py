"""Putting a waiting story to someone, and sending their answer back."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from hearthkeep.core.household.audience import HOUSEHOLD
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.audit import Action, note_in_audit
from hearthkeep.core.records.record import Record
from hearthkeep.features.journal.entries import Entry, NewEntry
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.tables import thread_answers
from hearthkeep.features.journal.kind import Kind, Response
from hearthkeep.features.journal.practice import PRACTICE
from hearthkeep.features.journal.prompts import Prompt, Question, author_of, prompts_to
from hearthkeep.features.journal.tables import journal_prompts
from hearthkeep.features.journal.threads.threads import THREAD, WAITS, note_answer, story_by_id, waiting_for
from hearthkeep.features.journal.threads.wording import question_for, told
from hearthkeep.surface.tool import Call


def question_from(story: Entry, hearing: Hearing) -> Question:
    call, listener = hearing.call, author_of(hearing.call.caller)
    note_in_audit(call.caller, Action.READ, [story.record.id], call.tx)
    warning = "Your answer is shared at home. " if listener.role is Role.ADULT and _came_to_everyone(story) else ""
    text = f"{told(story, hearing)} {warning}{question_for(listener, story, hearing)}"
    return Question(THREAD, text, made_from=story.record.id)


def next_story(hearing: Hearing) -> Entry | None:
    """The one in the air, or else one that has not been put to them yet, or else any."""
    waiting, asked = waiting_for(author_of(hearing.call.caller), hearing), _asked(hearing.call)
    return _in_the_air(waiting, asked) or _unasked(waiting, asked) or next(iter(waiting), None)


def _any_waiting(call: Call) -> Question | None:
    hearing = Hearing.of(call)
    story = next_story(hearing)
    return question_from(story, hearing) if story else None


def _another(call: Call) -> Question | None:
    hearing = Hearing.of(call)
    story = _unasked(waiting_for(author_of(call.caller), hearing), _asked(call))
    return question_from(story, hearing) if story else None


def _tonights(call: Call) -> Question | None:
    """Unbidden, a story is asked until it is answered or passed over, and there is only one a day."""
    hearing, asked = Hearing.of(call), _asked(call)
    waiting, zone = waiting_for(author_of(call.caller), hearing), call.caller.household.zone
    days = {prompt.offered_at.astimezone(zone).date() for prompt in asked if prompt.question.kind == THREAD}
    story = _in_the_air(waiting, asked) or (None if call.local_now.date() in days else _unasked(waiting, asked))
    return question_from(story, hearing) if story else None


def _asked(call: Call) -> list[Prompt]:
    lately = journal_prompts.c.offered_at >= call.tx.now - WAITS
    return prompts_to(author_of(call.caller), call.tx, lately, ~journal_prompts.c.follows_up)


def _in_the_air(waiting: Sequence[Entry], asked: Sequence[Prompt]) -> Entry | None:
    return next((story for story in waiting if asked and story.record.id == asked[0].question.made_from), None)


def _unasked(waiting: Sequence[Entry], asked: Sequence[Prompt]) -> Entry | None:
    put = {prompt.question.made_from for prompt in asked}
    return next((story for story in waiting if story.record.id not in put), None)


def _story_id(call: Call, question: Question | None) -> str | None:
    """A follow-up was made from the first answer, and belongs to the same story."""
    if question is None or not question.follows_up:
        return question.made_from if question else None
    return call.tx.execute(select(thread_answers.c.story_id).filter_by(answer_id=question.made_from)).scalar()


def _story(call: Call, prompt: Prompt | None) -> Entry | None:
    return story_by_id(_story_id(call, prompt.question if prompt else None), Hearing.of(call))


def _audience(call: Call, prompt: Prompt | None) -> str:
    """An answer goes as far as the story came. A child may be able to hear it only on a shared speaker."""
    story = _story(call, prompt)
    if story is None:
        return "me"
    return HOUSEHOLD if _came_to_everyone(story) else story.author.name


def _came_to_everyone(story: Entry) -> bool:
    return story.record.audience.is_household or story.author.role is Role.CHILD


def _cites(call: Call, prompt: Prompt | None) -> list[Record]:
    story = _story(call, prompt)
    return [story.record] if story else []


def _respond(call: Call, new: NewEntry) -> Response:
    if author_of(call.caller).role is Role.CHILD:
        return PRACTICE.respond(call, new)
    story = _story(call, new.prompt)
    goes_back = story is not None and new.draft.audience.takes_in(story.author, call.caller.household)
    return Response(f"Thank you. That's your answer to {story.author.name}." if story and goes_back else "Thank you.")


def _once_saved(call: Call, entry: Entry) -> None:
    if story_id := _story_id(call, entry.question):
        note_answer(entry, story_id, call.tx)


THREADS = Kind(THREAD, _any_waiting, _respond, _once_saved, another=_another, audience=_audience, cites=_cites)
TONIGHTS_THREAD = replace(THREADS, ask=_tonights, another=lambda call: None)
