"""A child's speaking practice: a question about their day, their idea said back, one follow-up, and a warm end."""

from hearthkeep.core.household.household import Role
from hearthkeep.features.journal.bank import BANK, todays
from hearthkeep.features.journal.entries import NewEntry
from hearthkeep.features.journal.kind import Kind, Response
from hearthkeep.features.journal.prompts import Question, author_of
from hearthkeep.language.children.acknowledgements import acknowledgement
from hearthkeep.language.children.follow_ups import follow_up
from hearthkeep.language.children.recasts import recast
from hearthkeep.language.safety import fit_for_a_child
from hearthkeep.surface.tool import Call

# For a child whose date of birth was not given.
_USUAL_AGE = 7


def questions_at(age: int | None) -> list[str]:
    bands = [band for band in BANK["practice"] if band["from_age"] <= (_USUAL_AGE if age is None else age)]
    return list(bands[-1]["questions"])


def said_back(answer: str) -> str:
    """A recast, or an acknowledgement where there is no good one."""
    fuller = recast(answer)
    return fuller if fuller and fit_for_a_child(fuller) else acknowledgement(answer)


def _ask(call: Call) -> Question | None:
    child = author_of(call.caller)
    if child.role is not Role.CHILD:
        return None
    return Question(PRACTICE.name, todays(call, questions_at(child.age_on(call.local_now.date()))))


def _respond(call: Call, new: NewEntry) -> Response:
    answer, prompt = new.draft.text, new.prompt
    if prompt and (prompt.question.follows_up or prompt.answered):
        return Response(f"{said_back(answer)} {todays(call, BANK['warm_ends'])}")
    further = follow_up(answer, prompt.question.text if prompt else "")
    further = further if fit_for_a_child(further) else BANK["plain_follow_up"]
    return Response(said_back(answer), further, says_who_sees=False)


PRACTICE = Kind("practice", _ask, _respond)
