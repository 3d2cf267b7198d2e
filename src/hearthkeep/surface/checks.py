"""What `hearthkeep doctor` tries, and how a feature adds to that."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from hearthkeep.surface.home import Home


@dataclass(frozen=True)
class Finding:
    """`off` is for what is optional and not set up, `warning` for what works but is at risk, and `problem` for what
    does not work. The detail of the last two says what to do."""

    check: str
    status: Literal["ok", "off", "warning", "problem"]
    detail: str


# It tries things with made-up words, never with the family's.
Check = Callable[["Home"], Iterable[Finding]]


def whose_words_go_to(recipient: str | None) -> str:
    if recipient is None:
        return "It runs on the household's own machine."
    return f"Words go to {recipient} only for members who agree to that, on the console's AI models page."
