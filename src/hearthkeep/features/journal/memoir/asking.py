"""The day's life-story question. No question is asked on two days, whether it was answered or not."""

from hearthkeep.core.household.audience import HOUSEHOLD
from hearthkeep.core.household.household import Role
from hearthkeep.features.journal.entries import NewEntry, by, entries_of, of_kind, since
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.kind import Kind, Response
from hearthkeep.features.journal.memoir.bank import chapter_of, questions
from hearthkeep.features.journal.prompts import Prompt, Question, author_of, prompts_to
from hearthkeep.features.journal.tables import journal_prompts
from hearthkeep.language.times import Period
from hearthkeep.surface.tool import Call

_ANY_STORY = "What story from your life would you like to tell today?"
_TOLD_ALREADY = "You've told today's story, and there is a new question tomorrow. Would you like to add anything to it?"


def asked_today(call: Call) -> Prompt | None:
    today = journal_prompts.c.offered_at >= _this_day(call).start
    return next(iter(prompts_to(author_of(call.caller), call.tx, _OF_THE_MEMOIR, today)), None)


def _todays(call: Call) -> Question | None:
    caller, asked = call.caller, asked_today(call)
    if asked is None:
        return _another(call)
    key = asked.question.key
    told = entries_of(caller, call.tx, by(author_of(caller)), of_kind(MEMOIR.name), since(_this_day(call).start))
    if any(entry.question and entry.question.key == key for entry in told):
        return Question(MEMOIR.name, _ANY_STORY if caller.cared_for else _TOLD_ALREADY, key)
    text = questions()[key].text if key in questions() else _ANY_STORY
    return Question(MEMOIR.name, text, key) if Hearing.of(call).may_say(text) else _another(call)


def _another(call: Call) -> Question | None:
    author, hearing = author_of(call.caller), Hearing.of(call)
    if author.role is not Role.ADULT:
        return None
    asked = {prompt.question.key for prompt in prompts_to(author, call.tx, _OF_THE_MEMOIR)}
    fresh = (each for each in questions().values() if each.key not in asked and hearing.may_say(each.text))
    question = next(fresh, None)
    return Question(MEMOIR.name, question.text, question.key) if question else Question(MEMOIR.name, _ANY_STORY)


def _respond(call: Call, new: NewEntry) -> Response:
    chapter = chapter_of(new.prompt.question.key if new.prompt else "")
    return Response(f"Thank you. That's in your memoir, under {chapter}.")


def _audience(call: Call, prompt: Prompt | None) -> str:
    """Someone who gave only their name could never hear a private story again where they told it."""
    return "me" if call.caller.identified else HOUSEHOLD


def _this_day(call: Call) -> Period:
    return Period.of_days(call.local_now.date(), call.caller.household.zone)


MEMOIR = Kind("memoir", _todays, _respond, another=_another, audience=_audience, kept_for_good=True)
_OF_THE_MEMOIR = journal_prompts.c.kind == MEMOIR.name
