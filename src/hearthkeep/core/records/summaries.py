"""A model's wording of a recap or a profile, prepared ahead of time.

It is a record derived from exactly the records that it speaks of, and is found by them. So it is used only for
someone who would otherwise hear those very records, and goes when any of them does. Search never sees it.
"""

from collections.abc import Sequence
from enum import StrEnum

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import visible_by_id
from hearthkeep.core.records.record import SUMMARY, Origin, Record, Status
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.store.transaction import Transaction


class Purpose(StrEnum):
    RECAP = "recap"
    PROFILE = "profile"


def summary_id(caller: Caller, purpose: Purpose, sources: Sequence[Record]) -> str:
    return caller.household.fingerprint(SUMMARY, purpose, sorted(record.id for record in sources))


def summary_of(caller: Caller, purpose: Purpose, sources: Sequence[Record], tx: Transaction) -> Record | None:
    found = visible_by_id(caller, [summary_id(caller, purpose, sources)], tx)
    return next((record for record in found if record.status(tx.now) is Status.CURRENT), None)


def add_summary(
    caller: Caller, purpose: Purpose, sources: Sequence[Record], text: str, model: str, tx: Transaction
) -> Record:
    draft = Draft(
        text,
        sources[0].audience,
        kind=SUMMARY,
        origin=Origin.ASSISTANT,
        speaker=model,
        derived_from=sources,
        id=summary_id(caller, purpose, sources),
    )
    return add_record(caller, draft, tx)
