"""A model's wording of a recap or a profile, prepared ahead of time.

It comes in parts, one for each audience, since no prompt mixes two. A part is a record derived from exactly the
records that it speaks of, and is found by them. So it is used only for someone who would otherwise hear those very
records, and goes when any of them does. Search never sees it.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from hearthkeep.core.household.audience import Audience
from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.disputes import disputes_over
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import SUMMARY, Origin, Record, Status
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.store.transaction import Transaction


class Purpose(StrEnum):
    RECAP = "recap"
    PROFILE = "profile"


# In words, less those that introduce it.
_ROOM = {Purpose.RECAP: 100, Purpose.PROFILE: 32}


@dataclass(frozen=True)
class Part:
    """Records of one audience, and their share of the words that can be spoken."""

    purpose: Purpose
    sources: list[Record]
    room: int


def parts_of(caller: Caller, purpose: Purpose, records: Sequence[Record], tx: Transaction) -> list[Part]:
    """None at all if any record must be heard with a caution: it is not the family's, not current, or disputed."""
    plain = all(record.origin.is_a_voice_at_home and record.status(tx.now) is Status.CURRENT for record in records)
    if not plain or disputes_over(caller, records, tx):
        return []
    groups: defaultdict[Audience, list[Record]] = defaultdict(list)
    for record in records:
        groups[record.audience].append(record)
    return [Part(purpose, group, _ROOM[purpose] * len(group) // len(records)) for group in groups.values()]


def summary_id(caller: Caller, part: Part) -> str:
    sources = sorted((each.id, each.audience.stored) for each in part.sources)
    return caller.household.fingerprint(SUMMARY, part.purpose, part.room, sources)


def summary_of(caller: Caller, purpose: Purpose, records: Sequence[Record], tx: Transaction) -> str | None:
    """Only when every part is ready."""
    wanted = [summary_id(caller, part) for part in parts_of(caller, purpose, records, tx)]
    ready = [record.text for record in visible_by_id(caller, wanted, tx) if record.status(tx.now) is Status.CURRENT]
    return " ".join(ready) if ready and len(ready) == len(wanted) else None


def add_summary(model: Caller, part: Part, text: str, tx: Transaction) -> Record:
    return add_models_words(model, summary_id(model, part), text, part.sources, tx)


def add_models_words(model: Caller, record_id: str, text: str, sources: Sequence[Record], tx: Transaction) -> Record:
    draft = Draft(
        text,
        sources[0].audience,
        kind=SUMMARY,
        origin=Origin.ASSISTANT,
        speaker=model.connection.label,
        derived_from=sources,
        id=record_id,
    )
    return add_record(model, draft, tx)
