"""Telling a client that asks again from a thief with a copy of its refresh token."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

AT_ONCE = timedelta(seconds=30)


@dataclass(frozen=True)
class Pair:
    """An access token and the refresh token that came with it. It is `used` once the first has reached /mcp."""

    refresh_hash: str
    generation: int
    issued_at: datetime
    used: bool


@dataclass(frozen=True)
class Rotation:
    """The generation of the pair to give out, and the earlier pairs that stay good beside it."""

    generation: int
    kept: Sequence[Pair]


def rotate(refresh_hash: str, pairs: Sequence[Pair], now: datetime) -> Rotation | None:
    """None if the token has been used before, and no honest client would have sent it again."""
    presented = next((pair for pair in pairs if pair.refresh_hash == refresh_hash), None)
    if presented is None:
        return None
    peers = [pair for pair in pairs if pair.generation == presented.generation]
    answers = [pair for pair in pairs if pair.generation > presented.generation]
    if all(now - answer.issued_at <= AT_ONCE for answer in answers):
        # Its first use, or two requests that crossed. The client may keep either answer.
        return Rotation(presented.generation + 1, [*peers, *answers])
    if not any(answer.used for answer in answers):
        # The answer was lost. Should someone hold it after all, using it now gives them away.
        return Rotation(presented.generation + 1, peers)
    return None
