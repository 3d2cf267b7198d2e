"""A kind of prompt: what it asks, and what it says to the answer. `kinds.py` lists them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hearthkeep.core.records.record import Record
from hearthkeep.features.journal.entries import Entry, NewEntry
from hearthkeep.features.journal.prompts import Prompt, Question
from hearthkeep.surface.tool import Call


@dataclass(frozen=True, repr=False)
class Response:
    """`follow_up` is asked after the speech. With `says_who_sees`, the entry's audience is told before it."""

    speech: str
    follow_up: str | None = None
    says_who_sees: bool = True


@dataclass(frozen=True)
class Kind:
    """`ask` and `respond` run in a read, and `once_saved` in the write that saves the entry.

    `ask` gives None when it has nothing for this speaker now. `another` stands in for it when they pass.
    `audience` is an adult's, where they name none.
    """

    name: str
    ask: Callable[[Call], Question | None]
    respond: Callable[[Call, NewEntry], Response]
    once_saved: Callable[[Call, Entry], None] = lambda call, entry: None
    another: Callable[[Call], Question | None] | None = None
    audience: Callable[[Call, Prompt | None], str] = lambda call, prompt: "me"
    cites: Callable[[Call, Prompt | None], Sequence[Record]] = lambda call, prompt: ()
    kept_for_good: bool = False
