"""How far a record can be relied on."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import StrEnum

from hearthkeep.core.records.disputes import Dispute
from hearthkeep.core.records.record import Origin, Record, Status, recency

A_LONG_TIME = timedelta(days=365)


class Reliability(StrEnum):
    SAID = "said"
    OLD = "old"
    DISPUTED = "disputed"
    INFERRED = "inferred"
    OUTSIDE = "outside"


def reliability(record: Record, disputes: Iterable[Dispute], now: datetime) -> Reliability:
    if not record.origin.is_a_voice_at_home:
        return Reliability.INFERRED if record.origin is Origin.ASSISTANT else Reliability.OUTSIDE
    if rivals(record, disputes):
        return Reliability.DISPUTED
    is_old = record.status(now) is not Status.CURRENT or now - record.source.said_at > A_LONG_TIME
    return Reliability.OLD if is_old else Reliability.SAID


def rivals(record: Record, disputes: Iterable[Dispute]) -> list[Record]:
    return [rival for dispute in disputes if (rival := dispute.rival_of(record))]


def with_rivals(records: Sequence[Record], disputes: Sequence[Dispute]) -> list[Record]:
    """Each record beside those that disagree with it. The newer leads, unless only the older is a member's."""
    ordered = [
        each
        for record in records
        for each in sorted(
            [record, *rivals(record, disputes)],
            key=lambda each: (each.origin is Origin.FAMILY, recency(each)),
            reverse=True,
        )
    ]
    return list({record.id: record for record in ordered}.values())
