"""What reading a time gives."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum, auto


class Grain(StrEnum):
    """How finely a time was given. HOURS is part of a day, and DAYS a weekend or a range of days."""

    MOMENT = auto()
    HOURS = auto()
    DAY = auto()
    DAYS = auto()
    WEEK = auto()
    MONTH = auto()
    SEASON = auto()
    YEAR = auto()


class Edge(StrEnum):
    """Whether something happens at the time, lasts until it, is due by it or starts from it."""

    ON = auto()
    UNTIL = auto()
    BY = auto()
    SINCE = auto()


class Repeats(StrEnum):
    """OTHER is a rhythm whose days cannot be known, like "every other week" or "twice a month"."""

    DAILY = auto()
    WEEKLY = auto()
    MONTHLY = auto()
    YEARLY = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Period:
    """From `start` up to but not including `end`. For an exact time the two are equal."""

    start: datetime
    end: datetime

    @classmethod
    def of_days(cls, first: date, zone: tzinfo | None, count: int = 1) -> "Period":
        """From midnight to midnight, by the wall clock."""
        start = datetime.combine(first, time(), zone)
        return cls(start, start + timedelta(days=count))

    @property
    def last_moment(self) -> datetime:
        return max(self.start, self.end - timedelta(microseconds=1))

    @property
    def instants(self) -> tuple[float, float]:
        """For comparing. Datetimes in one zone compare by the wall clock, which shows one hour a year twice."""
        return self.start.timestamp(), self.end.timestamp()

    def overlaps(self, other: "Period") -> bool:
        (start, end), (other_start, other_end) = self.instants, other.instants
        return start == other_start or (start < other_end and other_start < end)


@dataclass(frozen=True)
class When:
    """One time that a text mentions."""

    span: tuple[int, int]
    """Offsets into the text. When a day and its clock time stand apart, this covers the words between them too."""
    period: Period
    """For a time that repeats, the nearest occurrence, or the first if its year was given."""
    grain: Grain
    edge: Edge = Edge.ON
    dated: bool = True
    """False when no day was named, as in "school finishes at 3:15"."""
    relative: bool = False
    """Whether the same words would name other days if they were said at another time."""
    repeats: Repeats | None = None
    other: Period | None = None
    """The second fair reading, where people really differ."""
    past_tense: bool = False
    """Whether it was told as something that has happened, as in "I saw the vet today"."""
    around: Callable[[Period], Iterable[Period]] | None = field(default=None, compare=False, repr=False)
    """The occurrences in and near a period, where there are more than one."""

    def during(self, period: Period) -> list[Period]:
        """The occurrences that overlap a period, in order."""
        if self.repeats is Repeats.OTHER:
            return []
        return [each for each in (self.around(period) if self.around else [self.period]) if each.overlaps(period)]
