"""What a phrase says of a time, before it is placed on the calendar."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from hearthkeep.language.times.clocks import Clock, Hours, Part
from hearthkeep.language.times.dates import Dates
from hearthkeep.language.times.lengths import DAY, MONTH, WEEK, YEAR, Length
from hearthkeep.language.times.when import Edge, Grain, Period, Repeats

RHYTHMS: dict[Length | None, Repeats] = {
    DAY: Repeats.DAILY,
    WEEK: Repeats.WEEKLY,
    MONTH: Repeats.MONTHLY,
    YEAR: Repeats.YEARLY,
}


@dataclass(frozen=True)
class Said:
    dates: Dates | None = None
    part: Part | None = None
    clock: Clock | None = None
    repeats: Repeats | None = None
    edge: Edge | None = None
    through: "Said | None" = None
    """The far end of a range that runs from one day's clock time to another's."""
    exact: Callable[[datetime], Period] | None = None
    """For a time that is worked out from the present moment, or written in full. It needs nothing else."""
    relative: bool = True

    @property
    def has_hours(self) -> bool:
        return bool(self.clock or self.part)

    @property
    def is_range(self) -> bool:
        return bool(self.through or (self.dates and self.dates.is_range) or (self.clock and self.clock.is_range))

    @property
    def readings(self) -> tuple[Hours | None, ...]:
        """The hours that may be meant, the likelier first. None is the whole day."""
        if self.clock:
            return (self.clock.in_part(self.part) if self.part else self.clock).readings
        return (self.part.hours if self.part else None,)

    def joined(self, other: "Said") -> "Said | None":
        """Both as one time, unless they tell the same kind of thing twice or do not go together."""
        mine, theirs = ({name: value for name, value in vars(said).items() if value} for said in (self, other))
        if self.repeats and other.repeats:
            # "Every other week on Tuesdays" has the rarer of its rhythms.
            theirs["repeats"] = max(mine.pop("repeats"), other.repeats, key=list(Repeats).index)
        if mine.keys() & theirs.keys() - {"relative"} or {"exact", "through"} & (mine.keys() | theirs.keys()):
            return None
        both = replace(self, **theirs)
        too_wide = both.has_hours and both.dates and both.dates.grain not in (Grain.DAY, Grain.DAYS)
        # In "at 9 until Friday" and "every day until Friday", Friday is when all that stops.
        ends_it = other.dates and other.edge
        return None if too_wide or ends_it or not both._in_rhythm() else both

    def _in_rhythm(self) -> bool:
        """Whether the days come round as they are said to: "every week on Tuesday", but not "every week in May"."""
        if not (self.repeats and self.dates):
            return True
        own = RHYTHMS.get(self.dates.cycle)
        if self.repeats is Repeats.DAILY:
            return own is Repeats.WEEKLY and self.dates.grain is Grain.DAYS
        return own is self.repeats or own is Repeats.DAILY or (own, self.repeats) == (Repeats.WEEKLY, Repeats.OTHER)
