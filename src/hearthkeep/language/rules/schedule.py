"""When a rule holds: hours on the wall clock, on kinds of day."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from enum import StrEnum, auto
from typing import Any

HOUR = 60
NOON, MIDNIGHT = 12 * HOUR, 24 * HOUR
DAWN = 6 * HOUR
NIGHTS_END = MIDNIGHT + DAWN


class Day(StrEnum):
    """A date is of several kinds at once. An eve is the day before."""

    MONDAY = auto()
    TUESDAY = auto()
    WEDNESDAY = auto()
    THURSDAY = auto()
    FRIDAY = auto()
    SATURDAY = auto()
    SUNDAY = auto()
    SCHOOL = auto()
    SCHOOL_EVE = auto()
    NO_SCHOOL = auto()
    NO_SCHOOL_EVE = auto()
    HOLIDAY = auto()
    BREAK = auto()


WEEK = tuple(Day)[:7]
EVERY_DAY = frozenset(WEEK)

KindsOf = Callable[[date], Set[Day]]


@dataclass(frozen=True)
class Window:
    """From `start` until `end`, in minutes since the midnight that began one of `days`.

    Either may lie past the next midnight: a night belongs to the evening on which it began.
    """

    days: frozenset[Day] = EVERY_DAY
    start: int = 0
    end: int = MIDNIGHT

    def covers(self, local: datetime, kinds_of: KindsOf) -> bool:
        minute = local.hour * HOUR + local.minute
        return any(
            self.start <= minute + back * MIDNIGHT < self.end and self.days & kinds_of(local.date() - timedelta(back))
            for back in (0, 1)
        )


@dataclass(frozen=True)
class Schedule:
    during: tuple[Window, ...] = (Window(),)
    spared: tuple[Window, ...] = ()

    @classmethod
    def from_stored(cls, stored: list[Any]) -> "Schedule":
        return cls(*(tuple(Window(frozenset(map(Day, days)), *hours) for days, *hours in part) for part in stored))

    @property
    def stored(self) -> list[Any]:
        """Equal for the same windows in any order."""
        return [sorted([sorted(w.days), w.start, w.end] for w in part) for part in (self.during, self.spared)]

    def holds(self, local: datetime, kinds_of: KindsOf) -> bool:
        during, spared = (any(w.covers(local, kinds_of) for w in part) for part in (self.during, self.spared))
        return during and not spared


ALWAYS = Schedule()


def end_of_the_night(local: datetime) -> datetime:
    """Of the night that has begun, or else of the coming one."""
    dawn = time(DAWN // HOUR)
    return datetime.combine(local.date() + timedelta(local.time() >= dawn), dawn, local.tzinfo)
