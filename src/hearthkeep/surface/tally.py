"""What one request did, for the operator's metrics and log. It holds nothing that a caller chose.

Whoever runs the server may live in the house. So a tool's status is kept only as far as it tells of a fault, and a
request in which a child was comforted is left out whole: were it counted anywhere, the sums would give it away.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from hearthkeep.surface.reply import COMFORTED, Reply


@dataclass(frozen=True)
class TimedCall:
    tool: str
    status: str
    seconds: float


@dataclass
class Tally:
    calls: list[TimedCall] = field(default_factory=list)
    left_out: bool = False


_current: ContextVar[Tally | None] = ContextVar("tally", default=None)


@contextmanager
def tallying() -> Iterator[Tally]:
    token = _current.set(tally := Tally())
    try:
        yield tally
    finally:
        _current.reset(token)


def note_call(tool: str, reply: Reply, seconds: float) -> None:
    if tally := _current.get():
        tally.left_out |= reply.status == COMFORTED
        tally.calls.append(TimedCall(tool, reply.status if reply.is_error else "ok", seconds))


def leave_no_trace() -> None:
    if tally := _current.get():
        tally.left_out = True
