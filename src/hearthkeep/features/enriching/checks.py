"""What `doctor` tries of the generative model and the guardrail."""

from collections.abc import Iterator
from time import monotonic

from hearthkeep.features.enriching.facts import SPLITTING, supported_facts
from hearthkeep.outside.models.endpoint import Provider
from hearthkeep.outside.models.failures import ModelFailure
from hearthkeep.surface.checks import Finding, whose_words_go_to
from hearthkeep.surface.home import Home

_SPEAKER = "Marta"
_MADE_UP = (
    "Anyway, it was a long day. I keep the spare key under the blue pot, and the bins go out on Thursday. "
    "Oh, and Tobias is allergic to walnuts. We can sort out the rest later."
)


def try_model(home: Home) -> Iterator[Finding]:
    model = home.models.generative
    if model is None:
        yield Finding("model", "off", "No generative model is set, and none is needed. HEARTHKEEP_MODEL names one.")
        return
    started = monotonic()
    try:
        claims = SPLITTING.put_to(model, {"speaker": _SPEAKER, "text": _MADE_UP}).facts
    except ModelFailure as failure:
        yield Finding("model", "problem", f"The model {failure}")
        return
    answered = f"The model {model.name} answered in {monotonic() - started:.1f} seconds"
    if facts := supported_facts(claims, _MADE_UP, _SPEAKER):
        passed = f"{len(facts)} of its {len(claims)} facts passed the check"
        yield Finding("model", "ok", f"{answered}, and {passed}. {whose_words_go_to(model.recipient)}")
    else:
        yield Finding(
            "model", "problem", f"{answered}, but no fact of its passed the check. Choose a more capable one."
        )


def try_guardrail(home: Home) -> Iterator[Finding]:
    guardrail, model = home.models.guardrail, home.models.generative
    if guardrail is None:
        yield Finding("guardrail", "off", "No Bedrock guardrail is set, and none is needed.")
        return
    try:
        allowed = guardrail.allows("The bins go out on Thursday.")
    except ModelFailure as failure:
        yield Finding("guardrail", "problem", f"The guardrail {failure}")
        return
    if not allowed:
        yield Finding("guardrail", "problem", "The guardrail blocked a harmless sentence. Loosen its policies.")
    elif model and model.line.endpoint.provider is not Provider.BEDROCK:
        yield Finding(
            "guardrail", "ok", f"The guardrail works, but does not cover {model.name}, which is not on Bedrock."
        )
    else:
        yield Finding("guardrail", "ok", "The guardrail works, and let a harmless sentence through.")
