"""The line to one endpoint. No call on it outlasts its time, and after a failure it says how long to stay away."""

import random
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from datetime import datetime, timedelta
from typing import Any, TypeVar

from hearthkeep.outside.models.endpoint import Endpoint
from hearthkeep.outside.models.failures import ModelFailure, Trouble, trouble_behind
from hearthkeep.store.clock import Clock, system_clock

T = TypeVar("T")

_FIRST_PAUSE = timedelta(seconds=10)
LONGEST_PAUSE = timedelta(minutes=15)


class Line:
    def __init__(self, endpoint: Endpoint, clock: Clock = system_clock) -> None:
        self.endpoint = endpoint
        self._clock = clock
        self._failures = 0
        self._rest_ends: datetime | None = None
        self._hung_up: Future[Any] = Future()

    @property
    def resting_until(self) -> datetime | None:
        """When to call again, if the last call failed and it is too soon."""
        ends = self._rest_ends
        return ends if ends and timedelta() < ends - self._clock() <= LONGEST_PAUSE else None

    def call(self, work: Callable[[], T], seconds: float) -> T:
        """The work runs in a thread that can be left behind: a library's timeouts bound each read, not the whole."""
        outcome: Future[T | Trouble] = Future()
        hung_up = self._hung_up
        threading.Thread(target=_attempt, args=(work, outcome), name="model call", daemon=True).start()
        wait([outcome, hung_up], seconds, FIRST_COMPLETED)
        result = outcome.result() if outcome.done() else Trouble.INTERRUPTED if hung_up.done() else Trouble.TIMED_OUT
        if isinstance(result, Trouble) and not result.is_final:
            self._failures += 1
            self._rest_ends = self._clock() + pause_after(self._failures)
        else:
            self._failures, self._rest_ends = 0, None
        if isinstance(result, Trouble):
            raise ModelFailure(self.endpoint, result)
        return result

    def hang_up(self) -> None:
        """End the calls that are in progress."""
        hung_up, self._hung_up = self._hung_up, Future()
        hung_up.set_result(None)


def pause_after(failures: int) -> timedelta:
    """It doubles each time. The jitter keeps servers that failed together from coming back together."""
    longest = min(_FIRST_PAUSE * (1 << min(failures - 1, 10)), LONGEST_PAUSE)
    return longest * random.uniform(0.5, 1)


def _attempt(work: Callable[[], T], outcome: "Future[T | Trouble]") -> None:
    try:
        outcome.set_result(work())
    except Exception as error:  # noqa: BLE001 - its text may quote the prompt, so it must get no further
        outcome.set_result(trouble_behind(error))
