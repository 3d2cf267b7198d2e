"""A kind of prompt: what it asks, and what it says to the answer. `kinds.py` lists them."""

from collections.abc import Callable
from dataclasses import dataclass

from hearthkeep.features.journal.entries import Entry, NewEntry
from hearthkeep.features.journal.prompts import Question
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

    `ask` gives None when it has nothing for this speaker now. `audience` is an adult's, where they name none.
    """

    name: str
    ask: Callable[[Call], Question | None]
    respond: Callable[[Call, NewEntry], Response]
    once_saved: Callable[[Call, Entry], None] = lambda call, entry: None
    audience: str = "me"
    kept_for_good: bool = False
