"""One turn of a conversation: what is the same with a generative model and without.

Code, and never a model, takes a PIN, a yes or a no, and an answer for a journal.
"""

from dataclasses import replace
from functools import reduce
from typing import Protocol

from hearthkeep.host.exchange import LONGEST, Exchange
from hearthkeep.host.following import as_told, thread_after
from hearthkeep.host.repeating import repeated, to_be_repeated
from hearthkeep.host.routing import replies, speakers
from hearthkeep.host.routing.grammar import says
from hearthkeep.host.routing.request import Outcome, Request, Said
from hearthkeep.host.routing.router import route
from hearthkeep.host.showing import LOOKUPS
from hearthkeep.host.tools import Tools
from hearthkeep.host.turns import Answer, Question, Thread
from hearthkeep.language.requests import Meaning
from hearthkeep.language.words import tidy


class Model(Protocol):
    """An agent loop. It gets only words that were screened, and None from it leaves the turn to the router.

    Its `tools` add the transcript and the speaker's token by themselves, and keep the calls. Of its answer, the speech,
    the thread and `expects_reply` are used. A script or a safety reply replaces its speech.
    """

    def __call__(self, words: str, thread: Thread, tools: Tools) -> Answer | None: ...


def answer(words: str, thread: Thread, tools: Tools, model: Model | None = None, *, meaning: Meaning = None) -> Answer:
    """`meaning` is the default embedding model, if it is loaded. The router is surer with it."""
    if not (words := tidy(words)):
        return Answer("I didn't hear anything.", [], thread)
    exchange = Exchange(tools, words, thread.speaker_token)
    answered = _answer(Request(words, thread, exchange, meaning), model)
    exchange.screen()
    after = answered.thread
    if last := exchange.last_word:
        # Only the table goes on. After a disclosure, what a child says next must not be saved as an answer either.
        confided = last.status == "comforted"
        after = Thread(speaker=thread.speaker, table_id=None if confided else thread.table_id, in_confidence=confided)
        after = after.but(again=to_be_repeated(last, exchange))
        answered = Answer(last.speech, (), after, expects_reply=last.is_error)
    token = exchange.speaker_token
    after = after.but(speaker_token=token, speaker=after.speaker if token else None)
    after = after.but(in_confidence=after.in_confidence or thread.in_confidence)
    return replace(answered, calls=exchange.calls, thread=after)


def _answer(request: Request, model: Model | None) -> Answer:
    if len(request.words) > LONGEST:
        return _told(request, Said("That is more than I can take in at once. Please give it to me in parts."))
    if introduced := speakers.introduced(request):
        outcome, rest = introduced
        if rest is None:
            return _told(request, outcome)
        # What the model may hear and say was settled for whoever was speaking before.
        request, model = rest, None
    if reply := repeated(request) or replies.to_what_is_pending(request):
        return _told(request, reply)
    is_screened = model and not request.exchange.screen() and request.exchange.was_heard
    if model and is_screened and (modelled := _modelled(request, model)):
        return modelled
    return _told(request, route(request))


def _modelled(request: Request, model: Model) -> Answer | None:
    exchange, earlier = request.exchange, len(request.exchange.calls)
    modelled = model(request.words, _settled(request.thread), exchange)
    calls = exchange.calls[earlier:]
    if modelled is None:
        # The router must not do again what the model did before it failed.
        done = [call for call in calls if call.name not in LOOKUPS and call.status != "invalid"]
        return _told(request, done[-1]) if done else None
    after = reduce(thread_after, calls, modelled.thread)
    after = after.but(offer=modelled.thread.offer or after.offer)
    return Answer(modelled.speech, (), after, modelled.expects_reply or _is_waiting(after))


def _told(request: Request, outcome: Outcome) -> Answer:
    after = _settled(request.thread).but(before="")
    if isinstance(outcome, Said):
        after = after.but(**outcome.leaves)
    else:
        after = thread_after(after, outcome)
        if outcome.status == "not_allowed" and says("wants_a_name", outcome.speech) and not says("pin", request.words):
            after = after.but(question=Question(intent="identify", wanted="speaker", words=request.words))
    after = after.but(again=to_be_repeated(outcome, request.exchange))
    return Answer(outcome.speech if isinstance(outcome, Said) else as_told(outcome), (), after, _is_waiting(after))


def _settled(thread: Thread) -> Thread:
    """What waited for this turn waits no longer."""
    return thread.but(offer=None, question=None, prompt_id=None, prompt_kind=None, again=None)


def _is_waiting(thread: Thread) -> bool:
    return bool(thread.offer or thread.question or thread.prompt_id or thread.table_id)
