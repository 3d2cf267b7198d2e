"""What a turn gives back, and what is carried to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from hearthkeep.host.tools import ToolCall

Id = Annotated[str, Field(max_length=200)]
Words = Annotated[str, Field(max_length=20_000)]
LONGEST_SPEECH = 400


class Carried(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    @classmethod
    def read(cls, carried: object) -> Self:
        """From parsed JSON. Whatever is not one starts a new one."""
        try:
            return cls.model_validate(carried)
        except ValidationError:
            return cls()

    def carried(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Offer(Carried):
    """The call that a yes would make."""

    tool: Id
    arguments: Annotated[dict[Id, Words | bool | list[Words]], Field(max_length=10, repr=False)] = {}


class Question(Carried):
    """Something was asked back, and the next words may supply it. `words` is the request that waits for it."""

    intent: Id
    wanted: Id
    words: Annotated[Words, Field(repr=False)] = ""


class Again(Carried):
    """How the last reply is given once more: by the same call, or else in the same words."""

    call: Offer | None = None
    speech: Annotated[str, Field(max_length=LONGEST_SPEECH, repr=False)] = ""


class Last(Carried):
    """What "that" and "it" stand for. The `subject` is a payee, or a request that a rule stopped."""

    tool: Id | None = None
    status: Id | None = None
    memory_id: Id | None = None
    said_by: Id | None = None
    action_id: Id | None = None
    rule_id: Id | None = None
    routine_id: Id | None = None
    proposal_id: Id | None = None
    decision_id: Id | None = None
    subject: Annotated[Id | None, Field(repr=False)] = None


class Thread(Carried):
    """What is pending between turns. Servers keep nothing, so the page or the device carries it: it is not trusted.

    It holds a request's words only while the next turn may need them, and never those of a memory that was read.
    """

    speaker_token: Annotated[Id | None, Field(repr=False)] = None
    speaker: Id | None = None
    offer: Offer | None = None
    question: Question | None = None
    prompt_id: Id | None = None
    prompt_kind: Id | None = None
    table_id: Id | None = None
    set_aside_id: Id | None = None
    again: Again | None = None
    last: Last = Last()
    # The words of the last turn, for a generative model, if that turn did nothing.
    before: Annotated[Words, Field(repr=False)] = ""
    # There has been a disclosure in this conversation.
    in_confidence: bool = False


@dataclass(frozen=True, repr=False)
class Answer:
    speech: str
    calls: Sequence[ToolCall]
    thread: Thread
    expects_reply: bool = False
