"""What can be concluded about two statements, and why."""

from enum import Enum


class Bearing(Enum):
    """From the most telling to the least."""

    SAME = "same"
    REPLACES = "replaces"
    DOUBTFUL = "doubtful"


class Verdict(Enum):
    """A bearing, with its reason in words that a family can read."""

    IDENTICAL = Bearing.SAME, "the same words"
    REWORDED = Bearing.SAME, "the same thing in other words"
    REVERSED = Bearing.REPLACES, "it says the opposite"
    ENDED = Bearing.REPLACES, "it says that this has ended"
    CHANGED = Bearing.REPLACES, "it says that this has changed"
    ONE_AT_A_TIME = Bearing.REPLACES, "only one of the two can be true"
    MAY_DIFFER = Bearing.DOUBTFUL, "they seem to disagree"
    IN_PART = Bearing.DOUBTFUL, "only part of it seems to have changed"
    HEALTH = Bearing.DOUBTFUL, "they seem to disagree about someone's health"
    WHOSE = Bearing.DOUBTFUL, "they disagree, if they are about the same person"
    WHICH = Bearing.DOUBTFUL, "the change could be to more than one memory"

    def __init__(self, bearing: Bearing, reason: str) -> None:
        self.bearing = bearing
        self.reason = reason
