"""Bringing an answer back to whoever told the story: in their brief, once, and whenever they ask."""

from collections.abc import Sequence
from datetime import timedelta
from enum import IntEnum
from functools import partial
from typing import Any

from sqlalchemy import bindparam, select, update

from hearthkeep.core.household.caller import Caller
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.hold_ups import held_by_the_guardrail, no_answer_yet
from hearthkeep.features.journal.family.tables import thread_answers
from hearthkeep.features.journal.prompts import offer
from hearthkeep.features.journal.threads.asking import next_story, question_from
from hearthkeep.features.journal.threads.threads import Thread, answered, on_their_way
from hearthkeep.features.journal.threads.wording import news_of
from hearthkeep.language.phrasing import counted, listed
from hearthkeep.store.transaction import Transaction
from hearthkeep.surface.arguments import Arguments
from hearthkeep.surface.feature import BriefPart
from hearthkeep.surface.memories import shown
from hearthkeep.surface.reply import Reply
from hearthkeep.surface.tool import Call, Write

_STILL_NEWS = timedelta(days=30)
_JUST_BACK = timedelta(days=2)
_MOST_THREADS = 10
_NOTHING = BriefPart("", {})

_UNANNOUNCED = select(thread_answers.c.answer_id).where(
    thread_answers.c.teller_id == bindparam("teller"),
    thread_answers.c.given_at > bindparam("after"),
    thread_answers.c.announced < bindparam("how"),
)


class Announced(IntEnum):
    """A voice that only gives the teller's name must not use up their news."""

    TO_A_VOICE = 1
    TO_THE_TELLER = 2


def answers_part(call: Call) -> BriefPart:
    caller = call.caller
    if caller.member is None or not (news := _news(call)):
        return _NOTHING
    first = news[0]
    more = f" {counted(len(news) - 1, 'more story has', 'more stories have')} an answer." if news[1:] else ""
    lists = {"threads": [thread_fields(call, first)], "waiting": [{"kind": "answer", "count": len(news)}]}
    return BriefPart(news_of(first, caller.member, 20) + more, lists, partial(_note_as_announced, caller, first))


def family_threads(call: Call, args: Arguments) -> Reply | Write:
    """Stories passing between the generations: an answer that has come back to the speaker, a story that is waiting
    for theirs, and recent ones. Use it for "did anyone answer my story?" or "is there a story for me?". If the result
    has a prompt_id, the speech ends in a question: pass the answer to save_journal_entry. To hear a story that it only
    mentions, use journal_prompt with the kind thread."""
    caller, hearing = call.caller, Hearing.of(call)
    every_thread = answered(hearing, _STILL_NEWS)
    threads, travelling = every_thread[:_MOST_THREADS], on_their_way(hearing)[:_MOST_THREADS]
    news, story = (_news(call, every_thread), next_story(hearing)) if caller.member else ([], None)
    listing = [thread_fields(call, thread) for thread in threads]
    on_the_way = zip(shown(call, [each.record for each, _ in travelling]), travelling, strict=True)
    listing += [{"story": it, "answers": [], "waiting_for": [m.name for m in to]} for it, (_, to) in on_the_way]
    fields = {"threads": listing, "memories": [m for each in listing for m in (each["story"], *each["answers"])]}
    lately = call.tx.now - _JUST_BACK
    theirs = [t for t in threads if t.story.author == caller.member and t.answers[-1].record.source.said_at > lately]
    question = None
    if back := news or theirs:
        more = f" There is a story from {story.author.name} for you, too." if story else ""
        speech = news_of(back[0], caller.member, 30) + more
    elif story:
        question = question_from(story, hearing)
        speech = question.text
    elif threads:
        speech = news_of(threads[0], caller.member, 30)
    elif travelling:
        first, to = travelling[0]
        whose = "Your" if first.author == caller.member else f"{first.author.name}'s"
        speech = f"{whose} story is there for {listed([m.name for m in to])}. {no_answer_yet(call, to)}"
    else:
        none = "No stories are going round. When someone shares one from their journal or memoir, I'll pass it on."
        return Reply("no_record", held_by_the_guardrail(call) or none, threads=[], memories=[])

    def hand_over(call: Call) -> Reply:
        if news:
            _note_as_announced(caller, news[0], call.tx)
        asked = {"prompt_id": offer(caller, question, call.tx).id} if question else {}
        return Reply("found", speech, **fields, **asked)

    return hand_over if news or question else hand_over(call)


def thread_fields(call: Call, thread: Thread) -> dict[str, Any]:
    story, *answers = shown(call, [entry.record for entry in (thread.story, *thread.answers)])
    return {"story": story, "answers": answers, "waiting_for": []}


def _news(call: Call, threads: Sequence[Thread] = ()) -> list[Thread]:
    """The threads with answers that the caller has not been told of, and only those answers."""
    caller, tx = call.caller, call.tx
    asking = {"teller": caller.member and caller.member.id, "after": tx.now - _STILL_NEWS, "how": _how(caller).value}
    if not (new := set(tx.execute(_UNANNOUNCED, asking).scalars())):
        return []
    threads = threads or answered(Hearing.of(call), _STILL_NEWS)
    return [Thread(t.story, theirs) for t in threads if (theirs := [a for a in t.answers if a.record.id in new])]


def _note_as_announced(caller: Caller, thread: Thread, tx: Transaction) -> None:
    """Only the answers that were spoken, so that a second person's is news next time."""
    spoken = [answer.record.id for answer in thread.answers if answer.author == thread.answers[-1].author]
    told = update(thread_answers).where(thread_answers.c.answer_id.in_(spoken))
    tx.execute(told.values(announced=_how(caller).value))


def _how(caller: Caller) -> Announced:
    return Announced.TO_THE_TELLER if caller.identified else Announced.TO_A_VOICE
