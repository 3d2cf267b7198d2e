"""What can be concluded about two statements."""

from enum import Enum


class Bearing(Enum):
    """From the most telling to the least."""

    SAME = "same"
    REPLACES = "replaces"
    DOUBTFUL = "doubtful"
