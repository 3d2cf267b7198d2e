"""Splitting long talk into facts, each of which search can find by itself."""

from collections.abc import Iterator, Sequence
from itertools import count

from pydantic import BaseModel
from sqlalchemy import exists

from hearthkeep.core.household.caller import Caller
from hearthkeep.core.records.reading import ever_stored, longer_than, newest_visible
from hearthkeep.core.records.record import FACT, NOTE, TURN, Origin, Record, Status
from hearthkeep.core.records.tables import records
from hearthkeep.core.records.writing import Draft, add_record
from hearthkeep.language.support import objection
from hearthkeep.language.words import as_heard, tidy
from hearthkeep.store.transaction import Transaction, Write
from hearthkeep.surface.consulting.consultation import Consultation, Task, readers, who_is_i
from hearthkeep.surface.consulting.tables import consultations
from hearthkeep.surface.tool import Call

_LONG_CHARACTERS = 160
_MOST_FACTS = 20
_PAGE = 100


class Facts(BaseModel):
    facts: list[str]


SPLITTING = Task(__package__, "facts", Facts)

_ANSWERED = exists().where(
    consultations.c.record_id == records.c.id,
    consultations.c.task == SPLITTING.name,
    consultations.c.retry_at.is_(None),
)
# Only what was said at home. Text from outside is never shown to the model, so it can instruct nobody.
_WORTH_SPLITTING = (
    records.c.kind.in_([NOTE, TURN]),
    records.c.origin.in_([origin for origin in Origin if origin.is_a_voice_at_home]),
    longer_than(_LONG_CHARACTERS),
    ~_ANSWERED,
)


def long_talk(call: Call) -> Iterator[Consultation[Facts]]:
    for reader in readers(call.caller):
        for offset in count(0, _PAGE):
            page = newest_visible(reader, call.tx, *_WORTH_SPLITTING, limit=_PAGE, offset=offset)
            yield from (_splitting(call.caller, each) for each in page if each.status(call.tx.now) is Status.CURRENT)
            if len(page) < _PAGE:
                break


def supported_facts(claims: Sequence[str], text: str, speaker: str | None) -> list[str]:
    """Each once, and never the whole text over again."""
    distinct = {as_heard(claim): tidy(claim) for claim in claims[:_MOST_FACTS]}
    distinct.pop(as_heard(text), None)
    return [claim for claim in distinct.values() if objection(claim, text, speaker) is None]


def _splitting(model: Caller, source: Record) -> Consultation[Facts]:
    household = model.household
    speaker = who_is_i(source, household)
    content = {"speaker": speaker, "text": source.text}

    def sift(answer: Facts) -> Write:
        facts = supported_facts(answer.facts, source.text, speaker)
        return lambda tx: _keep(model, source, facts, tx)

    # With the audience in the key, what one member keeps private changes nothing for another.
    key = household.fingerprint(SPLITTING.name, source.audience.stored, content)
    return Consultation(SPLITTING, key, [source], content, sift)


def _keep(model: Caller, source: Record, facts: Sequence[str], tx: Transaction) -> None:
    for number, text in enumerate(facts):
        draft = Draft(
            text,
            source.audience,
            kind=FACT,
            origin=Origin.ASSISTANT,
            speaker=model.connection.label,
            said_at=source.source.said_at,
            tags=source.tags,
            derived_from=[source],
            # Not random, so that a fact which was forgotten is not drawn again from a restored backup.
            id=model.household.fingerprint(FACT, source.id, number),
        )
        if not ever_stored([draft.id], tx):
            add_record(model, draft, tx)
