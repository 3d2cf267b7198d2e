"""One thing to ask the model, and what to do with its answer."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic

from hearthkeep.core.household.caller import Caller, at_this_machine
from hearthkeep.core.household.household import Household
from hearthkeep.core.records.record import TURN, Record
from hearthkeep.data_files import text_in
from hearthkeep.outside.models.generative import Answer, Model
from hearthkeep.store.transaction import Write


@dataclass(frozen=True)
class Task(Generic[Answer]):
    """Its instructions are in its package's prompts/, under its name."""

    package: str
    name: str
    answer: type[Answer]

    def put_to(self, model: Model, content: object, *, temperature: float = 0) -> Answer:
        """The content goes as JSON, apart from the instructions, so that nothing in it can pass for one of them."""
        instructions = text_in(self.package, f"prompts/{self.name}.txt")
        return model.ask(instructions, json.dumps(content, ensure_ascii=False), self.answer, temperature=temperature)


@dataclass(frozen=True, repr=False)
class Consultation(Generic[Answer]):
    """`content` holds words of the `sources` only. Those with the same `key` are asked once between them.

    `sift` checks an answer, outside any transaction, and gives the write that keeps what passed.
    """

    task: Task[Answer]
    key: str
    sources: Sequence[Record]
    content: object
    sift: Callable[[Answer], Write]


def readers(model: Caller) -> Iterator[Caller]:
    """A job has no sight of its own beyond a shared speaker's, so it looks as each member in turn."""
    yield model
    for member in model.household.members:
        yield at_this_machine(model.household, member, model.connection.label)


def who_is_i(record: Record, household: Household) -> str | None:
    """Nobody, where a name was only claimed, or the words were said to be about someone in particular."""
    sure = record.source.assurance.identifies or record.kind == TURN
    return record.source.said_by(household) if sure and not record.about else None
