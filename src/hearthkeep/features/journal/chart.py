"""Where each week lies on the chart of words per answer: across in percent, and down in pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from hearthkeep.features.journal.progress import Week

_WEEKS = 26
_LEFT, _RIGHT = 13, 93
_TOP, _BOTTOM = 24, 174
_LINES = 3
# With more weeks than this, their figures would run into one another on a phone.
_ALL_LABELLED = 8


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    week: Week
    labelled: bool


@dataclass(frozen=True)
class Chart:
    """`levels` are the scale's lines, each with its figure. The scale starts at zero, so no change is exaggerated."""

    points: list[Point]
    levels: list[tuple[int, float]]
    bottom: int = _BOTTOM


def chart_of(weeks: Sequence[Week]) -> Chart:
    last = weeks[-1].start
    shown = [week for week in weeks if (last - week.start).days < 7 * _WEEKS]
    span = (last - shown[0].start).days
    step = max(ceil(max(week.words_per_answer for week in shown) / _LINES), 1)

    def across(week: Week) -> float:
        return round(_RIGHT - (_RIGHT - _LEFT) * ((last - week.start).days / span if span else 0.5), 2)

    def down(words: float) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * words / (step * _LINES), 1)

    ends = (shown[0], shown[-1])
    points = [Point(across(w), down(w.words_per_answer), w, span < 7 * _ALL_LABELLED or w in ends) for w in shown]
    return Chart(points, [(step * n, down(step * n)) for n in range(_LINES + 1)])
