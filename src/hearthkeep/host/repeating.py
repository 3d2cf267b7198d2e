"""Saying something again, without carrying a memory's words from one turn to the next.

What was looked up is looked up again, so what has been erased since, or is hidden from whoever now asks, stays unsaid.
"""

from hearthkeep.host.exchange import Exchange
from hearthkeep.host.following import as_told, same_call
from hearthkeep.host.routing.request import Outcome, Request, Said
from hearthkeep.host.turns import LONGEST_SPEECH, Again

# These say what was done, or read the speaker's own request back.
_ACKNOWLEDGING = frozenset("remember set_audience set_rule request_action cancel_action check_in log_dose".split())
_SURE = 0.6


def to_be_repeated(outcome: Outcome, exchange: Exchange) -> Again | None:
    if isinstance(outcome, Said) or outcome.status == "scripted":
        return _in_the_same_words(outcome.speech)
    if outcome.is_the_last_word or outcome.is_error:
        return None
    if exchange.only_reads(outcome.name):
        return Again(call=same_call(outcome))
    if outcome.name not in _ACKNOWLEDGING or outcome.result.get("conflicts") or outcome.result.get("reasons"):
        return None
    return _in_the_same_words(as_told(outcome), may_quote=outcome.name == "set_rule" and outcome.status == "confirm")


def _in_the_same_words(speech: str, *, may_quote: bool = False) -> Again | None:
    """A memory is read out in quotation marks."""
    return Again(speech=speech) if len(speech) <= LONGEST_SPEECH and (may_quote or "“" not in speech) else None


def repeated(request: Request) -> Outcome | None:
    """If that is what they ask for. What waited for an answer goes on waiting."""
    thread, again = request.thread, request.thread.again
    if not again or thread.prompt_id or thread.table_id or request.likelihoods["repeat"] <= _SURE:
        return None
    if not again.call:
        return Said(again.speech, {"offer": thread.offer, "question": thread.question})
    if request.exchange.only_reads(again.call.tool):
        return request.call(again.call.tool, **again.call.arguments)
    return None
