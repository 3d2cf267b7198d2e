"""The days that a record speaks of. They follow from its words and from when it was said, and neither ever changes."""

from collections.abc import Sequence
from datetime import datetime
from itertools import zip_longest

from hearthkeep.core.household.household import Household
from hearthkeep.core.records.record import TURN, Record
from hearthkeep.language.occasions import occasions
from hearthkeep.language.times import Edge, Period, When

_MOST_GIVEN = 10


def occasions_of(record: Record, household: Household, as_if_said_at: datetime | None = None) -> list[When]:
    said_at = as_if_said_at or record.source.said_at
    return occasions(record.text, said_at.astimezone(household.zone), household.country)


def in_writing(occasions: Sequence[When]) -> str:
    """The first few, as one text, which takes far less memory than they do. `as_fields` reads it."""
    return "\n".join(
        f"{when.period.start.isoformat(timespec='seconds')} {when.period.end.isoformat(timespec='seconds')} "
        f"{when.edge.value} {when.repeats.value if when.repeats else ''}"
        for when in occasions[:_MOST_GIVEN]
    )


def as_fields(written: str) -> list[dict[str, str | None]]:
    fields = ("start", "end", "edge", "repeats")
    return [dict(zip_longest(fields, line.split())) for line in written.splitlines()]


def would_mean_the_same(record: Record, household: Household, said_again_at: datetime) -> bool:
    """ "The plumber comes tomorrow" is news each day."""

    def meant(said_at: datetime) -> list[Period]:
        return [when.period for when in occasions_of(record, household, said_at) if not when.repeats]

    return meant(record.source.said_at) == meant(said_again_at)


def has_come_and_gone(record: Record, household: Household, by: datetime) -> bool:
    """On the day that it was said, it may still be put right."""
    another_day = household.day_of(record.source.said_at) != household.day_of(by)
    return another_day and is_over(record, household, by)


def is_over(record: Record, household: Household, now: datetime) -> bool:
    found = occasions_of(record, household) if record.kind != TURN else []
    return bool(found) and all(not w.repeats and w.edge is not Edge.SINCE and w.period.end <= now for w in found)
