"""The one source of the time. Everything else is handed a clock, so that tests can hand it theirs."""

from collections.abc import Callable
from datetime import UTC, datetime

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    return datetime.now(UTC)
