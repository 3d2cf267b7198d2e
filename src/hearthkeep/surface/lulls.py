"""When to do what holds up every write, such as rewriting SQLite's file."""

from datetime import datetime, timedelta

from hearthkeep.store.clock import Clock

QUIET_FOR = timedelta(seconds=5)
LONGEST_WAIT = timedelta(minutes=5)


class Lulls:
    """It knows only of the calls that this process answers."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_call: datetime | None = None
        self._last_turn: datetime | None = None

    def note_call(self) -> None:
        self._last_call = self._clock()

    def take_turn(self) -> bool:
        """True once calls have paused, and every so often if they never do. A clock that is set back delays nothing."""
        now = self._clock()
        waits = ((self._last_call, QUIET_FOR), (self._last_turn, LONGEST_WAIT))
        if all(since and since <= now < since + wait for since, wait in waits):
            return False
        self._last_turn = now
        return True
