"""What a phrase says of a time, before it is placed on the calendar."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from hearthkeep.language.times.clocks import Clock, Hours, Part
from hearthkeep.language.times.dates import Dates
from hearthkeep.language.times.when import Edge, Grain, Period, Repeats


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
        never_again = both.repeats and both.dates and not both.dates.cycle
        return None if too_wide or never_again else both
