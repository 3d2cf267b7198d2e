"""What a generative model adds to a shared story: a question that fits it better, and the gist of a long one.

Each is a record derived from the story. It is looked up by the story, and only once that may be heard.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import timedelta
from enum import StrEnum
from functools import partial

from pydantic import BaseModel

from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.household import Role
from hearthkeep.core.records.reading import ever_stored, visible_by_id
from hearthkeep.core.records.record import Status
from hearthkeep.core.records.summaries import add_models_words
from hearthkeep.features.journal.entries import Entry, since
from hearthkeep.features.journal.family.hearing import Hearing
from hearthkeep.features.journal.family.screening import note_verdict
from hearthkeep.language.support import objection
from hearthkeep.language.words import sentences, split_words, terms, tidy
from hearthkeep.store.transaction import Transaction, Write
from hearthkeep.surface.children import cleared_for_a_child
from hearthkeep.surface.consulting.consultation import Consultation, Task
from hearthkeep.surface.consulting.jobs import consult_once
from hearthkeep.surface.feature import ModelJob
from hearthkeep.surface.tool import Call

GIST_WORDS = 25
_QUESTION_WORDS = 22
_WORTH_RETELLING = 6
_FRESH = timedelta(days=7)
_OPEN = re.compile(r"(?:(?:If|When) [\w ’'-]+, )?(?i:what|where|who|which|when|how)\b[\w ,’'-]+\?")
_TESTING = re.compile(r"(?i)\b(?:remember|recall|how (?:many|much|old)|secret|address|password)\b")


class Retold(StrEnum):
    GIST = "gist"
    QUESTION = "question"


class Retelling(BaseModel):
    gist: list[str]
    question: str


RETELLING = Task(__package__, "retelling", Retelling)


def retold(hearing: Hearing, story: Entry, part: Retold) -> str | None:
    """For a story that this hearing gave."""
    caller, tx = hearing.call.caller, hearing.call.tx
    if hearing.call.home.models.generative is None:
        return None
    # It has the story's audience, which for a child's is narrower than where a guardian lets it be heard.
    as_its_teller = at_this_machine(caller.household, story.author, caller.connection.label)
    found = visible_by_id(as_its_teller, [_id(caller, story, part)], tx)
    return next((each.text for each in found if each.status(tx.now) is Status.CURRENT and hearing.suits(each)), None)


def _not_yet_retold(call: Call) -> Iterator[Consultation[Retelling]]:
    hearing = Hearing.by_everyone(call)
    for story in hearing.entries(since(call.tx.now - _FRESH)):
        if story.word_count >= _WORTH_RETELLING:
            yield _retelling(hearing, story)


def gist_of(claims: Sequence[str], story: str, teller: str) -> str | None:
    """Only if the story is too long to be quoted whole, and supports every sentence."""
    told = list(dict.fromkeys(f"{tidy(claim).rstrip('.!')}." for claim in claims))
    gist = " ".join(told)
    fits = 0 < len(gist.split()) <= GIST_WORDS < len(story.split())
    return gist if fits and not any(objection(claim, story, teller) for claim in told) else None


def fault_in_question(question: str, story: str, teller: str) -> str | None:
    words, told = split_words(question), split_words(f"{teller} {story}")
    if len(sentences(question)) != 1 or len(words) > _QUESTION_WORDS or not _OPEN.fullmatch(question):
        return "it is not one short, open question"
    if _TESTING.search(question) or not any(word.text in ("you", "your") for word in words):
        return "it does not invite the listener to speak of themselves"
    particulars = {word.text for word in words[1:] if word.capital or word.text.isdigit()}
    if not particulars <= {word.text for word in told}:
        return "it brings in a name or a number"
    return "it has nothing to do with the story" if set(terms(words)).isdisjoint(terms(told)) else None


def _retelling(hearing: Hearing, story: Entry) -> Consultation[Retelling]:
    call, record, teller = hearing.call, story.record, story.author.name
    model, home = call.caller, call.home

    def sift(answer: Retelling) -> Write:
        question = tidy(answer.question)
        written = {
            Retold.GIST: gist_of(answer.gist, record.text, teller),
            Retold.QUESTION: None if fault_in_question(question, record.text, teller) else question,
        }
        passed = {
            _id(model, story, part): text
            for part, text in written.items()
            if text and (not hearing.has_a_child or cleared_for_a_child(text, [record], model.household, home))
        }

        def keep(tx: Transaction) -> None:
            for key in sorted(passed.keys() - ever_stored(passed, tx)):
                kept = add_models_words(model, key, passed[key], [record], tx)
                if hearing.has_a_child and home.models.guardrail:
                    note_verdict(kept, True, tx)

        return keep

    listener = "an adult" if story.author.role is Role.CHILD else "a child"
    content = {"speaker": teller, "listener": listener, "most_words": GIST_WORDS, "story": record.text}
    return Consultation(RETELLING, _id(model, story, Retold.QUESTION), [record], content, sift)


def _id(caller: Caller, story: Entry, part: Retold) -> str:
    return caller.household.fingerprint("retold", part, story.record.id)


RETELL = ModelJob(partial(consult_once, [_not_yet_retold]), after=timedelta(seconds=10))
