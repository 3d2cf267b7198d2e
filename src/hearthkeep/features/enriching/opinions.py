"""The model's opinion on two records that seem to disagree. It is shown to whoever settles it, and decides nothing."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel

from hearthkeep.core.household.household import Household
from hearthkeep.core.records.disputes import Dispute, Keep, open_disputes, suggest
from hearthkeep.core.records.record import Record
from hearthkeep.store.transaction import Write
from hearthkeep.surface.consulting.consultation import Consultation, Task, readers, who_is_i
from hearthkeep.surface.tool import Call


class Opinion(BaseModel):
    verdict: Literal["same", "replaces", "both", "unsure"]


JUDGING = Task(__package__, "opinion", Opinion)

_SUGGESTED = {"same": Keep.NEWER, "replaces": Keep.NEWER, "both": Keep.BOTH}


def doubtful_pairs(call: Call) -> Iterator[Consultation[Opinion]]:
    for reader in readers(call.caller):
        for dispute in open_disputes(reader, call.tx):
            if dispute.older.origin.is_a_voice_at_home and dispute.newer.origin.is_a_voice_at_home:
                yield _judging(reader.household, dispute)


def _judging(household: Household, dispute: Dispute) -> Consultation[Opinion]:
    def told(record: Record) -> dict[str, str | None]:
        return {"speaker": who_is_i(record, household), "text": record.text}

    def sift(answer: Opinion) -> Write:
        keep = _SUGGESTED.get(answer.verdict)
        return lambda tx: suggest(dispute, keep, tx) if keep else None

    key = household.fingerprint(JUDGING.name, dispute.older.id, dispute.newer.id)
    content = {"earlier": told(dispute.older), "later": told(dispute.newer)}
    return Consultation(JUDGING, key, [dispute.newer, dispute.older], content, sift)
