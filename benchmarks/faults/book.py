"""The clients' own log: what they asked for, what was acknowledged, and so what may be stored now."""

import random
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

# Everything that is saved has one made-up word, by which it is found in tables, bytes, logs and replies.
MARKED = re.compile("zq[a-z]{9}", re.IGNORECASE)


class Outcome(Enum):
    DONE = auto()
    REFUSED = auto()
    UNKNOWN = auto()


@dataclass(frozen=True)
class State:
    """A memory's versions, oldest first, and whether the household sees it."""

    texts: tuple[str, ...] = ()
    shared: bool = False


ABSENT = State()


@dataclass(eq=False)
class Item:
    """While more than one state is possible, nobody asks for anything more of it."""

    kind: str
    owner: str
    possible: set[State] = field(default_factory=lambda: {ABSENT})
    texts: list[str] = field(default_factory=list)
    id: str = ""
    was_stored: bool = False
    ever_shared: bool = False

    @property
    def state(self) -> State | None:
        return next(iter(self.possible)) if len(self.possible) == 1 else None


@dataclass
class Book:
    """`tokens` has each member's. `spares` are connections to revoke, and `revoked` says how that went."""

    tokens: dict[str, str]
    spares: dict[str, str]
    session: str
    items: list[Item] = field(default_factory=list)
    by_word: dict[str, Item] = field(default_factory=dict)
    revoked: dict[str, Outcome] = field(default_factory=dict)
    outcomes: Counter[tuple[str, Outcome]] = field(default_factory=Counter)
    codes: Counter[int] = field(default_factory=Counter)
    slowest_refusal: float = 0
    faults: list[str] = field(default_factory=list)

    def new_item(self, kind: str, owner: str) -> Item:
        self.items.append(item := Item(kind, owner))
        return item

    def new_text(self, item: Item, form: str, dice: random.Random) -> str:
        word = "zq" + "".join(dice.choice("bdfgklmnprtv") + dice.choice("aiou") for _ in range(4)) + "k"
        if word in self.by_word:
            return self.new_text(item, form, dice)
        self.by_word[word] = item
        item.texts.append(form.format(word))
        return item.texts[-1]

    def note(self, what: str, items: Iterable[tuple[Item, State]], outcome: Outcome) -> None:
        """Each item was asked to come to that state."""
        self.outcomes[what, outcome] += 1
        for item, wanted in items:
            if outcome is Outcome.DONE:
                item.possible, item.was_stored = {wanted}, True
            elif outcome is Outcome.UNKNOWN:
                item.possible.add(wanted)

    def count(self, outcome: Outcome) -> int:
        return sum(count for (_, each), count in list(self.outcomes.items()) if each is outcome)

    def expect(self, holds: object, fault: str) -> None:
        if not holds:
            self.faults.append(fault)

    def summary(self) -> str:
        done, refused, unknown = map(self.count, Outcome)
        return f"{done} writes acknowledged, {refused} refused, {unknown} cut off"


def word_in(text: str) -> str:
    return MARKED.findall(text)[0]
