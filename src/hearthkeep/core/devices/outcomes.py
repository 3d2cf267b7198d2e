"""How an errand ended, with a fixed sentence that says what to check."""

from dataclasses import dataclass
from enum import StrEnum

from hearthkeep.data_files import toml_in
from hearthkeep.language.phrasing import upper_first
from hearthkeep.outside.web import Trouble, Url

# Alexa+ and its like give up on a tool soon after this.
PATIENCE_SECONDS = 3.0


class Via(StrEnum):
    HOME_ASSISTANT = "Home Assistant"
    WEBHOOK = "the webhook"
    DEMO = "the demo's devices"


class Done(StrEnum):
    DONE = "done"
    FAILED = "failed"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Outcome:
    done: Done
    sentence: str


def not_done(via: Via, trouble: Trouble, address: str) -> Outcome:
    if trouble.leaves_doubt:
        doubt = "gave no clear answer, so it may or may not have been done. Check before you ask again."
        return Outcome(Done.UNKNOWN, f"{upper_first(via)} {doubt}")
    if trouble is Trouble.CLOSED:
        closed = "is on a network that this server may not reach. An administrator can test it on the Devices page."
        return Outcome(Done.FAILED, f"{upper_first(via)} {closed}")
    return Outcome(Done.FAILED, advice(via, trouble, address))


def advice(via: Via, trouble: Trouble, address: str) -> str:
    """For whoever sets it up."""
    sentences = toml_in(__package__, "advice.toml")
    sentence = sentences[via.name.lower()].get(trouble) or sentences["any"][trouble]
    return upper_first(sentence.format(it=via, place=Url.read(address).place if trouble is Trouble.CLOSED else ""))
