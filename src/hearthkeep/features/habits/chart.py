"""Where each routine lies on the chart of the day, in percent of its width."""

from dataclasses import dataclass

from hearthkeep.features.habits.mining import Routine
from hearthkeep.features.habits.windows import DAY


@dataclass(frozen=True)
class Bar:
    """`spans` are each a start and a width. A window that crosses midnight has one at either end of the day."""

    spans: list[tuple[float, float]]
    usual: float


def bar_of(routine: Routine) -> Bar:
    start = routine.window.start % DAY
    end = start + routine.window.end - routine.window.start
    spans = [(start, min(end, DAY) - start), (0, end - DAY)]
    return Bar([(_percent(at), _percent(width)) for at, width in spans if width > 0], _percent(routine.usual % DAY))


def _percent(minutes: int) -> float:
    return round(100 * minutes / DAY, 2)
