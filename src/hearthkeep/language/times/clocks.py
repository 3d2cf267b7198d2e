"""Times of day, as they stand on the wall clock. Each is counted from the midnight that began its day."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

HOUR = timedelta(hours=1)
HALF_DAY = 12 * HOUR
_RISING, _BEDTIME = 7 * HOUR, 22 * HOUR


class Hours(NamedTuple):
    start: timedelta
    end: timedelta

    @property
    def waking(self) -> bool:
        return _RISING <= self.start <= _BEDTIME


class Part(NamedTuple):
    """A part of the day, and the first of the twelve hours among which a clock time in it is looked for."""

    start: int
    end: int
    earliest: int

    @property
    def hours(self) -> Hours:
        return Hours(self.start * HOUR, self.end * HOUR)


@dataclass(frozen=True)
class Clock:
    """A time or a range of times. With nothing to tell morning from evening it has two readings, the likelier first."""

    readings: tuple[Hours, ...]

    @classmethod
    def exactly(cls, at: timedelta) -> "Clock":
        return cls((Hours(at, at),))

    @classmethod
    def on_the_dial(cls, at: timedelta) -> "Clock":
        if not HOUR <= at < HALF_DAY + HOUR:
            return cls.exactly(at)
        likelier = at + HALF_DAY if at < _RISING else at
        other = at if at < _RISING else at + HALF_DAY
        return cls((Hours(likelier, likelier), Hours(other, other)))

    @property
    def is_range(self) -> bool:
        return self.readings[0].start != self.readings[0].end

    def plus(self, offset: timedelta) -> "Clock":
        return Clock(tuple(Hours(start + offset, end + offset) for start, end in self.readings))

    def from_hour(self, earliest: int) -> "Clock":
        """The one reading in the twelve hours that begin at `earliest`."""
        start, end = self.readings[0]
        moved = earliest * HOUR + (start - earliest * HOUR) % HALF_DAY
        return Clock((Hours(moved, moved + end - start),))

    def in_part(self, part: Part) -> "Clock":
        """A time that was already certain stays, but "Friday night at 1 am" is after Friday's end."""
        moved = self.from_hour(part.earliest)
        same = (moved.readings[0].start - self.readings[0].start) % (2 * HALF_DAY) == timedelta()
        return moved if same or len(self.readings) > 1 else self

    def until(self, other: "Clock") -> "Clock":
        """Each end settles the other, by the shortest way round: "2 to 4 pm" does not start in the night."""

        def shortest(starts: tuple[Hours, ...]) -> Hours:
            pairs = ((a.start, (b.start - a.start) % (2 * HALF_DAY)) for a in starts for b in other.readings)
            start, length = min(pairs, key=lambda pair: pair[1] or 2 * HALF_DAY)
            return Hours(start, start + (length or 2 * HALF_DAY))

        if len(other.readings) == 1:
            return Clock((shortest(self.readings),))
        return Clock(tuple(shortest((reading,)) for reading in self.readings))


def on_the_wall(day: date, at: timedelta, zone: tzinfo | None) -> datetime:
    """A time that the clocks skip moves forward, and one that they repeat is the first of the two."""
    return (datetime.combine(day, time(), zone) + at).astimezone(UTC).astimezone(zone)
