"""Check-in windows, and what is to be done about one that nothing has met. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from enum import Enum, StrEnum, auto

_MINUTES_A_DAY = 24 * 60


def on_the_clock(day: date, clock: time, zone: tzinfo) -> datetime:
    """In UTC, where times compare as they should. A time that the clocks skip falls an hour later."""
    return datetime.combine(day, clock, zone).astimezone(UTC)


@dataclass(frozen=True)
class Window:
    """One that closes earlier than it opens runs past midnight."""

    id: str
    opens: time
    closes: time

    def on(self, day: date, zone: tzinfo) -> tuple[datetime, datetime]:
        opens_at = on_the_clock(day, self.opens, zone)
        return opens_at, max(opens_at, on_the_clock(day + timedelta(self.closes < self.opens), self.closes, zone))

    @property
    def minutes(self) -> set[int]:
        first, last = (each.hour * 60 + each.minute for each in (self.opens, self.closes))
        return {(first + n) % _MINUTES_A_DAY for n in range((last - first) % _MINUTES_A_DAY)}


class Sign(StrEnum):
    CHECK_IN = "check_in"
    CLAIMED = "claimed"  # a check-in by someone who only gave the person's name
    SPOKE = "spoke"
    SENSOR = "sensor"


class Ending(StrEnum):
    """How a window ended that nothing met in time. Carers are alerted to the first four."""

    SILENT = "silent"
    DOWN = "down"
    UNDELIVERED = "undelivered"
    UNASKED = "unasked"
    AWAY = "away"
    OVERTAKEN = "overtaken"  # a later window had closed too by the time Hearthkeep was running again


@dataclass(frozen=True)
class CheckIn:
    """One window on one day. `met_at` is the first sign of the person since it opened, however late."""

    id: str
    window_id: str | None
    opens_at: datetime
    closes_at: datetime
    met_at: datetime | None = None
    met_by: Sign | None = None
    met_through: str | None = None
    down_from: datetime | None = None
    down_until: datetime | None = None
    ending: Ending | None = None

    def state(self, now: datetime, *, away: bool = False) -> str:
        if self.met_at and self.met_at <= self.closes_at:
            return "met"
        if self.ending:
            return Ending.DOWN if self.ending is Ending.OVERTAKEN else self.ending
        if self.met_at:
            return Ending.DOWN if self.down_from else "late"
        if away:
            return Ending.AWAY
        return "later" if now < self.opens_at else "open" if now < self.closes_at else "asking"


@dataclass(frozen=True)
class Asked:
    """`tried` is whether there was any channel or speaker to try."""

    at: datetime
    tried: bool
    reached: bool


class Step(Enum):
    WAIT = auto()
    ASK = auto()


def next_step(
    check_in: CheckIn, asked: Asked | None, others: Sequence[CheckIn], grace: timedelta, now: datetime, *, away: bool
) -> Step | Ending:
    """For a window that is unmet and has not ended. Silence is claimed only if an answer could have been heard."""
    if now < check_in.closes_at:
        return Step.WAIT
    if away:
        return Ending.AWAY
    if asked is None:
        overtaken = any(check_in.closes_at < other.closes_at <= now for other in others)
        return Ending.OVERTAKEN if overtaken else Step.ASK
    if now < asked.at + grace:
        return Step.WAIT
    if check_in.down_from:
        return Ending.DOWN
    if asked.reached:
        return Ending.SILENT
    return Ending.UNDELIVERED if asked.tried else Ending.UNASKED
