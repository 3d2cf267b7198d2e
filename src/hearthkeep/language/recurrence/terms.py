"""What the phrases of a schedule say, before it is placed on the calendar."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from hearthkeep.language.recurrence.pattern import ANY_DAY, Pattern
from hearthkeep.language.times.clocks import Clock, Part
from hearthkeep.language.times.dates import Dates
from hearthkeep.language.times.lengths import DAY, Length
from hearthkeep.language.times.said import Said

_Fields = TypeVar("_Fields", "Terms", Pattern)


@dataclass(frozen=True)
class Terms:
    repeats: bool = False
    """Whether anything says that it comes round: "Mondays" does, and "Monday at 7" does not."""
    every: Length | None = None
    step: Length | None = None
    per: int | None = None
    """The two of "twice a week", which the days and times that are named must bear out."""
    days: Pattern = ANY_DAY
    clocks: tuple[Clock, ...] = ()
    parts: tuple[Part, ...] = ()
    window: Clock | None = None
    on_the_hour: bool = False
    first: Dates | None = None
    opening: Clock | None = None
    last: Said | None = None
    lasting: Length | None = None
    count: int | None = None
    exceptions: tuple[Pattern | Dates, ...] = ()

    def joined(self, other: "Terms") -> "Terms | None":
        """Both as one, unless they disagree."""
        days = _merged(self.days, other.days)
        both = days and _merged(replace(self, days=days), replace(other, days=days))
        return both if both and not both._times_the_deed() else None

    def _times_the_deed(self) -> bool:
        """As in "every day for ten minutes" and "every day until 8", which do not end the schedule."""
        if not self.repeats:
            return False
        if self.lasting and self.lasting.roughly() <= (self.step or self.every or DAY).roughly():
            return True
        return bool(self.last and self.last.has_hours and not self.step)


def _merged(one: _Fields, other: _Fields) -> _Fields | None:
    theirs: dict[str, Any] = {name: value for name, value in vars(other).items() if value}
    agree = all(getattr(one, name) in (value, None, False, ()) for name, value in theirs.items())
    return replace(one, **theirs) if agree else None
